package ui

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func windowSlices() nineSlice { return nineSlice{20, noise.Plane{W: 384, H: 256}} }
func slotSlices() nineSlice   { return nineSlice{6, noise.Plane{W: 96, H: 64}} }
func paperSlices() nineSlice  { return nineSlice{12, noise.Plane{W: 320, H: 256}} }

// window is a dark sheet in a bolted casting, with a conduit let into the frame.
func window() sprite.Sprite {
	const pitch, line, top = 64, 7.5, 3.5
	n := windowSlices()
	width, height := n.size()
	opening := n.within(14.5, 2)
	sheet := shaded(painted(n.middle, 0x3c3f2e, 0.34, 301), func(x, y float64) float64 {
		return vec.Mix(0.45, 1, vec.Ramp(0, -5, opening.edge(x, y)))
	})
	across := func(s sdf.Shape) sdf.Shape {
		return s.Move(n.border+pitch/2, line, 0).Repeat(int(n.middle.W/pitch), vec.V{X: pitch}).Repeat(2, vec.V{Y: height - 2*line})
	}
	down := func(s sdf.Shape) sdf.Shape {
		return s.RotZ(90).Move(line, n.border+pitch/2, 0).Repeat(int(n.middle.H/pitch), vec.V{Y: pitch}).Repeat(2, vec.V{X: width - 2*line})
	}
	strap := sdf.Union(oblong(-5.5, -6.5, 5.5, 6.5, 1).raised(top+1.6, 1.1), rivet(0, 0, top+1.6))
	route := n.within(line, 3)
	conduit := sdf.Custom(vec.Box{Min: vec.New(0, 0, -2), Max: vec.New(width, height, top+1)}, func(p vec.V) float64 {
		return vec.Hypot(route.edge(p.X, p.Y), p.Z-top+1.8) - 2.2
	})
	casting := painted(n.middle, 0x4a4e42, 0.68, 311)
	return sprite.Flat(n.shoot(
		n.within(0, 0).raised(-1, 0).Paint(soot()),
		n.within(13, 0).raised(0, 0).Paint(sheet),
		n.within(0.6, 1).without(n.within(4.8, 1)).raised(top, 1.3).Paint(casting),
		n.within(10.2, 1).without(opening).raised(top, 1.3).Paint(casting),
		conduit.Paint(painted(n.middle, 0x6c4e2e, 0.6, 321)),
		sdf.Union(across(strap), down(strap)).Paint(painted(n.middle, 0x5c5c4c, 0.7, 331)),
		n.inCorners(polygon(sdf.Outline{{0.5, 0.5}, {17.5, 0.5}, {17.5, 13}, {13, 17.5}, {0.5, 17.5}}).raised(top+1.4, 1.4)).
			Paint(painted(wide(), 0x585848, 0.8, 341)),
		n.inCorners(nut(8.5, 8.5, top+4, 5.4)).Paint(bareSteel()),
	))
}

// slot is a tray pressed into the panel, and lined with ribbed rubber.
func slot() sprite.Sprite {
	n := slotSlices()
	tray := n.within(3, 2)
	mat := shaded(painted(n.middle, 0x272822, 0.15, 351), func(x, y float64) float64 {
		return vec.Mix(0.3, 1, vec.Ramp(0, -3, tray.edge(x, y))) * (1 + 0.14*math.Sin((x+y)*math.Pi/2))
	})
	return sprite.Flat(n.shoot(
		n.within(0, 2.5).raised(-1.5, 0).Paint(mat),
		n.within(0.6, 2.5).raised(0.5, 0.4).Within(n.within(-9, 0).without(n.within(3.6, 2)).raised(0.5, 1.9)).
			Paint(painted(n.middle, 0x505244, 0.6, 361)),
	))
}

// paper is a foxed, creased note with torn edges. It stays pale enough for dark ink.
func paper() sprite.Sprite {
	n := paperSlices()
	width, height := n.size()
	outline, tears := n.within(0, 5), n.middle.Layer(13, 13, 371)
	damp, fibres, spots, folds := n.middle.Layer(70, 60, 372), n.middle.Layer(1.1, 0.8, 373), n.middle.Layer(17, 17, 374), n.middle.Layer(52, 46, 375)
	return sprite.Flat(render.Image(image.Rect(0, 0, int(width), int(height)), func(x, y float64) render.Sample {
		tear, inside := tears.Fractal(x, y, 3), -outline.edge(x, y)
		depth := inside - 6*tear*tear
		if depth < 0 {
			return render.Sample{}
		}
		stain, spot, fold := damp.Fractal(x, y, 5), spots.Cells(x, y), folds.Cells(x+5*tear, y)
		brown := 0.2*vec.Ramp(0.3, 0.7, stain) + 0.05*vec.Ramp(0.6, 0.61, stain) + 0.2*vec.Ramp(0.014, 0, math.Abs(stain-0.605)) +
			0.5*vec.Ramp(0.13, 0.02, spot.Near)*vec.Ramp(0.65, 1, spot.ID) + 0.75*vec.Ramp(12, 0, inside)*(0.4+tear)
		crease := 0.3*vec.Ramp(0.3, 0, fold.Edge)*(fold.Offset.X+fold.Offset.Y)*tear - 0.06*vec.Ramp(0.02, 0, fold.Edge)
		color := material.RGB(0xb8a67c).Mix(material.RGB(0x6c4e2a), min(brown, 1)).
			Scale((0.84 + 0.32*fibres.Value(x, y) + crease) * vec.Mix(0.3, 1, vec.Ramp(0.3, 1.6, depth)))
		return render.Sample{Solid: true, Color: color}
	}))
}
