package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// A length of aqueduct spans four columns, so that lengths join.
const (
	aqueductHalf   = 1.732
	aqueductRadius = 0.62
	aqueductAxis   = 0.95
)

func aqueductRod(from, to, radius float64) sdf.Shape {
	return sdf.Rod(xyz(0, from, aqueductAxis), xyz(0, to, aqueductAxis), radius)
}

func aqueductPaint() material.Material { return streaked(enamel(0x4c6c70, 0.5), 0.6) }

// aqueductSupport is the concrete saddle and the flange that each length has.
func aqueductSupport() sdf.Shape {
	return sdf.Union(slab(0.75, 0.28, 0, 0.7, 0.04).Paint(masonry(0x948c7c)), aqueductRod(-0.09, 0.09, aqueductRadius+0.05).Paint(iron()),
		aqueductRod(1.5, aqueductHalf, aqueductRadius+0.12).Paint(rust()))
}

func aqueduct() sdf.Shape {
	return sdf.Union(aqueductRod(-aqueductHalf, aqueductHalf, aqueductRadius).Paint(aqueductPaint()), aqueductSupport())
}

// aqueductEnd is torn open toward -y.
func aqueductEnd() sdf.Shape {
	tear := sdf.Sphere(1).Displace(0.16, lumps(4)).Move(0, -2.05, aqueductAxis+0.45)
	pipe := aqueductRod(-aqueductHalf, aqueductHalf, aqueductRadius).Cut(aqueductRod(-2, 1, aqueductRadius-0.08), tear)
	return sdf.Union(pipe.Paint(aqueductPaint()), aqueductRod(-0.5, 1, aqueductRadius-0.07).Paint(soot()), aqueductSupport())
}

// outfall is the water that pours from an aqueductEnd on the same hex.
func outfall() sdf.Shape {
	roll := newDice(31)
	var parts []sdf.Shape
	for i := range 15 {
		x, reach := 0.045*float64(i-7), roll.between(0.9, 1.15)
		water := material.Plain(material.RGB(roll.pick(0x7c9ca4, 0xa8c0c4, 0x587c88)), 0.9)
		parts = append(parts, sdf.Tube(0.05, xyz(x, -1, 0.55), xyz(x, -1.75, 0.53), xyz(x, -2.1*reach, 0.38), xyz(x*1.2, -2.45*reach, 0)).Paint(water))
	}
	for range 40 {
		size := roll.between(0.04, 0.13)
		foam := sdf.Ellipsoid(size, size, size/2).Paint(material.Plain(material.RGB(0xc8d4d0), 0.5))
		parts = append(parts, foam.At(polar(roll.between(0, 0.65), roll.about(180), 0.02)).Move(0, -2.55, 0))
	}
	return sdf.Union(parts...)
}

func rowboat() sdf.Shape {
	strakes := shaded(marked(timber(0x8c7450), 0x486c84, 0.4, func(at material.Point) bool { return at.P.Z > -0.3 }), func(at material.Point) float64 {
		if near(at.P.Z, -0.15, 0.015) || near(at.P.Z, -0.3, 0.015) || near(at.P.Z, -0.45, 0.015) {
			return 0.45
		}
		return 1
	})
	hollow := sdf.Ellipsoid(1.9, 0.66, 0.55)
	hull := sdf.Ellipsoid(2, 0.74, 0.64).Cut(hollow.Within(sdf.Box(1.6, 1, 1, 0).Move(0.3, 0, 0)), slab(3, 1, 0, 1, 0), sdf.Box(1, 1, 1, 0).Move(-2.4, 0, 0))
	thwart := func(x, half float64) sdf.Shape {
		return board(xyz(x, -half, -0.1), xyz(x, half, -0.1), vec.V{Z: 1}, 0.26, 0.05, 0xa8987c)
	}
	return sdf.Union(hull.Paint(strakes), thwart(-0.9, 0.58), thwart(0, 0.66), thwart(0.9, 0.58)).RotX(9).Move(-0.3, 0, 0.58)
}

// oarMarker is an oar set upright in stones, with a rag tied round it.
func oarMarker(look uint64) sdf.Shape {
	roll := newDice(look + 310)
	neck := roll.between(0.75, 1.15)
	blade := board(vec.V{Z: neck}, vec.V{Z: neck + 0.62}, vec.V{X: 1}, 0.24, 0.05, roll.pick(0xc8bca0, 0xb8a888, 0xd0c8b4))
	rag := sdf.Union(post(0.065, neck-0.16, neck-0.06), sdf.Capsule(xyz(0.05, 0.04, neck-0.1), xyz(0.08, 0.2, neck-0.42), 0.04, 0.03))
	oar := sdf.Union(pole(vec.V{}, vec.V{Z: neck}, 0.04, 0xa8987c), blade, rag.Paint(fabric(roll.pick(0x486c94, 0x944030, 0xb09040))))
	return sdf.Union(oar.RotX(roll.about(6)).RotZ(roll.between(-55, -15)), gravel(roll, 9, 0.05, 0.25, 0.17))
}

func reeds(look uint64) sdf.Shape {
	roll := newDice(look + 320)
	return sdf.Union(tuft(roll, 26, roll.between(0.7, 1.1), 0x587838), tuft(roll, 16, 0.5, 0x6c8c40).Move(0.2, roll.about(0.3), 0))
}
