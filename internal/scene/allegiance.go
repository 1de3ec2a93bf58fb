package scene

import (
	"image/color"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/widgets"
)

// allegiances draws a rim of its own colour round each of those in a fight.
type allegiances struct {
	widgets.Node
	rims []outline
}

// ClearRims takes away what Rim drew.
func (s *Scene) ClearRims() { s.glass.allegiances.rims = s.glass.allegiances.rims[:0] }

// Rim draws a rim round an object, through walls and roofs, until ClearRims.
func (s *Scene) Rim(e ecs.Entity, tint color.NRGBA) {
	a := &s.glass.allegiances
	a.rims = append(a.rims, outline{figure: s.figures[e], tint: tint, rims: s.glass.outline.rims})
}

func (a *allegiances) Paint(c widgets.Canvas) {
	for i := range a.rims {
		a.rims[i].Paint(c)
	}
}
