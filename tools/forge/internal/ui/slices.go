package ui

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// nineSlice is the layout of a part whose edges and middle are tiled. Its
// finishes repeat over the middle, which is what makes it wrap.
type nineSlice struct {
	border float64
	middle noise.Plane
}

func plateSlices() nineSlice  { return nineSlice{16, noise.Plane{W: 384, H: 192}} }
func screenSlices() nineSlice { return nineSlice{10, noise.Plane{W: 192, H: 128}} }
func buttonSlices() nineSlice { return nineSlice{6, noise.Plane{W: 168, H: 18}} }
func tagSlices() nineSlice    { return nineSlice{3, noise.Plane{W: 64, H: 16}} }

func (n nineSlice) size() (width, height float64) {
	return n.middle.W + 2*n.border, n.middle.H + 2*n.border
}

// within returns the part's outline, moved in by inset.
func (n nineSlice) within(inset, round float64) profile {
	width, height := n.size()
	return oblong(inset, inset, width-inset, height-inset, round)
}

func (n nineSlice) shoot(parts ...sdf.Shape) *sprite.Picture {
	width, height := n.size()
	return shoot(sdf.Union(parts...), image.Rect(0, 0, int(width), int(height)))
}

// inCorners reflects a shape from the top left corner into all four.
func (n nineSlice) inCorners(shape sdf.Shape) sdf.Shape {
	width, height := n.size()
	return shape.Move(-width/2, -height/2, 0).MirrorX().MirrorY().Move(width/2, height/2, 0)
}

// plate is a steel sheet in a riveted frame.
func plate() sprite.Sprite {
	const rivetPitch, rivetLine, frameTop = 48, 5.5, 2.5
	n := plateSlices()
	width, height := n.size()
	opening := n.within(10, 2)
	// Grime along the frame also hides where the last tile is cut short.
	sheet := shaded(painted(n.middle, olive, 0.42, 1), func(x, y float64) float64 {
		return vec.Mix(0.5, 1, vec.Ramp(0, -6, opening.edge(x, y)))
	})
	first := n.border + rivetPitch/2 + 1.5
	rivets := sdf.Union(
		rivet(first, rivetLine, frameTop).Repeat(int(n.middle.W/rivetPitch), vec.V{X: rivetPitch}).Repeat(2, vec.V{Y: height - 2*rivetLine}),
		rivet(rivetLine, first+8, frameTop).Repeat(int(n.middle.H/rivetPitch), vec.V{Y: rivetPitch}).Repeat(2, vec.V{X: width - 2*rivetLine}),
	)
	gusset := polygon(sdf.Outline{{0.5, 0.5}, {15, 0.5}, {15, 9}, {9, 15}, {0.5, 15}}).raised(3.6, 1)
	return sprite.Flat(n.shoot(
		n.within(0, 0).raised(-1, 0).Paint(soot()),
		n.within(4, 0).raised(0, 0).Paint(sheet),
		n.within(0.6, 1).without(opening).raised(frameTop, 1.5).Paint(painted(n.middle, 0x4e5040, 0.6, 11)),
		rivets.Paint(painted(n.middle, 0x686858, 0.6, 21)),
		n.inCorners(gusset).Paint(painted(wide(), 0x585848, 0.75, 31)),
		n.inCorners(nut(7, 7, 5.6, 4)).Paint(bareSteel()),
	))
}

// screen is a picture tube, sunk behind a bezel and a rubber seal.
func screen() sprite.Sprite {
	n := screenSlices()
	tube := n.within(6, 4)
	bezel := n.within(0.8, 3).raised(3, 1.3).Within(n.within(-9, 0).without(n.within(5.2, 4)).raised(3, 2.2))
	return sprite.Flat(n.shoot(
		n.within(0, 3).raised(-3, 0).Paint(soot()),
		tube.raised(-2, 0).Paint(phosphor(n.middle, tube)),
		bezel.Paint(painted(n.middle, gunmetal, 0.5, 41)),
	))
}

// phosphor is idle green glass, with scanlines and a reflection in its top left corner.
func phosphor(plane noise.Plane, tube profile) material.Material {
	smears := plane.Layer(48, 1, 51)
	return func(at material.Point) material.Surface {
		x, y := at.P.X, at.P.Y
		depth := -tube.edge(x, y)
		glow := material.RGB(0x0e2212).Scale(0.92 + 0.16*smears.Value(x, y))
		if int(y)%2 == 1 {
			glow = material.RGB(0x0a1a0e)
		}
		glint := vec.Ramp(1.2, 0.2, max(depth-2, 2-depth)) * vec.Ramp(10, 8, max(x, y))
		return material.Surface{Glow: glow.Scale(vec.Mix(0.15, 1, vec.Ramp(0, 4, depth))).Along(material.RGB(0x486450), glint)}
	}
}

// button is a key in its well: up, under the pointer, down and lit.
func button() sprite.Sprite {
	n := buttonSlices()
	well := sdf.Union(
		n.within(0, 2.5).raised(-4, 0).Paint(soot()),
		n.within(0, 2.5).rim(1.1).raised(0, 0.5).Paint(painted(n.middle, 0x3c3c34, 0.5, 61)),
	)
	key := func(color uint32, top, bevel float64) sdf.Shape {
		face := painted(n.middle, color, 0, 77).Under(painted(n.middle, 0x646050, 0.5, 72), func(at material.Point) float64 {
			return vec.Ramp(0.97, 0.85, at.N.Z) * vec.Ramp(-2, 2, top)
		})
		return n.within(2, 2).raised(top, bevel).Paint(face)
	}
	backlight := func(color uint32) sdf.Shape {
		return n.within(1, 2).raised(-1, 0).Paint(material.Glowing(material.RGB(color)))
	}
	return sprite.Flat(
		n.shoot(well, key(charcoal, 2.5, 2)),
		n.shoot(well, key(0x403e32, 2.5, 2), backlight(0x7c5c24)),
		n.shoot(well, key(0x24241f, -2.4, 1)),
		n.shoot(well, key(0x48320f, 0, 1.2), backlight(amber)),
	)
}

// tag is a dark label with a brass rim, too thin to be worth modelling.
func tag() sprite.Sprite {
	n := tagSlices()
	width, height := n.size()
	tarnish, outline := n.middle.Layer(5, 5, 81), n.within(0, 2.5)
	picture := sprite.NewPicture(image.Rect(0, 0, int(width), int(height)))
	for row := range int(height) {
		for column := range int(width) {
			x, y := float64(column)+0.5, float64(row)+0.5
			switch depth := -outline.edge(x, y); {
			case depth > 2:
				picture.Set(column, row, sprite.Solid(24, 24, 18))
			case depth > 1:
				shine := 0.8 + 0.35*tarnish.Value(x, y)
				if x > width-2 || y > height-2 {
					shine *= 0.7
				}
				picture.Set(column, row, sprite.Solid(uint8(148*shine), uint8(124*shine), uint8(72*shine)))
			case depth > 0:
				picture.Set(column, row, ink())
			}
		}
	}
	return sprite.Flat(picture)
}
