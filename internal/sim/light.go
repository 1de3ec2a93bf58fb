package sim

import (
	"image/color"
	"slices"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// Ambient returns the light of the player's level as it is now.
func (w *World) Ambient() color.NRGBA {
	level := w.stage.Level
	if !level.Daylight {
		return level.Ambient
	}
	type moment struct{ minute, r, g, b int }
	const night, day = 112, 255
	sky := [...]moment{
		{0, night, 122, 170}, {270, night, 122, 170}, {360, 214, 186, 190}, {450, day, day, day},
		{1020, day, day, day}, {1140, 216, 182, 176}, {1230, night, 122, 170}, {1440, night, 122, 170},
	}
	now := int(w.Time() / time.Minute % (24 * 60))
	next := slices.IndexFunc(sky[:], func(m moment) bool { return m.minute > now })
	from, to := sky[next-1], sky[next]
	shade := func(full uint8, a, b int) uint8 {
		return uint8(int(full) * (a + (b-a)*(now-from.minute)/(to.minute-from.minute)) / day)
	}
	c := level.Ambient
	return color.NRGBA{R: shade(c.R, from.r, to.r), G: shade(c.G, from.g, to.g), B: shade(c.B, from.b, to.b), A: 0xFF}
}

// Lamp returns the light that an object gives: its own, or a wider one that is in its hand.
func (w *World) Lamp(e ecs.Entity) content.Light {
	lamp, held := w.Object(e).Proto.Light, w.Inventory(e)
	for _, hand := range [...]Slot{LeftHand, RightHand} {
		if item := held.At(hand, 0).Proto; item != nil && item.Light.Radius > lamp.Radius {
			lamp = item.Light
		}
	}
	return lamp
}
