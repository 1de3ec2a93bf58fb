package bench

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// A block is a house and its yard, with a street along two sides.
const (
	blockSide   = 20
	streetStart = 16
	blockKinds  = 4
	// townMiddle is the column and the row that the camera circles.
	townMiddle = 100
)

// loadTown returns a map at night that is built up to its edges. Towns of all sizes are alike where they overlap.
func loadTown(side int) (*content.Map, error) {
	var yaml strings.Builder
	fmt.Fprintf(&yaml, "format: 1\nsize: [%d, %[1]d]\nstart: [%d, %[2]d]\nprefabs:\n", side, townMiddle)
	for kind := range blockKinds {
		writeBlock(&yaml, kind)
	}
	yaml.WriteString("levels:\n  - light: {ambient: 45, color: \"#b8c4ff\"}\n    floor: dirt\n    place:\n")
	for row := range side / blockSide {
		for col := range side / blockSide {
			fmt.Fprintf(&yaml, "      - {prefab: block%d, at: [%d, %d]}\n", (col+2*row)%blockKinds, col*blockSide, row*blockSide)
		}
	}
	game, err := content.OpenGame(kitFiles().With(assets.Mount{Name: "bench", FS: fstest.MapFS{
		"game.yaml": {Data: []byte("{format: 1, title: Bench, start: town.yaml}")},
		"town.yaml": {Data: []byte(yaml.String())},
	}}))
	if err != nil {
		return nil, err
	}
	return game.LoadMap(game.Start)
}

func writeBlock(yaml *strings.Builder, kind int) {
	house := [blockKinds]string{"brick, roof: tin", "adobe, roof: thatch", "scrap, roof: tarpaper", "brick_ruin"}[kind]
	fmt.Fprintf(yaml, `  block%d:
    floors: [{ground: asphalt, at: [0, %d], size: [%d, %d]}]
    rooms: [{at: [2, 2], size: [9, 8], floor: planks, walls: %s, doors: [[4, 7]], windows: [[8, 3]]}]
    objects:
`, kind, streetStart, blockSide, blockSide-streetStart, house)

	dice, taken := rand.New(rand.NewPCG(uint64(kind), 0)), map[iso.Hex]bool{}
	// scatter puts things on free hexes of a box.
	scatter := func(count int, from, size iso.Hex, protos string) {
		names := strings.Fields(protos)
		for i := kind * count; count > 0; {
			h := iso.Hex{Col: from.Col + dice.IntN(size.Col), Row: from.Row + dice.IntN(size.Row)}
			if !taken[h] {
				fmt.Fprintf(yaml, "      - {proto: %s, at: %v, facing: %d}\n", names[i%len(names)], h, dice.IntN(iso.Directions))
				taken[h], i, count = true, i+1, count-1
			}
		}
	}
	box := func(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }
	const clutter = "barrel crate scrub tires cactus barrel_rusty rocks dry_grass bench hydrant dead_tree mailbox stump maize road_sign"
	scatter(1, box(4, 12), box(6, 2), "car_wreck market_stall burnt_car cart")
	scatter(1, box(11, 11), box(4, 4), "street_lamp")
	scatter(1, box(12, 2), box(3, 6), "fire_barrel campfire")
	scatter(kind%2, box(4, 4), box(5, 4), "lantern")
	scatter(8, box(4, 4), box(5, 4), "bed table chair shelf stove locker stool footlocker desk cabinet rug")
	scatter(14, box(12, 0), box(3, 15), clutter)
	scatter(10, box(0, 11), box(12, 4), clutter)
	scatter(6, box(0, 11), box(blockSide, 9), "stain litter pothole pebbles tire_tracks straw")
	const people = "settler guard raider elder feral_dog"
	scatter(5, box(0, streetStart), box(streetStart, blockSide-streetStart), people)
	scatter(5, box(streetStart, 0), box(blockSide-streetStart, streetStart), people)
}
