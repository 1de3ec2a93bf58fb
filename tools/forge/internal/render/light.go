package render

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Light is a lighting rig. Directions point toward the light and have length 1.
type Light struct {
	SunDir, Sun   vec.V   // the only light that casts shadows
	FillDir, Fill vec.V   // keeps the shaded side readable
	Sky, Bounce   vec.V   // from above and from below
	Softness      float64 // width of a shadow's edge per unit from what casts it
	Occlusion     float64 // how far, in units, nearby surfaces darken each other
}

// Daylight is the light of everything on the map: a high, warm sun to the right
// of the screen and a little in front.
func Daylight() Light {
	return Light{
		SunDir: vec.New(0.52, 0.30, 0.80).Unit(), Sun: vec.New(1.02, 0.92, 0.76),
		FillDir: vec.New(0.25, -0.93, 0.27).Unit(), Fill: vec.New(0.20, 0.19, 0.18),
		Sky: vec.New(0.20, 0.235, 0.29), Bounce: vec.New(0.17, 0.135, 0.095),
		Softness: 0.09, Occlusion: 0.3,
	}
}

// Studio is light from the upper left for the Front camera.
func Studio() Light {
	light := Daylight()
	light.SunDir, light.FillDir = vec.New(-0.42, -0.66, 0.62).Unit(), vec.New(0.7, -0.6, -0.2).Unit()
	light.Fill, light.Softness = light.Fill.Scale(0.6), 0.2
	return light
}

// Exposure is how much of the light reaches a point, each from 0 to 1.
type Exposure struct{ Sun, Sky float64 }

// Shade returns the linear colour of a surface with normal n, seen along view.
func (l *Light) Shade(s material.Surface, n, view vec.V, reach Exposure) vec.V {
	sun := max(n.Dot(l.SunDir), 0) * reach.Sun
	ambient := l.Bounce.Mix(l.Sky, 0.5+0.5*n.Z).Along(l.Fill, max(n.Dot(l.FillDir), 0))
	color := s.Color.Mul(ambient.Scale(reach.Sky).Along(l.Sun, sun*(0.7+0.3*reach.Sky)))
	if s.Gloss > 0 {
		tint := vec.All(1).Mix(s.Color.Unit().Scale(1.7), s.Metal)
		glint := math.Pow(max(n.Dot(l.SunDir.Sub(view).Unit()), 0), math.Round(6+70*s.Gloss*s.Gloss))
		mirrored := view.Along(n, -2*view.Dot(n))
		grazing := 1 + view.Dot(n)
		sheen := vec.Ramp(-0.2, 0.5, mirrored.Z) * (0.08 + 0.25*s.Metal + 0.4*grazing*grazing*grazing)
		shine := l.Sun.Scale(glint*reach.Sun*0.55).Along(l.Sky, sheen*reach.Sky)
		color = color.Along(shine.Mul(tint), s.Gloss)
	}
	return color.Add(s.Glow)
}
