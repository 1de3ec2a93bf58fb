package screens

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/sound"
)

// listenTicks is how often the loops' gains follow the player.
const listenTicks = 6

// hearing is what the player's character hears of a level.
type hearing struct {
	hums  []hum
	loops []sound.Loop
}

type hum struct {
	clip *sound.Clip
	at   image.Point
}

func (h *hearing) enter(world *sim.World) {
	h.hums = h.hums[:0]
	for _, e := range world.Stage().Objects {
		if o := world.Object(e); o.Proto.Sounds.Hum != nil {
			h.hums = append(h.hums, hum{o.Proto.Sounds.Hum, o.Hex.Center()})
		}
	}
	h.listen(world)
}

// listen gives each loop the gain of its loudest source in either ear.
func (h *hearing) listen(world *sim.World) {
	h.loops = h.loops[:0]
	add := func(clip *sound.Clip, gain sound.Gain) {
		i := slices.IndexFunc(h.loops, func(loop sound.Loop) bool { return loop.Clip == clip })
		if i >= 0 {
			h.loops[i].Gain = sound.Gain{Left: max(gain.Left, h.loops[i].Gain.Left), Right: max(gain.Right, h.loops[i].Gain.Right)}
		} else if clip != nil && gain != (sound.Gain{}) {
			h.loops = append(h.loops, sound.Loop{Clip: clip, Gain: gain})
		}
	}
	add(world.Stage().Level.Ambience, sound.Full())
	ear := world.Object(world.Player()).Hex.Center()
	for _, source := range h.hums {
		// A hum is quiet, and carries half as far as a noise.
		add(source.clip, sound.Hear(ear, ear.Add(source.at.Sub(ear).Mul(2))))
	}
}

// sound plays a clip, if there is one, from where an object is.
// Its strength varies a little, so that a run of steps is not a machine's.
func (p *play) sound(clip *sound.Clip, from ecs.Entity) {
	gain := sound.Hear(p.world.Object(p.world.Player()).Hex.Center(), p.world.Object(from).Hex.Center())
	percent := 70 + rand.IntN(31)
	gain = sound.Gain{Left: uint8(int(gain.Left) * percent / 100), Right: uint8(int(gain.Right) * percent / 100)}
	if clip != nil && gain != (sound.Gain{}) {
		p.shell.Speaker.Play(clip, gain)
	}
}

func (p *play) soundStep(walker ecs.Entity) {
	if o := p.world.Object(walker); o.Stage == p.world.Stage() {
		if ground := o.Stage.Level.Floor.At(o.Hex); ground.Surface != nil {
			p.sound(ground.Step, walker)
		}
	}
}

func (p *play) soundSwing(e ecs.Entity) {
	if o := p.world.Object(e); o.Open {
		p.sound(o.Proto.Sounds.Open, e)
	} else {
		p.sound(o.Proto.Sounds.Shut, e)
	}
}
