package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	eyeDepth, eyeSpacing, eyeRadius = 6.8, 3.15, 1.5
	eyeHalfWidth                    = 1.42
	mouthLevel                      = -6.75
)

// face is what tells one head from another.
type face struct {
	skin, hair, iris vec.V
	// These are 1 for an average man.
	jaw, nose, lips, brows, neck float64
	// These are 0 for none, and about 1 for much.
	ridge, hook, gaunt, plump, age, stubble, rouge float64
	// petite shortens and narrows the face below the eyes.
	petite float64
	// opening is the height of the upper lid above the eye's middle.
	opening float64
	// frown lowers the inner ends of the brows, and cocked lifts the one at +y.
	frown, cocked float64
	// smile lifts both corners of the mouth, and smirk the one at +y.
	smile, smirk float64
	// bared parts the lips over the teeth.
	bared float64
	// marks changes the skin's colour at a point: paint, scars, cropped hair.
	marks func(p, color vec.V) vec.V
}

func (f face) flesh() sdf.Shape {
	bounds := vec.Box{Min: vec.New(-12, -10, -26), Max: vec.New(14, 10, 13)}
	return sdf.Custom(bounds, func(p vec.V) float64 {
		p = f.unshrunk(p)
		q := vec.New(p.X, math.Abs(p.Y), p.Z)
		d := f.skull(q)
		if d > 7 {
			return d - 3
		}
		if p.X > 3 {
			d = f.features(p, q, d)
		} else if q.Y > 4 {
			d = sdf.SmoothMin(d, ear(q), 0.4)
		}
		return d
	}).Paint(f.complexion)
}

// unshrunk returns where p would be on a face of full size.
func (f face) unshrunk(p vec.V) vec.V {
	below := f.petite * vec.Clamp(-0.8-p.Z, 0, 10)
	return vec.New(p.X+0.03*below, p.Y*(1+0.004*below), p.Z-0.13*below)
}

// skull is the big masses. Like every q here, its point has been folded to y >= 0.
func (f face) skull(q vec.V) float64 {
	d := sdf.SmoothMin(egg(q, vec.New(-0.4, 0, 2.8), vec.New(9.5, 7.2, 8.1)),
		egg(q, vec.New(3, 0, -3.6), vec.New(5.6, 5.7+0.9*f.plump, 6.8)), 1.2)
	if q.Z > 4 {
		return d
	}
	angle, chin := vec.New(1, 4.3*f.jaw, -5.2-1.8*f.jaw), vec.New(7.1, 0.9*f.jaw*f.jaw, -8.3-1.6*f.jaw)
	d = sdf.SmoothMin(d, min(toLine(q, angle, chin), toLine(q, angle, vec.New(0.6, 5, -2)))-1.35, 1.6)
	d = sdf.SmoothMin(d, egg(q, vec.New(7.3, 0, chin.Z), vec.New(1.7, 1.8, 1.5)), 0.5)
	d = sdf.SmoothMin(d, egg(q, vec.New(6.6, 0, -6.3), vec.New(2.65, 2.9, 2.7)), 1)
	d = sdf.SmoothMin(d, egg(q, vec.New(4.3, 3.9, -2.5), vec.New(2.9, 2, 1.9)), 1.4)
	d += 0.45 * f.gaunt * bell(q.Sub(vec.New(5.6, 5.1, -5.4)).Len()/2)
	d += 0.35 * bell(q.Sub(vec.New(4.8, 6.3, 2.2)).Len()/2)
	neck := toLine(q, vec.New(-1.2, 0, -5), vec.New(-3, 0, -19)) - 4.9*f.neck
	neck = sdf.SmoothMin(neck, toLine(q, vec.New(-1.5, 4.2*f.neck, -5), vec.New(1.6*f.neck, 1.3, -18))-1.1, 1)
	return sdf.SmoothMin(d, neck, 1)
}

func (f face) features(p, q vec.V, d float64) float64 {
	if q.Z > -4 {
		d = f.orbit(p, q, d)
	}
	if q.Z < -1 {
		d -= f.mouthRelief(p) * vec.Ramp(4, 7, p.X)
	}
	return sdf.SmoothMin(d, f.snout(q), 0.55)
}

// orbit adds the brow, the socket and the lids.
func (f face) orbit(p, q vec.V, d float64) float64 {
	d -= (0.15 + 0.45*f.ridge) * bell((q.Z-f.browLine(p.Y))/1.1) * vec.Ramp(6.4, 4.4, q.Y) * vec.Ramp(3, 5, q.X)
	d = carve(d, egg(q, vec.New(9.1, 2.9, -0.05), vec.New(1.6, 2.2, 1)), 1.1)
	eye := q.Sub(vec.New(eyeDepth, eyeSpacing, 0))
	ball := eye.Len() - eyeRadius
	d = sdf.SmoothMin(d, ball-0.17, 0.45)
	return carve(d, max(0.7*f.lidGap(q), -ball-0.3, -eye.X), 0.08)
}

