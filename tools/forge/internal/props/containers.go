package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// lidded is a chest of the given paint, with its lid hinged at the back.
func lidded(x, y, height, open float64, paint material.Material, onLid sdf.Shape) sdf.Shape {
	lining := dimmed(paint, 0.35)
	lid := slab(x+0.015, y+0.015, height+0.01, height+0.11, 0.025).Cut(slab(x-0.04, y-0.04, 0, height+0.06, 0).Paint(dimmed(paint, 0.7)))
	return sdf.Union(slab(x, y, 0, height, 0.02).Cut(slab(x-0.04, y-0.04, 0.06, 3, 0).Paint(lining)),
		swung(sdf.Union(lid, onLid), xyz(-x, 0, height), vec.RotY(-104*open))).Paint(paint)
}

// cupboard is a case open toward +x, and a door hinged on its -y side, where it
// hides the inside from neither view.
func cupboard(body, hollow, door sdf.Shape, hinge vec.V, open float64) sdf.Shape {
	return sdf.Union(body.Cut(hollow), swung(door, hinge, vec.RotZ(-155*open)))
}

func crate(open float64) sdf.Shape {
	const half, height, pine = 0.39, 0.76, 0x8a6c44
	lid := sdf.Union(caseLid(half, half, height, pine+0x080804),
		board(xyz(-0.42, 0.28, 0.82), xyz(0.42, 0.28, 0.82), vec.V{Z: 1}, 0.1, 0.04, 0xa08258).MirrorY())
	return sdf.Union(
		packingCase(half, half, height, pine), swung(lid, xyz(-0.44, 0, height), vec.RotY(-102*open)),
		sdf.Ellipsoid(0.26, 0.28, 0.06).Displace(0.025, lumps(14)).Move(0, 0, 0.63).Paint(fabric(0x806c38)),
		board(xyz(-0.32, -0.43, 0.08), xyz(0.32, -0.43, 0.68), vec.V{Y: 1}, 0.11, 0.04, 0xa08258).MirrorY(),
		board(xyz(0.43, -0.32, 0.08), xyz(0.43, 0.32, 0.68), vec.V{X: 1}, 0.11, 0.04, 0xa08258),
		sdf.Box(0.07, 0.07, 0.07, 0.01).Move(0.39, -0.39, 0.68).Paint(enamel(0x606058, 0.6)),
	).RotZ(-7)
}

func footlocker(open float64) sdf.Shape {
	paint := marked(enamel(0x56603c, 0.25), 0x30281c, 0, func(at material.Point) bool { return near(math.Abs(at.P.Y), 0.32, 0.04) })
	corner := sdf.Box(0.05, 0.05, 0.05, 0.02).Paint(brass())
	return sdf.Union(
		lidded(0.28, 0.54, 0.4, open, paint, sdf.Union(fourCorners(corner.Move(0, 0, 0.475), 0.26, 0.52),
			sdf.Box(0.02, 0.05, 0.08, 0.01).Move(0.305, 0, 0.38).Paint(brass()), placard(0.15, 0.09, 0x302820).RotY(-90).Move(0, 0, 0.51))),
		fourCorners(corner.Move(0, 0, 0.05), 0.245, 0.505),
		sdf.Tube(0.02, sag(xyz(-0.11, 0.56, 0.3), xyz(0.11, 0.56, 0.3), 0.08)...).MirrorY().Paint(steel()),
		sdf.Box(0.2, 0.26, 0.12, 0.08).Move(0, 0.18, 0.22).Paint(fabric(0x7c5440)),
	)
}

func ammoBox(open float64) sdf.Shape {
	paint := lettered(enamel(0x4c5434, 0.2), 0xe0c050, "AMMO", 0, 0.18, 0.036)
	handle := sdf.Tube(0.018, xyz(0, -0.13, 0.45), xyz(0, -0.1, 0.51), xyz(0, 0.1, 0.51), xyz(0, 0.13, 0.45)).Paint(steel())
	return sdf.Union(lidded(0.18, 0.36, 0.35, open, paint, handle),
		sdf.Box(0.06, 0.02, 0.09, 0.01).Move(0, 0.37, 0.26).MirrorY().Paint(steel()),
		post(0.028, 0.1, 0.33).Move(-0.06, -0.26, 0).Repeat(7, vec.V{Y: 0.075}).Repeat(2, vec.V{X: 0.09}).Paint(brass()),
	).RotZ(6)
}

