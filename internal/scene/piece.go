package scene

import (
	"image"
	"image/color"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/light"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// piece is a leaf that shows a figure's shadow, its body, or a strip of its body.
type piece struct {
	leaf
	figure *figure
	// strip, unless it is empty, is the part of the world that the piece shows.
	strip image.Rectangle
	// extent is the box of the piece at rest and shut.
	extent         image.Rectangle
	hex            iso.Hex
	placed, person bool
}

// leaf is all that painting reads of most pieces, in a few cache lines. Going to the
// figure, its prototype and its art for each would take most of a frame's time.
type leaf struct {
	home cell
	widgets.Node
	scene *Scene
	plain placement
	// beat is how long a frame lasts if the art follows the clock, and beats how many had passed.
	beat, beats time.Duration
	// own is the hex whose light the piece takes. A wall's edges mix in that of left and right.
	own, left, right smallHex
	lighting         lighting
	part             part
	// fresh says that the figure has not changed since the rest was worked out.
	fresh bool
	// built and onRoof say that the piece may be cut away, or hidden with a roof.
	built, onRoof bool
}

type smallHex struct{ col, row int16 }

func small(h iso.Hex) smallHex  { return smallHex{int16(h.Col), int16(h.Row)} }
func (h smallHex) hex() iso.Hex { return iso.Hex{Col: int(h.col), Row: int(h.row)} }

type lighting uint8

const (
	unlit lighting = iota
	bySky
	byFloor
	byHex
	byWall
	byStep
)

func (f *figure) newPiece(which part) *piece {
	return &piece{figure: f, person: f.Proto.Kind == content.Person, leaf: leaf{scene: f.scene, part: which}}
}

// stamp returns what is drawn, but for its light.
func (p *piece) stamp() widgets.Stamp {
	p.refresh()
	stamp, f := p.plain.stamp(), p.figure
	switch {
	case f.Proto.OnRoof:
		return p.scene.roofs.show(stamp, p.scene.roofs.cutter.Region(f.Hex), &p.scene.egg)
	case p.part == shadow:
		return stamp
	}
	stamp.Field = f.cutaway()
	if stamp.Field == nil && p.plain.overlaps(&p.scene.egg.bounds) && f.hidesPlayer(f.stamp(body)) {
		return p.scene.egg.open(stamp)
	}
	return stamp
}

func (p *piece) refresh() {
	if !p.fresh || p.beat != 0 && p.scene.now/p.beat != p.beats {
		p.copyFigure()
	}
}

func (p *piece) copyFigure() {
	f := p.figure
	stamp := f.stamp(p.part)
	if !p.strip.Empty() {
		stamp = stamp.Cropped(p.strip)
	}
	p.fresh, p.plain, p.own, p.beat = true, placementOf(stamp), small(f.standing), 0
	p.built, p.onRoof = f.Proto.Built(), f.Proto.OnRoof
	if f.loops() {
		p.beat, p.beats = f.Art.FrameTime, p.scene.now/f.Art.FrameTime
	}
	beside := func(sides content.Joins) smallHex {
		// Of two neighbours on one side, the nearer is the one that shows.
		if nearer := sides & (content.NextCol | content.NextRow); nearer != 0 {
			sides = nearer
		}
		return small(sides.Toward(f.Hex))
	}
	switch {
	case p.part == shadow, f.Proto.Translucent == content.ClearWall:
		p.lighting = unlit
	case f.Proto.OnRoof:
		p.lighting = bySky
	case f.Proto.Flat:
		p.lighting = byFloor
	case f.Proto.Kind == content.Wall:
		p.lighting, p.left, p.right = byWall, beside(f.Joins&(content.NextCol|content.PrevRow)), beside(f.Joins&(content.PrevCol|content.NextRow))
	case f.Walking:
		p.lighting = byStep
	default:
		p.lighting = byHex
	}
}

// mayOpen reports whether the piece may be hidden or see-through.
func (p *piece) mayOpen() bool {
	s := p.scene
	return p.onRoof || p.part == body && (p.built && (s.lowWalls || s.roofs.hidden != 0 || !s.cellar.Empty()) || p.plain.overlaps(&s.egg.bounds))
}

func (p *piece) Paint(c widgets.Canvas) {
	if p.refresh(); !p.plain.overlaps(&p.scene.view) {
		return
	}
	stamp, lights := p.plain.stamp(), p.scene.light
	if p.mayOpen() {
		stamp = p.stamp()
	}
	var left, right color.NRGBA
	switch p.lighting {
	case unlit:
		left, right = widgets.White(), widgets.White()
	case bySky:
		left, right = lights.Ambient(), lights.Ambient()
	case byFloor:
		left, right, stamp.Field = widgets.White(), widgets.White(), lights.Floor()
	case byHex:
		left = lights.Face(p.own.hex())
		right = left
	case byWall:
		own := lights.Face(p.own.hex())
		left, right = light.Mix(own, lights.Face(p.left.hex())), light.Mix(own, lights.Face(p.right.hex()))
	case byStep:
		f := p.figure
		step := f.Facing.Pixels().X
		left = light.Between(lights.Face(f.Hex), lights.Face(f.Hex.Step(f.Facing)), f.Offset.X*step, step*step)
		right = left
	}
	stamp.Left, stamp.Right = left, right
	c.Draw(stamp)
}

// Bounds tells the router where to look for the piece.
func (p *piece) Bounds() image.Rectangle { return p.stamp().Bounds() }

func (p *piece) Hit(at image.Point) bool {
	if p.part != body {
		return false
	}
	p.refresh()
	return p.plain.overlaps(&image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}) && p.stamp().Covers(at)
}

// Handle takes the hover, unless the figure is mere decoration.
func (p *piece) Handle(e widgets.Event) bool {
	kind := p.figure.Proto.Kind
	return e.Kind == widgets.PointerMove && (kind != content.Decal && kind != content.Effect || p.figure.Usable())
}
