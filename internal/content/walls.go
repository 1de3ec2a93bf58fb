package content

import (
	"cmp"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// The layout of a wall style's frames; see docs/forge.md.
const (
	wallPhases    = 8
	openingPieces = 3
	jointFrames   = 16
)

type openingKind uint8

const (
	doorway openingKind = iota
	window
	breach
	openingKinds
)

func (k openingKind) String() string { return [...]string{"doorway", "window", "breach"}[k] }

type wallStyle struct {
	key         string
	run, joints *Proto
	// An opening has two jambs and a middle. Both are nil if the style lacks it.
	jambs, middles [openingKinds]*Proto
	door           text
	// broken stands for a style whose mistake is already reported.
	broken bool
}

func (l *library) wallStyle(name text) *wallStyle {
	return l.walls.get(name, "wall style", l, func(entry yamldoc.Entry[wallSpec], from origin) *wallStyle {
		spec := entry.Value
		piece := func(art text, frames int) *Proto {
			sprite := l.sprite(art, from)
			if sprite == nil {
				return nil
			}
			if got := len(sprite.Frames(0)); got != frames {
				l.problems.Addf(art.Place, "%s has %d frames, and this part of a wall needs %d", yamldoc.Quote(art.Value), got, frames)
				return nil
			}
			return &Proto{
				Key: entry.Key, Name: cmp.Or(spec.Name, spaced(entry.Key)), Description: spec.Description,
				Kind: Wall, Art: sprite, Blocks: true, BlocksShots: true, BlocksLight: spec.BlocksLight.Or(true),
			}
		}
		style := &wallStyle{key: entry.Key, run: piece(spec.Run, 2*wallPhases), joints: piece(spec.Joints, jointFrames), door: spec.Door}
		for kind, art := range [openingKinds]text{spec.Doorway, spec.Window, spec.Breach} {
			if jamb := piece(art, 2*wallPhases*openingPieces); jamb != nil {
				middle := *jamb
				middle.Blocks, middle.BlocksLight = openingKind(kind) == window, false
				style.jambs[kind], style.middles[kind] = jamb, &middle
			} else if !art.Absent() {
				style.broken = true
			}
		}
		style.broken = style.broken || style.run == nil || style.joints == nil || spec.Door.Failed()
		return style
	})
}

// wallPlan gathers a level's walls, since a piece depends on all that meet it.
type wallPlan struct {
	pieces   map[iso.Hex]*wallPiece
	order    []*wallPiece
	openings []opening
}

type wallPiece struct {
	Object
	style *wallStyle
}

type opening struct {
	kind openingKind
	hex  iso.Hex
	at   yamldoc.Place
	door *doorSpec
	id   string
}

func (b *builder) addRun(run runSpec, in scope) {
	if !b.reserveMany(1+len(run.Path.Value), run.Path.Place) {
		return
	}
	if run.Path.Set && len(run.Path.Value) == 0 {
		b.problems.Addf(run.Path.Place, `"path" needs at least one hex`)
	}
	var corners []iso.Hex
	sound, lastOnMap := len(run.Path.Value) > 0, false
	for i, point := range run.Path.Value {
		h, onMap := b.hex(point, in)
		if onMap && lastOnMap && h.Col != corners[i-1].Col && h.Row != corners[i-1].Row {
			b.problems.Addf(point.Place, "a wall runs along a row or a column, and %v shares neither with %v", h, corners[i-1])
			onMap = false
		}
		corners, sound, lastOnMap = append(corners, h), sound && onMap, onMap
	}
	in.nowhere = !sound
	b.planWall(run.Style, corners, run.openingsSpec, in)
}

func (b *builder) planWall(name text, corners []iso.Hex, openings openingsSpec, in scope) {
	style := cmp.Or(b.wallStyle(name), &wallStyle{broken: true})
	if !in.nowhere {
		b.planRun(style, corners, name.Place)
	}
	b.planOpenings(openings, in)
}

func (b *builder) planRun(style *wallStyle, corners []iso.Hex, at yamldoc.Place) {
	here := b.plan.piece(corners[0], style, at)
	for _, corner := range corners[1:] {
		forth, back := heading(here.Hex, corner)
		for here.Hex != corner {
			if !b.reserve(at) {
				return
			}
			here.Joins |= forth
			here = b.plan.piece(forth.Toward(here.Hex), style, at)
			here.Joins |= back
		}
	}
}

func (b *builder) planOpenings(openings openingsSpec, in scope) {
	plan := func(o opening, at pair) {
		if h, ok := b.hex(at, in); b.reserve(at.Place) && ok {
			o.hex, o.at = h, at.Place
			b.plan.openings = append(b.plan.openings, o)
		}
	}
	for _, door := range openings.Doors {
		b.proto(door.Proto)
		plan(opening{kind: doorway, door: &door, id: b.claimID(door.ID, in)}, door.At)
	}
	for kind, places := range [openingKinds][]pair{openings.Doorways, openings.Windows, openings.Breaches} {
		for _, at := range places {
			plan(opening{kind: openingKind(kind)}, at)
		}
	}
}

func heading(from, to iso.Hex) (forth, back Joins) {
	switch {
	case to.Col > from.Col:
		return NextCol, PrevCol
	case to.Col < from.Col:
		return PrevCol, NextCol
	case to.Row > from.Row:
		return NextRow, PrevRow
	}
	return PrevRow, NextRow
}

// piece returns the piece on a hex. Where walls meet, the first gives the style.
func (p *wallPlan) piece(h iso.Hex, style *wallStyle, at yamldoc.Place) *wallPiece {
	if p.pieces[h] == nil {
		p.pieces[h] = &wallPiece{Object{Hex: h, Place: at}, style}
		p.order = append(p.order, p.pieces[h])
	}
	return p.pieces[h]
}

func (b *builder) raiseWalls() {
	for _, o := range b.plan.openings {
		if !b.stopped() {
			b.cut(o)
		}
	}
	for _, piece := range b.plan.order {
		switch axis, phase, straight := piece.course(); {
		case piece.Proto != nil:
		case straight:
			piece.Proto, piece.Frame = piece.style.run, axis*wallPhases+phase
		default:
			piece.Proto, piece.Frame = piece.style.joints, int(piece.Joins)
		}
		b.level.Objects = append(b.level.Objects, piece.Object)
	}
}

// course returns which way a straight piece runs and where it is in the texture.
func (p *wallPiece) course() (axis, phase int, straight bool) {
	if p.Joins == AlongCol {
		return 1, p.Hex.Row % wallPhases, true
	}
	return 0, p.Hex.Col % wallPhases, p.Joins == AlongRow
}

func (b *builder) cut(o opening) {
	middle := b.plan.pieces[o.hex]
	if middle == nil {
		b.problems.Addf(o.at, "there is no wall at hex %v for this %v; in a room or a prefab, positions count from its `at`", o.hex, o.kind)
		return
	}
	style := middle.style
	if style.jambs[o.kind] == nil && !style.broken {
		b.problems.Addf(o.at, "the wall style %q has no %v", style.key, o.kind)
		return
	}
	axis, phase, straight := middle.course()
	pieces := [openingPieces]*wallPiece{
		b.plan.pieces[(middle.Joins & (PrevCol | PrevRow)).Toward(o.hex)], middle,
		b.plan.pieces[(middle.Joins & (NextCol | NextRow)).Toward(o.hex)],
	}
	for _, piece := range pieces {
		if !straight || piece.Joins != middle.Joins || piece.Proto != nil {
			b.problems.Addf(o.at, "a %v takes three hexes of straight wall, and at %v a corner, an end or another opening is in the way", o.kind, o.hex)
			return
		}
	}
	for i, piece := range pieces {
		piece.Proto, piece.Frame = style.jambs[o.kind], (axis*wallPhases+phase)*openingPieces+i
	}
	middle.Proto = style.middles[o.kind]
	if o.door != nil {
		b.hangDoor(o, middle, iso.Direction(axis)*iso.SW)
	}
}

func (b *builder) hangDoor(o opening, frame *wallPiece, facing iso.Direction) {
	name := o.door.Proto
	if name.Absent() {
		name = frame.style.door
	}
	switch proto := b.proto(name); {
	case name.Absent() && !frame.style.broken:
		b.problems.Addf(o.at, `the wall style %q has no door of its own; give this one a "proto"`, frame.style.key)
	case proto == nil:
	case proto.Kind != Door:
		b.problems.Addf(name.Place, "%s is not of `kind: door`", yamldoc.Quote(name.Value))
	default:
		if spec := (protoSpec{guardsSpec: o.door.guardsSpec, hooksSpec: o.door.hooksSpec, Name: o.door.Name, Description: o.door.Description}); !spec.changesNothing() {
			proto = b.derive(*proto, spec, origin{})
		}
		b.put(Object{
			ID: o.id, Proto: proto, Hex: o.hex, Facing: facing, Joins: frame.Joins, Open: o.door.Open.Value,
			Locked: o.door.Locked.Or(o.door.Key.Set), OpensWith: b.keyTo(proto, o.door.Key),
		}, o.at)
	}
}
