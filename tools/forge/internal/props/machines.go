package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// slotted cuts level cooling slots into paint.
func slotted(m material.Material) material.Material {
	return marked(m, 0x121010, 0, func(at material.Point) bool { return math.Abs(at.N.Z) < 0.5 && vec.Fract(at.P.Z*10) < 0.45 })
}

// pilotLights is a panel of lamps, facing +x, that wink with the palette.
func pilotLights(at material.Point) material.Surface {
	u, v := at.P.Y/0.11, at.P.Z/0.11
	switch luck := noise.Hash(int(math.Floor(u)), int(math.Floor(v)), 2); {
	case at.N.X < 0.8 || vec.Fract(u) > 0.6 || vec.Fract(v) > 0.6 || luck < 0.2:
		return soot()(at)
	case luck < 0.3:
		return material.Surface{Index: palette.Alarm.At(0)}
	case luck < 0.6:
		return material.Surface{Index: palette.SlowFire.At(luck * 17)}
	default:
		return material.Surface{Index: palette.Monitor.At(luck * 17)}
	}
}

func generator() sdf.Shape {
	paint := enamel(0xb08c34, 0.42)
	return sdf.Union(slab(0.06, 0.95, 0, 0.14, 0.01).Move(0.38, 0, 0).MirrorX().Paint(iron()),
		slab(0.3, 0.36, 0.12, 0.62, 0.06).Move(0, -0.3, 0).Paint(enamel(0x485848, 0.4)), post(0.12, 0.6, 0.92).Move(0.14, -0.48, 0).Repeat(2, vec.V{Y: 0.3}).Paint(slotted(steel())),
		slab(0.42, 0.08, 0.12, 1.1, 0.05).Move(0, -0.82, 0).Paint(paint), slab(0.32, 0.02, 0.25, 0.98, 0).Move(0, -0.9, 0).Paint(slotted(chrome())),
		sdf.Cylinder(0.36, 0.38, 0.1).RotX(90).Move(0, 0.52, 0.48).Paint(paint), sdf.Cylinder(0.3, 0.08, 0).RotX(90).Move(0, 0.1, 0.48).Paint(copper()),
		slab(0.14, 0.28, 0.75, 1.15, 0.02).Move(0.18, 0.55, 0).Paint(enamel(0x485848, 0.3)), gauge(0.08).Move(0.33, 0.44, 0.98), sdf.Box(0.01, 0.08, 0.1, 0).Move(0.325, 0.69, 0.97).Paint(pilotLights),
		sdf.Cylinder(0.19, 0.4, 0.08).RotX(90).Move(-0.16, -0.25, 1.16).Paint(enamel(0x943424, 0.3)),
		sdf.Union(sdf.Tube(0.05, xyz(-0.3, 0.2, 0.6), xyz(-0.3, 0.25, 1.8), xyz(-0.3, 0.36, 1.9)), post(0.1, 1.15, 1.6).Move(-0.3, 0.24, 0)).Paint(rust()),
		sdf.Tube(0.03, xyz(0.3, 0.7, 0.78), xyz(0.48, 0.75, 0.4), xyz(0.55, 0.6, 0.03), xyz(0.7, 0.2, 0.03), xyz(0.6, -0.3, 0.03)).Paint(material.Rubber()))
}

