package screens

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

func TestAClickLeadsToTheHexUnderItAtEverySizeAndZoom(t *testing.T) {
	for _, size := range []image.Point{{640, 480}, {961, 721}, {1920, 1080}, {3840, 2160}} {
		p := playing(t, size)
		for notches, goal := range []iso.Hex{{Col: 98, Row: 99}, {Col: 102, Row: 98}, {Col: 99, Row: 104}} {
			p.Send(widgets.Event{Kind: widgets.Wheel, Frame: size.Div(3), Notches: notches})
			p.clickAt(p.hex(goal.Col, goal.Row))
			if p.arrive(); p.self().Hex != goal {
				t.Errorf("at %v and zoom %d the player went to %v, not %v", size, p.State().Zoom, p.self().Hex, goal)
			}
		}
	}
}

func TestRunningIsAskedForInThreeWays(t *testing.T) {
	ticks := func(order func(p player, at image.Point)) int {
		p := playing(t, hd())
		order(p, p.hex(90, 100))
		return p.arrive()
	}
	walking := ticks(player.clickAt)
	for name, order := range map[string]func(player, image.Point){
		"shift":        func(p player, at image.Point) { p.press(at, widgets.LeftButton, widgets.Shift) },
		"second click": func(p player, at image.Point) { p.clickAt(at); p.clickAt(at) },
		"run button":   func(p player, at image.Point) { p.click("run"); p.clickAt(at) },
	} {
		if running := ticks(order); running*2 > walking {
			t.Errorf("%s took %d ticks, and walking %d", name, running, walking)
		}
	}
}

func TestHoverNamesAndLookingDescribes(t *testing.T) {
	p := playing(t, hd())
	for name, want := range map[string]string{"fire": "fire barrel", "door": "plank door", "player": "you", "stain": ""} {
		if p.moveTo(p.hex(98, 102)); name != "stain" {
			p.moveTo(p.find(name))
		}
		if got := p.State().Hover; got != want {
			t.Errorf("hovering %s names %q, want %q", name, got, want)
		}
	}
	for _, look := range []func(){
		func() { p.press(p.find("fire"), widgets.RightButton, 0) },
		func() { p.click("look"); p.click("fire") },
	} {
		before := len(p.State().Messages)
		look()
		state := p.State()
		if len(state.Messages) != before+1 || len(state.Floating) != 1 || state.Messages[before] != "Fire barrel: "+state.Floating[0] || p.self().Walking {
			t.Errorf("after looking: messages %q, floating %q, walking %v", state.Messages, state.Floating, p.self().Walking)
		}
	}
	if _, err := p.Locate("hidden"); err == nil || !strings.Contains(err.Error(), "roof") {
		t.Errorf("a crate under a roof was found: %v", err)
	}
}

func TestAMenuClickNeverReachesTheWorld(t *testing.T) {
	p := playing(t, hd())
	p.click("menu")
	p.clickAt(image.Pt(100, 100))
	p.click("resume")
	p.clickAt(p.find("message list"))
	// A press on the panel that is let go over the world.
	p.Send(widgets.Event{Kind: widgets.PointerDown, Frame: p.find("run")})
	p.Send(widgets.Event{Kind: widgets.PointerUp, Frame: image.Pt(300, 300)})
	if p.wait(2); p.State().Screen != "play" || p.self().Walking || p.Settings.AlwaysRun {
		t.Errorf("screen %s, walking %v, running %v", p.State().Screen, p.self().Walking, p.Settings.AlwaysRun)
	}
}

func TestDialogsPauseAndMenusKeepTheGame(t *testing.T) {
	p := playing(t, hd())
	p.clickAt(p.hex(90, 100))
	p.key("escape")
	hash := p.play.world.Hash()
	var seen []string
	for _, button := range []string{"controls", "back", "options", "fullscreen", "back", "main_menu", "controls", "back"} {
		p.click(button)
		seen = append(seen, p.State().Screen)
	}
	if want := []string{"help", "pause", "options", "options", "pause", "menu", "help", "menu"}; !slices.Equal(seen, want) || !p.Fullscreen || p.play.world.Hash() != hash {
		t.Errorf("saw %v, want %v; fullscreen %v; the world stood still: %v", seen, want, p.Fullscreen, p.play.world.Hash() == hash)
	}
	if p.click("continue"); p.arrive() == 0 {
		t.Error("the walk did not go on")
	}
	p.key("escape")
	if p.click("quit"); !p.Quit() {
		t.Error("Quit did nothing")
	}
}

