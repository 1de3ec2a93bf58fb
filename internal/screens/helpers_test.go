package screens

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

const yard = `
format: 1
size: [200, 200]
start: [100, 100]
levels:
  - light: 70
    ambience: wind
    floor: dirt
    rooms:
      - {at: [96, 88], size: [9, 7], walls: brick, floor: planks, roof: tin, doors: [{at: [4, 6], id: door}],
         objects: [{proto: crate, at: [3, 3], id: hidden}]}
    objects:
      - {proto: fire_barrel, at: [104, 100], id: fire}
      - {proto: stain, at: [98, 102], id: stain}
      - {proto: hatch, at: [101, 101], id: hatch, to: {level: cellar, at: [10, 10]}}
    exits:
      - {at: [95, 103], to: {map: broken.yaml}}
  - name: cellar
    rooms: [{at: [6, 6], size: [9, 9], walls: brick, floor: pavement, roof: tin}]
    objects: [{proto: ladder, at: [8, 7], to: {level: 0, at: [100, 100]}}]
`

// player drives a shell as a person at a window would.
type player struct {
	*Shell
	t testing.TB
}

func atMenu(t testing.TB, size image.Point) player {
	t.Helper()
	shell, err := New(maptest.Game(t, map[string]string{"map.yaml": yard, "broken.yaml": "format: 1\nsize: [9, 9]\nlevels: [{floor: lava}]"}), 1)
	if err != nil {
		t.Fatal(err)
	}
	shell.Resize(size)
	return player{shell, t}
}

func playing(t testing.TB, size image.Point) player {
	t.Helper()
	p := atMenu(t, size)
	p.click("new")
	p.click("start")
	p.AwaitLoading()
	p.moveTo(size.Div(2))
	p.wait(fadeTicks)
	return p
}

func hd() image.Point { return image.Pt(1280, 720) }

func (p player) wait(ticks int) {
	for range ticks {
		p.Tick()
	}
}

func (p player) moveTo(at image.Point) {
	p.Send(widgets.Event{Kind: widgets.PointerMove, Frame: at})
	p.Tick()
}

func (p player) find(name string) image.Point {
	p.t.Helper()
	at, err := p.Locate(name)
	if err != nil {
		p.t.Fatal(err)
	}
	return at
}

func (p player) hex(col, row int) image.Point {
	p.t.Helper()
	at, err := p.LocateHex(iso.Hex{Col: col, Row: row})
	if err != nil {
		p.t.Fatal(err)
	}
	return at
}

func (p player) press(at image.Point, button widgets.MouseButton, modifiers widgets.Modifiers) {
	p.Send(widgets.Event{Kind: widgets.PointerDown, Frame: at, Button: button, Modifiers: modifiers})
	p.Send(widgets.Event{Kind: widgets.PointerUp, Frame: at, Button: button, Modifiers: modifiers})
	p.Tick()
}

func (p player) clickAt(at image.Point) { p.press(at, widgets.LeftButton, 0) }

func (p player) click(name string) {
	p.t.Helper()
	p.clickAt(p.find(name))
}

func (p player) key(key widgets.Key) {
	p.Send(widgets.Event{Kind: widgets.KeyDown, Key: key})
	p.Send(widgets.Event{Kind: widgets.KeyUp, Key: key})
	p.Tick()
}

func (p player) self() sim.Object { return p.play.world.Object(p.play.world.Player()) }

// arrive returns how many ticks the player goes on walking.
func (p player) arrive() (ticks int) {
	for ; !p.Loading() && p.self().Walking; ticks++ {
		p.Tick()
	}
	return ticks
}

func (p player) frame() *image.RGBA {
	p.t.Helper()
	list, err := p.Paint()
	if err != nil {
		p.t.Fatal(err)
	}
	frame := image.NewRGBA(image.Rectangle{Max: list.Size})
	soft.New().Render(list, frame)
	return frame
}