func computerBank() sdf.Shape {
	const front = 0.36
	rack := func(y float64, fittings ...sdf.Shape) sdf.Shape {
		return sdf.Union(append(fittings, slab(front, 0.39, 0, 2.2, 0.03).Paint(streaked(enamel(0x78807c, 0.22), 2.2).Seeded(int(y*3+4))),
			slab(0.01, 0.3, 0.12, 0.55, 0).Move(front, 0, 0).Paint(slotted(enamel(0x586058, 0.3))))...).Move(0, y, 0)
	}
	panel := func(z, half float64, m material.Material) sdf.Shape {
		return sdf.Box(0.014, 0.31, half, 0).Paint(m).Move(front, 0, z)
	}
	reel := sdf.Union(spoked(0.12, 0.022, 3).Paint(paper()), post(0.1, -0.02, 0).RotY(90).Paint(rust())).Move(front+0.04, 0.155, 1.82).MirrorY()
	return sdf.Union(rack(-0.8, panel(1.72, 0.34, soot()), reel, panel(1.1, 0.11, pilotLights)),
		rack(0, panel(1.78, 0.28, pilotLights), panel(1.2, 0.2, screen), sdf.Box(0.13, 0.34, 0.03, 0.01).RotY(15).Move(front+0.08, 0, 0.88).Paint(iron())),
		rack(0.8, panel(1.55, 0.11, pilotLights), gauge(0.09).Move(front+0.01, 0.15, 1.92).MirrorY(), panel(1, 0.3, soot()),
			sdf.Tube(0.02, sag(xyz(front+0.03, -0.22, 1.25), xyz(front+0.03, 0.1, 1.2), 0.55)...).Paint(copper()),
			sdf.Tube(0.02, sag(xyz(front+0.05, -0.05, 1.25), xyz(front+0.05, 0.25, 1.1), 0.3)...).Paint(paper())),
		sdf.Tube(0.05, xyz(0, -0.8, 2.2), xyz(-0.1, -0.6, 2.32), xyz(-0.15, 0.6, 2.28), xyz(0, 0.8, 2.2)).Paint(material.Rubber()))
}

func workbench() sdf.Shape {
	const top, oak = 1.0, 0x6c5438
	out := vec.V{X: 1}
	hammer := sdf.Union(post(0.022, -0.36, 0).Paint(timber(0xb08c54)), sdf.Box(0.03, 0.1, 0.04, 0.01).Paint(steel()))
	spanner := sdf.Union(slab(0.014, 0.022, -0.34, 0, 0), sdf.Torus(0.05, 0.02).RotY(90)).Paint(steel())
	saw := sdf.Union(sdf.Extrude(sdf.Outline{{-0.3, 0.06}, {0.3, 0.08}, {0.3, -0.1}, {-0.3, -0.01}}, 0.01, 0).RotZ(90).Paint(steel()), sdf.Torus(0.07, 0.025).RotY(90).Move(0, 0.36, 0).Paint(timber(0xa06034)))
	vice := sdf.Union(slab(0.18, 0.05, 0, 0.12, 0.02), slab(0.04, 0.11, 0.08, 0.24, 0.015).Move(0.02, 0, 0).Repeat(2, vec.V{X: 0.13}),
		sdf.Tube(0.016, xyz(0.22, -0.08, -0.06), xyz(0.22, 0.08, 0.18)).Paint(steel())).Paint(enamel(0x48687c, 0.2))
	return sdf.Union(boarding(xyz(-0.45, -1.15, top-0.05), xyz(-0.45, 1.15, top-0.05), vec.V{X: 0.9}, 4, 0.1, 0x8c6c44),
		fourCorners(board(vec.V{}, vec.V{Z: top - 0.1}, out, 0.12, 0.12, oak), 0.36, 1), boarding(xyz(-0.4, -1, 0.22), xyz(-0.4, 1, 0.22), vec.V{X: 0.8}, 3, 0.04, oak),
		boarding(xyz(-0.44, -1.1, top), xyz(-0.44, 1.1, top), vec.V{Z: 0.95}, 4, 0.04, 0x4c3c2c), hammer.Move(-0.38, -0.8, 1.75), spanner.Move(-0.39, -0.5, 1.75).Repeat(3, xyz(0, 0.19, -0.04)),
		saw.Move(-0.39, 0.5, 1.62), vice.Move(0.3, -0.8, top), slab(0.14, 0.3, top, top+0.22, 0.03).Move(-0.1, 0.68, 0).Paint(enamel(0xa03824, 0.25)),
		spoked(0.13, 0.03, 6).RotY(90).Move(0.15, -0.05, top+0.03).Paint(brass()), bucket().Move(0.2, -0.5, 0.24), jerrycan(0x56603c).Move(0.25, 0.5, 0.24))
}

