package scene

import (
	"image"
	"image/color"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/widgets"
)

// glassLayer holds what is seen through walls and roofs. None of it is ever hit.
type glassLayer struct {
	widgets.Group
	scene    *Scene
	outline  outline
	messages []*message
}

func newGlassLayer(s *Scene) *glassLayer {
	layer := &glassLayer{scene: s, outline: outline{rims: map[*assets.Image]*assets.Image{}}}
	layer.Name = "glass layer"
	layer.Add(&cursorGhost{cursor: s.cursor}, &layer.outline)
	return layer
}

// Outline draws a rim round one object, or round none if e is zero.
func (s *Scene) Outline(e ecs.Entity, tint color.NRGBA) {
	s.glass.outline.figure, s.glass.outline.tint = s.figures[e], tint
}

type outline struct {
	widgets.Node
	figure *figure
	tint   color.NRGBA
	rims   map[*assets.Image]*assets.Image
}

func (o *outline) Paint(c widgets.Canvas) {
	if o.figure == nil {
		return
	}
	stamp := o.figure.stamp(body)
	if stamp.Image == nil {
		return
	}
	if o.rims[stamp.Image] == nil {
		const mostRims = 256
		if len(o.rims) == mostRims {
			clear(o.rims)
		}
		o.rims[stamp.Image] = rimOf(stamp.Image)
	}
	c.Draw(widgets.StampOf(assets.Picture{Image: o.rims[stamp.Image], At: image.Pt(-1, -1)}, stamp.At).Tinted(o.tint))
}

// rimOf returns the clear pixels that touch an image's others, in white.
func rimOf(img *assets.Image) *assets.Image {
	rim := image.NewNRGBA(img.Bounds().Inset(-1))
	for y := rim.Rect.Min.Y; y < rim.Rect.Max.Y; y++ {
		for x := rim.Rect.Min.X; x < rim.Rect.Max.X; x++ {
			if img.At(x, y).A == 0 && img.At(x-1, y).A|img.At(x+1, y).A|img.At(x, y-1).A|img.At(x, y+1).A != 0 {
				rim.SetNRGBA(x, y, widgets.White())
			}
		}
	}
	return &assets.Image{Width: rim.Rect.Dx(), Height: rim.Rect.Dy(), Pix: rim.Pix}
}

// How long a floating message stays, and how wide it may be.
const (
	messageBase    = 2 * time.Second
	messagePerRune = 45 * time.Millisecond
	messageFade    = 400 * time.Millisecond
	messageWidth   = 190
)

// message floats over an object. It is a part of the scene, and ends with it.
type message struct {
	widgets.Node
	label widgets.Label
	over  *figure
	// rise is how high the figure was at first, so that the text does not bob.
	rise  int
	until time.Duration
}

// Float shows text over an object, in place of any that it would overlap.
func (s *Scene) Float(e ecs.Entity, text string, tint color.NRGBA) {
	f := s.figures[e]
	if f == nil || s.options.Font == nil {
		return
	}
	m := &message{
		label: widgets.Label{Font: s.options.Font, Text: text, Color: tint, Align: widgets.AlignCenter, Outline: true},
		over:  f, rise: max(f.anchor.Y-s.BoundsOf(e).Min.Y, 0),
		until: s.now + messageBase + time.Duration(utf8.RuneCountInString(text))*messagePerRune,
	}
	open := s.stage.Map.Grid.Bounds().Inset(-2 * messageWidth)
	for _, old := range s.glass.messages {
		if old.over == f || old.place(open).Overlaps(m.place(open)) {
			old.until = s.now
		}
	}
	s.glass.messages = append(s.glass.messages, m)
	s.glass.Add(m)
	s.glass.update()
}

// Floating returns the texts that float now.
func (s *Scene) Floating() []string {
	var texts []string
	for _, m := range s.glass.messages {
		texts = append(texts, m.label.Text)
	}
	return texts
}

func (l *glassLayer) update() {
	l.messages = slices.DeleteFunc(l.messages, func(m *message) bool {
		left := m.until - l.scene.now
		if left <= 0 {
			l.Remove(m)
		}
		m.label.Color.A = uint8(0xFF * min(max(left, 0), messageFade) / messageFade)
		return left <= 0
	})
}

// near returns the box that the message floats over.
func (m *message) near() image.Rectangle {
	feet := m.over.anchor
	return image.Rect(feet.X, feet.Y-m.rise-2, feet.X+1, feet.Y)
}

func (m *message) place(screen image.Rectangle) image.Rectangle {
	return widgets.Place(m.label.Measure(min(messageWidth, screen.Dx())), m.near(), screen)
}

func (m *message) Paint(c widgets.Canvas) {
	if m.near().Overlaps(c.View().Inset(-messageWidth / 4)) {
		m.label.Rect = m.place(c.View().Inset(2))
		m.label.Paint(c)
	}
}