// lidGap is negative between the lids.
func (f face) lidGap(q vec.V) float64 {
	upper, lower := f.lids(q.Y)
	return max(q.Z-upper, lower-q.Z)
}

func (f face) lids(y float64) (upper, lower float64) {
	u := (y - eyeSpacing) / eyeHalfWidth
	arch, slant := 1-u*u, (0.06+0.1*f.frown)*u-0.08
	return slant + (f.opening+0.08)*arch*(1-0.2*vec.Clamp(u, -1, 1)), slant - 0.36*arch
}

func (f face) browLine(y float64) float64 {
	out := math.Abs(y)
	return 1.65 - 0.35*f.ridge + 0.42*bell((out-3.9)/1.5) - 0.55*f.frown*vec.Ramp(4, 0.8, out) -
		0.5*vec.Ramp(4.4, 6, out) + 0.5*f.cocked*vec.Ramp(0, 3.5, y)
}

func (f face) snout(q vec.V) float64 {
	n := f.nose
	tip := vec.New(9+1.6*n, 0, -3.45-0.3*f.hook)
	bridge := toLine(q, vec.New(8.25, 0, 0.2), tip.Add(vec.New(-0.1, 0, 0.3))) - 0.55*n - 0.28*f.hook*bell((q.Z+1.3)/0.9)
	d := sdf.SmoothMin(bridge, egg(q, vec.New(8.5, 0, -2.8), vec.New(1.5, 1.2*n, 1.7)), 0.6)
	d = sdf.SmoothMin(d, q.Sub(tip).Len()-0.8*n, 0.4)
	d = sdf.SmoothMin(d, egg(q, vec.New(9.3, 1.1*n, -3.85), vec.New(0.95, 0.68, 0.66).Scale(n)), 0.3)
	return carve(d, egg(q, vec.New(9.85, 0.8*n, -4.5), vec.New(0.55, 0.36, 0.36)), 0.15)
}

// mouth gives the height of p above the line where the lips meet, less any gap
// between them, and the thickness there of the lip on that side.
func (f face) mouth(p vec.V) (rise, thickness float64) {
	u := p.Y / (2.2 + 0.4*f.jaw)
	side := min(u*u, 1.3)
	rise = p.Z - mouthLevel - side*(0.4*f.smile+0.45*f.smirk*vec.Ramp(-0.5, 0.5, u)) + 0.09*bell(u/0.2)
	taper := max(1-u*u, 0)
	gap := f.bared * math.Sqrt(taper) * (0.36 + 0.2*u)
	if rise > 0 {
		return max(rise-gap, 0), 0.62 * f.lips * taper * (1 - 0.22*bell(u/0.13))
	}
	return min(rise+0.6*gap, 0), 0.85 * f.lips * taper
}

func (f face) mouthRelief(p vec.V) float64 {
	rise, thickness := f.mouth(p)
	out := math.Abs(p.Y)
	lip := 0.46 * thickness * bell((math.Abs(rise)-0.6*thickness)/(0.6*thickness+0.1))
	parting := 0.22 * bell(rise/0.15) * vec.Ramp(3.1, 2.4, out)
	underLip := 0.25 * bell((p.Z+8.35)/0.5) * bell(out/1.8)
	philtrum := 0.1 * bell(out/0.3) * bell((p.Z+5.4)/0.6)
	fold := smileFold(p)
	cheek := (0.1 + 0.2*f.age + 0.15*f.plump) * vec.Ramp(-0.2, 0.5, fold) * vec.Ramp(2.8, 0.5, fold) * bell((p.Z+4.9)/2)
	return lip - parting - underLip - philtrum + cheek
}

// smileFold is how far p lies outside the crease from nostril to mouth.
func smileFold(p vec.V) float64 {
	down := -3.4 - p.Z
	return 0.8 * (math.Abs(p.Y) - 1.7 - 0.85*down + 0.098*down*down)
}

func ear(q vec.V) float64 {
	e := q.Sub(vec.New(-0.6, 7.15, -1.3))
	e.X += 0.22 * e.Z
	e.Y += 0.4*e.X - 0.12*e.Z
	d := egg(e, vec.V{}, vec.New(1.65, 0.55, 2.9))
	d = carve(d, egg(e, vec.New(0.1, 0.6, 0.5), vec.New(1.1, 0.5, 1.8)), 0.2)
	return carve(d, egg(e, vec.New(0.5, 0.4, -0.3), vec.New(0.65, 0.7, 0.85)), 0.2)
}
