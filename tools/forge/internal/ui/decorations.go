package ui

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const decorationHeight = 72

// mounted renders parts over a dark well whose edge shows all round them.
func mounted(width float64, parts ...sdf.Shape) sprite.Sprite {
	well := oblong(0, 0, width, decorationHeight, 3).raised(floor+1, 0).Paint(soot())
	return sprite.Flat(shoot(sdf.Union(append(parts, well)...), image.Rect(0, 0, int(width), decorationHeight)))
}

func cover(width float64) profile { return oblong(1, 1, width-1, decorationHeight-1, 2.5) }

// vent is a louvred hatch with one slat hanging loose.
func vent() sprite.Sprite {
	const width, pitch, loose = 76, 7, 4
	var slats []sdf.Shape
	for i := range 7 {
		slat := sdf.Box(width/2-7, 2.4, 0.6, 0.5).RotX(28)
		if i == loose {
			slat = slat.RotZ(2.6).Move(0, 1.2, -0.5)
		}
		slats = append(slats, slat.Move(width/2, float64(15+pitch*i), -0.5))
	}
	return mounted(width,
		cover(width).without(oblong(9, 10, width-9, 62, 3)).raised(2, 1.4).Paint(painted(wide(), gunmetal, 0.7, 101)),
		sdf.Union(slats...).Paint(painted(wide(), 0x6c6c54, 0.8, 111)),
		sdf.Box(1, 28, 1, 0.4).Move(24, 36, -3.5).Repeat(2, vec.V{X: 28}).Paint(bareSteel()),
		cornerScrews(width, decorationHeight, 5.5, 2),
	)
}

// gauge is a pressure dial with two pilot lamps and a switch.
func gauge() sprite.Sprite {
	const width, radius = 88, 27
	needle := polygon(sdf.Outline{{-6, -1.6}, {19, -0.45}, {19, 0.45}, {-6, 1.6}}).raised(2.4, 0).RotZ(-52)
	dial := sdf.Union(
		disc(0, 0, radius+2).rim(5).raised(3.4, 1).Paint(painted(wide(), charcoal, 0.5, 121)),
		sdf.Torus(radius-2, 2.4).Move(0, 0, 3.4).Paint(brass()),
		disc(0, 0, radius-2).raised(1.2, 0).Paint(dialFace),
		needle.Paint(soot()), sdf.Sphere(2.6).Move(0, 0, 2).Paint(brass()),
	)
	pilot := func(y float64, lens material.Material) sdf.Shape {
		return sdf.Union(sdf.Torus(4.6, 1.3).Paint(bareSteel()), sdf.Sphere(3.8).Paint(lens)).Move(75, y, 1.5)
	}
	lever := sdf.Union(nut(75, 52, 2.6, 5), sdf.Capsule(vec.New(75, 52, 3), vec.New(75, 46.5, 9), 1.2, 2)).Paint(metal(0x9c9a8c))
	return mounted(width,
		cover(width).raised(1, 1.4).Paint(painted(wide(), gunmetal, 0.65, 131)),
		dial.Move(36, 36, 0), pilot(18, lamp(0xd88820)), pilot(33, material.Plain(material.RGB(0x581410), 0.9)), lever,
		cornerScrews(width, decorationHeight, 6, 1),
	)
}

