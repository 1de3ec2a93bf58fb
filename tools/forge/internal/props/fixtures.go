package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func stove() sdf.Shape {
	belly := sdf.Blend(0.06, sdf.Ellipsoid(0.37, 0.37, 0.38).Move(0, 0, 0.66), post(0.27, 0.22, 1.06))
	grate := sdf.Box(0.1, 0.034, 0.085, 0).Move(0.485, -0.1, 0.66).Repeat(3, vec.V{Y: 0.1}).Paint(embers)
	door := sdf.Box(0.08, 0.18, 0.15, 0.035).Move(0.32, 0, 0.66).Cut(grate)
	pot := sdf.Union(
		sdf.Lathe(sdf.Outline{{0, 0}, {0.11, 0}, {0.075, 0.22}, {0, 0.26}}, 0.008),
		sdf.Capsule(xyz(0, 0.08, 0.08), xyz(0, 0.18, 0.22), 0.03, 0.016), sdf.Torus(0.07, 0.015).RotY(90).Move(0, -0.12, 0.13),
	).Paint(enamel(0x7890a0, 0))
	flue := sdf.Union(
		sdf.Tube(0.095, xyz(-0.16, 0, 1.1), xyz(-0.17, 0.02, 2.3), xyz(-0.24, 0.02, 2.46), xyz(-0.5, 0.02, 2.52)),
		sdf.Torus(0.095, 0.02).Move(-0.165, 0.01, 1.45).Repeat(3, vec.V{Z: 0.4}),
	).Cut(sdf.Box(0.1, 0.2, 0.2, 0).Move(-0.58, 0, 2.5)).Paint(enamel(0x484440, 0.3))
	leg := sdf.Tube(0.04, xyz(0.2, 0.2, 0.24), xyz(0.28, 0.28, 0.14), xyz(0.29, 0.29, 0)).MirrorX().MirrorY()
	log := sdf.Rod(xyz(-0.22, 0, 0), xyz(0.22, 0, 0), 0.065).Paint(timber(0x8c6c44).Turned(vec.RotY(90)))
	return sdf.Union(belly, door, leg, flue,
		sdf.Box(0.32, 0.3, 0.04, 0.02).Move(0.04, 0, 0.25), post(0.37, 1.04, 1.1),
		sdf.Union(sdf.Torus(0.37, 0.02).Move(0, 0, 1.07), sdf.Torus(0.32, 0.02).Move(0, 0, 0.42),
			sdf.Tube(0.02, xyz(0.43, 0.15, 0.7), xyz(0.46, 0.16, 0.56))).Paint(chrome()),
		pot.Move(0.18, 0.14, 1.1),
		log.RotZ(8).Move(0.1, -0.46, 0.06), log.RotZ(-6).Move(0.14, -0.6, 0.06), log.RotZ(14).Move(0.1, -0.53, 0.17),
	).Paint(iron()).RotZ(12) // so that the grate shows both ways
}

func lantern() sdf.Shape {
	const seat = 0.58
	var stool []sdf.Shape
	for bearing := -30.0; bearing < 300; bearing += 120 {
		stool = append(stool, sdf.Capsule(polar(0.29, bearing+25, 0), polar(0.16, bearing+25, seat-0.04), 0.03, 0.04),
			sdf.Tube(0.02, polar(0.24, bearing+25, 0.2), polar(0.24, bearing+145, 0.22)))
	}
	lamp := sdf.Union(
		sdf.Cylinder(0.125, 0.05, 0.03).Move(0, 0, 0.05), post(0.06, 0.1, 0.14).Paint(brass()),
		sdf.Ellipsoid(0.095, 0.095, 0.13).Move(0, 0, 0.25).Paint(lampGlow(xyz(0.04, -0.02, 0.25), 0.12)),
		sdf.Lathe(sdf.Outline{{0, 0.37}, {0.1, 0.36}, {0.05, 0.43}, {0.05, 0.48}, {0, 0.49}}, 0.005),
		sdf.Union(sdf.Tube(0.017, xyz(0, 0.11, 0.08), xyz(0, 0.145, 0.16), xyz(0, 0.14, 0.38), xyz(0, 0.04, 0.44)),
			sdf.Tube(0.012, xyz(0, 0.14, 0.38), xyz(0, 0.11, 0.58), xyz(0, 0, 0.65)).Paint(iron())).MirrorY().RotZ(-30),
	).Paint(enamel(0x943424, 0.25))
	return sdf.Union(sdf.Union(stool...).Paint(timber(0x745838)),
		post(0.27, seat-0.07, seat).Displace(0.008, lumps(9)).Paint(timber(0xa07c4c).Turned(vec.RotX(90))), lamp.Scale(1.15).Move(0, 0, seat))
}

