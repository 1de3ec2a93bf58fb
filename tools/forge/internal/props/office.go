package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const mahogany = 0x643c28

// sheet is a typed page that lies on z = 0.
func sheet(roll dice) sdf.Shape {
	page := marked(material.Cloth(material.RGB(roll.pick(0xc8bc98, 0xb8aa86, 0xd0c8b0))), 0x5c5444, 0.3, func(at material.Point) bool {
		return near(at.P.Y, 0, 0.09) && near(at.P.X, 0, 0.13) && writing(at.P.Y, at.P.X, 0.1)
	})
	return slab(0.17, 0.125, 0, roll.between(0.01, 0.025), 0).Paint(page).RotZ(roll.about(35))
}

// bundle is a pile of papers tied with red tape.
func bundle(roll dice, height float64) sdf.Shape {
	leaves := shaded(material.Cloth(material.RGB(roll.pick(0xc0b490, 0xa89468, 0xb8aa86))), func(at material.Point) float64 {
		return 0.55 + 0.7*noise.Hash(int(at.P.Z*28), int(height*100), 3)
	})
	taped := marked(leaves, 0x943024, 0, func(at material.Point) bool { return near(at.P.Y, 0, 0.022) || near(at.P.X, 0, 0.022) })
	return slab(0.18, 0.14, 0, height, 0.012).Paint(taped).RotZ(roll.about(12))
}

func longTable() sdf.Shape {
	const top, half = 0.92, 2.2
	roll, wood := newDice(4), timber(mahogany)
	baize := marked(fabric(0x3c5840), 0x6c5c3c, 0.85, everywhere)
	leg := sdf.Union(post(0.06, 0, top-0.1), sdf.Ellipsoid(0.12, 0.12, 0.17).Move(0, 0, 0.52), post(0.1, 0, 0.09), post(0.09, 0.22, 0.27)).Paint(wood)
	glass := material.Plain(material.RGB(0x8cacac), 0.9)
	carafe := sdf.Union(sdf.Blend(0.05, sdf.Ellipsoid(0.13, 0.13, 0.12).Move(0, 0, 0.12), post(0.04, 0.1, 0.4)), sdf.Torus(0.05, 0.018).Move(0, 0, 0.4)).Paint(banded(glass, 0x5c4424, 0.06, 0.05))
	gavel := sdf.Union(sdf.Rod(xyz(-0.08, 0, 0.05), xyz(0.08, 0, 0.05), 0.05), sdf.Tube(0.02, xyz(0, 0, 0.05), xyz(0, -0.3, 0.02))).Paint(timber(0xa07a48))
	parts := []sdf.Shape{
		slab(0.72, half, top-0.09, top, 0.035).Paint(timber(mahogany + 0x180c04).Turned(vec.RotX(90))),
		slab(0.45, half-0.28, top-0.02, top+0.004, 0).Paint(dimmed(brass(), 0.6)), slab(0.42, half-0.31, top-0.02, top+0.008, 0).Paint(baize),
		slab(0.6, half-0.14, top-0.24, top-0.08, 0.01).Paint(dimmed(wood.Turned(vec.RotX(90)), 0.7)),
		leg.Move(0.54, -1.95, 0).Repeat(4, vec.V{Y: 1.3}).MirrorX(),
		sdf.Union(post(0.26, 0, 0.025).Paint(chrome()), carafe, post(0.045, 0, 0.14).Move(0.12, -0.17, 0.02).Paint(glass)).Move(0, 0.1, top),
		gavel.RotZ(50).Move(0, 1.85, top), bundle(roll, 0.24).Move(-0.2, -1.7, top), bundle(roll, 0.12).Move(-0.1, 1.2, top),
		book(0x6c2c20).RotZ(20).Move(-0.05, -0.8, top), mug(0xb8b4a0).Move(0.55, 0.95, top),
		sheet(roll).Move(0.85, -0.5, 0), sheet(roll).Move(0.7, -0.85, 0), sheet(roll).Move(0.8, 1.2, 0),
	}
	for i := range 7 {
		side := float64(1 - 2*(i%2))
		parts = append(parts, sheet(roll).Move(side*roll.between(0.36, 0.5), -1.65+0.53*float64(i)+roll.about(0.12), top+0.005))
	}
	return sdf.Union(parts...)
}

