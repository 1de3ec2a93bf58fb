package scene

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// Dot is a mark on the ground.
type Dot struct {
	Hex  iso.Hex
	Tint color.NRGBA
}

// Dot replaces the marks on the ground.
func (s *Scene) Dot(dots []Dot) { s.dots.dots = dots }

type dotLayer struct {
	widgets.Node
	dots []Dot
}

func (l *dotLayer) Paint(c widgets.Canvas) {
	for _, dot := range l.dots {
		wide, tall := image.Rect(-4, -1, 4, 1).Add(dot.Hex.Center()), image.Rect(-2, -2, 2, 2).Add(dot.Hex.Center())
		if wide.Inset(-2).Overlaps(c.View()) {
			c.Draw(widgets.Fill(wide.Inset(-1), color.NRGBA{A: 0xA0}))
			c.Draw(widgets.Fill(tall.Inset(-1), color.NRGBA{A: 0xA0}))
			c.Draw(widgets.Fill(wide, dot.Tint))
			c.Draw(widgets.Fill(tall, dot.Tint))
		}
	}
}
