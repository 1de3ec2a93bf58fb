package scene

import (
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

const brawl = `
format: 1
size: [30, 30]
start: [15, 15]
levels:
  - floor: dirt
    objects: [{proto: raider, at: [15, 16], id: raider, combat: {hostile: false, flees: 0}, character: {modifiers: {hit_points: -99, unarmed: -200}}}]
`

func TestAnEffectEndsAfterItsLastFrame(t *testing.T) {
	studio := newStudio(t)
	s, art := studio.play(brawl), studio.options.Hex
	s.Play(Effect{Art: art, Hex: hex(15, 15), Light: content.Light{Radius: 3}})
	length := art.FrameTime * time.Duration(len(art.Frames(0)))
	if s.SetTime(length - 1); s.Playing() != 1 {
		t.Error("the effect ended early")
	}
	if s.SetTime(length); s.Playing() != 0 {
		t.Error("the effect goes on")
	}
}

func TestTheDeadLieAmongTheFlatThings(t *testing.T) {
	s := newStudio(t).play(brawl)
	raider := s.find("raider")
	f := s.figures[raider]
	for i := 0; i < 10_000 && !f.Proto.Flat; i++ {
		if i%120 == 0 {
			s.world.Order(sim.Command{Verb: sim.Attack, Target: raider})
		} else if i%360 == 359 {
			s.world.Order(sim.Command{Verb: sim.EndTurn})
		}
		s.tick()
	}
	at := iso.Cell(f.Hex)
	if s.objects.loose.at(iso.Hex(at)) == nil || s.objects.upright.at(iso.Hex(at)) != nil {
		t.Error("the body is not in the flat pass alone")
	}
}
