package walls

import (
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	wallHeight    = 96 / 28.844410203711913
	halfThickness = 0.2
	courses       = 24
	courseHeight  = wallHeight / courses // four pixels
	bricksPerHex  = 2
	copingFoot    = wallHeight - courseHeight
	plinthTop     = 3 * courseHeight
	// A ruin's top stays between these, and its joints rise above them.
	ruinLow, ruinHigh = 0.85, 2.1
	// context is how many hexes each way can shade a piece.
	context = 4
)

// style is a kind of wall.
type style struct {
	name     string
	ruined   bool
	openings []opening
	// build models the hexes between from and to, with the wall's opening.
	build func(w wall, from, to int) sdf.Shape
	// pier models a joint, in the model's space.
	pier func(s style, mask int) sdf.Shape
	// least is what a plain wall of any phase is sure to fill, less a little.
	least func(left, right float64) sdf.Shape
	// litter, if set, renders what lies at the foot of a plain hex.
	litter func(w wall, hex int) *sprite.Picture
	// bulge is how many pixels parts may stand out from a flat wall.
	bulge int
}

// wall is an endless wall, with an opening at its origin or none.
type wall struct {
	style
	axis    axis
	phase   int // of the hex at the origin
	opening opening
}

// pieces renders count hexes of the wall from first, each about its own node.
func (w wall) pieces(first, count int) []*sprite.Picture {
	a := w.axis
	model := a.place(w.model(first-context, first+count+context))
	solids := render.Slices(model, render.Options{Ground: render.BareGround, Rect: a.view(first, count).Inset(-w.bulge)}, count,
		func(p vec.V) int { return a.hex(p) - first })
	shadows := a.shadows(model, first, count, w.bulge)
	pieces := make([]*sprite.Picture, count)
	for i := range pieces {
		home := a.pixels.Mul(-first - i)
		if w.bulge > 0 && (w.opening.name == "" || i == count-1) && a.drawnBeforeNext(w.phase+first+i) {
			solids[i] = layer(w.unhidden(first+i), solids[i])
		}
		pieces[i] = layer(shadows[i].Moved(home), solids[i].Moved(home))
		if w.litter != nil && w.opening.name == "" {
			pieces[i] = layer(pieces[i], w.litter(w, first+i))
		}
	}
	return pieces
}

func (w wall) model(from, to int) sdf.Shape { return w.build(w, from, to) }

// unhidden renders a hex without the bulges of its nearer neighbours, which a
// joint or an opening may replace. They are drawn later, and cover the excess.
func (w wall) unhidden(hex int) *sprite.Picture {
	a := w.axis
	border := (float64(hex) + 0.5) * a.step
	model := sdf.Union(w.model(hex-2, hex+2).Within(stretch(border-2*a.step, border)), w.least(border-lap, border+context))
	options := render.Options{Ground: render.BareGround, Rect: a.view(hex, 1).Inset(-w.bulge)}
	return render.Slices(a.place(model), options, 1, func(p vec.V) int { return a.hex(p) - hex })[0]
}