// files is a shelf's worth of box files and bundles, along y on z = 0.
func files(roll dice, half float64) sdf.Shape {
	var parts []sdf.Shape
	color := uint32(0x6c3424)
	for y := -half; y < half-0.12; {
		switch kind := roll.IntN(10); {
		case kind < 2 && y < half-0.32:
			parts = append(parts, bundle(roll, roll.between(0.12, 0.32)).Move(0.13, y+0.17, 0))
			y += 0.34
		case kind == 2:
			y += 0.13
		default:
			if kind < 6 {
				color = roll.pick(0x7c3424, 0x3c5444, 0x3c4c60, 0x947848, 0x4c4038)
			}
			spine := marked(dimmed(fabric(color), roll.between(0.7, 1.3)), 0xd0c4a0, 0.1, func(at material.Point) bool {
				return near(at.P.Z, 0.23, 0.04) && near(at.P.Y, 0, 0.036)
			})
			parts = append(parts, slab(0.16, 0.052, 0, roll.between(0.32, 0.38), 0.012).Paint(spine).RotX(roll.about(5)).Move(roll.between(0.08, 0.15), y+0.06, 0))
			y += 0.125
		}
	}
	return sdf.Union(parts...)
}

func stockedBookcase(seed uint64, half float64) sdf.Shape {
	const height = 2.6
	roll, wood := newDice(seed+20), timber(mahogany+0x080808)
	level := wood.Turned(vec.RotX(90))
	parts := []sdf.Shape{
		slab(0.02, half-0.02, 0, height, 0).Move(-0.27, 0, 0).Paint(dimmed(wood, 0.4)), slab(0.3, 0.035, 0, height, 0.01).Move(0, half-0.04, 0).MirrorY().Paint(wood),
		slab(0.32, half, 0, 0.18, 0.01).Paint(level), slab(0.34, half, height-0.06, height+0.05, 0.02).Paint(level),
		bundle(roll, 0.2).Move(0, roll.between(-0.6, -0.2), height+0.05), bundle(roll, 0.1).Move(0.05, roll.between(0.2, 0.6), height+0.05), sheet(roll).Move(0.45, roll.about(0.6), 0),
	}
	for i := range 5 {
		z := 0.19 + 0.48*float64(i)
		parts = append(parts, slab(0.3, half-0.04, z-0.05, z, 0.005).Paint(dimmed(level, 1.3)), files(roll, half-0.09).Move(0, 0, z))
	}
	return sdf.Union(parts...)
}

// bookcase is as wide as two columns of hexes.
func bookcase() sdf.Shape { return stockedBookcase(0, 0.866) }

// restocked fills a bookcase afresh for each direction, and widens the turned
// ones to two rows of hexes, so that a line of them has no gaps or repeats.
func restocked(first sdf.Shape) sprite.Sprite {
	return sprite.Sprite{Runs: [6][]sprite.Frame{
		sprite.Frames(standing(first)), sprite.Frames(standing(stockedBookcase(1, 0.866))), sprite.Frames(standing(stockedBookcase(2, 0.866))),
		sprite.Frames(standing(stockedBookcase(3, 1).RotZ(quarterTurn))), sprite.Frames(standing(stockedBookcase(4, 1).RotZ(quarterTurn))),
		sprite.Frames(standing(stockedBookcase(5, 1).RotZ(quarterTurn))),
	}}
}