func locker(open float64) sdf.Shape {
	const top = 2.1
	paint := streaked(enamel(0x5c7078, 0.35), top)
	louvred := marked(paint, 0x101010, 0, func(at material.Point) bool {
		return near(at.P.Y, 0, 0.16) && (near(at.P.Z, 1.78, 0.16) || near(at.P.Z, 0.42, 0.16)) && vec.Fract(at.P.Z*9) < 0.42
	})
	door := sdf.Union(slab(0.018, 0.28, 0.14, top-0.06, 0.01).Move(0.3, 0, 0).Paint(louvred),
		sdf.Box(0.025, 0.025, 0.1, 0.01).Move(0.33, 0.2, 1.1).Paint(steel()), placard(0.09, 0.12, 0x7c3020).RotX(8).Move(0.32, -0.06, 1.32))
	return sdf.Union(
		cupboard(slab(0.28, 0.34, 0, top, 0.015).Paint(dimmed(paint.Seeded(2), 0.8)), slab(0.3, 0.29, 0.13, top-0.05, 0).Move(0.08, 0, 0).Paint(dimmed(paint, 0.35)),
			door, xyz(0.3, -0.29, 0), open),
		slab(0.25, 0.3, 1.66, 1.7, 0).Paint(paint), tin(0.07, 0.16, 0xa03824).Move(0.15, 0, 1.7),
		sdf.Capsule(xyz(0.06, 0, 1.46), xyz(0.06, 0.02, 0.8), 0.11, 0.17).Displace(0.02, lumps(11)).Paint(fabric(0x8c7444)),
		book(0x6c2c20).RotZ(30).Move(0, 0, top),
	)
}

func fridge(open float64) sdf.Shape {
	const top = 1.8
	paint := enamel(0xb8ac88, 0.22)
	door := sdf.Union(slab(0.07, 0.41, 0.26, top-0.03, 0.065).Move(0.39, 0, 0).Paint(paint.Seeded(3)),
		sdf.Tube(0.028, xyz(0.46, 0.3, 1.3), xyz(0.52, 0.3, 1.25), xyz(0.51, 0.3, 0.9)).Paint(iron()),
		sdf.Box(0.012, 0.13, 0.025, 0.01).Move(0.465, 0.02, 1.52).Paint(brass()))
	shell := marked(paint, 0x181410, 0, func(at material.Point) bool { return at.N.X > 0.8 && (at.P.Z > 0.22 || vec.Fract(at.P.Z*12) < 0.5) })
	return sdf.Union(
		cupboard(slab(0.36, 0.43, 0.03, top, 0.1).Move(-0.05, 0, 0).Paint(shell),
			slab(0.36, 0.33, 0.34, top-0.12, 0.04).Move(0.1, 0, 0).Paint(dimmed(paint, 0.8)), door, xyz(0.36, -0.42, 0), open),
		slab(0.28, 0.34, 0.76, 0.79, 0).Repeat(2, vec.V{Z: 0.45}).Paint(chrome()),
		bottle(0x5c3414).Move(0.18, -0.1, 0.79), tin(0.08, 0.17, 0x5c7838).Move(0.18, 0.12, 1.24), bottle(0x34582c).Move(-0.1, 0.15, top),
	)
}

