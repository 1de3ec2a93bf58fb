package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/content"
)

const (
	mapObjects = 7000
	mapLevels  = 2
	mapProtos  = 200
	mapGrounds = 24
	mapSide    = 200
)

func loadVsYAML(ctx context.Context, budget time.Duration, folder string) (Result, error) {
	file, err := writeImportedMap(folder, mapObjects)
	if err != nil {
		return Result{}, err
	}
	return compareLoad(ctx, budget, file)
}

// compareLoad times a map from nothing: each repeat has a new game, with no art cached.
func compareLoad(ctx context.Context, budget time.Duration, file string, data ...assets.Mount) (Result, error) {
	var objects, size int
	result, err := compare(ctx, budget,
		afresh(func() error {
			loaded, err := loadMap(file, data...)
			if err != nil {
				return err
			}
			objects = 0
			for _, level := range loaded.Levels {
				objects += len(level.Objects)
			}
			return nil
		}),
		afresh(func() error {
			text, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			size = len(text)
			return yaml.Unmarshal(text, new(yaml.Node))
		}))
	result.Note = fmt.Sprintf("%d objects in %d kB; nothing is cached, and the kit's prototypes are read too", objects, size/1000)
	return result, err
}

func loadMap(file string, data ...assets.Mount) (*content.Map, error) {
	game, err := content.Open(kitFiles().With(data...), file)
	if err != nil {
		return nil, err
	}
	return game.LoadMap(game.Start)
}

// writeImportedMap writes a map like those of `fio map import` into a folder, with a
// file of art for each prototype and ground, and returns its path.
func writeImportedMap(folder string, objects int) (string, error) {
	if _, err := copyPalette(folder); err != nil {
		return "", err
	}
	if err := writeStills(filepath.Join(folder, "art", "scenery"), "kit/props", mapProtos); err != nil {
		return "", err
	}
	if err := writeStills(filepath.Join(folder, "art", "tiles"), "kit/grounds", mapGrounds); err != nil {
		return "", err
	}
	file := filepath.Join(folder, "town.yaml")
	if err := writeFile(file, importedText(objects)); err != nil {
		return "", err
	}
	// A folder that changed a moment ago is listed anew at each look, as no install is.
	return file, filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(name, time.Time{}, time.Now().Add(-time.Hour)))
	})
}

// writeStills writes 0.frm, 1.frm and so on, each with the first frame of one of the kit's sprites.
func writeStills(folder, from string, count int) error {
	names, err := kitSprites(from)
	if err != nil {
		return err
	}
	for i := range count {
		sprite, err := frm.Open(base.FS(), names[i%len(names)])
		if err != nil {
			return err
		}
		var still bytes.Buffer
		if err := frm.Encode(&still, &frm.File{Runs: [frm.Directions][]frm.Frame{sprite.Runs[0][:1]}}); err != nil {
			return err
		}
		if err := writeFile(filepath.Join(folder, fmt.Sprintf("%d.frm", i)), still.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

// importedText has the sections of a large imported map, in about their real proportions.
func importedText(objects int) []byte {
	var out bytes.Buffer
	dice := rand.New(rand.NewPCG(1, 2))
	fmt.Fprintf(&out, "format: 1\nsize: [%d, %[1]d]\ndraw_order: hex\nmissing_art: stand_in\nstart: {at: [100, 100], level: 0, facing: ne}\nobjects:\n", mapSide)
	// The first prototypes are items, and the next as many are containers.
	const items = mapProtos / 10
	for i := range mapProtos {
		kind := [...]string{"item", "container", "scenery", "scenery", "scenery", "wall"}[min(i/items, 5)]
		fmt.Fprintf(&out, "  thing_%d: {name: Thing %[1]d, kind: %s, art: art/scenery/%[1]d.frm, translucent: never, description: \"It is old, and has seen better days.\", "+
			"fallout: {pid: 0x0200%04[1]X, fid: 0x0200%04[1]X, type: %[2]s}}\n", i, kind)
	}
	out.WriteString("grounds:\n")
	for i := range mapGrounds {
		fmt.Fprintf(&out, "  tile_%d: {art: art/tiles/%[1]d.frm, edge: tile, fallout: {tile: %[1]d}}\n", i)
	}
	out.WriteString("levels:\n")
	for level := range mapLevels {
		fmt.Fprintf(&out, "  - name: elevation %d\n    objects:\n", level)
		for id := level; id < objects; id += mapLevels {
			proto, more := 2*items+dice.IntN(mapProtos-2*items), ""
			switch dice.IntN(50) {
			case 0:
				proto = items + dice.IntN(items)
				more = fmt.Sprintf(", contents: [{proto: thing_%d, count: 7}, {proto: thing_%d}], fallout: {script: chest}", dice.IntN(items), dice.IntN(items))
			case 1:
				more = ", blocks: false, light: {radius: 4, intensity: 60}"
			case 2, 3:
				more = ", facing: sw, offset: [4, -2]"
			}
			fmt.Fprintf(&out, "      - {id: o%d, proto: thing_%d, at: [%d, %d]%s}\n", id, proto, dice.IntN(mapSide), dice.IntN(mapSide), more)
		}
		writeFloor(&out, dice)
	}
	out.WriteString("fallout:\n  version: 20\n  leftovers:\n")
	for id := range objects {
		fmt.Fprintf(&out, "    o%d: {screen_x: %d, screen_y: %d}\n", id, dice.IntN(2000), dice.IntN(1000))
	}
	return out.Bytes()
}

func writeFloor(out *bytes.Buffer, dice *rand.Rand) {
	out.WriteString("    floors:\n      - at: [0, 0]\n        legend:\n")
	for i := range mapGrounds {
		fmt.Fprintf(out, "          a%c: tile_%d\n", 'a'+i, i)
	}
	out.WriteString("        grid: |\n")
	for range mapSide / 2 {
		out.WriteString("          ")
		for range mapSide / 2 {
			fmt.Fprintf(out, "a%c", 'a'+dice.IntN(mapGrounds))
		}
		out.WriteString("\n")
	}
}
