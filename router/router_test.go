package router_test

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

func TestUntakenEventsPassToParentAndBehindAndSink(t *testing.T) {
	s := newScene()
	if s.send(widgets.PointerDown, 20, 20) {
		t.Error("the press counts as taken")
	}
	s.want(t, "item:down menu:down back:down root:down")
	s.send(widgets.Wheel, 90, 90)
	s.want(t, "root:wheel")
	s.send(widgets.Wheel, -5, 20)
	s.want(t, "root:wheel")

	s.menu.Rect = image.Rectangle{}
	s.menu.takes(widgets.Wheel)
	if !s.send(widgets.Wheel, 20, 20) {
		t.Error("the wheel counts as not taken")
	}
	s.want(t, "item:wheel menu:wheel")
}

func TestBandsComeBeforeTreeOrderButTheRootIsLast(t *testing.T) {
	s := newScene()
	for c, band := range map[*spy]zorder.Band{s.root: zorder.Debug, s.back: zorder.Overlay, s.menu: zorder.HUD, s.item: zorder.World} {
		if err := c.SetBand(band); err != nil {
			t.Fatal(err)
		}
	}
	s.send(widgets.Wheel, 20, 20)
	s.want(t, "back:wheel menu:wheel item:wheel root:wheel")
	s.key()
	s.want(t, "back:key menu:key item:key root:key")
}

func TestMenuClickNeverHitsWhatIsBehind(t *testing.T) {
	s := newScene()
	s.back.takesPointer()
	s.item.takesPointer()
	s.item.then = func(widgets.Event) { s.root.Remove(s.menu) }
	s.send(widgets.PointerDown, 20, 20)
	if s.send(widgets.PointerUp, 20, 20) {
		t.Error("the release counts as taken")
	}
	s.want(t, "item:down item:cancel")
}

func TestReceiversAreChosenBeforeHandlersRun(t *testing.T) {
	s := newScene()
	s.item.then = func(e widgets.Event) {
		if e.Kind == widgets.Wheel {
			s.root.Clear()
			s.root.Add(s.spy("new", s.back.Rect))
			s.Pick(image.Pt(1, 1))
			s.key()
		}
	}
	s.send(widgets.Wheel, 20, 20)
	s.want(t, "item:wheel new:key root:key menu:wheel back:wheel root:wheel")
}

func TestCapture(t *testing.T) {
	s := newScene()
	s.back.takesPointer()
	s.item.takesPointer()
	s.send(widgets.PointerUp, 20, 20)
	s.want(t, "")

	s.send(widgets.PointerDown, 20, 20)
	s.menu.Viewport = &widgets.Viewport{Origin: image.Pt(10, 0), Scale: 2}
	s.send(widgets.PointerMove, 1, 1)
	if want := image.Pt(-5, 0); s.item.last.At != want {
		t.Errorf("the captor saw %v, want %v", s.item.last.At, want)
	}
	s.Send(widgets.Event{Kind: widgets.PointerUp, Button: widgets.RightButton})
	s.send(widgets.PointerUp, 1, 1)
	s.want(t, "item:down item:move item:enter item:up")
	s.Refresh()
	s.want(t, "back:move item:leave back:enter")
}

func TestCaptureLastsUntilEveryButtonIsUp(t *testing.T) {
	s := newScene()
	s.back.takesPointer()
	s.item.takesPointer()
	s.send(widgets.PointerDown, 20, 20)
	s.Send(widgets.Event{Kind: widgets.PointerDown, Button: widgets.RightButton})
	s.send(widgets.PointerUp, 0, 0)
	s.Send(widgets.Event{Kind: widgets.PointerUp, Button: widgets.RightButton})
	s.send(widgets.PointerDown, 0, 0)
	s.want(t, "item:down item:down item:up item:up back:down")

	// The release of that press is lost.
	s.send(widgets.PointerDown, 20, 20)
	s.want(t, "back:cancel item:down")
}

func TestCaptureHoverAndFocusEndWithTheComponent(t *testing.T) {
	for name, vanish := range map[string]func(*scene){
		"hidden":         func(s *scene) { s.item.Hidden = true },
		"parent hidden":  func(s *scene) { s.menu.Hidden = true },
		"removed":        func(s *scene) { s.menu.Clear() },
		"parent removed": func(s *scene) { s.root.Remove(s.menu) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene()
			s.menu.Rect, s.item.Focusable = image.Rectangle{}, true
			s.item.takesPointer()
			s.send(widgets.PointerMove, 20, 20)
			s.send(widgets.PointerDown, 20, 20)
			s.want(t, "item:move item:enter item:down")

			vanish(s)
			s.Refresh()
			s.want(t, "item:cancel back:move root:move item:leave")
			if s.Hovered() != nil {
				t.Error("something is still hovered")
			}

			s.root.Clear()
			s.root.Add(s.item, s.back)
			s.item.Hidden = false
			s.send(widgets.PointerUp, 20, 20)
			s.key()
			s.want(t, "back:key item:key root:key")
		})
	}
}

