package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func shopSign() sdf.Shape {
	const oak = 0x664c32
	face := lettered(banded(timber(0x54382a).Turned(vec.RotX(90)), 0x602c20, 0, 0.25), 0xd8c490, "TRADE", 0, 0, 0.064)
	arrow := sdf.Extrude(sdf.Outline{{-0.35, -0.07}, {0.15, -0.07}, {0.15, -0.17}, {0.42, 0}, {0.15, 0.17}, {0.15, 0.07}, {-0.35, 0.07}}, 0.015, 0).RotZ(90)
	return sdf.Union(board(vec.V{}, vec.V{Z: 3.05}, vec.V{X: 1}, 0.14, 0.14, oak), board(xyz(0, -0.25, 2.85), xyz(0, 1.6, 2.82), vec.V{X: 1}, 0.11, 0.1, oak),
		sdf.Box(0.03, 0.7, 0.3, 0.01).Paint(reflective(face)).RotX(-3).Move(0.02, 0.86, 2.25), post(0.018, 2.5, 2.82).Move(0.02, 0.35, 0).Repeat(2, vec.V{Y: 1.05}).Paint(chrome()),
		arrow.Paint(enamel(0xc8b878, 0.2)).RotX(-10).Move(0.09, 0, 1.5), gravel(newDice(3), 9, 0.12, 0.28, 0.13))
}

func fuelPump() sdf.Shape {
	paint := lettered(banded(streaked(enamel(0xa03828, 0.3), 1.7), 0xc8bc98, 0.72, 0.17), 0x201c18, "GAS", 0, 0.72, 0.044)
	meter := marked(material.Plain(material.RGB(0xc8c0a0), 0.6).Grimy(0.6), 0x181410, 0, func(at material.Point) bool {
		return near(math.Abs(at.P.Z), 0.08, 0.04) && near(at.P.Y, 0, 0.16) && vec.Fract(at.P.Y*9) < 0.65
	})
	globe := sdf.Ellipsoid(0.11, 0.24, 0.24).Paint(marked(material.Glass(material.RGB(0xd0c8a8)), 0x3c6c74, 0.1, func(at material.Point) bool {
		return math.Abs(at.P.Y)+math.Abs(at.P.Z) < 0.16
	})).Cut(stone(newDice(1), 0.14, 6).Move(0.05, 0.17, 0.17).Paint(soot()))
	return sdf.Union(slab(0.42, 0.52, 0, 0.13, 0.04).Paint(masonry(0x8c8474)), slab(0.25, 0.33, 0, 1.8, 0.11).Paint(paint),
		sdf.Box(0.02, 0.245, 0.235, 0.015).Move(0.24, 0, 1.36).Paint(iron()), sdf.Box(0.02, 0.2, 0.19, 0).Paint(meter).Move(0.255, 0, 1.36),
		post(0.1, 1.78, 1.88).Paint(chrome()), globe.Move(0, 0, 2.08),
		sdf.Tube(0.035, sag(xyz(-0.05, -0.38, 1.5), xyz(0.16, -0.5, 1.05), 0.95)...).Paint(material.Rubber()),
		sdf.Tube(0.035, xyz(0.16, -0.5, 1.05), xyz(0.14, -0.43, 1.25), xyz(0.12, -0.3, 1.34)).Paint(steel()))
}

func hydrant() sdf.Shape {
	return sdf.Union(post(0.21, 0, 0.07), post(0.14, 0, 0.7), post(0.19, 0.64, 0.7), sdf.Sphere(0.15).Move(0, 0, 0.72).Paint(enamel(0xb8ac88, 0.35)), post(0.04, 0.8, 0.94),
		sdf.Rod(xyz(0, -0.25, 0.5), xyz(0, 0.25, 0.5), 0.07), sdf.Rod(xyz(0, 0, 0.42), xyz(0.23, 0, 0.42), 0.095), sdf.Rod(xyz(0, 0, 0.42), xyz(0.28, 0, 0.42), 0.035).Paint(iron()),
		sdf.Tube(0.013, sag(xyz(0.25, 0, 0.4), xyz(0.04, -0.24, 0.48), 0.18)...).Paint(steel()), tuft(newDice(5), 10, 0.3, 0x9c8850).Move(0.14, 0.2, 0),
	).Paint(enamel(0xb03c24, 0.28)).RotX(4)
}

