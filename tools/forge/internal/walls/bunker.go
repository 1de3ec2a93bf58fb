package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	bunkerPaint, girderPaint = 0x7a8076, 0x4c5554
	bulkheadHalf             = halfThickness + 0.1
)

func bunkerStyle() style {
	return style{
		name: "bunker", openings: named(doorwayName, windowName, breachName), bulge: 8,
		build: wall.bunker, pier: style.stanchion, least: slab(halfThickness-lap, wallHeight-lap),
	}
}

func steel(paint uint32, wear float64) material.Material {
	return material.RustedPaint(material.RGB(paint), wear).Scaled(1.3).Grimy(0.6)
}

// stripes returns worn warning stripes; across counts them.
func stripes(across float64) material.Material {
	if vec.Fract(across) < 0.5 {
		return steel(0x23211d, 0.05)
	}
	return steel(0xb8962e, 0.1)
}

func hazard(at material.Point) material.Surface {
	return stripes((at.P.X + at.P.Y + at.P.Z) / 0.36)(at)
}

func (w wall) bunker(from, to int) sdf.Shape {
	left, right := float64(from)*w.axis.step, float64(to)*w.axis.step
	pipe := func(z, radius float64, paint uint32) sdf.Shape {
		y := -halfThickness - radius
		return sdf.Rod(vec.New(left, y, z), vec.New(right, y, z), radius).Paint(w.repeating(steel(paint, 0.35)))
	}
	girders := sdf.Union(band(left, right, 0.04, wallHeight-0.13, wallHeight), band(left, right, 0.05, -0.1, 0.16))
	hull := sdf.Union(band(left, right, 0, 0, wallHeight-0.05).Paint(w.plating), girders.Paint(w.repeating(steel(girderPaint, 0.25))))
	services := sdf.Union(pipe(3, 0.075, 0x8a5236), pipe(2.82, 0.045, 0x96988c), w.bays(from, to, fixtures))
	switch w.opening.name {
	case doorwayName:
		return sdf.Union(hull.Cut(doorway().hole), services, bulkhead())
	case windowName:
		return sdf.Union(hull.Cut(through(0.62, 1.4, 2.1)), services, viewport())
	case breachName:
		return sdf.Union(hull.Cut(raggedArch(0.74, 2.45, 0.26, w.phase).Paint(material.Rust())), services, shrapnel(dice(w.phase)))
	}
	return sdf.Union(hull, services)
}

// plating is riveted panels, a hex wide, over a striped skirt.
func (w wall) plating(at material.Point) material.Surface {
	const skirt, waist, head = 0.48, 1.25, 2.62
	hexes, z := at.P.X/w.axis.step+float64(w.phase), at.P.Z
	scorch := 0.0
	if w.opening.name == breachName {
		scorch = 0.85 * vec.Ramp(1.28, 0.6, vec.Hypot(at.P.X, max(0, z-1.7)))
	}
	at.P = w.coil(at.P)
	paint, foot, top := uint32(bunkerPaint), waist, head
	switch {
	case z < skirt:
		s := stripes(2*hexes + z/0.45)(at)
		s.Color = s.Color.Scale(1 - scorch)
		return s
	case z < waist:
		paint, foot, top = 0x52665c, skirt, waist
	case z > head:
		paint, foot, top = girderPaint, head, wallHeight
	}
	s := steel(paint, 0.08)(at)
	side, end := (0.5-math.Abs(hexes-math.Round(hexes)))*w.axis.step, min(z-foot, top-z)
	pitch := func(x float64) float64 { return (vec.Fract(x/0.208) - 0.5) * 0.208 }
	rivet := func(drop float64) float64 { return vec.Ramp(0.045, 0.025, vec.Hypot(side-0.11, pitch(z+drop))) }
	seam := vec.Ramp(0.035, 0.015, min(side, end))
	runs := vec.Ramp(0.5, 0.75, noise.Fractal(at.P.Mul(vec.New(10, 10, 0.7)), 2)) * vec.Ramp(top-1.3, top, z)
	shade := 0.8 + 0.4*noise.Hash(noise.Wrap(int(math.Round(hexes)), phases), int(4*foot), 6)
	shade *= (1 - 0.8*seam) * (1 + 0.5*vec.Ramp(0.08, 0.05, top-z)) * (1 + 1.1*rivet(0)) * (1 - 0.6*rivet(0.045)) * (1 - scorch)
	s.Color = s.Color.Mix(material.RGB(0x4a3020), 0.7*runs).Scale(shade)
	return s
}

