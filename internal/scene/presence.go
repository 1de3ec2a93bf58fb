package scene

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
)

// Show adds an object that has come to the level since the scene was made.
func (s *Scene) Show(e ecs.Entity) {
	if s.figures[e] == nil && s.world.Object(e).Stage == s.stage {
		s.addFigure(e)
	}
}

// Forget takes away an object that is gone, with its light, its outline and its floating text.
func (s *Scene) Forget(e ecs.Entity) {
	f := s.figures[e]
	if f == nil {
		return
	}
	delete(s.figures, e)
	f.lift()
	if s.glass.outline.figure == f {
		s.glass.outline.figure = nil
	}
	if i := slices.IndexFunc(s.glass.messages, func(m *message) bool { return m.over == f }); i >= 0 {
		s.glass.messages[i].until = s.now
		s.glass.update()
	}
}

// lift takes a figure out of its cells and puts its light out. One that has died is then settled among the flat things.
func (f *figure) lift() {
	into, shadows := f.passes()
	for _, p := range f.bodies {
		into.take(p)
	}
	if f.shadow != nil {
		shadows.take(f.shadow)
	}
	if f.lamp != nil {
		f.scene.light.Remove(f.lamp)
		f.lamp = nil
	}
}