func TestFloatingTextStaysOnItsLevel(t *testing.T) {
	p := playing(t, hd())
	p.press(p.find("fire"), widgets.RightButton, 0)
	p.click("hatch")
	if p.arrive(); p.self().Stage.Level.Name != "cellar" || len(p.State().Floating) != 0 {
		t.Errorf("on level %d, with %q floating", p.self().Stage.Number, p.State().Floating)
	}
}

func TestLosingTheWindowStopsTheView(t *testing.T) {
	for _, loss := range []widgets.EventKind{widgets.Cancel, widgets.PointerGone} {
		p := playing(t, hd())
		start := p.State().View
		p.moveTo(image.Pt(0, 300))
		if loss == widgets.Cancel {
			p.Send(widgets.Event{Kind: widgets.KeyDown, Key: "up"})
		}
		p.wait(20)
		moved := p.State().View
		p.Send(widgets.Event{Kind: loss})
		if p.wait(20); moved.Min.X >= start.Min.X || p.State().View != moved {
			t.Errorf("the view went from %v to %v, and after event %d to %v", start, moved, loss, p.State().View)
		}
	}
}

func TestDraggingMovesTheViewAndNotThePlayer(t *testing.T) {
	p := playing(t, hd())
	start := p.State().View
	p.Send(widgets.Event{Kind: widgets.PointerDown, Frame: image.Pt(300, 300)})
	p.moveTo(image.Pt(400, 260))
	p.Send(widgets.Event{Kind: widgets.PointerUp, Frame: image.Pt(400, 260)})
	if p.Tick(); p.State().View != start.Add(image.Pt(-100, 40)) || p.self().Walking {
		t.Errorf("the view went from %v to %v; walking: %v", start, p.State().View, p.self().Walking)
	}
	if p.click("center"); p.State().View != start {
		t.Errorf("Find me gave %v, not %v", p.State().View, start)
	}
}

func TestABrokenMapBehindAnExitLosesNothing(t *testing.T) {
	p := playing(t, hd())
	p.clickAt(p.hex(95, 103))
	p.arrive()
	p.AwaitLoading()
	if err := p.TakeFailure(); err == nil || !strings.Contains(err.Error(), "broken.yaml:3:18") || p.State().Screen != "error" {
		t.Fatalf("screen %s, failure %v", p.State().Screen, err)
	}
	p.click("back")
	p.clickAt(p.hex(97, 99))
	if p.arrive(); p.self().Hex != (iso.Hex{Col: 97, Row: 99}) {
		t.Errorf("play did not go on: the player is at %v", p.self().Hex)
	}
}

func TestAClickOnARoofLeadsUnderIt(t *testing.T) {
	p := playing(t, hd())
	goal := iso.Hex{Col: 102, Row: 90}
	p.clickAt(p.play.panel.camera.space().ToFrame(image.Rectangle{Min: goal.Center().Sub(image.Pt(0, iso.RoofHeight))}).Min)
	if p.arrive(); p.self().Hex != goal {
		t.Errorf("the player is at %v", p.self().Hex)
	}
}

func TestALadderIsHitBetweenItsRungs(t *testing.T) {
	p := playing(t, hd())
	p.click("hatch")
	p.arrive()
	middle := p.find("ladder")
	for down := -20; down <= 20; down++ {
		if p.moveTo(middle.Add(image.Pt(0, down))); p.State().Hover != "ladder" {
			t.Fatalf("%d pixels down, the pointer is on %q", down, p.State().Hover)
		}
	}
}

func TestTheQuickTestForAGapMissesNone(t *testing.T) {
	p := playing(t, image.Pt(640, 480))
	g, gaps := p.play.panel, 0
	for range 2 {
		for y := 0; y < 380; y += 11 {
			for x := 0; x < 640; x += 11 {
				at := image.Pt(x, y)
				want := g.pickAround(at)
				if got := g.usableAround(at); got != want {
					t.Fatalf("at %v and zoom %d the pointer is on %v, not %v", at, g.camera.zoom, got, want)
				} else if want != 0 {
					gaps++
				}
			}
		}
		g.zoom(1)
	}
	if gaps == 0 {
		t.Error("nothing usable is in view")
	}
}
