package screens

import (
	"image"
	"math"
	"slices"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// Pointer returns where the pointer is, and the frame. One that has never moved is in the middle.
func (s *Shell) Pointer() (at image.Point, frame image.Rectangle) {
	at, present := s.router.Pointer()
	if !present {
		at = s.size.Div(2)
	}
	return at, image.Rectangle{Max: s.size}
}

// Roaming reports whether the world shows, with no dialog over it.
func (s *Shell) Roaming() bool {
	_, playing := s.screen.(*play)
	return playing && s.dialog == nil
}

// Mode tells a gamepad what its buttons are for.
func (s *Shell) Mode() gamepad.Mode {
	switch {
	case s.dialog == nil && s.inGame():
		return gamepad.Roaming
	case s.dialog != nil && s.dialog.Name == keyboardName:
		return gamepad.Typing
	}
	return gamepad.Choosing
}

// Scrolls reports whether a point is in a list that must scroll to show its next row in a direction.
func (s *Shell) Scrolls(at, way image.Point) bool {
	var walk widgets.Postorder
	for walk.Start(&s.root, image.Rectangle{Max: s.size}); way.Y != 0 && !walk.Done() && !walk.Current().Base().Modal; walk.Next() {
		list, is := walk.Current().(scrolling)
		if !is {
			continue
		}
		rows := list.Bounds()
		rows.Max.X = rows.Min.X + list.RowWidth()
		if rows = walk.Space().ToFrame(rows); at.In(rows) {
			next, found := s.Neighbour(at, way)
			return list.CanScroll(way.Y) && (!found || !next.In(rows))
		}
	}
	return false
}

// scrolling is a scroller, or what is built on one.
type scrolling interface {
	Bounds() image.Rectangle
	RowWidth() int
	CanScroll(by int) bool
}

// Key returns the key that the player has given an action.
func (s *Shell) Key(action settings.Action) widgets.Key { return s.Settings.Keys[action] }

// Neighbour returns the middle of the nearest control in a direction. From
// outside all controls, one in any direction will do.
func (s *Shell) Neighbour(from, way image.Point) (to image.Point, found bool) {
	const aside, behind = 3, 1 << 20
	controls, best := s.controlsInSight(), math.MaxInt
	current := slices.IndexFunc(controls, from.In)
	if current >= 0 {
		from = middleOf(controls[current])
	}
	for i, control := range controls {
		gap := middleOf(control).Sub(from)
		nearest := image.Pt(min(max(from.X, control.Min.X), control.Max.X), min(max(from.Y, control.Min.Y), control.Max.Y)).Sub(from)
		along, across := gap.X*way.X+gap.Y*way.Y, nearest.X*way.Y+nearest.Y*way.X
		ahead := nearest.X*way.X+nearest.Y*way.Y > 0
		cost := max(along, -along) + aside*max(across, -across)
		if !ahead {
			cost += behind
		}
		if i != current && (ahead || current < 0) && cost < best {
			to, found, best = middleOf(control), true, cost
		}
	}
	return to, found
}

// controlsInSight returns the places in the frame of the components that can be
// used: those with a name and bounds that hold no other such.
func (s *Shell) controlsInSight() (controls []image.Rectangle) {
	var walk widgets.Postorder
	// holds is the depth of the last component that is or holds a control.
	holds := 0
	for walk.Start(&s.root, image.Rectangle{Max: s.size}); !walk.Done(); walk.Next() {
		component := walk.Current()
		if component.Base().Modal {
			break
		}
		if walk.Depth() < holds {
			holds = walk.Depth()
			continue
		}
		bounded, hasBounds := component.(interface{ Bounds() image.Rectangle })
		if !hasBounds || walk.Band() == zorder.World || walk.Band() == zorder.Debug || !usable(component) {
			continue
		}
		holds = walk.Depth()
		place := walk.Space().ToFrame(bounded.Bounds()).Intersect(walk.Space().Clip)
		if !place.Empty() && component.Hit(walk.Space().FromFrame(middleOf(place))) {
			controls = append(controls, place)
		}
	}
	return controls
}

func usable(component widgets.Component) bool {
	switch c := component.(type) {
	case *widgets.Button:
		return true
	case *widgets.Label, *widgets.Counter, *widgets.Icon, *widgets.Tile:
		return false
	case *widgets.Panel:
		return c.Name != "" && c.OnEvent != nil
	}
	return component.Base().Name != ""
}
