package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	scrapFace = -0.1
	postColor = 0x58452f
)

func scrapStyle() style {
	return style{
		name: "scrap", openings: named(doorwayName, windowName, breachName), bulge: 8,
		build: wall.scrap, pier: style.scrapPost, least: slab(0.025, wallHeight-0.1),
	}
}

func (w wall) scrap(from, to int) sdf.Shape {
	left, right := float64(from)*w.axis.step, float64(to)*w.axis.step
	lining := slab(0.04, wallHeight-0.06)(left, right).Paint(material.Plain(material.RGB(0x201812), 0))
	rail := func(y, z, half float64) sdf.Shape {
		return sdf.Block(vec.New(left, y-half, z-0.06), vec.New(right, y+half, z+0.06), 0.015).
			Paint(w.repeating(level(0x745c3e, 1)))
	}
	skin := sdf.Union(lining, rail(0.06, wallHeight-0.06, 0.12), w.bays(from, to, w.patchwork))
	trim := w.bays(from, to, func(b bay) sdf.Shape {
		switch {
		case b.cleared:
		case b.phase%4 == 1:
			return pole(vec.New(0, -0.22, -0.1), vec.New(b.between(0, -0.1, 0.1), -0.2, wallHeight+0.06), 0.085, postColor, b.phase)
		case b.phase == 3 || b.phase == 6:
			return roadSign(b.phase/6+2*w.axis.index, w.axis).RotY(b.between(1, -14, 14)).Move(0.05, -0.21, b.between(2, 1.2, 2.3))
		}
		return sdf.Shape{}
	})
	switch w.opening.name {
	case doorwayName:
		return sdf.Union(skin.Cut(doorway().hole), trim, scrapDoorFrame())
	case windowName:
		return sdf.Union(skin.Cut(through(0.58, 1.25, 2.2)), trim, scrapWindow(dice(w.phase)))
	case breachName:
		return sdf.Union(skin.Cut(raggedArch(0.7, 2.5, 0.3, w.phase)), trim, wreckage(dice(w.phase+30)))
	}
	return sdf.Union(skin, trim)
}

// patchwork covers a hex with sheets and planks, each lapped over the one below.
func (w wall) patchwork(b bay) sdf.Shape {
	half := w.axis.step/2 + 0.05
	levels := [...]float64{0, b.between(3, 0.8, 1.5), b.between(4, 1.9, 2.6), wallHeight + b.between(5, -0.02, 0.14)}
	var parts []sdf.Shape
	for n := range 3 {
		d, foot, top := b.sub(n), levels[n]-0.1, levels[n+1]
		y := scrapFace - 0.02*float64(n) - 0.03*float64(b.phase%2)
		if d.roll(0) > 0.24 {
			sheet := tinSheet(d, half, (top-foot)/2)
			parts = append(parts, sheet.RotX(-2).RotY(d.between(1, -4, 4)).Move(0, y, (foot+top)/2))
			continue
		}
		for k := range 4 {
			x, color := half*(float64(k)-1.5)/2, [...]uint32{0x8a6e4b, 0x6b5338, 0x7d705a}[int(3*d.roll(k+2))]
			parts = append(parts, board(vec.New(x, y, foot-0.1*d.roll(k+6)), vec.New(x+d.between(k+10, -0.03, 0.03), y, top+0.08*d.roll(k)), half/4-0.016, color, int(d)+k))
		}
	}
	if b.phase%3 == 1 {
		z := b.between(6, 0.5, 1.2) + 1.6*float64(b.phase%2)
		parts = append(parts, board(vec.New(-half, -0.2, z), vec.New(half, -0.2, z+b.between(7, -0.25, 0.25)), 0.08, 0x8a7250, b.phase))
	}
	return sdf.Union(parts...)
}

// tinSheet is corrugated iron, centred on the origin. The ribs are painted, as they are five pixels apart.
func tinSheet(d dice, halfWidth, halfHeight float64) sdf.Shape {
	paints := [...]uint32{0x8d897c, 0x77756c, 0x9a9280, 0x566e6a, 0x8a4a36, 0x6c7450, 0x6e5a46, 0xa08c58}
	tin := material.RustedPaint(material.RGB(paints[int(d.roll(20)*float64(len(paints)))]), d.between(21, 0, 0.4)+0.6*vec.Ramp(0.7, 0.8, d.roll(23))).
		Scaled(2.6).Seeded(int(d) % 97).Grimy(0.65)
	sideways := d.roll(22) < 0.15
	return sdf.Box(halfWidth, 0.02, halfHeight, 0.005).Paint(func(at material.Point) material.Surface {
		s, across := tin(at), at.P.X/0.19
		if sideways {
			across = at.P.Z / 0.15
		}
		edge := min(halfWidth-math.Abs(at.P.X), halfHeight-math.Abs(at.P.Z))
		s.Color = s.Color.Mix(material.RGB(0x4c2e1c), 0.7*vec.Ramp(0.14, 0, edge)).Scale(0.85 + 0.33*math.Sin(2*math.Pi*across))
		return s
	})
}

