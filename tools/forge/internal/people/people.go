// Package people makes the people who walk the map.
//
// Every outfit is rendered in every action. An outfit hangs shapes on the bones
// of a skeleton.Body (a weapon goes on the End of an arm) and lists its loose
// cloth; an action gives a skeleton.Pose for each phase of its cycle.
package people

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, o := range outfits() {
		for _, a := range actions(o.bearing) {
			assets = append(assets, asset.Asset{
				Name:   "people/" + o.name + "/" + a.name,
				Render: func() sprite.Sprite { return animate(o, a) },
			})
		}
	}
	return assets
}

func outfits() []outfit { return []outfit{wanderer(), settler()} }

func animate(o outfit, a action) sprite.Sprite {
	art := sprite.Sprite{FPS: a.fps}
	for frame, model := range o.models(a) {
		for direction := range frm.Directions {
			art.Runs[direction] = append(art.Runs[direction],
				sprite.Frame{Picture: portray(model, direction), Step: a.step(direction, frame)})
		}
	}
	return art
}

func facing(direction int) vec.Rotation { return vec.RotZ(float64(2-direction) * 60) }

// step returns a frame's offset. Rounding the distance so far, not each step,
// keeps a planted foot within half a pixel of its place.
func (a action) step(direction, frame int) image.Point {
	x, y := render.Game().Project(facing(direction).X)
	travelled := func(frames int) image.Point {
		hexes := a.stride * float64(frames) / float64(a.frames)
		return image.Pt(int(math.Round(math.Round(x)*hexes)), int(math.Round(math.Round(y)*hexes)))
	}
	return travelled(frame + 1).Sub(travelled(frame))
}

func portray(model sdf.Shape, direction int) *sprite.Picture {
	// Limbs lie so close together that the reach of occlusion that suits
	// buildings would blacken them.
	light := render.Daylight()
	light.Occlusion = 0.2
	light.Fill = light.Fill.Scale(1.5)
	picture := render.Model(model.Place(facing(direction), vec.V{}), render.Options{Light: light, Sharpen: 0.1})
	darkenEdge(picture)
	return picture
}

// darkenEdge deepens the silhouette on the sides away from the sun, which parts
// a figure from ground of its own brightness.
func darkenEdge(p *sprite.Picture) {
	solid := func(x, y int) bool { return p.At(x, y).A == math.MaxUint8 }
	dim := func(level uint8) uint8 { return level - level/4 }
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if solid(x, y) && (!solid(x-1, y) || !solid(x, y+1)) {
				c := p.At(x, y)
				p.Set(x, y, sprite.Solid(dim(c.R), dim(c.G), dim(c.B)))
			}
		}
	}
}
