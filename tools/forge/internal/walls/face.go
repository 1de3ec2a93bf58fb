package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// face holds the materials of a wall. They repeat with its phases.
type face struct {
	wall
	peel, stains, drips, grit, cracks noise.Tile
}

func newFace(w wall) *face {
	plane, seed := noise.Plane{W: phases * w.axis.step, H: 16}, 20*w.axis.index
	return &face{
		w, plane.Layer(1, 0.95, seed+1), plane.Layer(0.9, 0.9, seed+2), plane.Layer(0.13, 1.8, seed+3),
		plane.Layer(0.05, 0.045, seed+4), plane.Layer(0.85, 1.1, seed+5),
	}
}

// bondShift returns how far a course is moved along, in bricks.
func bondShift(course int) float64 { return 0.5 * float64(course&1) }

// unfold lays the wall's sides and top out on one plane.
func (f *face) unfold(at material.Point) (u, v float64) {
	u, v = at.P.X+float64(f.phase)*f.axis.step, at.P.Z
	switch {
	case at.N.Z > 0.7:
		v += at.P.Y
	case math.Abs(at.N.X) > 0.7:
		u += at.P.Y
	}
	return u, v
}

func (f *face) bare(at material.Point) material.Surface {
	s := f.bricks(at)
	u, v := f.unfold(at)
	lime := 0.6 * vec.Ramp(0.45, 0.7, f.peel.Fractal(2*u, 2*v, 4))
	s.Color = s.Color.Mix(material.RGB(0x85765f).Scale(0.5+f.grit.Value(u, v)), lime)
	return f.weather(s, at)
}

func (f *face) bricks(at material.Point) material.Surface {
	const inward = 0.012 // to find the brick that a top or an end belongs to
	length := f.axis.step / bricksPerHex
	p := at.P.Along(at.N, -inward)
	course := int(math.Floor(p.Z / courseHeight))
	along := p.X/length - bondShift(course)
	number := noise.Wrap(int(math.Floor(along))+f.phase*bricksPerHex, phases*bricksPerHex)
	bed, perpend := vec.Fract(p.Z/courseHeight)*courseHeight, math.Abs(along-math.Round(along))*length
	switch {
	case at.N.Z > 0.7:
		bed = math.Abs(p.Y) + 0.015
	case math.Abs(at.N.X) > 0.7:
		perpend = math.Abs(p.Y) + 0.1*bondShift(course)
	}
	u, v := f.unfold(at)
	grit, firing, wear := f.grit.Value(u, v), noise.Hash(number, course, 1), noise.Hash(number, course, 2)
	color := material.RGB(0x6c4534).Mix(material.RGB(0x8a5d43), firing)
	switch {
	case wear < 0.1:
		color = material.RGB(0x53382e)
	case wear > 0.92:
		color = material.RGB(0x947555)
	}
	lip := 1 + 0.25*vec.Ramp(0.09, 0.125, bed)
	mortar := max(vec.Ramp(0.042, 0.028, bed), vec.Ramp(0.028, 0.012, perpend))
	pointing := material.RGB(0x30271f).Mix(material.RGB(0x85765f), vec.Ramp(0.45, 0.8, f.stains.Value(u+3, v+7)))
	return material.Surface{Color: color.Scale(lip*(0.6+0.8*grit)).Mix(pointing, 0.9*mortar)}
}

// plaster returns a level that is above 0 where the plaster still holds.
func (f *face) plaster(u, v float64) float64 {
	level := f.peel.Fractal(u, v, 5) - 0.455 - 0.22*vec.Ramp(1.1, 0.3, v)
	if f.ruined {
		return level + 0.04 - 0.3*vec.Ramp(0.55, 0, f.skyline(u/f.axis.step, 0)-v)
	}
	return level - 0.06*vec.Ramp(2.7, 3.2, v)
}

func (f *face) plastered(at material.Point) material.Surface {
	u, v := f.unfold(at)
	scar := 0.0
	if f.opening.name != "" {
		scar = 0.25 * vec.Ramp(1.45, 0.6, math.Abs(at.P.X)/f.axis.step) * f.opening.scar
	}
	hold := f.plaster(u, v) - scar
	if at.N.Y > -0.7 {
		// Broken ends and tops are darker than the face, so that they show against the earth.
		s := f.bare(at)
		s.Color = s.Color.Scale(0.55 + 0.1*at.N.Z)
		return s
	}
	if hold < 0 {
		s := f.bricks(at)
		s.Color = s.Color.Mix(material.RGB(0x85765f), 0.35*vec.Ramp(-0.06, 0, hold))
		if f.plaster(u, v+0.05) > scar {
			s.Color = s.Color.Scale(0.35)
		}
		return f.weather(s, at)
	}
	stain := f.stains.Fractal(u+2, v+5, 3)
	color := material.RGB(0xa8987a).Mix(material.RGB(0x8f7b5b), vec.Ramp(0.35, 0.7, stain))
	switch {
	case f.plaster(u, v+0.04) < scar:
		color = color.Scale(1.3)
	case hold < 0.035:
		color = material.RGB(0x857861)
	}
	crack := vec.Ramp(0.03, 0.008, f.cracks.Cells(u+0.5*stain, v+hold).Edge) * vec.Ramp(0.42, 0.55, stain)
	return f.weather(material.Surface{Color: color.Scale((0.8 + 0.4*f.grit.Value(u, v)) * (1 - 0.6*crack))}, at)
}

func (f *face) concrete(at material.Point) material.Surface {
	u, v := f.unfold(at)
	block := u / f.axis.step
	seam := vec.Ramp(0.035, 0.012, math.Abs(vec.Fract(block+0.25)-0.5))
	shade := noise.Hash(noise.Wrap(int(math.Floor(block-0.25)), phases), 0, 3)
	color := material.RGB(0x7d715d).Scale((0.8 + 0.3*shade) * (0.72 + 0.56*f.grit.Value(u, v)) * (1 - 0.6*seam))
	if at.N.Z > 0.3 && at.P.Z > copingFoot {
		// A pale, cold top keeps the wall's outline apart from the earth behind it.
		return material.Surface{Color: color.Mul(vec.New(1.3, 1.38, 1.5)).
			Scale(1.1 - 0.5*vec.Ramp(0.4, 0.75, f.stains.Fractal(u, v, 4)))}
	}
	return f.weather(material.Surface{Color: color}, at)
}

// weather adds soot, runs from the top, damp at the foot and dust on ledges.
func (f *face) weather(s material.Surface, at material.Point) material.Surface {
	u, v := f.unfold(at)
	stain, drip := f.stains.Fractal(u, v, 4), f.drips.Fractal(u, v, 2)
	s.Color = s.Color.Scale(1.1 - 0.55*vec.Ramp(0.42, 0.75, stain))
	if at.N.Z > 0.7 {
		s.Color = s.Color.Mix(material.RGB(0x7d6b52), 0.4*vec.Ramp(0.65, 0.35, stain))
		return s
	}
	runs := vec.Ramp(0.42, 0.72, drip) * (0.22 + 0.45*vec.Ramp(1.8, wallHeight, v))
	damp := vec.Ramp(1, 0.1, v+1.1*(stain-0.5)+0.5*(drip-0.5))
	s.Color = s.Color.Scale(1-runs).Mul(vec.All(1).Mix(vec.New(0.46, 0.43, 0.35), damp)).
		Mix(material.RGB(0x77624a), 0.7*vec.Ramp(0.2, 0, v+0.4*(drip-0.5)))
	return s
}
