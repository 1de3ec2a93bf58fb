package scene

import (
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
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
	slides  []slide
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

// slide draws someone who was knocked back on the way from where they stood.
type slide struct {
	who   ecs.Entity
	from  iso.Hex
	began time.Duration
}

const slideTime = 300 * time.Millisecond

// Slide moves a figure smoothly from a hex to where it now is.
func (s *Scene) Slide(e ecs.Entity, from iso.Hex) {
	s.effects.slides = append(s.effects.slides, slide{e, from, s.now})
}

// shift puts a sliding figure in its place, and reports whether the slide is over.
func (l *effectLayer) shift(s slide) bool {
	f := l.scene.figures[s.who]
	if f == nil {
		return true
	}
	left := int(max(slideTime-(l.scene.now-s.began), 0).Milliseconds())
	if f.Walking {
		left = 0
	}
	whole := int(slideTime.Milliseconds())
	f.Shift = l.scene.world.Object(s.who).Shift.Add(s.from.Center().Sub(f.Hex.Center()).Mul(left * left).Div(whole * whole))
	if f.settle(); f == l.scene.player {
		l.scene.followPlayer()
	}
	return left == 0
}

// Playing returns how many effects show.
func (s *Scene) Playing() int { return len(s.effects.playing) }

func (l *effectLayer) update() {
	l.slides = slices.DeleteFunc(l.slides, l.shift)
	l.playing = slices.DeleteFunc(l.playing, func(p playing) bool {
		over := p.frame(l.scene.now) >= len(p.Art.Frames(int(p.Facing)))
		if over && p.lamp != nil {
			l.scene.light.Remove(p.lamp)
		}
		return over
	})
}

// paintMissile draws what was thrown on an arc from the hand to the ground.
func (l *effectLayer) paintMissile(c widgets.Canvas) {
	const handHeight = 52
	m := l.scene.world.Missile()
	if m.Item == nil || l.scene.world.Stage() != l.scene.stage {
		return
	}
	left := m.Lasts - m.Flown
	ground := m.From.Center().Mul(left).Add(m.To.Center().Mul(m.Flown)).Div(m.Lasts)
	height := handHeight*left/m.Lasts + 6*m.Flown*left/m.Lasts
	picture := m.Item.Art.Frames(int(m.From.DirectionTo(m.To)))[0].Body
	c.Draw(widgets.StampOf(picture, ground).Tinted(color.NRGBA{A: 0x50}))
	c.Draw(widgets.StampOf(picture, ground.Sub(image.Pt(0, height))).Tinted(l.scene.light.Face(iso.HexAt(ground))))
}

func (l *effectLayer) Paint(c widgets.Canvas) {
	l.paintMissile(c)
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
