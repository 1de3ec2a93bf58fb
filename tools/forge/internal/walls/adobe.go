package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	adobeHalf = 0.24
	beamColor = 0x5c452f
)

func adobeStyle() style {
	return style{
		name: "adobe", openings: named(doorwayName, windowName, breachName), bulge: 14,
		build: wall.adobe, pier: style.buttress, least: slab(adobeHalf-0.06, wallHeight-0.15),
	}
}

func (w wall) adobe(from, to int) sdf.Shape {
	left, right := float64(from)*w.axis.step, float64(to)*w.axis.step
	body := sdf.Blend(0.25,
		sdf.Block(vec.New(left, -adobeHalf, -0.5), vec.New(right, adobeHalf, wallHeight+0.05), 0.17),
		sdf.Block(vec.New(left, -adobeHalf-0.03, -0.5), vec.New(right, adobeHalf, 0.3), 0.1),
	).Displace(0.05, func(p vec.V) float64 { return noise.Value(w.coil(p).Scale(1.9)) })
	var fittings sdf.Shape
	switch w.opening.name {
	case doorwayName:
		body, fittings = body.Carve(0.14, through(doorHalfWidth+0.07, -1, doorHeight+0.05)), adobeDoorFrame()
	case windowName:
		body, fittings = body.Carve(0.16, through(0.55, 1.2, 2.2)), adobeWindow(w.phase)
	case breachName:
		body = body.Cut(raggedArch(0.76, 2.55, 0.3, w.phase))
		fittings = stones(dice(w.phase), 26, 0.13).Paint(material.Concrete(material.RGB(0x80613f)))
	}
	beams := w.bays(from, to, func(b bay) sdf.Shape {
		if b.phase%2 == 0 {
			return sdf.Shape{}
		}
		z := b.between(0, 2.8, 2.86)
		return pole(vec.New(0, -b.between(1, 0.58, 0.72), z), vec.New(0, 0.1, z), b.between(2, 0.09, 0.115), beamColor, b.phase)
	})
	return sdf.Union(body.Paint(w.mud), beams, fittings)
}

// mud is plaster put on by hand, with the blocks showing where it has fallen.
func (w wall) mud(at material.Point) material.Surface {
	p, hexes := w.coil(at.P), at.P.X/w.axis.step+float64(w.phase)
	stain, grit := noise.Fractal(p.Scale(1.5), 4), noise.Value(p.Scale(24))
	drip := noise.Fractal(p.Mul(vec.New(8, 8, 0.6)), 2)
	hold := func(rise float64) float64 {
		level := noise.Fractal(p.Add(vec.New(7, 3, rise)).Mul(vec.New(1.1, 1.1, 1.4)), 4) - 0.35 - 0.12*vec.Ramp(1, 0.2, p.Z)
		if w.opening.name == breachName {
			level -= 0.3 * vec.Ramp(1.28, 0.7, math.Abs(at.P.X)) * vec.Ramp(3.1, 2.6, p.Z)
		}
		return level + 0.3*vec.Ramp(2.9, 3.2, p.Z)
	}
	color := material.RGB(0xcfae80).Mix(material.RGB(0xa88058), vec.Ramp(0.35, 0.68, stain))
	height := 0.03*noise.Value(p.Scale(6)) + 0.005*grit
	if hold(0) < 0 {
		course := math.Floor(p.Z / (1.5 * courseHeight))
		along := 2*hexes + bondShift(int(course))
		joint := max(vec.Ramp(0.26, 0.14, vec.Fract(p.Z/(1.5*courseHeight))), vec.Ramp(0.14, 0.06, vec.Fract(along)))
		shade := 0.7 + 0.6*noise.Hash(noise.Wrap(int(math.Floor(along)), 2*phases), int(course), 5)
		color, height = material.RGB(0x85603e).Scale(shade*(1-0.7*joint)), 0
		if hold(0.05) > 0 {
			color = color.Scale(0.4)
		}
	} else {
		crack := vec.Ramp(0.045, 0.01, noise.Cells(p.Scale(1.3).Add(vec.All(stain))).Edge) * vec.Ramp(0.45, 0.58, stain)
		color = color.Scale((1 - 0.65*crack) * (1 + 0.35*vec.Ramp(0.025, 0, hold(0))))
	}
	underBeam := vec.Ramp(0.2, 0.04, math.Abs(2*vec.Fract(hexes/2)-1)) * vec.Ramp(1.3+drip, 2.8, p.Z) * vec.Ramp(2.9, 2.8, p.Z)
	runs := vec.Ramp(0.45, 0.75, drip) * (0.15 + 0.4*vec.Ramp(1.8, wallHeight, p.Z)) * vec.Ramp(0.8, 0.4, at.N.Z)
	damp := vec.Ramp(0.95, 0.1, p.Z+1.2*(stain-0.5)+0.6*(drip-0.5))
	color = color.Scale((0.8 + 0.4*grit) * (1 - runs) * (1 - 0.5*underBeam) * (1 - 0.52*damp) * (1 - 0.3*max(at.N.Z, 0)))
	return material.Surface{Color: color, Height: height}
}