// screen shows lines of text in the cycling monitor colours.
func screen(at material.Point) material.Surface {
	const lineHeight = 0.07
	line := int(math.Floor(at.P.Z / lineHeight))
	length := 0.02 + 0.2*noise.Hash(line, 3, 9)
	if near(at.P.Z, 0, 0.16) && at.P.Y > -0.19 && at.P.Y < length && vec.Fract(at.P.Z/lineHeight) < 0.58 {
		return material.Surface{Index: palette.Monitor.At(float64(line) * 0.21)}
	}
	return material.Surface{Color: material.RGB(0x0c1418), Glow: material.RGB(0x102830), Gloss: 0.6}
}

func terminal() sdf.Shape {
	const desk = 0.86
	casing, cabinet := enamel(0x9c9880, 0.2), enamel(0x586458, 0.35)
	vented := func(m material.Material, low, high float64) material.Material {
		return marked(m, 0x141210, 0, func(at material.Point) bool {
			return math.Abs(at.N.Y) > 0.8 && near(at.P.X, -0.03, 0.15) && at.P.Z > low && at.P.Z < high && vec.Fract(at.P.Z*13) < 0.45
		})
	}
	monitor := sdf.Union(
		sdf.Box(0.26, 0.32, 0.27, 0.08).Cut(sdf.Box(0.1, 0.245, 0.195, 0.05).Move(0.3, 0, 0.01).Paint(iron())).Paint(vented(casing, -0.08, 0.16)),
		sdf.Box(0.06, 0.235, 0.185, 0.05).Move(0.18, 0, 0.01).Paint(screen),
	)
	keys := sdf.Box(0.02, 0.022, 0.016, 0.005).Move(-0.07, -0.24, 0.04).Repeat(8, vec.V{Y: 0.068}).Repeat(3, vec.V{X: 0.068}).
		Cut(sdf.Sphere(0.06).Move(0, 0.1, 0.05))
	keyboard := sdf.Union(sdf.Box(0.13, 0.31, 0.03, 0.012).Paint(material.Rubber()), keys.Paint(paper()))
	dial := sdf.Union(sdf.Torus(0.065, 0.016).Paint(steel()), post(0.06, -0.01, 0.008).Paint(paper())).RotY(90)
	return sdf.Union(
		sdf.Block(xyz(-0.34, -0.4, 0.04), xyz(0.28, 0.4, desk), 0.03).Cut(sdf.Box(0.08, 0.3, 0.17, 0.01).Move(0.28, 0, 0.3).Paint(soot())).
			Paint(vented(cabinet, 0.2, 0.65)),
		sdf.Box(0.012, 0.17, 0.17, 0.005).RotX(8).RotY(-10).Move(0.32, 0.16, 0.2).Paint(cabinet),
		sdf.Tube(0.018, sag(xyz(0.25, -0.25, 0.44), xyz(0.27, -0.02, 0.42), 0.22)...).Paint(material.Plain(material.RGB(0xb04028), 0.3)),
		sdf.Tube(0.024, xyz(-0.2, -0.3, 1.05), xyz(-0.22, -0.46, 0.85), xyz(-0.2, -0.45, 0.1), xyz(0, -0.56, 0.02), xyz(0.25, -0.5, 0.02)).Paint(material.Rubber()),
		dial.Move(0.285, -0.2, 0.62), sdf.Sphere(0.03).Move(0.28, 0.05, 0.62).Repeat(3, vec.V{Y: 0.1}).Paint(brass()),
		monitor.RotY(-8).Move(-0.1, 0, desk+0.3), keyboard.RotY(12).Move(0.3, 0, desk+0.02),
	)
}

