package walls

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	doorFrames = 8
	doorSwing  = 100 // degrees
)

// door is a leaf and the doorway that it hangs in.
type door struct {
	name string
	// surround is what hides and shades the leaf in every phase.
	surround sdf.Shape
	// pose returns the leaf in the wall's space, from shut at 0 to open at 1.
	pose func(open float64) sdf.Shape
}

func doors() []door {
	return []door{plankDoor(), timberDoor(), scrapDoor(), gate(), mineDoor(), blastDoor()}
}

func plankDoor() door {
	return door{"plank_door", brickStyle().around(doorFrame()), hinged(plankLeaf(), -halfThickness-0.03)}
}

// around sets a door's frame in the least of a wall.
func (s style) around(frame sdf.Shape) sdf.Shape {
	return sdf.Union(s.least(-context, context).Cut(doorway().hole), frame)
}

// hinged swings a leaf about its z axis, which stands at y in the first jamb.
func hinged(leaf sdf.Shape, y float64) func(float64) sdf.Shape {
	return func(open float64) sdf.Shape { return leaf.RotZ(-doorSwing*open).Move(-doorHalfWidth, y, 0) }
}

func (d door) render() sprite.Sprite {
	out := sprite.Sprite{FPS: 15}
	for _, a := range axes() {
		out.Runs[3*a.index] = sprite.Frames(d.frames(a)...)
	}
	return out
}

func (d door) frames(a axis) []*sprite.Picture {
	around := a.place(d.surround)
	cast := render.Shadow(around, a.shadowLight(), a.shadowView(-1, 3))
	frames := make([]*sprite.Picture, doorFrames)
	for i := range frames {
		posed := a.place(d.pose(vec.Ramp(-0.15, 1.1, float64(i)/(doorFrames-1)) * float64(min(i, 1))))
		shadow := render.Shadow(posed, a.shadowLight(), cast.Rect)
		lighten(shadow, cast)
		frames[i] = layer(shadow, amid(posed, around, image.Rect(-56, -90, 56, 28)))
	}
	return frames
}

// plankLeaf is a ledged and braced door with strap hinges.
func plankLeaf() sdf.Shape {
	const planks, width = 5, 2 * doorHalfWidth
	const low, high = 0.45, doorHeight - 0.42
	parts := []sdf.Shape{
		sdf.Block(vec.New(0, 0.02, 0.15), vec.New(width, 0.04, doorHeight), 0).Paint(material.Plain(material.RGB(0x17120e), 0)),
	}
	for n := range planks {
		left, foot := width*float64(n)/planks, 0.02+0.1*noise.Hash(n, 0, 1)
		plank := sdf.Block(vec.New(left+0.012, 0, foot), vec.New(left+width/planks-0.012, 0.06, doorHeight-0.01), 0.008)
		timber := material.Wood(material.RGB(0x86694a).Scale(0.75 + 0.5*noise.Hash(n, 0, 2)))
		paint := material.Wood(material.RGB(0x5f6c48))
		parts = append(parts, plank.Paint(timber.Under(paint, flaking).Seeded(n).Grimy(0.6)))
	}
	iron := material.RustedPaint(material.RGB(0x2a2826), 0.55)
	for n, z := range [...]float64{low, high} {
		parts = append(parts,
			sdf.Box(width/2-0.04, 0.075, 0.09, 0.01).Move(width/2, 0.03, z).Paint(level(0x8c7352, n)),
			sdf.Box(0.3, 0.09, 0.035, 0.01).Move(0.3, 0.03, z).Paint(iron))
	}
	brace := sdf.Box(0.76, 0.065, 0.075, 0.01).Paint(level(0x826a4b, 5)).RotY(-60).Move(width/2, 0.03, (low+high)/2)
	latch := sdf.Box(0.05, 0.05, 0.13, 0.01).Move(width-0.14, 0.03, 1.1).Paint(iron)
	knob := sdf.Sphere(0.045).Move(0, 0.1, 0).MirrorY().Move(width-0.14, 0.03, 1.14).
		Paint(material.Metal(material.RGB(0xb09a60)))
	return sdf.Union(append(parts, brace, latch, knob)...)
}

func flaking(at material.Point) float64 {
	return vec.Ramp(0.44, 0.52, noise.Fractal(at.P.Mul(vec.New(9, 9, 2)), 3)-0.2*vec.Ramp(0.8, 0, at.P.Z))
}
