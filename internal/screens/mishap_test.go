package screens

import (
	"bytes"
	"image"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

const stall = `
format: 1
size: [40, 40]
start: {at: [20, 20], contents: [pistol]}
dialogues:
  seller: {hello: {say: Well., replies: [{say: Trade., barter: true, go: hello}]}}
levels:
  - floor: dirt
    objects:
      - {proto: settler, id: seller, at: [22, 20], dialogue: seller, contents: [rope]}
      - {proto: knife, id: knife, at: [19, 20]}
`

func atStall(t *testing.T) player {
	t.Helper()
	p := started(t, maptest.Game(t, map[string]string{"map.yaml": stall}), 1, image.Pt(640, 480))
	p.wait(fadeTicks)
	return p
}

func TestAStackThatIsTradedWhileItIsDraggedIsLetGo(t *testing.T) {
	p := atStall(t)
	p.click("seller")
	p.wait(120)
	p.click("reply1")
	p.click("pack_pistol")
	p.click("stock_rope")
	to := p.find("pack_space")
	p.Send(widgets.Event{Kind: widgets.PointerDown, Frame: p.find("offer_pistol")})
	p.moveTo(to)
	p.key("enter")
	p.frame()
	p.Send(widgets.Event{Kind: widgets.PointerUp, Frame: to})
	p.frame()
	if held := p.play.world.Inventory(p.play.world.Player()).Stacks; len(held) != 1 || held[0].Proto.Key != "rope" {
		t.Errorf("the player holds %v", held)
	}
}

func TestAnItemCanBeLookedAtInEveryTickOfTakingIt(t *testing.T) {
	p := atStall(t)
	world := p.play.world
	knife, _ := world.Find("knife")
	p.click("knife")
	for range 300 {
		world.Order(sim.Command{Verb: sim.Look, Target: knife})
		p.Tick()
	}
	if world.Object(knife).Proto != nil {
		t.Error("the knife was not taken")
	}
}

func TestAGameLoadedInAConversationIsNotLeftDark(t *testing.T) {
	p := atStall(t)
	p.KeepSavesIn(t.TempDir())
	p.click("seller")
	p.wait(120)
	if err := p.Save("talking"); err != nil {
		t.Fatal(err)
	}
	if err := p.Load("talking"); err != nil {
		t.Fatal(err)
	}
	p.wait(fadeTicks)
	loaded := p.frame()
	p.play.veil.ticksLeft = 0
	if screen := p.State().Screen; screen != talkName || !bytes.Equal(loaded.Pix, p.frame().Pix) {
		t.Errorf("the world behind the %s screen has not faded in", screen)
	}
}

func TestTheConsoleOpensOnlyOverAGame(t *testing.T) {
	p := atStall(t)
	p.Follow(Source{}, nil)
	for _, step := range [...]struct {
		key  widgets.Key
		want string
	}{{"f9", consoleName}, {"escape", "play"}, {"escape", "pause"}, {"m", "menu"}, {"f9", "menu"}} {
		if p.key(step.key); p.State().Screen != step.want {
			t.Fatalf("%s leads to %s, want %s", step.key, p.State().Screen, step.want)
		}
	}
}
