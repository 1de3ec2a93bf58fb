package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func (f face) complexion(at material.Point) material.Surface {
	p := f.unshrunk(at.P)
	q, front := vec.New(p.X, math.Abs(p.Y), p.Z), vec.Ramp(3, 5, p.X)
	pores, crease := noise.Value(p.Scale(4.5)), f.wrinkles(p)
	color := tint(f.weathered(p, q), vec.New(0.42, 0.28, 0.24), min(crease, 1)).Scale(0.92 + 0.16*pores)

	rise, thickness := f.mouth(p)
	lip := vec.Ramp(0.05, -0.15, math.Abs(rise)-thickness) * vec.Ramp(0, 0.1, thickness) * front
	whiskers := f.stubble * beardArea(q) * (1 - lip)
	color = color.Mix(f.hair.Mix(vec.All(0.03), 0.5), whiskers*(0.55+0.45*noise.Value(p.Scale(6))))
	color = tint(color, vec.New(0.8-0.06*f.rouge, 0.55-0.2*f.rouge, 0.58-0.18*f.rouge), lip)
	if f.marks != nil {
		color = f.marks(p, color)
	}
	color = tint(color, vec.New(0.14, 0.07, 0.06), front*bell(rise/0.13)*vec.Ramp(3, 2.5, q.Y))
	if rise == 0 && f.bared > 0 && p.X > 6 {
		color = material.RGB(0xc4b388).Scale(vec.Ramp(0, 0.3, vec.Fract(p.Y*1.5)) * vec.Ramp(2.7, 1.2, q.Y))
	}
	color = tint(color, vec.New(0.2, 0.1, 0.08), bell(q.Sub(vec.New(9.85, 0.8*f.nose, -4.3)).Len()/0.42))

	lashes := bell(f.lidGap(q)/(0.14+0.1*f.rouge)) * (0.45 + 0.55*vec.Ramp(-0.2, 0.05, p.Z))
	color = color.Mix(vec.New(0.012, 0.007, 0.005), lashes*front)
	brow := f.eyebrow(p) * front
	return material.Surface{
		Color:  color.Mix(f.hair.Scale(0.7), brow),
		Height: 0.012*pores + (0.04+0.07*f.age)*noise.Fractal(p.Scale(1.1), 2) - 0.07*crease + 0.1*brow,
		Gloss:  (0.4 + 0.2*lip) * (1 - max(whiskers, brow)),
	}
}

// weathered is the skin's own colour: ruddy where the sun catches it, dark round the eyes, and dirty.
func (f face) weathered(p, q vec.V) vec.V {
	near := func(x, y, z, reach float64) float64 { return bell(q.Sub(vec.New(x, y, z)).Len() / reach) }
	flush := max(near(11, 0, -3.2, 1.9), near(7.5, 4.4, -3, 2.3), near(-1, 8, -1, 2.5))
	color := tint(f.skin, vec.New(0.95, 0.72, 0.68), flush*(0.4+0.7*noise.Value(p.Scale(1.3))))
	color = tint(color, vec.New(0.55, 0.45, 0.48), near(7.8, 2.7, -0.1, 1.6))
	color = tint(color, vec.New(0.6, 0.54, 0.48), 0.8*vec.Ramp(0.45, 0.75, noise.Fractal(p.Scale(0.4), 4)))
	return tint(color, vec.New(0.65, 0.52, 0.42), (0.3+0.5*f.age)*vec.Ramp(0.72, 0.9, noise.Value(p.Scale(2.1))))
}

