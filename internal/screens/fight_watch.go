package screens

import (
	"image/color"

	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

// watchedTicks is how often the dots of a sneak are worked out afresh.
const watchedTicks = sim.TicksPerSecond / 4

// showWatched dots the ground where enemies would notice a sneak: red whatever the hidden roll, amber if it has failed.
func (p *play) showWatched() {
	if !p.world.Status().Sneaking || p.world.Fighting() {
		p.scene.Dot(nil)
		return
	}
	if p.world.Ticks()%watchedTicks != 0 {
		return
	}
	worst := map[iso.Hex]sim.Stealth{}
	var dots []scene.Dot
	for h, stealth := range p.world.Watched() {
		if worst[h] == sim.Openly {
			dots = append(dots, scene.Dot{Hex: h})
		}
		worst[h] = max(worst[h], stealth)
	}
	for i := range dots {
		if dots[i].Tint = (color.NRGBA{R: 0xFF, G: 0xC8, B: 0x40, A: 0xFF}); worst[dots[i].Hex] == sim.Silent {
			dots[i].Tint = enemyRed()
		}
	}
	p.scene.Dot(dots)
}

// fightPace returns how many times faster than usual the world goes, so that waiting for a turn is no chore.
// It goes by the world alone, as a recording must replay in any window.
func (p *play) fightPace() int {
	const crowd = 4
	switch {
	case !p.waiting():
		return 1
	case p.world.Unwatched():
		return 6
	case len(p.world.Fighters()) > crowd:
		return 2
	}
	return 1
}
