package screens

import (
	"cmp"
	"image"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/widgets"
)

// Target returns a point of the next thing in view that is worth a click, or with a step of -1 the one before.
func (s *Shell) Target(from image.Point, step int) (to image.Point, found bool) {
	var points []image.Point
	current := -1
	switch v := s.screen.(type) {
	case *play:
		points, current = v.targets(from)
	case *worldScreen:
		points, current = v.targets(from)
	}
	if len(points) == 0 {
		return from, false
	}
	if current < 0 {
		current = min(-step, 0)
	}
	return points[(current+step+len(points))%len(points)], true
}

// targets lists enemies and then all else that can be used, each nearest first, and says which a point is on.
func (p *play) targets(at image.Point) (points []image.Point, current int) {
	world, here := p.world, p.world.Object(p.world.Player()).Hex
	things := slices.DeleteFunc(slices.Clone(world.Stage().Objects), func(e ecs.Entity) bool {
		o := world.Object(e)
		return e == world.Player() || !o.Usable() && !world.Alive(e)
	})
	rank := func(e ecs.Entity) int {
		const peaceful = 1 << 20
		distance := here.Distance(world.Object(e).Hex)
		if world.Hostile(e) {
			return distance
		}
		return peaceful + distance
	}
	slices.SortStableFunc(things, func(a, b ecs.Entity) int { return cmp.Compare(rank(a), rank(b)) })
	pointed, _ := scene.Subject(p.shell.router.Pick(at))
	current = -1
	for _, e := range things {
		if point, seen := p.pointOn(e); seen {
			if e == pointed {
				current = len(points)
			}
			points = append(points, point)
		}
	}
	return points, current
}

// pointOn returns the point nearest to an object's middle, of a lattice, at which a click finds it.
func (p *play) pointOn(e ecs.Entity) (best image.Point, seen bool) {
	const samples = 9
	space := p.panel.camera.space()
	// At the window's edge the pointer would move the view.
	box := space.ToFrame(p.scene.BoundsOf(e)).Intersect(space.Clip.Inset(edgeWidth * p.shell.ui.Scale))
	if box.Empty() {
		return best, false
	}
	away := func(at image.Point) int {
		gap := at.Sub(middleOf(box))
		return gap.X*gap.X + gap.Y*gap.Y
	}
	for i := range samples * samples {
		at := box.Min.Add(image.Pt(box.Dx()*(2*(i%samples)+1), box.Dy()*(2*(i/samples)+1)).Div(2 * samples))
		if !seen || away(at) < away(best) {
			if picked, _ := scene.Subject(p.shell.router.Pick(at)); picked == e {
				best, seen = at, true
			}
		}
	}
	return best, seen
}

// targets lists the buttons of the known places, which stay still while the chart moves.
func (v *worldScreen) targets(at image.Point) (points []image.Point, current int) {
	s := v.play.shell
	current = -1
	for _, button := range v.places {
		if point, seen := s.router.Locate(button.Name); seen {
			if s.router.Pick(at) == widgets.Component(button) {
				current = len(points)
			}
			points = append(points, point)
		}
	}
	return points, current
}

// NameAt returns the name of the widget or the object at a point of the frame.
func (s *Shell) NameAt(at image.Point) string {
	if picked := s.router.Pick(at); picked != nil {
		return picked.Base().Name
	}
	return ""
}
