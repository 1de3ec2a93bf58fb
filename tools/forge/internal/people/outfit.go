package people

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
)

// outfit is one kind of person.
type outfit struct {
	name    string
	bearing bearing
	// dress builds everything that moves with the bones. The body a moment
	// earlier is for what is strapped on and lags, such as a pack.
	dress func(now, earlier skeleton.Body) sdf.Shape
	loose []garment
}

// garment is a piece of loose cloth.
type garment struct {
	cloth.Panel
	fabric material.Material
}

// models returns the figure in each frame of an action, facing +x.
func (o outfit) models(a action) []sdf.Shape {
	const lagSeconds = 0.06
	parts := make([][]sdf.Shape, a.frames)
	for _, g := range o.loose {
		for frame, drape := range g.Follow(a.motion()) {
			parts[frame] = append(parts[frame], drape.Shape(g.fabric))
		}
	}
	models := make([]sdf.Shape, a.frames)
	for frame := range models {
		phase := a.phase(frame)
		figure := o.dress(a.body(phase), a.body(phase-lagSeconds/a.seconds()))
		models[frame] = sdf.Union(figure, sdf.Union(parts[frame]...))
	}
	return models
}

func onHips(b skeleton.Body) skeleton.Bone  { return b.Hips }
func onChest(b skeleton.Body) skeleton.Bone { return b.Chest }
