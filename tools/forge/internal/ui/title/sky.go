package title

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// sunDisc is where the sun is seen.
func sunDisc() vec.V { return vec.New(0.055, 1, 0.04).Unit() }

// sunlight is where it shines from: higher than the disc, or the town would be all shadow.
func sunlight() vec.V { return vec.New(0.13, 1, 0.17).Unit() }

// air is the colour of the cloudless sky.
func air(dir vec.V) vec.V {
	up, fromSun := max(dir.Z, 0), dir.Sub(sunDisc()).Len()
	high := vec.New(0.075, 0.06, 0.075).Mix(vec.New(0.014, 0.026, 0.045), vec.Ramp(0.08, 0.42, up))
	low := vec.New(0.2, 0.06, 0.04).Mix(vec.New(0.95, 0.3, 0.06), math.Exp(-fromSun*fromSun*7))
	return high.Mix(low, math.Exp(-up*up*38)).Along(vec.New(1.7, 0.85, 0.22), math.Exp(-fromSun*13))
}

// sky adds the sun, clouds and far mesas to the air.
func sky(dir vec.V) vec.V {
	fromSun := dir.Sub(sunDisc()).Len()
	color := clouded(air(dir).Along(vec.New(4, 3, 1.5), vec.Ramp(0.027, 0.023, fromSun)), dir)
	bearing := dir.X / dir.Y
	for layer, haze := range [...]float64{0.72, 0.5} {
		seed := float64(layer)*7.3 + 2
		table := vec.Ramp(0.45, 0.58, noise.Fractal(vec.New(bearing*5, seed, 0), 3))
		ridge := (0.05-0.02*float64(layer))*table*vec.Ramp(0.05, 0.14, math.Abs(bearing-0.06)) + 0.022*noise.Fractal(vec.New(bearing*16, seed, 4), 4)
		if dir.Z < ridge {
			color = vec.New(0.03, 0.02, 0.035).Mix(air(dir), haze*(1-3*dir.Z))
		}
	}
	return color
}

// clouded lays a deck of cloud, lit on the edges that face the sun, over a colour.
func clouded(behind, dir vec.V) vec.V {
	p := vec.New(dir.X*1.25, dir.Y*2.1, 0).Scale(1 / (max(dir.Z, 0) + 0.09)).Add(vec.New(3, 1, 5.5))
	p = p.Along(vec.New(0.7, 0.5, 0), noise.Value(p.Scale(1.3)))
	wisps := noise.Fractal(p.Mul(vec.New(9, 6, 1)), 4) - 0.5
	density := noise.Fractal(p, 6) + 0.2*wisps
	cover := vec.Ramp(0.45, 0.6, density) * vec.Ramp(0.02, 0.13, dir.Z)
	if cover == 0 {
		return behind
	}
	facing := vec.Ramp(-0.03, 0.15, density-noise.Fractal(p.Add(vec.V{Y: 0.22}), 5))
	near := math.Exp(-dir.Sub(sunDisc()).Len() * 5)
	body := vec.New(0.022, 0.018, 0.028).Along(vec.New(0.42, 0.11, 0.05), near*vec.Ramp(0.8, 0.45, density))
	lit := vec.New(0.07, 0.018, 0.014).Along(vec.New(2.2, 0.66, 0.14), near)
	return behind.Mix(body.Along(lit, facing*(1+wisps)*vec.Ramp(0.56, 0.15, dir.Z)), cover)
}

// hazed veils a colour seen at a distance with dust, which lies thickest along the ground.
func hazed(color, dir vec.V, distance float64) vec.V {
	p := eye().Along(dir, distance)
	drift := noise.Fractal(vec.New(dir.X*7, dir.Z*45, 0), 3)
	depth := max(distance-9, 0) * (0.0016 + 0.009*drift*math.Exp(-p.Z/3.5))
	return color.Mix(air(dir).Scale(0.55).Add(vec.New(0.012, 0.012, 0.02)), 1-math.Exp(-depth))
}
