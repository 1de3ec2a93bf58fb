// Package creatures makes the animals that walk the map.
//
// A species is a trunk with any number of legs and a function that hangs flesh
// on them. An action gives a pose for each frame; solving it bends the legs to
// reach their feet, so a foot that is not moved stays where it is.
package creatures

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

// species is one kind of creature. It faces +x, with its left toward +y.
type species struct {
	name   string
	height float64 // of the trunk's origin, standing
	legs   []leg
	flesh  func(body) sdf.Shape
	blood  stain

	gait         gait
	idle         func(phase float64) pose
	attack       track
	contact      int  // the frame at which the attack lands
	flinch       pose // just struck
	agony        pose // mortally struck
	buckled      pose // half way to the ground
	down, rising pose // knocked over, and getting its feet under it
	dead         pose
}

func bestiary() []species { return []species{feralDog(), strider(), ironback()} }

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, s := range bestiary() {
		for _, a := range s.actions() {
			assets = append(assets, asset.Asset{
				Name:   "creatures/" + s.name + "/" + a.name,
				Render: func() sprite.Sprite { return s.animate(a) },
			})
		}
	}
	return assets
}

func (s species) animate(a action) sprite.Sprite {
	art := sprite.Sprite{FPS: a.fps, ActionFrame: a.contact}
	for frame, p := range a.poses {
		model := s.model(p)
		for direction := range frm.Directions {
			art.Runs[direction] = append(art.Runs[direction],
				sprite.Frame{Picture: portray(model, direction), Step: a.step(direction, frame)})
		}
	}
	return art
}

func (s species) model(p pose) sdf.Shape {
	return sdf.Union(s.flesh(s.solve(p)), s.blood.pool(p.bled))
}

func facing(direction int) vec.Rotation { return vec.RotZ(float64(2-direction) * 60) }

// step returns a frame's offset. Rounding the distance so far, not each step,
// keeps a planted foot within half a pixel of its place.
func (a action) step(direction, frame int) image.Point {
	x, y := render.Game().Project(facing(direction).X)
	travelled := func(frames int) image.Point {
		hexes := a.stride * float64(frames) / float64(len(a.poses))
		return image.Pt(int(math.Round(math.Round(x)*hexes)), int(math.Round(math.Round(y)*hexes)))
	}
	return travelled(frame + 1).Sub(travelled(frame))
}

// portray lights a creature as people are lit, so that they look right side by side.
func portray(model sdf.Shape, direction int) *sprite.Picture {
	light := render.Daylight()
	light.Occlusion = 0.2
	light.Fill = light.Fill.Scale(1.7)
	picture := render.Model(model.Place(facing(direction), vec.V{}), render.Options{Light: light, Sharpen: 0.1})
	darkenEdge(picture)
	return picture
}

// darkenEdge deepens the silhouette on the sides away from the sun.
func darkenEdge(p *sprite.Picture) {
	solid := func(x, y int) bool { return p.At(x, y).A == math.MaxUint8 }
	dim := func(level uint8) uint8 { return level - level/5 }
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if solid(x, y) && (!solid(x-1, y) || !solid(x, y+1)) {
				c := p.At(x, y)
				p.Set(x, y, sprite.Solid(dim(c.R), dim(c.G), dim(c.B)))
			}
		}
	}
}
