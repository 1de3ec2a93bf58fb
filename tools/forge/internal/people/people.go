// Package people makes the people who walk the map.
//
// An outfit gives a shape for each bone of a skeleton.Body and lists its loose
// cloth; an action gives a skeleton.Pose for each phase. A figure is an outfit
// baked for package splat, which draws it in every action.
package people

import (
	"image"
	"math"
	"sync"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/people/splat"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, o := range outfits() {
		f := newFigure(o)
		for _, a := range o.actions() {
			assets = append(assets, asset.Asset{
				Name:   "people/" + o.name + "/" + a.name,
				Render: func() sprite.Sprite { return animate(f, a) },
			})
		}
	}
	return assets
}

func outfits() []outfit { return []outfit{wanderer(), scout(), settler(), raider(), guard(), elder()} }

func animate(f *figure, a action) sprite.Sprite {
	art := sprite.Sprite{FPS: a.fps, ActionFrame: a.contact}
	for frame := range a.frames {
		parts := f.parts(a, frame)
		var views sync.WaitGroup
		for direction := range frm.Directions {
			views.Go(func() {
				art.Runs[direction] = append(art.Runs[direction],
					sprite.Frame{Picture: portray(parts, direction), Step: a.step(direction, frame)})
			})
		}
		views.Wait()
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

func portray(parts []splat.Part, direction int) *sprite.Picture {
	light := render.Daylight()
	light.Fill = light.Fill.Scale(1.5)
	picture := splat.Draw(transformed(parts, facing(direction)), light)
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
