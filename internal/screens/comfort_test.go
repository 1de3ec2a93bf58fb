package screens

import (
	"image"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

type padPlayer struct {
	player
	pad *gamepad.Translator
}

func (p padPlayer) hold(state gamepad.State, ticks int) {
	for range ticks {
		for _, e := range p.pad.Tick(state, p.Shell) {
			p.Send(e)
		}
		p.Tick()
	}
}

func (p padPlayer) tap(button gamepad.Buttons) {
	p.hold(gamepad.State{Held: button}, 1)
	p.hold(gamepad.State{}, 1)
}

// reach searches with the d-pad alone for the way to a control, and takes it.
func (p padPlayer) reach(name string) {
	p.t.Helper()
	ways := map[gamepad.Buttons]image.Point{gamepad.Up: {Y: -1}, gamepad.Down: {Y: 1}, gamepad.Left: {X: -1}, gamepad.Right: {X: 1}}
	start, _ := p.Pointer()
	routes := map[image.Point][]gamepad.Buttons{start: nil}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		if picked := p.router.Pick(queue[0]); picked != nil && picked.Base().Name == name {
			for _, button := range routes[queue[0]] {
				p.tap(button)
			}
			return
		}
		for button, way := range ways {
			to, found := p.Neighbour(queue[0], way)
			if _, seen := routes[to]; found && !seen {
				routes[to], queue = append(slices.Clone(routes[queue[0]]), button), append(queue, to)
			}
		}
	}
	p.t.Fatalf("the d-pad cannot reach %s on the %s screen", name, p.State().Screen)
}

func TestAGamepadWorksTheMenus(t *testing.T) {
	p := padPlayer{playing(t, hd()), &gamepad.Translator{}}
	p.tap(gamepad.Start)
	p.reach("options")
	p.tap(gamepad.A)
	for _, name := range []string{"back", "defaults", "scale_down", "scale_up", "key_look", "keys_down", "edge_scroll"} {
		p.reach(name)
	}
	p.tap(gamepad.A)
	p.reach("master_volume")
	p.tap(gamepad.LeftShoulder)
	p.tap(gamepad.B)
	if p.Settings.EdgeScroll || p.Settings.Master != 95 || p.State().Screen != "pause" {
		t.Errorf("on the %s screen with %+v", p.State().Screen, p.Settings)
	}
}

func TestAGamepadPlays(t *testing.T) {
	p := padPlayer{playing(t, hd()), &gamepad.Translator{}}
	travel := func(stick gamepad.Stick) int {
		from, _ := p.Pointer()
		p.hold(gamepad.State{Left: stick}, 8)
		to, _ := p.Pointer()
		return to.X - from.X
	}
	if drift, first, second := travel(gamepad.Stick{X: 0.15}), travel(gamepad.Stick{X: 1}), travel(gamepad.Stick{X: 1}); drift != 0 || first <= 0 || second <= first {
		t.Errorf("the pointer drifted %d, then went %d and %d", drift, first, second)
	}
	if p.tap(gamepad.A); !p.self().Walking {
		t.Error("A did not walk")
	}
	before := p.State()
	p.tap(gamepad.LeftTrigger | gamepad.RightShoulder)
	zoomed := p.State()
	p.hold(gamepad.State{Right: gamepad.Stick{Y: 1}, Held: gamepad.LeftTrigger}, 3)
	if now := p.State(); zoomed.Zoom != before.Zoom+1 || now.View.Min.Y <= zoomed.View.Min.Y || !slices.Contains(now.Outlined, "hatch") {
		t.Errorf("zoom %d to %d, view %v to %v, outlined %v", before.Zoom, zoomed.Zoom, zoomed.View, now.View, now.Outlined)
	}
	if p.hold(gamepad.State{}, 1); len(p.play.panel.held) != 0 {
		t.Errorf("%v stay held", p.play.panel.held)
	}
}

func TestWhatIsOutlinedCanBeClickedAndCostsNoGarbage(t *testing.T) {
	p := playing(t, image.Pt(1200, 860))
	p.Send(widgets.Event{Kind: widgets.KeyDown, Key: "tab"})
	p.Tick()
	if got := p.State().Outlined; !slices.Equal(slices.Sorted(slices.Values(got)), []string{"door", "hatch"}) {
		t.Fatalf("outlined %v; the crate is under a roof", got)
	}
	for _, id := range p.State().Outlined {
		if _, seen := p.router.Locate(id); !seen {
			t.Errorf("%s cannot be clicked", id)
		}
	}
	if garbage := testing.AllocsPerRun(5, func() {
		p.wait(highlightTicks)
		_, _ = p.Paint()
	}); garbage != 0 {
		t.Errorf("%v allocations", garbage)
	}
}

func TestTheAnimationSpeedHurriesOnlyTheWorld(t *testing.T) {
	pace := func(speed int) (ticks, panned int) {
		p := playing(t, hd())
		p.Settings.Speed = speed
		ticks, panned = p.play.world.Ticks(), p.State().View.Min.X
		p.Send(widgets.Event{Kind: widgets.KeyDown, Key: "right"})
		p.wait(20)
		return p.play.world.Ticks() - ticks, p.State().View.Min.X - panned
	}
	_, usual := pace(settings.NormalSpeed)
	if ticks, panned := pace(250); ticks != 50 || panned != usual {
		t.Errorf("%d ticks passed, and the view went %d and not %d", ticks, panned, usual)
	}
}

type gainMeter struct{ effect, loop sound.Gain }

func (m *gainMeter) Play(_ *sound.Clip, gain sound.Gain) { m.effect = gain }
func (m *gainMeter) SetLoops(loops []sound.Loop)         { m.loop = loops[0].Gain }

func TestEachVolumeTurnsDownItsOwnSounds(t *testing.T) {
	for _, c := range []struct {
		master, effects, ambience int
		effect, loop              uint8
	}{{100, 100, 100, 255, 255}, {100, 0, 50, 0, 64}, {50, 100, 0, 64, 0}, {5, 5, 100, 1, 1}} {
		p, meter := atMenu(t, hd()), &gainMeter{}
		p.UseSpeaker(meter)
		p.Settings.Master, p.Settings.Effects, p.Settings.Ambience = c.master, c.effects, c.ambience
		if p.click("options"); meter.effect.Left != c.effect || meter.loop.Right != c.loop {
			t.Errorf("%+v gave %+v", c, meter)
		}
	}
}