func TestCaptorInALayerMayScrollAwayOrChangeCell(t *testing.T) {
	s := newScene()
	home, cellsAsked := iso.Cell{Col: 5, Row: 5}, 0
	layer := &widgets.Layer{
		Node:  widgets.Node{Viewport: &widgets.Viewport{Origin: image.Pt(50, 50).Sub(iso.Hex(home).Center())}},
		Shape: iso.Layer{Lattice: iso.Hexes, Cols: 10, Rows: 10, Reach: image.Rect(-4, -4, 4, 4)},
		Cell: func(cell iso.Cell) widgets.Component {
			if cellsAsked++; cell != home {
				return nil
			}
			return s.item
		},
	}
	s.root.Clear()
	s.root.Add(layer)
	s.item.Rect = layer.Shape.Reach.Add(iso.Hex(home).Center())
	s.item.takesPointer()

	s.key()
	if s.want(t, "root:key"); cellsAsked != 0 {
		t.Errorf("a key visited %d cells", cellsAsked)
	}

	s.send(widgets.PointerDown, 50, 50)
	layer.Viewport.Origin.X += 5000
	s.Refresh()
	layer.Viewport.Origin.X -= 5000
	home.Row++
	s.send(widgets.PointerUp, 50, 50)
	s.want(t, "item:down item:move item:enter item:up")
}

func TestHoverFollowsTheWorldUnderAStillPointer(t *testing.T) {
	s := newScene()
	s.back.takesPointer()
	s.menu.takesPointer()
	s.Refresh()
	s.want(t, "")

	s.send(widgets.PointerMove, 12, 12)
	s.Send(widgets.Event{Kind: widgets.KeyUp, Modifiers: widgets.Shift})
	s.want(t, "menu:move menu:enter item:keyup menu:keyup back:keyup root:keyup")
	s.Refresh()
	if s.want(t, "menu:move"); s.menu.last.Modifiers != widgets.Shift {
		t.Error("the repeated move forgot Shift")
	}
	s.menu.Viewport = &widgets.Viewport{Origin: image.Pt(50, 0)}
	s.Refresh()
	s.want(t, "back:move menu:leave back:enter")
	if at, ok := s.Pointer(); !ok || at != image.Pt(12, 12) || s.Hovered() != s.back {
		t.Errorf("the pointer is at %v, %v, over %v", at, ok, s.Hovered())
	}

	s.Send(widgets.Event{Kind: widgets.PointerGone})
	s.Refresh()
	s.want(t, "back:leave root:gone")
	if _, ok := s.Pointer(); ok || s.Hovered() != nil {
		t.Error("the pointer is still there")
	}
}

func TestFocusGetsKeysFirstAndOnce(t *testing.T) {
	s := newScene()
	s.back.Focusable = true
	s.back.takesPointer()
	s.send(widgets.PointerDown, 1, 1)
	s.key()
	s.want(t, "back:down back:key item:key menu:key root:key")

	s.Focus(s.menu)
	s.menu.takes(widgets.Text)
	s.Send(widgets.Event{Kind: widgets.Text, Text: "é"})
	s.want(t, "menu:text")

	s.Focus(nil)
	s.key()
	s.want(t, "item:key menu:key back:key root:key")
}

func TestModalCutsOffWhatIsPaintedBeforeIt(t *testing.T) {
	s := newScene()
	s.root.Add(s.spy("toast", image.Rect(0, 0, 5, 5)))
	s.item.Modal = true
	s.send(widgets.PointerDown, 20, 20)
	s.want(t, "item:down root:down")
	s.send(widgets.PointerDown, 1, 1)
	s.want(t, "toast:down root:down")
	if s.Pick(image.Pt(35, 35)) != s.back {
		t.Error("the modal component changes what is picked")
	}

	for _, behind := range []*spy{s.back, s.menu, s.root} {
		s.Focus(behind)
		s.key()
		s.want(t, "toast:key item:key root:key")
	}
	s.Focus(s.item)
	s.key()
	s.want(t, "item:key toast:key root:key")

	s.item.Hidden = true
	s.send(widgets.PointerDown, 20, 20)
	s.want(t, "menu:down back:down root:down")
}

func TestCancelReachesEveryoneAndEndsCapture(t *testing.T) {
	s := newScene()
	s.menu.Modal = true
	s.item.takes(widgets.PointerMove, widgets.PointerDown, widgets.Cancel)
	s.send(widgets.PointerMove, 20, 20)
	s.send(widgets.PointerDown, 20, 20)
	s.Send(widgets.Event{Kind: widgets.Cancel})
	s.want(t, "item:move item:enter item:down item:leave item:cancel menu:cancel back:cancel root:cancel")

	// A pointer left at the window's edge must not go on scrolling the view.
	s.Refresh()
	s.send(widgets.PointerUp, 20, 20)
	s.want(t, "")
	s.Refresh()
	s.want(t, "item:move item:enter")
}

func TestHiddenRootTakesNothing(t *testing.T) {
	s := newScene()
	s.root.Hidden = true
	for kind := widgets.PointerMove; kind <= widgets.Leave; kind++ {
		s.send(kind, 20, 20)
	}
	s.want(t, "")
}
