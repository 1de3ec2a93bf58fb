package props

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// onGround renders a mark with no thickness, given what lies at each point of the floor.
func onGround(reach float64, mark func(p vec.V) render.Sample) *sprite.Picture {
	pixels := int(reach * 32)
	return render.Image(image.Rect(-pixels, -pixels/2, pixels, pixels/2), func(x, y float64) render.Sample {
		return mark(onFloor(x, y))
	})
}

func roadLine() sprite.Sprite {
	dash := func(turn vec.Rotation) *sprite.Picture {
		return onGround(1.3, func(floor vec.V) render.Sample {
			p := turn.Undo(floor)
			wear := noise.Fractal(p.Scale(6).Add(vec.All(2)), 3) + 0.25*vec.Ramp(0.8, 1.05, math.Abs(p.Y)) + 0.12*vec.Ramp(0.06, 0.12, math.Abs(p.X))
			if !near(p.X, 0, 0.12) || !near(p.Y, 0, 1.02) || wear > 0.76 || noise.Cells(p.Scale(1.8)).Edge < 0.03 {
				return render.Sample{}
			}
			paint := material.RGB(0xb4943c).Mix(material.RGB(0x64583c), vec.Ramp(0.4, 0.85, wear))
			return render.Sample{Solid: true, Color: paint.Scale(0.75 + 0.4*noise.Value(p.Scale(24)))}
		})
	}
	return twoWays(dash(vec.Identity()), dash(vec.RotZ(quarterTurn)))
}

func pebbles(look uint64) sdf.Shape {
	roll := newDice(27 + look)
	return sdf.Union(gravel(roll, 7, 0.05, 0.5, 0.14), gravel(roll, 26, 0.15, 0.85, 0.07))
}

func litter(look uint64) sdf.Shape {
	roll := newDice(19 + look)
	newsprint := marked(material.Cloth(material.RGB(0x9c9070)), 0x6c6450, 0.2, func(at material.Point) bool {
		return near(math.Abs(at.P.Y), 0.12, 0.09) && writing(at.P.Y, at.P.X, 0.13)
	})
	page := func(x, y float64) sdf.Shape {
		return sdf.Box(x, y, 0.008, 0).Paint(newsprint).Displace(0.014, lumps(6)).RotX(4).Move(0, 0, 0.035)
	}
	parts := []sdf.Shape{
		page(0.2, 0.26).RotZ(20).Move(-0.1, -0.2, 0), page(0.11, 0.14).RotZ(-40).Move(0.3, 0.55, 0),
		stone(roll, 0.09, 12).Move(-0.45, 0.35, 0.04).Paint(paper()),
		tin(0.065, 0.17, 0x8c4028).RotX(90).RotZ(-20).Move(0.42, -0.2, 0.05),
		post(0.08, 0, 0.04).Move(0.1, -0.68, 0).Paint(chrome()), tin(0.06, 0.15, 0x50646c).RotX(90).RotZ(70).Move(-0.5, -0.5, 0.04),
		bottle(0x5c3414).RotX(90).RotZ(150).Move(0.05, 0.12, 0.05),
		board(xyz(-0.6, -0.05, 0.02), xyz(-0.25, 0.7, 0.02), vec.V{Z: 1}, 0.08, 0.03, 0x6c5838),
	}
	// Each look keeps other pieces, turned another way.
	first := int(look) * 3 % len(parts)
	parts = append(parts[first:], parts[:first]...)[:3+look%3]
	for range 10 {
		shard := material.Plain(material.RGB(roll.pick(0x6c3c14, 0x40603c, 0xa09478, 0x302820)), 0.7)
		parts = append(parts, stone(roll, roll.between(0.025, 0.05), 6).At(polar(roll.between(0.2, 0.85), roll.about(180), 0)).Paint(shard))
	}
	return sdf.Union(parts...).RotZ(roll.about(180))
}

func rug() sdf.Shape {
	const halfX, halfY = 0.85, 1.3
	const madder, indigo, cream = 0x74302a, 0x2e3c48, 0xa89468
	weave := func(at material.Point) material.Surface {
		x, y := math.Abs(at.P.X), math.Abs(at.P.Y)
		inset, lozenge := min(halfX-x, halfY-y), x/0.5+y/0.85
		dye := uint32(madder)
		switch {
		case near(inset, 0.08, 0.02), near(inset, 0.29, 0.02), near(lozenge, 0.95, 0.06), lozenge < 0.2:
			dye = cream
		case near(inset, 0.185, 0.045) && vec.Fract((x+y)*4) < 0.4:
			dye = 0x9c6c38
		case near(inset, 0.185, 0.1), near(lozenge, 0.7, 0.2), near(lozenge, 1.55, 0.08) && inset > 0.3:
			dye = indigo
		}
		trodden := noise.Fractal(at.P.Scale(4), 4) + 0.18*vec.Ramp(0.5, 0, math.Abs(at.P.X-0.4*at.P.Y-0.15))
		color := material.RGB(dye).Mix(material.RGB(0x70604a), 0.85*vec.Ramp(0.52, 0.74, trodden))
		return material.Surface{Color: color.Scale(0.65 + 0.6*noise.Value(at.P.Scale(26)))}
	}
	roll := newDice(2)
	torn := sdf.Union(sdf.Sphere(0.26).Move(halfX+0.06, -halfY+0.05, 0), sdf.Sphere(0.1).Move(-0.35, 0.7, 0)).Displace(0.04, lumps(10))
	parts := []sdf.Shape{sdf.Blend(0.08, sdf.Box(halfX, halfY, 0.025, 0.01), sdf.Capsule(xyz(0.8, 0.6, 0.01), xyz(0, 0.95, -0.02), 0.055, 0.03)).
		Cut(torn).Paint(material.Material(weave).Grimy(0.3))}
	for x := -halfX + 0.03; x < halfX-0.25; x += roll.between(0.07, 0.14) {
		parts = append(parts, sdf.Tube(0.014, xyz(x, halfY, 0.012), xyz(x+roll.about(0.04), halfY+roll.between(0.06, 0.13), 0.012)).MirrorY().Paint(paper()))
	}
	return sdf.Union(parts...)
}
