package title

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// fire is the middle of the flames over the burning drum.
func fire() vec.V { return vec.New(5.1, 16.5, 1.3) }

func drum(paint uint32) sdf.Shape {
	return sdf.Union(sdf.Cylinder(0.3, 0.45, 0.015).Move(0, 0, 0.45), sdf.Torus(0.3, 0.018).Move(0, 0, 0.3).Repeat(3, vec.V{Z: 0.295})).
		Paint(material.RustedPaint(material.RGB(paint), 0.7))
}

// fireGlow is the flames, their sparks and their halo, on a ray that goes a given distance.
func fireGlow(dir vec.V, distance float64) vec.V {
	p := eye().Along(dir, fire().Y/dir.Y).Sub(fire())
	halo := vec.New(0.4, 0.12, 0.02).Scale(math.Exp(-p.Len() * 2.2))
	rise := p.Z + 0.4
	if distance < fire().Y || rise < 0 || math.Abs(p.X) > 1 {
		return halo
	}
	licks := noise.Fractal(vec.New(p.X*11+rise*2, rise*3.5, 2), 3)
	heat := vec.Ramp(0, 0.7, 1-math.Abs(p.X+0.15*rise*rise)/0.34-rise*0.95+1.5*(licks-0.5)*min(rise*3, 1))
	if noise.Hash(int(p.X*45+99), int(rise*30), 5) > 0.985 {
		heat += 0.5 * vec.Ramp(2, 0.6, rise) * vec.Ramp(0.4, 0.1, math.Abs(p.X+0.25*rise))
	}
	return halo.Add(vec.New(3.5*heat, 1.6*heat*heat, 0.35*heat*heat*heat))
}
