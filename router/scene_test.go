package router_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/widgets"
)

// scene is a frame of 100 by 100 pixels that logs who is offered what:
//
//	root
//	  back   (0,0)-(40,40)
//	  menu   (10,10)-(30,30)
//	    item (15,15)-(25,25)
type scene struct {
	*router.Router
	root, back, menu, item *spy
	log                    []string
}

// spy is hit inside Rect and takes the kinds of event that it is told to.
type spy struct {
	widgets.Group
	Rect  image.Rectangle
	scene *scene
	kinds []widgets.EventKind
	last  widgets.Event
	then  func(widgets.Event)
}

func newScene() *scene {
	s := &scene{}
	s.root, s.back = s.spy("root", image.Rectangle{}), s.spy("back", image.Rect(0, 0, 40, 40))
	s.menu, s.item = s.spy("menu", image.Rect(10, 10, 30, 30)), s.spy("item", image.Rect(15, 15, 25, 25))
	s.root.Add(s.back, s.menu)
	s.menu.Add(s.item)
	s.Router = route(s.root, image.Pt(100, 100))
	return s
}

func (s *scene) spy(name string, rect image.Rectangle) *spy {
	added := &spy{Rect: rect, scene: s}
	added.Name = name
	return added
}

func (s *spy) takes(kinds ...widgets.EventKind) { s.kinds = kinds }
func (s *spy) takesPointer()                    { s.takes(widgets.PointerMove, widgets.PointerDown, widgets.PointerUp) }
func (s *spy) Bounds() image.Rectangle          { return s.Rect }
func (s *spy) Hit(at image.Point) bool          { return at.In(s.Rect) }

func (s *spy) Handle(e widgets.Event) bool {
	kinds := strings.Fields("none move down up gone wheel key keyup text cancel enter leave")
	s.scene.log, s.last = append(s.scene.log, s.Name+":"+kinds[e.Kind]), e
	if s.then != nil {
		s.then(e)
	}
	return slices.Contains(s.kinds, e.Kind)
}

func (s *scene) send(kind widgets.EventKind, x, y int) bool {
	return s.Send(widgets.Event{Kind: kind, Frame: image.Pt(x, y)})
}

func (s *scene) key() bool { return s.Send(widgets.Event{Kind: widgets.KeyDown, Key: "a"}) }

// want checks what was offered since the last check.
func (s *scene) want(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(s.log, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	s.log = nil
}
