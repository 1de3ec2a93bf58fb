package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// fallen is a broken brick or a lump of plaster, lying any way up.
func fallen(seed, n int, size float64) sdf.Shape {
	roll := func(k int) float64 { return noise.Hash(seed, n, 30+k) }
	color := material.RGB(0x6a4534).Mix(material.RGB(0x865c42), roll(0))
	if roll(1) < 0.3 {
		color = material.RGB(0x8c7f67)
	}
	return sdf.Box(size*(0.07+0.1*roll(2)), size*0.075, size*0.05, 0.012).
		Paint(material.Concrete(color).Seeded(n)).RotY(50*roll(3) - 25).RotX(40*roll(4) - 20).RotZ(360 * roll(5))
}

// spill is what came out of a breach, kicked aside where people pass.
func spill(w wall) sdf.Shape {
	var parts []sdf.Shape
	seed := 100 + w.phase + phases*w.axis.index
	for n := range 44 {
		x, y := 1.9*noise.Hash(seed, n, 1)-0.95, 1.1*noise.Hash(seed, n, 2)-0.6
		side := vec.Ramp(0.3, 0.7, math.Abs(x))
		pile := 0.42 * side * vec.Ramp(0.6, 0.15, math.Abs(y)) * noise.Hash(seed, n, 3)
		parts = append(parts, fallen(seed, n, 0.5+0.55*side).Move(x, y, 0.02+pile))
	}
	heap := sdf.Ellipsoid(0.36, 0.48, 0.24).Move(0.72, 0, 0).MirrorX().
		Paint(material.Concrete(material.RGB(0x6f5c46)).Scaled(0.5))
	return sdf.Union(append(parts, heap)...)
}

// debris renders what lies at the foot of one hex of plain wall. It is drawn
// over the piece, so that it hides nothing of a neighbour that may be replaced.
func (w wall) debris(hex int) *sprite.Picture {
	seed := noise.Wrap(hex+w.phase, phases) + phases*w.axis.index
	most, size := 4.0, 0.6
	if w.ruined {
		most, size = 11, 0.95
	}
	var parts []sdf.Shape
	for n := range int(most * noise.Hash(seed, 0, 9)) {
		out := noise.Hash(seed, n, 2)
		parts = append(parts, fallen(seed, n, size*(1-0.5*out)).
			Move((0.6*noise.Hash(seed, n, 1)-0.2)*w.axis.step, -halfThickness-0.1-0.3*out*out, 0.03))
	}
	light := render.Daylight()
	if w.axis.index == 1 {
		light.Sun = light.Sun.Scale(0.25) // it lies in the wall's shadow
	}
	return render.Model(w.axis.place(sdf.Union(parts...)), render.Options{Light: light, Ground: render.BareGround})
}
