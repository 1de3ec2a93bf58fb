package scene

import (
	"image"
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/light"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// Effect is an animation that plays once, over the objects and under the roofs.
type Effect struct {
	Art    *assets.Sprite
	Facing iso.Direction
	// The art is anchored at Offset from the centre of Hex.
	Hex    iso.Hex
	Offset image.Point
	// Light shines while the effect lasts. One without any is lit by the scene.
	Light content.Light
}

type playing struct {
	Effect
	began time.Duration
	lamp  *light.Lamp
}

func (p *playing) frame(now time.Duration) int { return int((now - p.began) / p.Art.FrameTime) }

type effectLayer struct {
	widgets.Node
	scene   *Scene
	playing []playing
}

// Play starts an effect.
func (s *Scene) Play(effect Effect) {
	next := playing{Effect: effect, began: s.now}
	if effect.Light.Radius > 0 {
		next.lamp = light.NewLamp(effect.Light, effect.Hex)
		s.light.Add(next.lamp)
	}
	s.effects.playing = append(s.effects.playing, next)
}

// Playing returns how many effects show.
func (s *Scene) Playing() int { return len(s.effects.playing) }

func (l *effectLayer) update() {
	l.playing = slices.DeleteFunc(l.playing, func(p playing) bool {
		over := p.frame(l.scene.now) >= len(p.Art.Frames(int(p.Facing)))
		if over && p.lamp != nil {
			l.scene.light.Remove(p.lamp)
		}
		return over
	})
}

func (l *effectLayer) Paint(c widgets.Canvas) {
	for i := range l.playing {
		p := &l.playing[i]
		frame := &p.Art.Frames(int(p.Facing))[max(p.frame(l.scene.now), 0)]
		stamp := widgets.StampOf(frame.Picture, p.Hex.Center().Add(p.Offset).Add(frame.Drift))
		if !stamp.Bounds().Overlaps(c.View()) {
			continue
		}
		if p.lamp == nil {
			stamp = stamp.Tinted(l.scene.light.Face(p.Hex))
		}
		c.Draw(stamp)
	}
}