// hatch is a shaft through the floor. Only what can be seen through its mouth is
// drawn: see sunken.
func hatch() sdf.Shape {
	const oak = 0x745838
	up, rim := vec.V{Z: 1}, hatchHalf+0.05
	gloom := func(m material.Material) material.Material {
		return shaded(m, func(at material.Point) float64 { return 0.02 + 1.2*vec.Ramp(-0.62, 0.1, at.World.Z) })
	}
	shaft := sdf.Block(xyz(-0.56, -0.56, -1.3), xyz(0.56, 0.56, -0.005), 0).Cut(sdf.Box(hatchHalf, hatchHalf, 1.2, 0)).
		Paint(gloom(shaded(masonry(0x6c5c48), func(at material.Point) float64 { return 0.4 + 0.6*vec.Ramp(0.1, 0.3, vec.Fract(at.P.Z*6)) })))
	rungs := sdf.Union(
		sdf.Tube(0.034, xyz(-0.3, 0.24, -1.2), xyz(-0.42, 0.24, 0.3)).MirrorY(),
		sdf.Tube(0.028, xyz(-0.41, -0.24, 0.14), xyz(-0.41, 0.24, 0.14)).Repeat(5, xyz(0.02, 0, -0.22)),
	).Paint(func(at material.Point) material.Surface {
		s := gloom(material.Wood(material.RGB(0x8c7048)))(at)
		s.Glow = s.Color.Scale(0.3)
		return s
	})
	lid := sdf.Union(
		boarding(xyz(-0.5, 0, 0), xyz(-0.5, 0.95, 0), vec.V{X: 1}, 5, 0.05, oak+0x101008),
		sdf.Box(0.04, 0.42, 0.012, 0).Move(0.3, 0.36, 0.035).MirrorX().Paint(iron()),
		sdf.Torus(0.07, 0.018).Move(0, 0.76, 0.045).Paint(steel()),
	)
	return sdf.Union(shaft, rungs, lid.RotX(5).Move(0, rim+0.07, 0.05),
		board(xyz(rim, -rim-0.06, 0.02), xyz(rim, rim+0.06, 0.02), up, 0.12, 0.05, oak).MirrorX(),
		board(xyz(-rim, rim, 0.02), xyz(rim, rim, 0.02), up, 0.12, 0.045, oak).MirrorY(),
	)
}

// hatchHalf is how far the hatch's mouth reaches from its middle.
const hatchHalf = 0.48

// sunken renders a model that goes below the floor through the hatch's mouth.
func sunken(model sdf.Shape) sprite.Sprite {
	return twoWays(throughMouth(model), throughMouth(model.RotZ(quarterTurn)))
}

func throughMouth(model sdf.Shape) *sprite.Picture {
	picture := render.Model(model, render.Options{})
	below := render.Model(model, render.Options{Ground: render.NoGround, Rect: picture.Rect})
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if p := onFloor(float64(x)+0.5, float64(y)+0.5); near(p.X, 0, hatchHalf+0.03) && near(p.Y, 0, hatchHalf+0.03) {
				picture.Set(x, y, below.At(x, y))
			}
		}
	}
	return picture
}

// onFloor returns the point of the ground that is seen at a pixel.
func onFloor(x, y float64) vec.V {
	origin, dir := render.Game().Ray(x, y)
	return origin.Along(dir, -origin.Z/dir.Z)
}

// ladder leans back toward -x and reaches the next floor.
func ladder() sdf.Shape {
	const height, ash = 3.4, 0x70502e
	roll, out := newDice(5), vec.V{X: 1}
	along := func(y, z float64) vec.V { return xyz(0.22-0.55*z/height, y, z) }
	parts := []sdf.Shape{
		board(along(-0.3, 0), along(-0.27, height), out, 0.09, 0.11, ash),
		board(along(0.3, 0), along(0.27, height-0.08), out, 0.09, 0.11, ash),
	}
	for i := range 9 {
		z := 0.32 + 0.35*float64(i)
		a, b := along(-0.36, z+roll.about(0.025)).Along(out, 0.06), along(0.36, z+roll.about(0.025)).Along(out, 0.06)
		switch i {
		case 3:
			lashing := sdf.Box(0.075, 0.05, 0.06, 0.03).At(along(0.29, z)).Move(0.025, 0, 0).MirrorY()
			parts = append(parts, sdf.Rod(a, b, 0.032).Paint(steel()), lashing.Paint(fabric(0xa89c78)))
		case 6:
			parts = append(parts, board(a, a.Mix(b, 0.5).Sub(vec.V{Z: 0.1}), out, 0.075, 0.045, ash))
		default:
			parts = append(parts, board(a, b, out, 0.09, 0.06, ash+0x302818))
		}
	}
	return sdf.Union(parts...)
}