func noticeBoard() sdf.Shape {
	const oak = 0x6c5034
	roll, out := newDice(6), vec.V{X: 1}
	parts := []sdf.Shape{
		sdf.Union(board(vec.V{}, vec.V{Z: 2.2}, out, 0.1, 0.12, oak), board(xyz(-0.3, 0, 0.05), xyz(0.3, 0, 0.05), vec.V{Y: 1}, 0.1, 0.1, oak)).Move(0, 0.8, 0).MirrorY(),
		slab(0.02, 0.78, 0.8, 2, 0).Paint(fabric(0x3c4c38)), board(xyz(0.03, -0.8, 0.8), xyz(0.03, 0.8, 0.8), out, 0.09, 0.12, oak),
		slab(0.05, 0.8, 1.92, 2.24, 0.01).Paint(lettered(timber(0x44301f), 0xe0c880, "NOTICES", 0, 2.07, 0.048)), slab(0.09, 0.92, 2.24, 2.3, 0.01).Paint(timber(oak)),
		sheet(roll).Move(0.35, -0.25, 0),
	}
	for i := range 8 {
		notice := sdf.Union(sheet(roll).RotY(90), sdf.Sphere(0.022).Move(0.03, 0, 0.13).Paint(enamel(0xb03820, 0)))
		if i == 5 {
			notice = placard(0.18, 0.24, 0xa02018).RotX(5).Move(0.03, 0, 0.03)
		}
		parts = append(parts, notice.Move(0.025, -0.54+0.36*float64(i%4)+roll.about(0.04), 1.12+0.5*float64(i/4)+roll.about(0.08)))
	}
	return sdf.Union(parts...)
}

func pigeonholes() sdf.Shape {
	const half, ledge, cell = 0.84, 0.8, 0.28
	roll, wood := newDice(8), timber(0x8c6840)
	door := sdf.Union(slab(0.02, 0.37, 0.12, 0.68, 0.01).Cut(slab(0.02, 0.28, 0.21, 0.59, 0).Move(0.02, 0, 0).Paint(dimmed(wood, 0.55))).Paint(wood),
		sdf.Sphere(0.035).Move(0.04, -0.31, 0.45).Paint(brass()))
	parts := []sdf.Shape{
		slab(0.3, half, 0, ledge, 0.01).Paint(dimmed(wood, 0.5)), door.Move(0.31, 0.41, 0).MirrorY(), slab(0.37, half+0.05, ledge-0.05, ledge+0.02, 0.015).Paint(wood.Turned(vec.RotX(90))),
		slab(0.1, half, ledge, ledge+5*cell, 0).Move(-0.18, 0, 0).Paint(soot()),
		slab(0.23, 0.022, ledge, ledge+5*cell, 0).Move(-0.06, -half, 0).Repeat(7, vec.V{Y: cell}).Paint(wood),
		slab(0.235, half+0.02, -0.02, 0.025, 0).Move(-0.06, 0, ledge+cell).Repeat(5, vec.V{Z: cell}).Paint(wood.Turned(vec.RotX(90))),
		bundle(roll, 0.16).Move(-0.05, 0.4, ledge+5*cell), sheet(roll).Move(0.5, 0.3, 0),
	}
	for i := range 30 {
		var mail sdf.Shape
		switch roll.IntN(5) {
		case 0:
			mail = sdf.Rod(xyz(-0.1, 0, 0.06), xyz(0.3, roll.about(0.05), 0.07), 0.05)
		case 1:
			mail = slab(0.15, 0.095, 0, roll.between(0.05, 0.14), 0).Move(0.06, 0, 0)
		case 2:
			mail = slab(0.16, 0.02, 0, 0.19, 0).RotX(roll.about(35)).Move(0.1, 0, 0)
		default:
			continue
		}
		parts = append(parts, mail.Paint(fabric(roll.pick(0xd8ccb0, 0xc8bc98, 0xb89860))).Move(0, -half+cell*(float64(i%6)+0.5), ledge+0.025+cell*float64(i/6)))
	}
	return sdf.Union(parts...)
}

