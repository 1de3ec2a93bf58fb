package screens

import (
	"image"
	"strings"

	"github.com/fio-rpg/fio/widgets"
)

// wheelTo turns the wheel over the list that holds a widget, as a player would, until the widget shows.
func (s *Shell) wheelTo(name string) (at image.Point, seen bool) {
	for _, list := range s.listsWith(name) {
		// Over a row the wheel might work that row. A list whose arrow is covered is out of reach.
		arrow, reachable := s.router.Locate(list.Name + "_down")
		if !reachable {
			continue
		}
		for _, notches := range [...]int{-1, 1} {
			for before := -1; list.Offset() != before; {
				before = list.Offset()
				s.Send(widgets.Event{Kind: widgets.Wheel, Frame: arrow, Notches: notches})
				if at, seen = s.router.Locate(name); seen {
					return at, true
				}
			}
		}
	}
	return image.Point{}, false
}

// listsWith returns the lists that hold a widget of a name, whether it shows or not.
func (s *Shell) listsWith(name string) (lists []*widgets.Scroller) {
	var walk widgets.Preorder
	var list *widgets.Scroller
	listDepth := 0
	for walk.Start(&s.root, image.Rectangle{Max: s.size}); !walk.Done(); walk.Next() {
		if walk.Depth() <= listDepth {
			list = nil
		}
		if found, is := walk.Current().(*widgets.Scroller); is {
			list, listDepth = found, walk.Depth()
		} else if list != nil && strings.EqualFold(walk.Current().Base().Name, name) {
			lists = append(lists, list)
		}
	}
	return lists
}