// lamp is a caged light whose colours the engine cycles.
func lamp(cycle palette.Cycle, glow uint32) sdf.Shape {
	tube := sdf.Capsule(vec.New(-0.15, -0.08, 0), vec.New(0.15, -0.08, 0), 0.06, 0.06).Paint(func(at material.Point) material.Surface {
		return material.Surface{Glow: material.RGB(glow), Index: cycle.At(1.5 * at.P.X)}
	})
	cage := sdf.Box(0.015, 0.08, 0.08, 0.01).Move(0.09, -0.08, 0).MirrorX()
	return sdf.Union(tube, sdf.Union(sdf.Box(0.27, 0.05, 0.12, 0.03), cage).Paint(iron()))
}

// fixtures is what is bolted to one hex of a bunker's wall.
func fixtures(b bay) sdf.Shape {
	const y = -halfThickness
	dark := steel(girderPaint, 0.3).Seeded(b.phase)
	var clamp, fixture sdf.Shape
	if b.phase%2 == 1 {
		clamp = sdf.Box(0.04, 0.17, 0.18, 0.03).Move(0, y, 2.93).Paint(dark)
	}
	switch {
	case b.cleared:
	case b.phase == 2:
		fixture = lamp(palette.Monitor, 0x80b0e0).Move(0, y, 2.3)
	case b.phase == 4:
		louvres := sdf.Box(0.24, 0.04, 0.022, 0).RotX(35).Repeat(4, vec.V{Z: courseHeight}).Move(0, y-0.05, 1.7)
		fixture = sdf.Union(sdf.Box(0.29, 0.04, 0.33, 0.01).Move(0, y, 1.9).Paint(steel(0x22221f, 0.1)), louvres.Paint(steel(bunkerPaint, 0.3)))
	case b.phase == 5:
		riser := sdf.Union(sdf.Rod(vec.V{}, vec.V{Z: 3}, 0.065), sdf.Cylinder(0.1, 0.03, 0.01).Repeat(3, vec.V{Z: 0.9}).Move(0, 0, 0.6))
		wheel := sdf.Union(sdf.Torus(0.16, 0.028), sdf.Box(0.16, 0.02, 0.02, 0), sdf.Box(0.02, 0.16, 0.02, 0)).RotX(90)
		fixture = sdf.Union(riser.Paint(steel(0x8a5236, 0.4)), wheel.Move(0, -0.12, 1.25).Paint(steel(0xb03c28, 0.1))).Move(0.15, y-0.08, 0)
	case b.phase == 7:
		fixture = sdf.Union(sdf.Box(0.19, 0.1, 0.26, 0.02).Move(0, y, 1.65).Paint(steel(0x9a9478, 0.3)),
			sdf.Box(0.08, 0.11, 0.06, 0).Move(0, y, 1.72).Paint(hazard), sdf.Rod(vec.New(0, y-0.03, 1.9), vec.New(0, y-0.03, 2.8), 0.028).Paint(dark))
	}
	return sdf.Union(clamp, fixture)
}

func (s style) stanchion(mask int) sdf.Shape {
	const half = 0.35
	collar := func(z, halfHeight float64) sdf.Shape {
		return sdf.Box(half+0.025, half+0.025, halfHeight, 0.025).Move(0, 0, z)
	}
	recess := sdf.Union(sdf.Box(0.17, 0.06, 0.6, 0.02).Move(0, -half, 1.95), sdf.Box(0.06, 0.17, 0.6, 0.02).Move(half, 0, 1.95))
	column := sdf.Union(sdf.Box(half, half, wallHeight/2, 0.04).Move(0, 0, wallHeight/2).Cut(recess),
		collar(0, 0.18), collar(1.15, 0.05), collar(2.72, 0.05), collar(wallHeight-0.07, 0.09))
	return sdf.Union(column.Paint(steel(0x5a6462, 0.25).Seeded(mask)), sdf.Box(half+0.008, half+0.008, 0.46, 0.04).Move(0, 0, 0.64).Paint(hazard), s.stubs(mask))
}

