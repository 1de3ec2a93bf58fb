package content

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/fio-rpg/fio/iso"
)

// scatter strews things over an area once everything else has its place.
type scatter struct {
	scatterSpec
	area image.Rectangle
}

func (b *builder) scatterAll() {
	if len(b.scatters) == 0 {
		return
	}
	grid := b.result.Grid
	taken := make([]bool, grid.Len())
	// A free ring round everything keeps doors usable and leaves a way between any two things.
	take := func(object Object) {
		for h := range object.Proto.Covers(object.Hex, object.Facing) {
			for _, near := range [...]iso.Hex{h, h.Step(0), h.Step(1), h.Step(2), h.Step(3), h.Step(4), h.Step(5)} {
				if grid.Contains(near) && (near == h || object.Proto.Kind != Decal) {
					taken[grid.Number(near)] = true
				}
			}
		}
	}
	for _, object := range b.level.Objects {
		take(object)
	}
	for _, s := range b.scatters {
		b.strew(s, taken, take)
	}
}

// strew gives each thing a few tries of its own dice, so that an edit elsewhere
// on the map moves only the things that it touches.
func (b *builder) strew(s scatter, taken []bool, take func(Object)) {
	const tries = 8
	var protos []*Proto
	for _, name := range s.Protos.Value {
		protos = append(protos, b.proto(name))
	}
	var grounds []*Surface
	for _, name := range s.On {
		grounds = append(grounds, b.ground(name))
	}
	if len(protos) == 0 {
		b.problems.Addf(s.Protos.Place, `"protos" needs at least one name`)
	}
	if len(protos) == 0 || slices.Contains(protos, nil) || s.area.Empty() {
		return
	}
	fits := func(object Object) bool {
		for h := range object.Proto.Covers(object.Hex, object.Facing) {
			patch := b.level.Floor.At(h)
			suits := slices.Contains(grounds, patch.Surface) || grounds == nil && patch.Room == 0
			if !b.result.Grid.Contains(h) || taken[b.result.Grid.Number(h)] || !suits {
				return false
			}
		}
		return true
	}
	// Only PCG's raw output is fixed across Go releases.
	var dice rand.PCG
	roll := func(sides int) int { return int(dice.Uint64() % uint64(sides)) }
	salt := uint64(s.Seed)
	for _, char := range protos[0].Key {
		salt = salt*31 + uint64(char)
	}
	for i := 0; i < s.Count && b.reserve(s.Place); i++ {
		dice.Seed(salt, uint64(i))
		object := Object{Proto: protos[roll(len(protos))], Facing: iso.Direction(roll(iso.Directions))}
		for range tries {
			object.Hex = iso.Hex{Col: s.area.Min.X + roll(s.area.Dx()), Row: s.area.Min.Y + roll(s.area.Dy())}
			if fits(object) && !slices.ContainsFunc(b.level.Exits, func(e Exit) bool { return e.Covers(object.Hex) }) {
				take(object)
				b.level.Objects = append(b.level.Objects, object)
				break
			}
		}
	}
}
