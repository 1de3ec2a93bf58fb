package screens

import (
	"bytes"
	"image"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
)

const pantry = `
format: 1
size: [60, 60]
start: {at: [30, 30], contents: [pistol, rifle, torch]}
objects:
  torch: {kind: item, art: kit/items/flare.frm, light: 4}
levels: [{floor: dirt, light: 30, objects: [{proto: crate, at: [33, 30], contents: [shotgun]}]}]
`

func equipped(t *testing.T) player {
	t.Helper()
	p := started(t, maptest.Game(t, map[string]string{"map.yaml": pantry}), 1, image.Pt(640, 480))
	p.wait(fadeTicks)
	p.click("inventory")
	p.click("pack_pistol")
	return p
}

func TestSteadyItemScreensAllocateNothing(t *testing.T) {
	p := equipped(t)
	check := func(pointAt string) {
		p.moveTo(p.find(pointAt))
		if allocations := testing.AllocsPerRun(5, func() {
			p.Tick()
			if _, err := p.Paint(); err != nil {
				t.Fatal(err)
			}
		}); allocations != 0 {
			t.Errorf("pointing at %s, a frame allocates %v times", pointAt, allocations)
		}
	}
	check("pack_rifle")
	p.key("escape")
	p.wait(120)
	check("item")
	p.click("crate")
	p.wait(400)
	check("loot_shotgun")
}

func TestASceneThatGainsAndLosesAnItemLooksLikeANewOne(t *testing.T) {
	p := equipped(t)
	check := func(when string) {
		p.wait(300)
		p.moveTo(p.find("item"))
		p.play.panel.centerOnPlayer()
		kept := p.frame()
		p.play.enter(p.newScene(p.play.world))
		p.play.veil.ticksLeft = 0
		p.play.scene.SetTime(p.play.world.Clock())
		if !bytes.Equal(kept.Pix, p.frame().Pix) {
			t.Errorf("after %s the scene differs from a new one", when)
		}
	}
	p.click("pack_torch")
	p.click("drop")
	p.key("escape")
	check("dropping")
	p.click("torch")
	check("taking")
}
