package scene

import (
	"image"
	"image/color"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/widgets"
)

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
	m.Viewport = &s.Lettering
	const far = 1 << 24
	open := image.Rect(-far, -far, far, far)
	for _, old := range s.glass.messages {
		if old.over == f || old.place(open).Overlaps(m.place(open)) {
			old.until = s.now
		}
	}
	s.glass.messages = append(s.glass.messages, m)
	s.glass.Add(m)
	s.glass.update()
}

// FloatsOver reports whether text floats over an object.
func (s *Scene) FloatsOver(e ecs.Entity) bool {
	return slices.ContainsFunc(s.glass.messages, func(m *message) bool { return m.over.Entity == e })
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
	s, feet, frame := m.over.scene, m.over.anchor, widgets.Space{Scale: 1}
	box, lettering := frame.Enter(s.Camera).ToFrame(image.Rect(feet.X, feet.Y-m.rise-2, feet.X, feet.Y)), frame.Enter(s.Lettering)
	return image.Rectangle{Min: lettering.FromFrame(box.Min), Max: lettering.FromFrame(box.Max).Add(image.Pt(1, 0))}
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
