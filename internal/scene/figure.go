package scene

import (
	"cmp"
	"image"
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/light"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// figure is how one object looks. Its pieces are the leaves of the tree.
type figure struct {
	sim.Object
	scene  *Scene
	anchor image.Point
	// standing is the hex that a walker is nearest to, and otherwise the object's own.
	standing iso.Hex
	bodies   []*piece
	shadow   *piece
	lamp     *light.Lamp
	glow     content.Light
	stub     *widgets.Field
	// lead, unless it is nil, is shown in place of a gait's frame.
	lead *assets.Frame
}

type part uint8

const (
	body part = iota
	shadow
)

// relight gives the figure the lamp that its object has now.
func (f *figure) relight() {
	glow := f.scene.world.Lamp(f.Entity)
	if glow == f.glow {
		return
	}
	if f.lamp != nil {
		f.scene.light.Remove(f.lamp)
	}
	if f.glow, f.lamp = glow, nil; glow.Radius > 0 {
		f.lamp = light.NewLamp(glow, f.Hex)
		f.scene.light.Add(f.lamp)
	}
}

func (s *Scene) addFigure(e ecs.Entity) *figure {
	f := &figure{Object: s.world.Object(e), scene: s}
	s.figures[e] = f
	if f.Proto.Kind == content.Wall && (!f.Proto.Hidden || s.walls[f.Hex] == 0) {
		s.walls[f.Hex] = f.Joins | f.Proto.Runs.Joins()
	}
	f.relight()
	if f.Proto.Hidden {
		f.settle()
		return f
	}
	f.bodies = f.cut()
	if f.Proto.Kind == content.Person || f.frame().Shadow.Image != nil {
		f.shadow = f.newPiece(shadow)
		f.shadow.Z = f.orderInCell() - 1
	}
	f.settle()
	for _, p := range f.bodies {
		frame := &f.Proto.Art.Frames(int(f.Facing))[0]
		if !f.Proto.Kind.Opens() {
			frame = &f.Art.Frames(int(f.Facing))[f.Frame]
		}
		if p.extent = frame.Body.Bounds().Add(f.anchor.Add(frame.Drift)); !p.strip.Empty() {
			p.extent = p.extent.Intersect(p.strip)
		}
	}
	return f
}

// cut makes the pieces of the body. A thing that stands on many hexes is cut in
// upright strips, each drawn with the frontmost hex under it, so that people
// pass before and behind all of it.
func (f *figure) cut() []*piece {
	newPiece := func(h iso.Hex) *piece {
		p := f.newPiece(body)
		p.hex, p.Name, p.Z = h, cmp.Or(f.ID, f.Proto.Key), f.orderInCell()
		if f.tucked() {
			p.Z--
		}
		return p
	}
	if f.Proto.Footprint == [2]float64{} || f.Proto.Flat || f.scene.stage.Map.HexOrder {
		return []*piece{newPiece(f.Hex)}
	}
	const stripWidth, far = 16, math.MaxInt32
	front := map[int]iso.Hex{}
	left := f.Hex.Center().X
	for h := range f.Proto.Covers(f.Hex, f.Facing) {
		for _, x := range [...]int{h.Center().X - stripWidth, h.Center().X} {
			if old, taken := front[x]; f.scene.stage.Map.Grid.Contains(h) && (!taken || h.Band() > old.Band()) {
				front[x], left = h, min(left, x)
			}
		}
	}
	var pieces []*piece
	for x := left; len(front) > 0; x += stripWidth {
		h, ok := front[x]
		delete(front, x)
		if last := len(pieces) - 1; ok && (last < 0 || pieces[last].hex != h) {
			p := newPiece(h)
			p.strip = image.Rect(-far, -far, far, far)
			if last >= 0 {
				pieces[last].strip.Max.X, p.strip.Min.X = x, x
			}
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func (f *figure) orderInCell() int {
	// Art that is cut for hex order is also listed in the order that it needs.
	if f.scene.stage.Map.HexOrder && f.Joins == 0 && !f.Proto.StandIn {
		return 0
	}
	switch f.Proto.Kind {
	case content.Wall:
		return -2
	case content.Door:
		return -1
	case content.Person, content.Item:
		return 1
	case content.Effect:
		return 2
	default:
		return 0
	}
}

// settle puts the pieces in the cells where they now belong.
func (f *figure) settle() {
	layer := f.scene.objects
	f.lead = f.leadFrame()
	f.anchor, f.standing = f.Hex.Center().Add(f.Offset), f.Hex
	if f.Joins != 0 || f.Proto.Built() {
		f.anchor = content.Node(f.Hex)
	}
	f.anchor = f.anchor.Add(f.Shift)
	if step := f.Facing.Pixels(); 2*f.Offset.X*step.X > step.X*step.X && f.Stage.Map.Grid.Contains(f.Hex.Step(f.Facing)) {
		f.standing = f.Hex.Step(f.Facing)
	}
	if f.Proto.OnRoof {
		f.anchor.Y -= iso.RoofHeight
	}
	bounds := f.bounds()
	layer.reach = layer.reach.Union(bounds.Sub(f.standing.Center()))
	into, shadows := f.passes()
	for _, p := range f.bodies {
		p.fresh = false
		into.put(p, f.cellOf(p), bounds)
	}
	if f.shadow != nil {
		f.shadow.fresh = false
		shadows.put(f.shadow, f.standing, bounds)
	}
	if f.lamp != nil {
		f.scene.light.Move(f.lamp, f.standing, f.anchor)
	}
}

// passes returns where the figure's body and its shadow are drawn.
func (f *figure) passes() (bodies, shadows *pass) {
	switch layer := f.scene.objects; {
	case f.Proto.OnRoof:
		return &f.scene.roofs.clutter, &f.scene.roofs.clutter
	case f.Proto.Flat && (f.Proto.Dead || f.Proto.Kind == content.Item) && !f.Stage.Map.HexOrder:
		return &layer.loose, &layer.shadows
	case f.Proto.Flat:
		return &layer.flat, &layer.shadows
	default:
		return &layer.upright, &layer.shadows
	}
}

func (f *figure) cellOf(p *piece) iso.Hex {
	switch {
	case !p.strip.Empty():
		return p.hex
	case f.Proto.Kind == content.Person && !f.Proto.Flat && !f.Stage.Map.HexOrder:
		return f.bestCell()
	case f.tucked():
		return content.NextCol.Toward(f.Hex)
	case f.Proto.Kind == content.Door && f.Joins != 0:
		// A leaf swings out over its hinge's jamb, and once half open it lies beside the way through.
		hinge := (f.Joins & (content.PrevCol | content.PrevRow)).Toward(f.Hex)
		if 2*f.Frame >= len(f.Art.Frames(int(f.Facing))) || f.scene.objects.upright.drawsAfter(hinge, f.Hex) {
			return hinge
		}
	}
	return f.standing
}

// tucked reports whether the figure is a corner or an end of wall that goes in the
// next column's cell. That piece must cover its edge, yet comes first in the screen row.
func (f *figure) tucked() bool {
	return f.Proto.Kind == content.Wall && f.Joins&content.NextCol != 0 && f.Joins != content.AlongRow &&
		f.scene.objects.upright.drawsAfter(f.Hex, content.NextCol.Toward(f.Hex))
}

// bounds returns all that the figure can cover until it is next settled.
func (f *figure) bounds() image.Rectangle {
	if f.lead != nil {
		return f.Art.Reach().Union(f.lead.Bounds()).Add(f.anchor)
	}
	if f.Proto.Loop || f.Walking {
		return f.Art.Reach().Add(f.anchor)
	}
	frame := f.frame()
	return frame.Bounds().Add(f.anchor.Add(frame.Drift))
}

// loops reports whether the figure's frame follows the clock.
func (f *figure) loops() bool { return f.Proto.Loop && !f.Walking && f.Art == f.Proto.Art }

func (f *figure) frame() *assets.Frame {
	if f.lead != nil {
		return f.lead
	}
	frames, index := f.Art.Frames(int(f.Facing)), f.Frame
	if f.loops() {
		index += int(f.scene.now / f.Art.FrameTime)
		if f.scene.world.Player() != 0 {
			// A head start keeps like things from moving in step.
			index += f.Hex.Col*7 + f.Hex.Row*3
		}
	}
	return &frames[index%len(frames)]
}

// stamp is the one placement that drawing, picking and outlines share.
func (f *figure) stamp(which part) widgets.Stamp {
	frame, anchor := f.frame(), f.anchor
	if !f.Walking {
		anchor = anchor.Add(frame.Drift)
	}
	if which == shadow {
		return widgets.StampOf(frame.Shadow, anchor)
	}
	return widgets.StampOf(frame.Body, anchor)
}

// hidesPlayer reports whether the figure turns see-through round the player.
func (f *figure) hidesPlayer(stamp widgets.Stamp) bool {
	// Lower things leave the player's head in sight.
	const tall = 64
	player := f.scene.player
	switch {
	case player == nil || f.Proto.Flat || f.Proto.Translucent != content.Opaque:
		return false
	case f.Proto.Runs != 0 && !f.Proto.StandIn:
		// The player could not click what they saw through.
		return !f.Usable() && f.Proto.Runs.Hides(f.Hex, player.standing)
	case f.Proto.Kind == content.Wall && f.Proto.StandIn:
		return false
	case f.Proto.Kind == content.Wall:
		// A wall further down the player's column covers them too, as in a doorway.
		return !f.Joins.Faces(f.Hex, player.standing) || f.Hex.Col == player.standing.Col && f.Hex.Row > player.standing.Row
	}
	return f.Proto.Kind == content.Scenery && !f.Usable() && f.anchor.Y-stamp.At.Y > tall && f.anchor.Y > player.anchor.Y &&
		stamp.Bounds().Overlaps(image.Rect(-14, -tall, 14, -tall/4).Add(player.anchor))
}
