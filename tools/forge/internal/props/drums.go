package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const drumRadius, drumHeight = 0.37, 1.1

// drum is an unpainted, battered oil drum, hollow down to floor.
func drum(floor float64) sdf.Shape {
	rib := sdf.Torus(drumRadius-0.004, 0.024)
	return sdf.Union(
		post(drumRadius, 0, drumHeight).Cut(post(drumRadius-0.03, floor, 2)),
		rib.Move(0, 0, 0.03), rib.Move(0, 0, 0.38), rib.Move(0, 0, 0.73), rib.Move(0, 0, drumHeight),
	).Displace(0.016, lumps(4.5))
}

// dented stoves a drum's side in round a point.
func dented(s sdf.Shape, centre vec.V, depth float64) sdf.Shape {
	outward := xyz(centre.X, centre.Y, 0).Unit()
	return s.Warp(depth, func(p vec.V) vec.V {
		return p.Along(outward, depth*vec.Ramp(0.3, 0, p.Sub(centre).Len()))
	})
}

// drumSkin wears the paint off the ribs and lets old spills run down from the lid.
func drumSkin(m material.Material) material.Material {
	ribbed := m.Under(chrome(), func(at material.Point) float64 {
		return 0.55 * vec.Ramp(drumRadius+0.008, drumRadius+0.022, vec.Hypot(at.P.X, at.P.Y))
	})
	return shaded(ribbed, func(at material.Point) float64 {
		run := noise.Value(xyz(at.P.X*13, at.P.Y*13, 4))
		underRib := vec.Ramp(0.75, 0.92, vec.Fract((at.P.Z-0.02)/0.355))
		return (1 - 0.7*vec.Ramp(0, 0.12, run-0.5-0.35*(drumHeight-at.P.Z))) * (1 - 0.45*underRib)
	})
}

func barrel() sdf.Shape {
	paint := marked(enamel(0x48626a, 0.38), 0xb4a888, 0.3, func(at material.Point) bool { return near(at.P.Z, 0.555, 0.15) })
	paint = marked(paint, 0x7c2418, 0.15, func(at material.Point) bool {
		return at.P.X > 0 && math.Abs(at.P.Y+0.06)+math.Abs(at.P.Z-0.555) < 0.135
	})
	return sdf.Union(
		dented(drum(drumHeight-0.05).Paint(drumSkin(paint)), polar(drumRadius, -65, 0.85), 0.08),
		post(0.055, 1, drumHeight).Move(0.1, 0.17, 0).Paint(steel()),
		post(0.035, 1, drumHeight-0.02).Move(-0.12, -0.17, 0).Paint(soot()),
	)
}

func rustyBarrel() sdf.Shape {
	rot := sdf.Union(
		sdf.Ellipsoid(0.14, 0.15, 0.1).At(polar(drumRadius, -12, 0.2)),
		sdf.Sphere(0.075).At(polar(drumRadius, -58, 0.56)),
		sdf.Ellipsoid(0.15, 0.2, 0.16).At(polar(drumRadius, 10, drumHeight+0.02)),
	).Displace(0.035, lumps(12))
	shell := drum(0.08).Cut(rot).Paint(drumSkin(enamel(0x96783a, 0.85).Seeded(3)))
	lid := post(0.32, 0, 0.025).Displace(0.012, lumps(6)).Paint(rust()).RotY(-24).RotZ(-170).Move(0, 0, 0.97)
	return sdf.Union(dented(shell, polar(drumRadius, -75, 0.7), 0.11), lid).RotX(4).Move(0, 0, -0.02)
}

func fireBarrel() sdf.Shape {
	var vents []sdf.Shape
	for i := range 9 {
		vents = append(vents, sdf.Sphere(0.052).At(polar(drumRadius-0.01, float64(i)*40, 0.2+0.04*float64(i%2))))
	}
	vents = append(vents, sdf.Ellipsoid(0.06, 0.06, 0.1).At(polar(drumRadius, -8, 0.87)), sdf.Sphere(0.05).At(polar(drumRadius, -62, 0.56)))
	scorched := shaded(drumSkin(enamel(0x6a6a58, 0.9).Seeded(5)), func(at material.Point) float64 {
		return 1 - 0.7*vec.Ramp(0.55, 1.05, at.P.Z+0.5*noise.Value(at.P.Scale(6))-0.25)
	})
	charred := shaded(timber(0x6a5034), func(at material.Point) float64 { return 0.12 + 0.7*vec.Ramp(1.3, 1.55, at.World.Z) })
	return sdf.Union(
		drum(0.1).Cut(vents...).Paint(scorched),
		post(drumRadius-0.045, 0.05, 0.97).Paint(embers),
		bar(xyz(0, 0.05, 0.8), xyz(0.1, 0.42, 1.48), vec.V{X: 1}, 0.11, 0.05, charred),
		bar(xyz(0.1, 0, 0.8), xyz(-0.16, -0.36, 1.32), vec.V{X: 1}, 0.07, 0.07, charred),
		gravel(newDice(4), 9, 0.42, 0.52, 0.06),
	)
}