func (s style) scrapPost(mask int) sdf.Shape {
	post := sdf.Box(0.21, 0.21, wallHeight/2+0.1, 0.04).Move(0, 0, wallHeight/2).Paint(upright(postColor, mask))
	straps := sdf.Box(0.225, 0.225, 0.05, 0.03).Repeat(3, vec.V{Z: 1.15}).Move(0, 0, 0.55).Paint(material.Rust())
	return sdf.Union(post, straps, s.stubs(mask))
}

func scrapDoorFrame() sdf.Shape {
	post := sdf.Block(vec.New(doorHalfWidth, -0.24, 0), vec.New(doorHalfWidth+0.15, 0.08, doorHeight+0.25), 0.02)
	return sdf.Union(post.MirrorX().Paint(upright(0x80684a, 4)),
		sdf.Box(0.86, 0.18, 0.1, 0.015).Paint(level(0x8a7250, 6)).RotY(2).Move(0, -0.1, doorHeight+0.1))
}

// scrapWindow is a barred hatch under a tin visor.
func scrapWindow(d dice) sdf.Shape {
	const y, color = -0.21, 0x96805c
	bars := sdf.Rod(vec.V{Z: 1.2}, vec.V{Z: 2.25}, 0.022).Repeat(3, vec.V{X: 0.29}).Move(-0.29, -0.1, 0).Paint(material.Rust())
	return sdf.Union(bars, board(vec.New(0.62, y, 1.1), vec.New(0.62, y, 2.3), 0.06, color, 1).MirrorX(),
		sdf.Box(0.74, 0.19, 0.04, 0.01).Move(0, -0.14, 1.23).Paint(level(color, 2)),
		tinSheet(d, 0.76, 0.2).RotX(-50).Move(0, -0.3, 2.38))
}

// wreckage is the sheets and planks that were torn out of a breach.
func wreckage(d dice) sdf.Shape {
	return sdf.Union(
		tinSheet(d, 0.2, 0.6).RotX(-18).RotY(-10).Move(-0.85, -0.36, 0.55),
		tinSheet(d.sub(1), 0.4, 0.3).RotX(-86).RotZ(d.between(0, -30, 30)).Move(0.6, -0.45, 0.04),
		board(vec.New(-0.85, -0.22, 2.2), vec.New(0.3, -0.22, 2.75), 0.07, 0x8a7250, 1),
		board(vec.New(0.95, -0.24, 0), vec.New(0.72, -0.24, d.between(1, 1.2, 1.9)), 0.07, 0x8a7250, 2))
}

func scrapDoor() door {
	const width = 2 * doorHalfWidth
	red := material.RustedPaint(material.RGB(0xa04a34), 0.4).Grimy(0.6)
	leaf := sdf.Union(
		tinSheet(3, doorHalfWidth, doorHeight/2-0.01).Move(doorHalfWidth, 0.03, doorHeight/2),
		sdf.Box(0.46, 0.04, 0.42, 0.02).Paint(red).RotY(4).Move(doorHalfWidth, 0.03, 1.72),
		sdf.Box(0.2, 0.05, 0.04, 0).Move(doorHalfWidth, 0.03, 1.85).Paint(material.Plain(material.RGB(0x100d0a), 0)),
		board(vec.New(0, -0.02, 0.25), vec.New(width, -0.02, 0.28), 0.08, 0x96805c, 1),
		board(vec.New(0, -0.02, 1.2), vec.New(width, -0.02, 1.16), 0.08, 0x96805c, 2),
		board(vec.New(0.08, -0.02, 0.3), vec.New(width-0.08, -0.02, 1.15), 0.065, 0x8a7250, 3),
		sdf.Torus(0.09, 0.025).RotY(90).Move(width-0.14, -0.03, 1.1).Paint(iron()))
	return door{"scrap_door", scrapStyle().around(scrapDoorFrame()), hinged(leaf, -0.22)}
}