func safe(open float64) sdf.Shape {
	paint := enamel(0x3c4030, 0.2)
	lined := marked(paint, 0xc0a050, 0.15, func(at material.Point) bool {
		return at.N.X > 0.8 && near(max(math.Abs(at.P.Y)+0.11, math.Abs(at.P.Z-0.63)), 0.36, 0.017)
	})
	door := sdf.Union(slab(0.06, 0.32, 0.2, 1.06, 0.02).Move(0.36, 0, 0).Paint(lined),
		gauge(0.06).Move(0.44, 0.02, 0.83), spoked(0.11, 0.02, 3).Move(0.47, -0.02, 0.54).Paint(steel()))
	return sdf.Union(
		cupboard(slab(0.37, 0.42, 0.1, 1.16, 0.05).Paint(paint), slab(0.35, 0.33, 0.19, 1.07, 0).Move(0.1, 0, 0).Paint(iron()), door, xyz(0.42, -0.33, 0), open),
		fourCorners(post(0.07, 0, 0.12).Paint(iron()), 0.28, 0.32), post(0.035, 0.3, 0.44).Move(0.41, -0.35, 0).Repeat(2, vec.V{Z: 0.5}).Paint(brass()),
		slab(0.27, 0.34, 0.6, 0.64, 0).Paint(steel()), book(0x8c6c3c).Move(0.12, 0, 0.64),
	)
}

func cabinet(open float64) sdf.Shape {
	paint := streaked(enamel(0x7c7860, 0.3), 1.55)
	drawer := func(z, out float64) sdf.Shape {
		return sdf.Union(
			slab(0.32, 0.23, 0.02, 0.33, 0).Cut(slab(0.29, 0.2, 0.06, 1, 0).Paint(soot())),
			slab(0.014, 0.19, 0.06, 0.36, 0).Move(-0.15, 0, 0).Repeat(5, vec.V{X: 0.09}).Paint(paper()),
			slab(0.02, 0.26, 0, 0.41, 0.01).Move(0.36, 0, 0), slab(0.03, 0.1, 0.13, 0.17, 0.012).Move(0.4, 0, 0).Paint(iron()),
			slab(0.01, 0.08, 0.25, 0.32, 0).Move(0.38, 0, 0).Paint(paper()),
		).Paint(paint.Seeded(int(z*9))).Move(out, 0, z)
	}
	return sdf.Union(slab(0.35, 0.32, 0, 1.55, 0.015).Cut(slab(0.35, 0.28, 0.08, 1.5, 0).Move(0.04, 0, 0).Paint(soot())).Paint(paint),
		drawer(0.1, 0.04), drawer(0.57, 0.12*open), drawer(1.04, 0.48*open), placard(0.13, 0.17, 0x4c4438).RotY(-90).RotZ(20).Move(0, 0, 1.56))
}

func dumpster(open float64) sdf.Shape {
	const half = 1.0
	roll := newDice(3)
	paint := streaked(enamel(0x4c6438, 0.5), 1.2)
	profile := sdf.Outline{{-0.6, 0.16}, {0.42, 0.16}, {0.6, 0.6}, {0.6, 1.08}, {-0.6, 1.34}}
	lid := func(y, angle float64) sdf.Shape {
		return sdf.Union(sdf.Box(0.64, 0.48, 0.02, 0.01), sdf.Box(0.56, 0.03, 0.03, 0.015).Move(0, -0.3, 0.02).Repeat(3, vec.V{Y: 0.3})).
			Paint(enamel(0x444840, 0.35).Seeded(int(4*y+4))).Move(0.62, y, 0).RotY(12-angle).Move(-0.6, 0, 1.39)
	}
	return sdf.Union(
		sdf.Extrude(profile, half, 0.02).Cut(slab(0.54, half-0.05, 0.7, 2, 0).Paint(dimmed(rust(), 0.4))).Paint(lettered(paint, 0xa09878, "REFUSE", 0, 0.8, 0.06)),
		sdf.Box(0.04, half+0.03, 0.04, 0.01).Move(0.62, 0, 1.05).Paint(paint),
		sdf.Box(0.45, 0.06, 0.08, 0.01).Cut(sdf.Box(1, 0.03, 0.05, 0)).Move(0, half+0.06, 0.8).MirrorY().Paint(paint),
		fourCorners(sdf.Cylinder(0.1, 0.04, 0.02).RotX(90).Move(0, 0, 0.1).Paint(iron()), 0.38, 0.85),
		lid(-0.5, 108*open), lid(0.5, 4+96*open*open),
		bag(roll, 0x504838).RotY(20).Move(-0.2, -0.4, 0.98), bag(roll, 0x8c8468).RotZ(50).Move(-0.1, 0.4, 0.95), bottle(0x34582c).Move(0.68, 0.7, 0),
	)
}
