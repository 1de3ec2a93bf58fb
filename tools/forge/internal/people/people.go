// Package people makes the people who walk the map.
//
// An outfit gives a shape for each bone of a skeleton.Body and lists its loose
// cloth; an action gives a skeleton.Pose for each phase. A figure is an outfit
// baked for package splat, which draws it in every action.
package people

import (
	"sync"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/people/splat"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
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
					sprite.Frame{Picture: portray(parts, direction), Step: render.Step(direction, frame, a.frames, a.stride)})
			})
		}
		views.Wait()
	}
	return art
}

func portray(parts []splat.Part, direction int) *sprite.Picture {
	light := render.Daylight()
	light.Fill = light.Fill.Scale(1.5)
	picture := splat.Draw(transformed(parts, render.Facing(direction)), light)
	picture.DarkenEdge(4)
	return picture
}