// skull faces +x, and is large for its body so that its sockets show.
func skull() sdf.Shape {
	ivory := material.Plain(material.RGB(0xd8ccac), 0.2).Grimy(0.25)
	hollows := sdf.Union(sdf.Sphere(0.052).Move(0.135, 0.068, 0).MirrorY(), sdf.Sphere(0.026).Move(0.165, 0, -0.075)).Paint(soot())
	return sdf.Union(sdf.Blend(0.03, sdf.Ellipsoid(0.17, 0.15, 0.15).Move(0, 0, 0.03), sdf.Box(0.07, 0.075, 0.06, 0.03).Move(0.08, 0, -0.09)).Cut(hollows),
		sdf.Box(0.04, 0.07, 0.03, 0).Move(0.08, 0, -0.17).Paint(soot()), sdf.Box(0.07, 0.07, 0.022, 0.02).RotY(15).Move(0.08, 0, -0.21)).Paint(ivory)
}

func seatedBones() sdf.Shape {
	wood, hide := timber(mahogany), marked(material.Leather(material.RGB(0x70281f)), 0x9c8458, 0.9, everywhere)
	ivory, suit := material.Plain(material.RGB(0xd0c4a4), 0.2), fabric(0x3c4450)
	seat := sdf.Union(
		sdf.Union(post(0.045, 0, 1.85).Move(-0.34, 0, 0), sdf.Sphere(0.07).Move(-0.34, 0, 1.9), post(0.045, 0, 0.82).Move(0.3, 0, 0), slab(0.36, 0.05, 0.8, 0.86, 0.02)).Move(0, 0.38, 0).MirrorY().Paint(wood),
		slab(0.34, 0.37, 0.42, 0.56, 0.05).Paint(hide), slab(0.05, 0.35, 0.6, 1.78, 0.04).Move(-0.33, 0, 0).Paint(hide),
		sdf.Ellipsoid(0.05, 0.38, 0.15).Move(-0.34, 0, 1.82).Paint(wood), sdf.Sphere(0.02).Move(-0.28, 0.3, 0.9).Repeat(7, vec.V{Z: 0.13}).MirrorY().Paint(brass()))
	shirt := marked(suit, 0xd0c8b0, 0, func(at material.Point) bool { return at.N.X > 0 && near(at.P.Y, 0, (at.P.Z-0.8)*0.3) })
	tie := marked(shirt, 0xa02818, 0, func(at material.Point) bool { return at.N.X > 0 && at.P.Z > 0.85 && near(at.P.Y, 0, 0.026) })
	hand := sdf.Tube(0.016, xyz(0.2, 0.34, 0.9), xyz(0.37, 0.34, 0.89), xyz(0.41, 0.34, 0.79)).Repeat(3, vec.V{Y: 0.042}).Paint(ivory)
	limbs := sdf.Union(sdf.Tube(0.068, xyz(-0.15, 0.22, 1.18), xyz(-0.1, 0.35, 0.94), xyz(0.17, 0.38, 0.92)).Paint(suit), hand,
		sdf.Tube(0.08, xyz(-0.1, 0.1, 0.62), xyz(0.38, 0.18, 0.63), xyz(0.44, 0.16, 0.34)).Displace(0.012, lumps(14)).Paint(suit),
		sdf.Tube(0.028, xyz(0.44, 0.16, 0.3), xyz(0.46, 0.15, 0.08)).Paint(ivory), sdf.Ellipsoid(0.15, 0.07, 0.06).Move(0.52, 0.16, 0.05).Paint(material.Leather(material.RGB(0x2c221c))))
	return sdf.Union(seat, limbs.MirrorY(), sdf.Box(0.12, 0.22, 0.34, 0.1).Move(-0.14, 0, 0.91).Displace(0.012, lumps(12)).Paint(tie),
		sdf.Tube(0.032, xyz(-0.14, 0, 1.2), xyz(-0.12, -0.02, 1.4)).Paint(ivory), skull().RotX(12).RotY(-12).RotZ(8).Move(-0.08, -0.04, 1.48)).Move(-0.04, 0, 0)
}
