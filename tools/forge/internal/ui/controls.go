package ui

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func trackSlices() nineSlice { return nineSlice{4, noise.Plane{W: 96, H: 4}} }

// sliderTrack is a slit in a steel strip.
func sliderTrack() sprite.Sprite {
	n := trackSlices()
	return sprite.Flat(n.shoot(
		n.within(0, 2.5).raised(-1, 0).Paint(material.Glowing(vec.V{})),
		n.within(0.6, 1.5).rim(2.4).raised(0.4, 0.9).Paint(painted(n.middle, 0x585a4a, 0.55, 401)),
	))
}

// sliderKnob is a ribbed grip with an index line: up, under the pointer and held.
func sliderKnob() sprite.Sprite {
	const width, height = 13, 20
	knob := func(color uint32, index material.Material) *sprite.Picture {
		ribs := sdf.Box(width, 0.5, 0.9, 0).Move(0, 5.5, 3).Repeat(4, vec.V{Y: 3}).Paint(metal(0x382c18))
		return shoot(sdf.Union(
			oblong(0, 0, width, height, 2.5).raised(-2, 0).Paint(soot()),
			oblong(1, 1, width-1, height-1, 2).raised(3, 1.8).Paint(metal(color)).Cut(ribs),
			oblong(6, 3, 7, height-3, 0).raised(3.1, 0).Paint(index),
		), image.Rect(0, 0, width, height))
	}
	return sprite.Flat(
		knob(0x8c7444, material.Plain(material.RGB(0x681c10), 0)),
		knob(0xb49454, material.Glowing(material.RGB(0xd8c890))),
		knob(0x74603a, material.Glowing(material.RGB(amber))),
	)
}

// toggle is a bat switch: thrown left and dark, then thrown right and lit.
func toggle() sprite.Sprite {
	const width, height, pivot, middle = 40, 20, 14.5, 10
	thrown := func(reach float64, lens material.Material) *sprite.Picture {
		return shoot(sdf.Union(
			oblong(0, 0, width, height, 3).raised(-2, 0).Paint(soot()),
			oblong(1, 1, width-1, height-1, 2.5).raised(0, 1.1).Paint(painted(wide(), 0x363830, 0.55, 411)),
			polygon(arc(pivot, middle, 6, 30, 330, 5)).without(disc(pivot, middle, 2.8)).raised(1.6, 0.8).Paint(brass()),
			disc(pivot, middle, 3).raised(0.2, 0).Paint(soot()),
			sdf.Capsule(vec.New(pivot, middle, 1), vec.New(pivot+reach, middle, 5), 1.4, 2.7).Paint(metal(0xb8b4a0)),
			sdf.Union(sdf.Torus(4, 1).Paint(bareSteel()), sdf.Sphere(3.3).Paint(lens)).Move(32.5, middle, 0),
		), image.Rect(0, 0, width, height))
	}
	return sprite.Flat(thrown(-9, deadLens()), thrown(9, lamp(signalGreen)))
}

// roundButton is a red plunger in a steel collar: up, under the pointer and down.
func roundButton() sprite.Sprite {
	const radius = 9
	plunger := func(color uint32, size, z, glow float64) *sprite.Picture {
		red := material.RGB(color)
		bakelite := func(at material.Point) material.Surface {
			return material.Surface{Color: red.Scale(0.7 + 0.5*noise.Value(at.P.Scale(0.6))), Gloss: 0.7, Glow: red.Scale(glow)}
		}
		return shoot(sdf.Union(
			disc(0, 0, radius).raised(-3, 0).Paint(soot()),
			sdf.Torus(7, 1.3).Paint(bareSteel()),
			sdf.Ellipsoid(size, size, 3).Move(0, 0, z).Paint(bakelite),
		).Move(radius, radius, 0), image.Rect(0, 0, 2*radius, 2*radius))
	}
	return sprite.Flat(plunger(0x942414, 5.3, 1, 0.05), plunger(0xb8341a, 5.3, 1, 0.4), plunger(0x801c10, 4.6, -2.8, 0.25))
}

// arrows are keys that point up, down, left and right, each released and then pressed.
func arrows() sprite.Sprite {
	const size = 18
	key := func(turn, top, shift float64, color uint32, mark material.Material) *sprite.Picture {
		head := polygon(sdf.Outline{{0, -3.4}, {4.8, 2}, {-4.8, 2}}).raised(top+0.4, 0).RotZ(turn)
		return shoot(sdf.Union(
			oblong(0, 0, size, size, 2.5).raised(-4, 0).Paint(soot()),
			oblong(0, 0, size, size, 2.5).rim(1.1).raised(0, 0.5).Paint(painted(wide(), 0x3c3c34, 0.5, 421)),
			oblong(2, 2, size-2, size-2, 2).raised(top, 1.6).Paint(painted(wide(), color, 0.2, 431)),
			head.Move(size/2+shift, size/2+shift, 0).Paint(mark),
		), image.Rect(0, 0, size, size))
	}
	var frames []*sprite.Picture
	for _, turn := range []float64{0, 180, -90, 90} {
		frames = append(frames,
			key(turn, 2.5, 0, 0x3a3b32, material.Plain(material.RGB(0xb8a060), 0)),
			key(turn, -2, 1, 0x24241f, material.Glowing(material.RGB(amber))))
	}
	return sprite.Flat(frames...)
}
