package editor

import (
	"image"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

// panStep is how far an arrow moves the view, in the frame's pixels.
const panStep = 64

func (e *editor) handleKey(event widgets.Event) bool {
	if event.Kind != widgets.KeyDown || event.Modifiers&widgets.Alt != 0 {
		return false
	}
	shifted := event.Modifiers&widgets.Shift != 0
	action := e.plainKey(event.Key, shifted)
	if event.Modifiers&widgets.Control != 0 {
		action = e.controlKey(event.Key, shifted)
	}
	switch {
	case action == nil:
		return false
	case e.gesture != nil:
		// The text must not change under a drag.
		if event.Key == "escape" {
			e.gesture = nil
		}
	case event.Repeat && (event.Key == screens.TrialKey || event.Key == "escape"):
	case event.Repeat && e.keyTick == e.ticks:
		// An edit can take longer than a repeat, and those that pile up would overshoot.
	case e.submitField():
		e.keyTick = e.ticks
		action()
	}
	return true
}

func (e *editor) controlKey(key widgets.Key, shifted bool) func() {
	if key == "z" && shifted {
		key = "y"
	}
	return map[widgets.Key]func(){
		"s": func() { e.save(nil) }, "z": e.undo, "y": e.redo, "q": e.Close, "d": e.onSelected(e.duplicate),
		"f": func() { e.enterField(e.palette.search.Name) },
	}[key]
}

func (e *editor) onSelected(do func(*thing)) func() {
	return func() {
		if e.selected != nil {
			do(e.selected)
		}
	}
}

func (e *editor) plainKey(key widgets.Key, shifted bool) func() {
	for t := range toolCount {
		if t.facts().key == key {
			return func() { e.pickTool(t) }
		}
	}
	v := &e.view
	arrow := func(onScreen, onMap image.Point) func() {
		return func() {
			switch t := e.selected; {
			case t == nil || t.kind >= levelThing:
				v.lookAt(v.center.Add(onScreen.Mul(panStep / v.zoom)))
			case shifted:
				e.resize(t, onMap)
			default:
				e.move(t, onMap)
			}
		}
	}
	return map[widgets.Key]func(){
		// Columns run to the left.
		"left": arrow(image.Pt(-1, 0), image.Pt(1, 0)), "right": arrow(image.Pt(1, 0), image.Pt(-1, 0)),
		"up": arrow(image.Pt(0, -1), image.Pt(0, -1)), "down": arrow(image.Pt(0, 1), image.Pt(0, 1)),
		"f1": e.showHelp, screens.TrialKey: e.play, "escape": e.putDown, "i": e.takePointed, "r": func() { e.turnInHand(shifted) },
		"delete": e.onSelected(e.delete), "backspace": e.onSelected(e.delete),
		"1": func() { e.toggle(&v.roofs) }, "2": func() { e.toggle(&v.walls) }, "3": func() { e.toggle(&v.blocking) }, "4": func() { e.toggle(&v.light) },
		",": func() { e.showLevel(e.level - 1) }, ".": func() { e.showLevel(e.level + 1) },
		"[": func() { e.brush = max(e.brush-1, 0) }, "]": func() { e.brush = min(e.brush+1, largestBrush) },
		"=": func() { v.zoomBy(1, v.middle()) }, "+": func() { v.zoomBy(1, v.middle()) }, "-": func() { v.zoomBy(-1, v.middle()) },
		"home": e.goToStart,
	}[key]
}

func (e *editor) putDown() {
	e.choose(nil)
	e.useTool(selectTool)
}

func (e *editor) turnInHand(back bool) {
	step := 1
	if back {
		step = -1
	}
	if e.selected != nil {
		e.turn(e.selected, step)
	} else {
		e.facing = turned(e.facing, step)
	}
}

// takePointed takes from the palette what is under the pointer.
func (e *editor) takePointed() {
	var name string
	wanted := func(s section) bool { return s == grounds }
	if o, picked := e.view.object(); picked {
		name, e.facing = o.Proto.Key, o.Facing
		wanted = func(s section) bool { return s > prefabs && !o.Proto.Built() || s == walls && o.Proto.Built() }
	} else if patch := e.view.stage.Level.Floor.At(hexOf(e.view.hex())); patch.Surface != nil {
		name = patch.Key
	}
	for _, item := range e.palette.entries {
		if e.view.pointing && wanted(item.section) && item.name == yamldoc.Fold(name) {
			e.take(item)
			e.palette.scroller.Reveal(item.Rect)
		}
	}
}