// bulkhead is the frame that a blast door slides into.
func bulkhead() sdf.Shape {
	frame := sdf.Box(doorHalfWidth+0.26, bulkheadHalf-0.03, doorHeight+0.28, 0.05).Paint(hazard).
		Cut(through(doorHalfWidth, -3, doorHeight).Paint(steel(girderPaint, 0.3)))
	sill := sdf.Box(doorHalfWidth, bulkheadHalf, 0.02, 0.01).Paint(steel(girderPaint, 0.5))
	return sdf.Union(frame, sill, lamp(palette.SlowFire, 0xe06020).Move(0, -bulkheadHalf, doorHeight+0.16))
}

// viewport is an armoured window: thick glass and bars in a bolted frame.
func viewport() sdf.Shape {
	frame := sdf.Box(0.76, bulkheadHalf-0.03, 0.49, 0.06).Cut(sdf.Box(0.6, 1, 0.33, 0.12))
	bolts := sdf.Sphere(0.035).Repeat(6, vec.V{X: 0.24}).Repeat(2, vec.V{Z: 0.8}).Move(-0.6, 0.03-bulkheadHalf, -0.4)
	bars := sdf.Box(0.028, 0.03, 0.35, 0.01).Repeat(3, vec.V{X: 0.3}).Move(-0.3, -0.2, 0)
	pane := sdf.Box(0.62, 0.02, 0.35, 0).Move(0, -0.13, 0).Paint(material.Glass(material.RGB(0x2c5052)))
	return sdf.Union(frame.Paint(steel(girderPaint, 0.3)), sdf.Union(bolts, bars).Paint(steel(0xa0a498, 0.2)), pane).Move(0, 0, 1.75)
}

// shrapnel is plate that a blast has peeled back, and the cables that it tore.
func shrapnel(d dice) sdf.Shape {
	parts := []sdf.Shape{
		stones(d, 12, 0.09).Paint(iron()),
		sdf.Tube(0.022, vec.New(-0.45, -0.1, 2.5), vec.New(-0.35, -0.2, 2.15), vec.New(0, -0.2, 2.2), vec.New(0.2, -0.1, 2.55)).Paint(material.Rubber()),
	}
	for n := range 6 {
		side := float64(n%2*2 - 1)
		petal := sdf.Extrude(sdf.Outline{{0, -0.25}, {d.between(n, 0.22, 0.36), 0.05}, {0, 0.25}}, 0.015, 0.005).Paint(steel(bunkerPaint, 0.55).Seeded(n))
		parts = append(parts, petal.RotZ(-90+side*d.between(n+6, 10, 45)).Move(0.78*side, -halfThickness, 0.5+0.62*float64(n/2)+0.2*d.roll(n+12)))
	}
	return sdf.Union(parts...)
}

func blastDoor() door {
	leaf := sdf.Union(
		sdf.Block(vec.New(0.012, -0.15, 0), vec.New(doorHalfWidth+0.06, 0, doorHeight+0.05), 0.01).
			Cut(sdf.Box(0.14, 0.03, 0.32, 0.02).Repeat(2, vec.V{Z: 1.2}).Move(0.32, -0.15, 0.58)).Paint(steel(0x949a90, 0.22)),
		sdf.Block(vec.New(0.012, -0.165, 1.02), vec.New(doorHalfWidth, 0, 1.34), 0.01).Paint(hazard),
		sdf.Block(vec.New(0, -0.17, 0), vec.New(0.06, 0, doorHeight), 0.01).Paint(steel(0x33383a, 0.2)))
	return door{"blast_door", bunkerStyle().around(bulkhead()), func(open float64) sdf.Shape {
		return leaf.Move((doorHalfWidth-0.03)*open, 0, 0).MirrorX()
	}}
}
