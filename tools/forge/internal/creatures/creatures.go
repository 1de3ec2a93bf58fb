// Package creatures makes the animals that walk the map.
//
// A species is a trunk with any number of legs and a function that hangs flesh
// on them. An action gives a pose for each frame; solving it bends the legs to
// reach their feet, so a foot that is not moved stays where it is.
package creatures

import (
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
				sprite.Frame{Picture: portray(model, direction), Step: render.Step(direction, frame, len(a.poses), a.stride)})
		}
	}
	return art
}

func (s species) model(p pose) sdf.Shape {
	return sdf.Union(s.flesh(s.solve(p)), s.blood.pool(p.bled))
}

// portray lights a creature as people are lit, so that they look right side by side.
func portray(model sdf.Shape, direction int) *sprite.Picture {
	light := render.Daylight()
	light.Occlusion = 0.2
	light.Fill = light.Fill.Scale(1.7)
	picture := render.Model(model.Place(render.Facing(direction), vec.V{}), render.Options{Light: light, Sharpen: 0.1})
	picture.DarkenEdge(5)
	return picture
}