func (f face) wrinkles(p vec.V) float64 {
	wander := noise.Value(p.Scale(0.8)) - 0.5
	q := vec.New(p.X, math.Abs(p.Y), p.Z+0.3*wander)
	furrows := func(x float64) float64 { return bell((vec.Fract(x) - 0.5) / 0.18) }
	forehead := furrows((q.Z-0.6*f.browLine(p.Y))/0.95) * (0.3 + noise.Value(p.Mul(vec.New(0, 0.6, 1.2)))) * 0.8 * bell((q.Z-4.2)/1.7) * vec.Ramp(5.8, 3.5, q.Y)
	crowsFeet := furrows(q.Z/(math.Abs(q.Y-3.7)+0.1)*2.6) * bell(vec.Hypot(q.Y-5.4, q.Z+0.2)/0.9)
	bags := furrows(vec.Hypot(0.72*(q.Y-3.2), q.Z-0.4)/0.75) * bell((q.Z+1.35)/0.6) * bell((q.Y-3.3)/1.5)
	cheeks := furrows(smileFold(p)/0.95+wander) * bell((q.Z+6.5)/2.3) * vec.Ramp(2.8, 3.8, q.Y)
	pursed := furrows(q.Y*1.8+wander) * bell((math.Abs(q.Z-mouthLevel)-0.9)/0.5) * vec.Ramp(2.8, 2, q.Y)
	fold := bell(smileFold(p)/0.2) * vec.Ramp(-3, -3.8, q.Z) * vec.Ramp(-8.4, -6, q.Z)
	upper, _ := f.lids(q.Y)
	lid := bell((p.Z-0.75*upper-0.5)/0.12) * bell((q.Y-eyeSpacing)/1.5)
	scowl := stroke(q, 0.45, 1, 0.65, 2.5, 0.15) * max(f.frown, 0.6*f.age)
	lined := f.age*(forehead+crowsFeet+bags) + f.age*f.age*f.age*(0.6*cheeks+0.3*pursed)
	throat := 0.6 * f.age * furrows(q.Z*0.7+0.2*q.X) * vec.Ramp(-11.5, -13, q.Z)
	return (lined+(0.15+0.8*f.age)*fold+0.7*lid+scowl)*vec.Ramp(3, 5, p.X) + throat
}

func (f face) eyebrow(p vec.V) float64 {
	out := math.Abs(p.Y)
	rise := p.Z - f.browLine(p.Y)
	hairs := noise.Value(vec.New(0, p.Y*2, (rise-0.6*out)*7))
	width := 0.45 * f.brows * (1 - 0.6*vec.Ramp(3.2, 5.8, out)) * (0.7 + 0.6*hairs)
	return vec.Ramp(width+0.12, width-0.15, math.Abs(rise)) * vec.Ramp(0.7, 1.4, out) * vec.Ramp(5.9, 5.2, out) * (0.75 + 0.25*hairs)
}

// beardArea is 1 where a man's whiskers grow.
func beardArea(q vec.V) float64 {
	top := -4.8 - 0.7*bell((q.Y-3.4)/1) + 4.5*vec.Ramp(5.5, 1, q.X)
	return vec.Ramp(top+0.5, top-0.7, q.Z) * vec.Ramp(0, 1.5, q.X) * vec.Ramp(-14, -11.5, q.Z)
}

// scalpArea is 1 where hair grows on the head.
func scalpArea(p vec.V) float64 { return vec.Ramp(-0.5, 0.6, aboveHairline(p)) }

func aboveHairline(p vec.V) float64 {
	return p.Z + 6 - 7.6*vec.Ramp(-4.5, -1.5, p.X) + 2.5*bell((p.X-2)/0.9) - 4.9*vec.Ramp(2.5, 7, p.X)
}

func tint(color, by vec.V, amount float64) vec.V { return color.Mix(color.Mul(by), amount) }

// eyes look at the camera from a head turned by pose.
func (f face) eyes(pose vec.Rotation) sdf.Shape {
	gaze := pose.Undo(vec.V{X: 1}).Mix(vec.New(1, 0, 0.15), 0.2).Unit()
	// The glint is painted, so that it shows under a brim too.
	glint := gaze.Add(vec.New(0, math.Copysign(0.21, pose.X.Y), 0.07)).Unit()
	eye := sdf.Sphere(eyeRadius).Paint(func(at material.Point) material.Surface {
		n := at.P.Unit()
		off := n.Sub(gaze).Len()
		iris := f.iris.Scale((0.3 + 0.6*noise.Value(n.Scale(14))) * (0.25 + 0.75*vec.Ramp(0.43, 0.28, off)) * vec.Ramp(0.17, 0.23, off))
		white := material.RGB(0xb0a494).Mix(material.RGB(0xa06a5c), vec.Ramp(0.55, 1, math.Abs(n.Y)))
		color := iris.Mix(white, vec.Ramp(0.41, 0.47, off)).Scale(1 - 0.7*vec.Ramp(-0.3, 0, at.P.Z-f.opening))
		return material.Surface{Color: color, Glow: color.Scale(0.1).Add(vec.All(2.5 * vec.Ramp(0.08, 0.04, n.Sub(glint).Len())))}
	})
	return sdf.Union(eye.Move(eyeDepth, eyeSpacing, 0), eye.Move(eyeDepth, -eyeSpacing, 0))
}