func potStill() sdf.Shape {
	coil := []vec.V{xyz(0, -0.45, 1.7), xyz(0, -0.35, 1.95), xyz(0, 0.3, 1.72)}
	for turn := -90.0; turn < 1300; turn += 40 {
		coil = append(coil, polar(0.19, turn, 1.58-turn/1900).Add(vec.V{Y: 0.55}))
	}
	firebox := post(0.42, 0, 0.5).Paint(enamel(0x504c44, 0.7)).Cut(slab(0.14, 0.16, 0.08, 0.32, 0.04).Move(0.45, 0, 0).Paint(embers)).RotZ(12)
	boiler := sdf.Union(sdf.Blend(0.1, sdf.Ellipsoid(0.45, 0.45, 0.42).Move(0, 0, 0.88), sdf.Capsule(vec.V{Z: 1.2}, vec.V{Z: 1.68}, 0.2, 0.06)), sdf.Torus(0.45, 0.022).Move(0, 0, 0.88)).Paint(copper())
	return sdf.Union(sdf.Union(firebox, boiler, gauge(0.07).Move(0.26, 0, 1.3)).Move(0, -0.45, 0), sdf.Tube(0.03, coil...).Paint(copper()),
		drum(0.95).Paint(drumSkin(enamel(0x48626a, 0.5))).Scale(0.8).Move(0, 0.55, 0), sdf.Tube(0.022, xyz(0.25, 0.5, 0.5), xyz(0.44, 0.45, 0.5), xyz(0.45, 0.45, 0.42)).Paint(brass()),
		bottle(0x8ca098).Move(0.45, 0.45, 0), bottle(0x5c3414).Move(0.45, 0.72, 0), bottle(0x34582c).Move(0.4, 0.15, 0))
}

func radioSet() sdf.Shape {
	const top = 0.8
	paint := enamel(0x5c6848, 0.15)
	return sdf.Union(packingCase(0.33, 0.46, top-0.04, 0x75603f), caseLid(0.33, 0.46, top-0.04, 0x8a6c44),
		slab(0.2, 0.42, top, top+0.44, 0.03).Move(-0.06, 0, 0).Paint(paint), slab(0.01, 0.37, top+0.05, top+0.39, 0).Move(0.14, 0, 0).Paint(soot()),
		slab(0.01, 0.17, top+0.24, top+0.33, 0).Move(0.15, 0.15, 0).Paint(material.Glowing(material.RGB(0xe8a840))), gauge(0.08).Move(0.16, -0.2, top+0.25),
		sdf.Sphere(0.035).Move(0.16, 0, top+0.12).Repeat(3, vec.V{Y: 0.13}).Paint(paper()), slab(0.15, 0.2, top+0.44, top+0.74, 0.04).Move(-0.08, -0.14, 0).Paint(slotted(enamel(0x8c7c5c, 0.2))),
		sdf.Union(sdf.Tube(0.016, xyz(-0.15, 0.3, top), xyz(-0.15, 0.34, 2.4)), sdf.Torus(0.15, 0.015).RotY(90).Move(-0.15, 0.34, 2.2),
			post(0.018, top, top+0.2).Move(0.28, 0.38, 0), sdf.Sphere(0.055).Move(0.28, 0.38, top+0.24)).Paint(steel()))
}

func vendingMachine() sdf.Shape {
	paint := lettered(banded(streaked(enamel(0x3c7c80, 0.28), 2), 0xc8bc98, 1.72, 0.18), 0x9c2818, "FIZZO", 0, 1.72, 0.044)
	paint = marked(paint, 0xe0b040, 0.1, func(at material.Point) bool { return at.N.X > 0.5 && vec.Hypot(at.P.Y-0.2, at.P.Z-1.25) < 0.17 })
	return sdf.Union(slab(0.36, 0.52, 0.02, 2.05, 0.1).Cut(sdf.Block(xyz(0.15, -0.4, 0.62), xyz(1, -0.08, 1.46), 0.02).Paint(soot()),
		sdf.Block(xyz(0.2, -0.28, 0.24), xyz(1, 0.28, 0.42), 0.03).Paint(soot()), sdf.Sphere(0.25).Move(0.56, 0.3, 0.62)).Paint(paint),
		bottle(0xc08c28).Move(0.29, -0.31, 0.64).Repeat(2, vec.V{Y: 0.14}), bottle(0xc08c28).Move(0.29, -0.28, 1.05), slab(0.1, 0.17, 1.02, 1.05, 0).Move(0.26, -0.24, 0).Paint(steel()),
		slab(0.02, 0.07, 0.78, 1, 0.01).Move(0.37, 0.2, 0).Paint(chrome()), slab(0.34, 0.5, 0, 0.13, 0).Paint(iron()))
}
