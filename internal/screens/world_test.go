package screens

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

func playground(t *testing.T) *content.Game {
	t.Helper()
	game, err := content.Open(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}), "testdata/playground")
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func started(t testing.TB, game *content.Game, seed uint64, size image.Point) player {
	t.Helper()
	shell, err := New(game, seed)
	if err != nil {
		t.Fatal(err)
	}
	shell.KeepSavesIn(t.TempDir())
	shell.Resize(size)
	shell.NewGame()
	shell.AwaitLoading()
	return player{shell, t}
}

func (p player) waitFor(screen string) {
	p.t.Helper()
	for ticks := 0; p.State().Screen != screen; ticks++ {
		if p.Tick(); ticks > 60*sim.TicksPerSecond {
			p.t.Fatalf("on the %s screen, and not %s", p.State().Screen, screen)
		}
		p.AwaitLoading()
	}
}

func TestALargeChartPansAndFollows(t *testing.T) {
	p := started(t, maptest.Town(t), 1, image.Pt(640, 480))
	p.clickAt(p.hex(111, 63))
	p.waitFor("world")
	view := &p.screen.(*worldScreen).view
	home := view.Viewport.Origin
	p.Send(widgets.Event{Kind: widgets.PointerDown, Frame: image.Pt(100, 100)})
	p.moveTo(image.Pt(140, 120))
	p.Send(widgets.Event{Kind: widgets.PointerUp, Frame: image.Pt(140, 120)})
	if p.Tick(); view.Viewport.Origin != home.Add(image.Pt(40, 20)) || p.play.world.Journey().Leg.Moving() {
		t.Errorf("a drag took the chart from %v to %v, and left %+v", home, view.Viewport.Origin, p.play.world.Journey().Leg)
	}
	padPlayer{p, &gamepad.Translator{}}.hold(gamepad.State{Right: gamepad.Stick{X: -1}}, 60)
	if view.Viewport.Origin.X != view.Viewport.Clip.Min.X {
		t.Errorf("the stick left the chart at %v in %v", view.Viewport.Origin, view.Viewport.Clip)
	}
	// The stick is still held, and a dialog must not leave it so.
	p.key("escape")
	p.key("escape")
	p.clickAt(image.Pt(100, 100))
	p.wait(10)
	if j := p.play.world.Journey(); !j.Leg.Moving() || j.At.Add(view.Viewport.Origin) != middleOf(view.Viewport.Clip) {
		t.Errorf("the traveller is at %v of a chart at %v", j.At, view.Viewport.Origin)
	}
}

func TestQuittingOnAnyScreenLosesNothing(t *testing.T) {
	game := playground(t)
	for _, c := range []struct {
		screen, after string
		clicks        [][2]string
	}{
		{"talk", "talk", [][2]string{{"trader", "talk"}, {"reply2", "talk"}}},
		{"barter", "barter", [][2]string{{"trader", "talk"}, {"reply1", "barter"}, {"pack_knife", "barter"}}},
		{"looting", "play", [][2]string{{"locker", "looting"}, {"loot_spear", "looting"}}},
		{"encounter", "encounter", [][2]string{{"road", "world"}, {"go_far", "encounter"}}},
	} {
		p := started(t, game, 1, hd())
		for _, click := range c.clicks {
			p.click(click[0])
			p.waitFor(click[1])
		}
		before := p.play.world.Hash()
		p.Send(widgets.Event{Kind: widgets.KeyDown, Key: "q", Modifiers: widgets.Control})
		p.continueNewest()
		if p.AwaitLoading(); !p.Quit() || p.play.world.Hash() != before {
			t.Errorf("quitting on the %s screen changed the game", c.screen)
		}
		if c.after == "encounter" {
			p.Tick()
		}
		if got := p.State().Screen; got != c.after {
			t.Errorf("a game left on the %s screen went on on the %s screen", c.screen, got)
		}
	}
}

func TestAnEndedGameIsNotSaved(t *testing.T) {
	p := started(t, playground(t), 1, hd())
	p.click("trader")
	p.waitFor("talk")
	p.click("reply3")
	p.waitFor("ending")
	p.key("f6")
	if _, saved := p.newestSave(""); p.Save("late") == nil || p.Autosave() != nil || saved {
		t.Error("the ending was saved")
	}
}

func TestTheListOfPlacesFitsOrEndsOnPartOfARow(t *testing.T) {
	const places, usual = 11, 30
	if pitch := placePitch(places, 296, usual); places*pitch > 296 {
		t.Errorf("rows of %d scroll, though tighter ones would fit", pitch)
	}
	if pitch := placePitch(places, 236, usual); 236%pitch < pitch/4 || 236%pitch > 2*pitch/3 {
		t.Errorf("%d pixels of the last row of %d show", 236%pitch, pitch)
	}
}
