package title

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const roadCentre, roadHalfWidth = -0.1, 3.2

// ground is cracked asphalt that the desert is drifting over.
func ground(at material.Point) material.Surface {
	p := vec.V{X: at.P.X, Y: at.P.Y}
	broad, grit := noise.Fractal(p.Mul(vec.New(0.5, 0.42, 0)), 5), noise.Value(p.Scale(34))
	ripple := math.Sin(p.Y*11 + p.X*4 + broad*38)
	sand := material.Surface{
		Color:  material.RGB(0x907454).Scale((0.4 + broad) * (0.75 + 0.5*grit)),
		Height: 0.3*broad + 0.004*ripple + 0.004*grit,
	}
	offCentre := math.Abs(p.X - roadCentre)
	drift := vec.Ramp(0.56, 0.68, broad+0.36*vec.Ramp(roadHalfWidth-1.6, roadHalfWidth+0.8, offCentre))
	if drift == 1 {
		return sand
	}
	slabs := noise.Plane{W: 64, H: 64}.Layer(1.5, 1.9, 1).Cells(p.X+1.3*broad, p.Y+0.3*noise.Value(p.Scale(4)))
	crazing := vec.Ramp(0.09, 0.02, noise.Plane{W: 64, H: 64}.Layer(0.24, 0.3, 2).Cells(p.X, p.Y).Edge)
	damage := noise.Fractal(p.Scale(0.6).Add(vec.All(9)), 2)
	crack := max(vec.Ramp(0.004+0.04*damage, 0.004, slabs.Edge), 0.8*crazing*vec.Ramp(0.5, 0.62, damage))
	color := material.RGB(0x383634).Scale((0.6 + 0.8*grit) * (0.75 + 0.5*slabs.ID))
	if offCentre < 0.075 && vec.Fract(p.Y/4.6+0.05) < 0.55 && noise.Fractal(p.Scale(7), 2) > 0.36 {
		color = material.RGB(0xb09444)
	}
	asphalt := material.Surface{
		Color: color.Scale(1 - 0.9*crack), Gloss: 0.2 * (1 - crack) * (0.3 + grit) * (1.3 - 1.2*damage),
		Height: 0.003*grit - 0.012*crack + 0.05*(slabs.ID-0.5)*slabs.Offset.Y + 0.1*broad,
	}
	return asphalt.Mix(sand, drift)
}
