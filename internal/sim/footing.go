package sim

import (
	"image"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// Footing is where a player could ever walk on a level: with every door open,
// and without whatever moves, can be carried off or has an `if`.
type Footing struct {
	stage   *Stage
	reached []bool
}

// NewFooting returns a level's footing, of which nothing is reached yet.
func NewFooting(grid iso.Grid, level *content.Level) *Footing {
	fixed := content.Level{Floor: level.Floor}
	for _, o := range level.Objects {
		if Obstructs(o) {
			fixed.Objects = append(fixed.Objects, content.Object{Proto: o.Proto, Hex: o.Hex, Facing: o.Facing})
		}
	}
	return &Footing{AtRest(&content.Map{Grid: grid, Levels: []*content.Level{&fixed}}, 0).stage, make([]bool, grid.Len())}
}

// Obstructs reports whether an object is in the way for good.
func Obstructs(o content.Object) bool {
	p := o.Proto
	return p != nil && p.Blocks && o.If == nil && p.Kind != content.Door && p.Kind != content.Person && p.Kind != content.Item
}

// Arrive reaches all that can be walked to from a hex or, if that is blocked, from any of the nearest free ones.
func (f *Footing) Arrive(h iso.Hex) {
	nearest, found := f.stage.nearestFree(h)
	if !found {
		return
	}
	var queue []iso.Hex
	grid := f.stage.Map.Grid
	visit := func(h iso.Hex) bool {
		if f.stage.Free(h) && !f.reached[grid.Number(h)] {
			f.reached[grid.Number(h)], queue = true, append(queue, h)
		}
		return false
	}
	anyWithin(h, h.Distance(nearest), visit)
	for ; len(queue) > 0; queue = queue[1:] {
		for d := range iso.Direction(iso.Directions) {
			visit(queue[0].Step(d))
		}
	}
}

func (f *Footing) has(h iso.Hex) bool {
	return f.stage.Map.Grid.Contains(h) && f.reached[f.stage.Map.Grid.Number(h)]
}

// Enters reports whether any hex of an area is reached.
func (f *Footing) Enters(area image.Rectangle) bool {
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			if f.has(iso.Hex{Col: col, Row: row}) {
				return true
			}
		}
	}
	return false
}

// Misses reports whether an object is there to be used or talked to, and nobody can come near enough.
func (f *Footing) Misses(placed content.Object) bool {
	o := &Object{Identity: Identity{Proto: placed.Proto, To: placed.To}, Position: Position{Hex: placed.Hex, Facing: placed.Facing}}
	if !o.Usable() && (o.Proto == nil || o.Proto.Hidden || !o.Proto.Hooks.Interactive()) {
		return false
	}
	within := reach(o) + earshot*bit(o.Proto.Dialogue != nil)
	// A wanderer may stroll into reach.
	stands, seen := []iso.Hex{o.Hex}, map[iso.Hex]bool{o.Hex: true}
	for ; len(stands) > 0; stands = stands[1:] {
		if anyWithin(stands[0], within, f.has) {
			return false
		}
		for d := range iso.Direction(iso.Directions) {
			if h := stands[0].Step(d); !seen[h] && f.stage.Free(h) && h.Distance(o.Hex) <= 2*placed.Wander {
				stands, seen[h] = append(stands, h), true
			}
		}
	}
	return true
}

func anyWithin(center iso.Hex, distance int, suits func(iso.Hex) bool) bool {
	for row := center.Row - distance; row <= center.Row+distance; row++ {
		for col := center.Col - distance; col <= center.Col+distance; col++ {
			if h := (iso.Hex{Col: col, Row: row}); center.Distance(h) <= distance && suits(h) {
				return true
			}
		}
	}
	return false
}
