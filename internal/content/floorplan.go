package content

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/standin"
	"github.com/fio-rpg/fio/iso"
)

// fitStandIns shapes the stand-ins of a finished level to where they stand.
func (l *lacks) fitStandIns(level *Level) {
	plan := newFloorPlan(level)
	level.Objects = append(level.Objects, plan.closeGaps(level.Objects)...)
	// Prototypes are large, so objects that look alike go on sharing one.
	type look struct {
		proto *Proto
		art   *assets.Sprite
		flat  bool
	}
	protos := map[look]*Proto{}
	for i := range level.Objects {
		o := &level.Objects[i]
		if !o.Proto.StandIn {
			continue
		}
		fitted, onNode := look{proto: o.Proto, flat: o.Proto.Flat}, Node(o.Hex).Sub(o.Hex.Center())
		o.Offset = image.Point{}
		switch kind := o.Proto.Kind; {
		case kind == Wall:
			fitted.art, fitted.flat, o.Offset = l.Wall(plan.wall(o.Hex)), false, onNode
		case kind == Door:
			fitted.art, fitted.flat, o.Offset = l.Door(plan.alongRow(o)), false, onNode
		case kind == WayOut:
			fitted.art = l.Exit(o.To != nil && o.To.Barred == "")
		case o.To != nil:
			fitted.art = l.Passage(o.Proto.Name + " " + o.Proto.artName)
		default:
			continue
		}
		if protos[fitted] == nil {
			p := *o.Proto
			p.Art, p.Flat, protos[fitted] = fitted.art, fitted.flat, &p
		}
		o.Proto = protos[fitted]
	}
}

// floorPlan is the hexes of a level on which walls and doors stand.
type floorPlan struct {
	// walls holds those that are seen, and solid every hex that a wall or a marker blocks.
	walls        map[iso.Hex]*Proto
	solid, doors map[iso.Hex]bool
}

func newFloorPlan(level *Level) floorPlan {
	plan := floorPlan{map[iso.Hex]*Proto{}, map[iso.Hex]bool{}, map[iso.Hex]bool{}}
	for i := range level.Objects {
		o := &level.Objects[i]
		p := o.Proto
		if p.Kind == Door {
			plan.doors[o.Hex] = true
		} else if p.Blocks && (p.Kind == Wall || p.Hidden) {
			plan.solid[o.Hex] = true
		}
		if p.Kind == Wall && !p.Hidden {
			plan.walls[o.Hex] = p
		}
	}
	return plan
}

func beside(h iso.Hex, cols, rows int) iso.Hex { return iso.Hex{Col: h.Col + cols, Row: h.Row + rows} }

func (p floorPlan) has(h iso.Hex, cols, rows int) bool {
	return p.walls[beside(h, cols, rows)] != nil || p.doors[beside(h, cols, rows)]
}

// closeGaps returns more pieces for the stand-in walls. Real art reaches over
// hexes that only markers block, and without it the wall would seem to have holes.
func (p floorPlan) closeGaps(objects []Object) []Object {
	var pieces []Object
	filled := map[iso.Hex]bool{}
	fill := func(h iso.Hex, wall *Proto) {
		if wall != nil && !filled[h] && !p.has(h, 0, 0) {
			piece := Proto{Name: wall.Name, Description: wall.Description, Kind: Wall, Runs: wall.Runs, Art: wall.Art, StandIn: true}
			pieces, filled[h] = append(pieces, Object{Proto: &piece, Hex: h}), true
		}
	}
	for _, o := range objects {
		// A hex that is walled in on four sides is the inside of a thick wall.
		if h := beside(o.Hex, 1, 0); o.Proto.Kind == Wall && o.Proto.StandIn && p.has(h, 1, 0) && p.has(h, 0, 1) && p.has(h, 0, -1) {
			fill(h, o.Proto)
		}
		if o.Proto.Blocks && o.Proto.Hidden {
			fill(o.Hex, p.continued(o.Hex, o.Proto.Kind == Wall))
		}
	}
	for _, piece := range pieces {
		p.walls[piece.Hex], p.solid[piece.Hex] = piece.Proto, true
	}
	return pieces
}

// continued returns a stand-in wall that a hex carries on to another wall or a
// door on its far side, or nil. With toMarkers, another marker will do.
func (p floorPlan) continued(h iso.Hex, toMarkers bool) *Proto {
	for i := range 9 {
		wall := p.walls[beside(h, i%3-1, i/3-1)]
		for j := 0; wall != nil && wall.StandIn && j < 9; j++ {
			cols, rows := j%3-1, j/3-1
			if across := cols*(i%3-1)+rows*(i/3-1) < 0; across && (p.has(h, cols, rows) || toMarkers && p.solid[beside(h, cols, rows)]) {
				return wall
			}
		}
	}
	return nil
}

func (p floorPlan) wall(h iso.Hex) standin.Wall {
	wall := standin.Wall{Sill: !p.solid[h]}
	for i := range 9 {
		// A slanting arm leads where no straight ones do, or fills the middle of four pieces.
		cols, rows := i%3-1, i/3-1
		straight := (cols == 0) != (rows == 0)
		wall.Arms[rows+1][cols+1] = p.has(h, cols, rows) && (straight || cols != 0 && p.has(h, cols, 0) == p.has(h, 0, rows))
	}
	return wall
}

func (p floorPlan) alongRow(door *Object) bool {
	votes := 0
	for _, away := range [...]int{-2, -1, 1, 2} {
		if p.has(door.Hex, away, 0) {
			votes++
		}
		if p.has(door.Hex, 0, away) {
			votes--
		}
	}
	return votes > 0 || votes == 0 && door.Proto.Runs != Column
}
