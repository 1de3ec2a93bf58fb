package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/widgets"
)

// highlights draws a rim round many objects.
type highlights struct {
	widgets.Node
	scene   *Scene
	figures []*figure
	rim     outline
	walk    widgets.Preorder
}

func (h *highlights) Paint(c widgets.Canvas) {
	for _, h.rim.figure = range h.figures {
		if h.scene.figures[h.rim.figure.Entity] == h.rim.figure {
			h.rim.Paint(c)
		}
	}
}

// ClearHighlights takes away the rims that Highlight drew.
func (s *Scene) ClearHighlights() { s.glass.highlights.figures = s.glass.highlights.figures[:0] }

// Highlight draws a rim round each wanted object in a view of which pick, given
// a world pixel, finds some part. What is under a roof or behind a wall gets none.
func (s *Scene) Highlight(view image.Rectangle, tint color.NRGBA, wanted func(ecs.Entity) bool, pick func(image.Point) widgets.Component) {
	s.ClearHighlights()
	h := &s.glass.highlights
	h.rim.tint = tint
	for h.walk.Start(s, s.Camera.Clip); !h.walk.Done(); h.walk.Next() {
		p, is := h.walk.Current().(*piece)
		if is && p.part == body && wanted(p.figure.Entity) && !slices.Contains(h.figures, p.figure) && p.canBePicked(view, pick) {
			h.figures = append(h.figures, p.figure)
		}
	}
}

// canBePicked tries a lattice of points, so it may overlook a sliver.
func (p *piece) canBePicked(view image.Rectangle, pick func(image.Point) widgets.Component) bool {
	const samples = 8
	stamp := p.stamp()
	box := stamp.Bounds().Intersect(view)
	step := box.Size().Div(samples).Add(image.Pt(1, 1))
	for y := box.Min.Y + step.Y/2; y < box.Max.Y; y += step.Y {
		for x := box.Min.X + step.X/2; x < box.Max.X; x += step.X {
			if at := image.Pt(x, y); stamp.Covers(at) {
				if e, _ := Subject(pick(at)); e == p.figure.Entity {
					return true
				}
			}
		}
	}
	return false
}

// Highlighted yields the objects that Highlight chose.
func (s *Scene) Highlighted(yield func(ecs.Entity) bool) {
	for _, f := range s.glass.highlights.figures {
		if !yield(f.Entity) {
			return
		}
	}
}
