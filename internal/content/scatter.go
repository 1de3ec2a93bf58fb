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
	area    image.Rectangle
	protos  []*Proto
	grounds map[*Surface]bool
}

func (b *builder) addScatter(spec scatterSpec, in scope) {
	if !b.reserveMany(1+len(spec.Protos.Value)+len(spec.On), spec.Place) {
		return
	}
	s := scatter{scatterSpec: spec, area: b.area(spec.At, spec.Size, in), grounds: map[*Surface]bool{}}
	for _, name := range spec.Protos.Value {
		s.protos = append(s.protos, b.placed(name, in.origin))
	}
	for _, name := range spec.On {
		s.grounds[b.ground(name, in.origin)] = true
	}
	if spec.Protos.Set && s.protos == nil {
		b.problems.Addf(spec.Protos.Place, `"protos" needs at least one name`)
	}
	if s.protos != nil && !slices.Contains(s.protos, nil) && !s.area.Empty() && b.reserveMany(spec.Count, spec.Place) {
		b.scatters = append(b.scatters, s)
	}
}

func (b *builder) scatterAll() {
	// After a mistake an object may lack its prototype, and the result is not wanted.
	if len(b.scatters) == 0 || b.problems.Err() != nil {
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
	for _, exit := range b.level.Exits {
		for row := exit.Area.Min.Y; row < exit.Area.Max.Y; row++ {
			for col := exit.Area.Min.X; col < exit.Area.Max.X; col++ {
				taken[grid.Number(iso.Hex{Col: col, Row: row})] = true
			}
		}
	}
	for _, s := range b.scatters {
		b.strew(s, taken, take)
	}
}

// strew gives each thing a few tries of its own dice, so that an edit elsewhere
// on the map moves only the things that it touches.
func (b *builder) strew(s scatter, taken []bool, take func(Object)) {
	const tries = 8
	fits := func(object Object) bool {
		for h := range object.Proto.Covers(object.Hex, object.Facing) {
			patch := b.level.Floor.At(h)
			suits := s.grounds[patch.Surface] || len(s.grounds) == 0 && patch.Room == 0 && (patch.Surface == nil || !patch.Blocks)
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
	for _, char := range s.protos[0].Key {
		salt = salt*31 + uint64(char)
	}
	for i := range s.Count {
		dice.Seed(salt, uint64(i))
		object := Object{Proto: s.protos[roll(len(s.protos))], Facing: iso.Direction(roll(iso.Directions)), Place: s.Place}
		if !b.stand(object.Proto, s.Place) {
			return
		}
		for range tries {
			object.Hex = iso.Hex{Col: s.area.Min.X + roll(s.area.Dx()), Row: s.area.Min.Y + roll(s.area.Dy())}
			if fits(object) && b.shine(object.Proto.Light, s.Place) {
				take(object)
				b.level.Objects = append(b.level.Objects, object)
				break
			}
		}
	}
}