func mailbox() sdf.Shape {
	paint := lettered(streaked(enamel(0x40587c, 0.32), 1.2), 0xd0c8b0, "POST", 0, 0.66, 0.036)
	return sdf.Union(sdf.Union(slab(0.3, 0.32, 0.25, 1.1, 0.015), sdf.Rod(xyz(0, -0.32, 1.1), xyz(0, 0.32, 1.1), 0.3)).
		Cut(slab(0.12, 0.25, 1, 1.2, 0.01).Move(0.28, 0, 0).Paint(soot())), sdf.Box(0.1, 0.24, 0.014, 0).RotY(20).Move(0.36, 0, 0.97),
		fourCorners(slab(0.035, 0.035, 0, 0.3, 0), 0.26, 0.28), placard(0.1, 0.07, 0x4c4438).RotY(-90).RotZ(30).Move(0.5, -0.2, 0.02)).Paint(paint).RotX(-3)
}

func bench() sdf.Shape {
	wood := marked(timber(0xb0946c), 0x647458, 0.75, everywhere)
	slat := func(x, z, to float64, face vec.V) sdf.Shape {
		return bar(xyz(x, -1.05, z), xyz(x, to, z), face, 0.13, 0.04, wood.Seeded(int(40*(x+z))))
	}
	up, back := vec.V{Z: 1}, xyz(1, 0, 0.25)
	end := sdf.Union(sdf.Tube(0.035, xyz(0.3, 0, 0), xyz(0.24, 0, 0.46), xyz(0.28, 0, 0.74), xyz(-0.26, 0, 0.78)),
		sdf.Tube(0.035, xyz(-0.34, 0, 0), xyz(-0.22, 0, 0.46), xyz(-0.36, 0, 1.1)), sdf.Tube(0.03, xyz(0.24, 0, 0.46), xyz(-0.22, 0, 0.46)))
	return sdf.Union(end.Move(0, 0.9, 0).MirrorY().Paint(iron()), slat(0.22, 0.51, 1.05, up), slat(0.05, 0.5, 1.05, up), slat(-0.12, 0.5, 1.05, up),
		slat(-0.23, 0.68, 1.05, back), slat(-0.27, 0.86, 0.1, back), slat(-0.31, 1.04, 1.05, back), bottle(0x5c3414).Move(0.2, 0.6, 0))
}

func roadBarrier() sdf.Shape {
	chevrons := marked(banded(masonry(0x948468), 0x282420, 0.72, 0.16), 0xd0a838, 0.2, func(at material.Point) bool {
		return near(at.P.Z, 0.72, 0.16) && vec.Fract((at.P.Y+at.P.Z)*2.2) < 0.5
	})
	roll := newDice(4)
	block := sdf.Extrude(sdf.Outline{{-0.36, 0}, {-0.36, 0.12}, {-0.16, 0.38}, {-0.1, 0.95}, {0.1, 0.95}, {0.16, 0.38}, {0.36, 0.12}, {0.36, 0}}, 1.2, 0.015)
	return sdf.Union(block.Displace(0.01, lumps(6)).Cut(sdf.Union(stone(roll, 0.45, 10).Move(0, 1.15, 0.98), stone(roll, 0.15, 8).Move(0.1, -0.5, 1)).Paint(masonry(0x847c6c)),
		slab(1, 0.16, -1, 0.1, 0).Move(0, 0.6, 0).MirrorY()).Paint(chevrons),
		sdf.Tube(0.018, xyz(0, 0.7, 0.82), xyz(0, 1.1, 0.84), xyz(0.05, 1.25, 1)).Paint(rust()), gravel(roll, 8, 0.1, 0.3, 0.09).Move(0.35, 0.95, 0))
}
