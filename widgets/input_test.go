package widgets_test

import (
	"image"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/widgets"
)

func TestATextInputIsEditedAtItsCaret(t *testing.T) {
	for _, c := range []struct {
		steps, want string
		selected    bool
	}{
		{steps: "'d", want: "aéd"},
		{steps: "backspace backspace backspace 'x", want: "x"},
		{steps: "left 'X home delete end 'Ж", want: "XéЖ"},
		{steps: "left left left right backspace", want: "é"},
		{steps: "home '1234567", want: "123aé"},
		{steps: "'\x01\x7f", want: "aé"},
		{steps: "'1234567", want: "12345", selected: true},
		{steps: "end '!", want: "aé!", selected: true},
	} {
		input := &widgets.TextInput{Text: "aé", Limit: 5, Editing: true, Selected: c.selected}
		for step := range strings.FieldsSeq(c.steps) {
			e := widgets.Event{Kind: widgets.KeyDown, Key: widgets.Key(step)}
			if typed, is := strings.CutPrefix(step, "'"); is {
				e = widgets.Event{Kind: widgets.Text, Text: typed}
			}
			input.Handle(e)
		}
		if input.Text != c.want {
			t.Errorf("%q made %q, want %q", c.steps, input.Text, c.want)
		}
	}
}

func TestATextInputKeepsLettersFromButtonsOnlyWhileEditing(t *testing.T) {
	for _, editing := range []bool{false, true} {
		input := &widgets.TextInput{Editing: editing}
		for key, want := range map[widgets.Key]bool{"q": editing, "space": editing, "escape": false, "f6": false, "enter": false} {
			if got := input.Handle(widgets.Event{Kind: widgets.KeyDown, Key: key}); got != want {
				t.Errorf("editing %v: took %s is %v", editing, key, got)
			}
		}
	}
}

func TestAScrollerStaysInsideItsColumn(t *testing.T) {
	s, rect := widgets.NewScroller("list", nil, nil), image.Rect(0, 0, 100, 50)
	s.LayOut(rect, 200, 10)
	arrows := map[string]*widgets.Button{}
	for child := range widgets.All(s.Forward(rect)) {
		if arrow, is := child.(*widgets.Button); is {
			arrows[arrow.Name] = arrow
		}
	}
	up, down := arrows["list_up"], arrows["list_down"]
	for i, c := range []struct {
		do   func()
		want int
	}{
		{up.OnClick, 0},
		{down.OnClick, 10},
		{func() { s.Handle(widgets.Event{Kind: widgets.KeyDown, Key: "pagedown"}) }, 60},
		{func() { s.Handle(widgets.Event{Kind: widgets.Wheel, Notches: -99}) }, 150},
		{func() { s.Reveal(image.Rect(0, 20, 9, 30)) }, 20},
		{func() { s.Reveal(image.Rect(0, 90, 9, 100)) }, 50},
		{func() { s.LayOut(rect, 40, 10) }, 0},
	} {
		if c.do(); s.Offset() != c.want {
			t.Errorf("step %d scrolled to %d, want %d", i, s.Offset(), c.want)
		}
	}
	if !up.Hidden || !down.Hidden {
		t.Error("a column that fits has arrows")
	}
}

func TestASliderFollowsOnlyADrag(t *testing.T) {
	s := &widgets.Slider{Rect: image.Rect(100, 0, 200, 20), Min: 4, Max: 14}
	for i, c := range []struct {
		kind    widgets.EventKind
		x, want int
	}{{widgets.PointerDown, 151, 9}, {widgets.PointerMove, 900, 14}, {widgets.PointerMove, 0, 4}, {widgets.PointerUp, 0, 4}, {widgets.PointerMove, 150, 4}} {
		if s.Handle(widgets.Event{Kind: c.kind, At: image.Pt(c.x, 5)}); s.Value != c.want {
			t.Errorf("after event %d the value is %d, want %d", i, s.Value, c.want)
		}
	}
}