// dialFace is yellowed card with a scale, behind cracked glass.
func dialFace(at material.Point) material.Surface {
	const sweep, tickStep = 125, 12.5
	p := vec.V{X: at.P.X, Y: at.P.Y}
	radius, angle := p.Len(), math.Atan2(p.X, -p.Y)*180/math.Pi
	foxing := noise.Fractal(p.Scale(0.13), 4) + 0.3*vec.Ramp(12, 25, radius) + 0.006*p.Y
	color := material.RGB(0xc4b888).Mix(material.RGB(0x6c5630), vec.Ramp(0.4, 1, foxing))
	tick := math.Round(angle / tickStep)
	offTick, tickStart := math.Abs(angle-tick*tickStep)*math.Pi/180*radius, 18.5
	if int(tick)%4 == 2 || int(tick)%4 == -2 {
		offTick, tickStart = offTick-0.25, 15
	}
	onScale := math.Abs(angle) < sweep+3 && radius < 21.5
	legend := math.Abs(p.X) < 7 && math.Abs(p.Y-12) < 2 && noise.Hash(int(p.X+9), int(p.Y), 3) > 0.35
	switch {
	case onScale && radius > tickStart && offTick < 0.45, legend:
		color = color.Scale(0.08)
	case onScale && radius > 16.5 && angle > 75:
		color = material.RGB(0x9c2c18)
	}
	crack := noise.Cells(p.Scale(0.06).Add(vec.All(3.3))).Edge
	glare := 0.1*vec.Ramp(4, 1, math.Abs(p.X+p.Y+15)) + 0.25*vec.Ramp(0.04, 0.01, crack)*vec.Ramp(2, -12, p.X-p.Y)
	return material.Surface{Color: color, Glow: vec.New(0.9, 1, 1).Scale(glare)}
}

// pipes is an open service bay, with a main and its valve, copper lines and cables.
func pipes() sprite.Sprite {
	const width = 112
	along := func(y, z, radius, from, to float64) sdf.Shape {
		return sdf.Cylinder(radius, (to-from)/2, 0.6).RotY(90).Move((from+to)/2, y, z)
	}
	flange := sdf.Union(along(24, -5, 10.5, 0, 3), along(24, -5, 10.5, 3.6, 6.6))
	steamMain := sdf.Union(along(24, -5, 7.5, 4, width-4), flange.Move(18, 0, 0), flange.Move(52, 0, 0),
		sdf.Sphere(11).Move(80, 24, -5), sdf.Rod(vec.New(80, 24, -5), vec.New(80, 68, -5), 5.5),
		sdf.Cylinder(8, 2, 0.6).RotX(90).Move(80, 58, -5))
	copper := sdf.Union(
		sdf.Tube(2.6, vec.New(6, 43, -4), vec.New(38, 43, -4), vec.New(42, 44, -4), vec.New(45, 47, -4), vec.New(46, 51, -4), vec.New(46, 66, -4)),
		sdf.Tube(2, vec.New(58, 6, -9), vec.New(58, 44, -8), vec.New(62, 48, -8), vec.New(106, 48, -8)),
	)
	spoke := sdf.Tube(1.3, vec.New(-11, 0, 0), vec.New(11, 0, 0))
	wheel := sdf.Union(sdf.Torus(11.5, 2), spoke.RotZ(20), spoke.RotZ(80), spoke.RotZ(140)).Move(80, 24, 9)
	bay := oblong(5, 5, width-5, decorationHeight-5, 4)
	return mounted(width,
		cover(width).without(bay).raised(3, 1.3).Paint(painted(wide(), gunmetal, 0.7, 141)),
		bay.raised(-10, 0).Paint(painted(wide(), 0x2c2c24, 0.7, 151)),
		steamMain.Paint(painted(wide(), 0x56665c, 0.8, 161)), copper.Paint(metal(0x9c5c34)),
		along(43, -4, 3.8, 20, 27).Paint(brass()),
		wheel.Paint(painted(wide(), 0x983420, 0.45, 171)), sdf.Sphere(3).Move(80, 24, 9.5).Paint(brass()),
		cable(52, 9, 0x8c7428), cable(56, 7, 0x38403c), cable(49, 6, oxblood),
	)
}

func cable(y, sag float64, color uint32) sdf.Shape {
	points := make([]vec.V, 13)
	for i := range points {
		t := float64(i) / 12
		points[i] = vec.New(5+72*t, y+sag*math.Sin(t*math.Pi), -7.5)
	}
	return sdf.Tube(1.3, points...).Paint(material.Plain(material.RGB(color), 0.4))
}