// buttress is a rounded pier that spreads at its foot.
func (s style) buttress(mask int) sdf.Shape {
	pier := sdf.Blend(0.5, sdf.Box(0.33, 0.33, 2, 0.2).Move(0, 0, wallHeight-1.9), sdf.Box(0.37, 0.37, 0.9, 0.25)).
		Displace(0.04, func(p vec.V) float64 { return noise.Value(p.Scale(2.3)) })
	return sdf.Union(pier.Paint(wall{style: s, axis: columnAxis(), phase: mask % 4 * 2}.mud), s.stubs(mask))
}

func adobeDoorFrame() sdf.Shape {
	post := sdf.Block(vec.New(doorHalfWidth, -0.24, 0), vec.New(doorHalfWidth+0.12, 0.1, doorHeight), 0.02)
	lintel := sdf.Box(doorHalfWidth+0.44, adobeHalf+0.08, 0.12, 0.05).Move(0, 0, doorHeight+0.11)
	return sdf.Union(post.MirrorX().Paint(upright(beamColor, 1)), lintel.Paint(level(beamColor, 2)))
}

// adobeWindow is barred with sticks, and in some phases has a shutter left.
func adobeWindow(phase int) sdf.Shape {
	parts := []sdf.Shape{
		sdf.Box(0.84, adobeHalf+0.07, 0.09, 0.04).Move(0, 0, 2.27).Paint(level(beamColor, phase)),
		sdf.Box(0.66, adobeHalf+0.09, 0.04, 0.02).Move(0, 0, 1.2).Paint(level(beamColor, 3)),
	}
	for n := range 3 {
		x := 0.28 * float64(n-1)
		parts = append(parts, pole(vec.New(x, -0.15, 1.2), vec.New(x+dice(phase).between(n, -0.05, 0.05), -0.15, 2.2), 0.035, 0x7a6040, n))
		if phase%2 == 0 {
			x = -0.62 - 0.16*float64(n)
			parts = append(parts, board(vec.New(x, -0.32, 1.22), vec.New(x-0.03, -0.32, 2.15), 0.07, 0x4c7472, n))
		}
	}
	return sdf.Union(parts...)
}

func timberDoor() door {
	const planks, width = 4, 2 * doorHalfWidth
	parts := []sdf.Shape{sdf.Block(vec.New(0, 0.03, 0.04), vec.New(width, 0.06, doorHeight), 0).Paint(material.Plain(material.RGB(0x17120e), 0))}
	for n := range planks {
		left := width * float64(n) / planks
		paint := material.Wood(material.RGB(0x527670).Scale(dice(n).between(0, 0.75, 1.15)))
		parts = append(parts, sdf.Block(vec.New(left+0.014, 0, 0.03), vec.New(left+width/planks-0.014, 0.09, doorHeight), 0.015).
			Paint(material.Wood(material.RGB(0x77583a)).Under(paint, flaking).Seeded(n+7).Grimy(0.6)))
	}
	for n, z := range [...]float64{0.35, 1.35, 2.05} {
		parts = append(parts, sdf.Box(width/2, 0.08, 0.075, 0.015).Move(width/2, 0.045, z).Paint(level(0x705438, n)),
			sdf.Capsule(vec.V{Y: -0.03}, vec.V{Y: 0.12}, 0.03, 0.03).Repeat(planks, vec.V{X: width / planks}).Move(0.135, 0, z).Paint(iron()))
	}
	ring := sdf.Torus(0.08, 0.022).RotX(90).Move(width-0.2, -0.03, 1.05).Paint(material.Metal(material.RGB(0xa08a58)))
	return door{"timber_door", adobeStyle().around(adobeDoorFrame()), hinged(sdf.Union(append(parts, ring)...), -0.25)}
}
