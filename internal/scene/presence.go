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
	into, shadows := f.passes()
	for _, p := range f.bodies {
		into.take(p)
	}
	if f.shadow != nil {
		shadows.take(f.shadow)
	}
	if f.lamp != nil {
		s.light.Remove(f.lamp)
	}
	if s.glass.outline.figure == f {
		s.glass.outline.figure = nil
	}
	if i := slices.IndexFunc(s.glass.messages, func(m *message) bool { return m.over == f }); i >= 0 {
		s.glass.messages[i].until = s.now
		s.glass.update()
	}
}
