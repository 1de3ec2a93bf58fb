package widgets

import "image"

// Slider chooses a whole number from Min to Max, by a press, a drag or the wheel.
type Slider struct {
	Node
	Rect  image.Rectangle
	Track Skin
	// Knob is drawn at the size of its Up picture.
	Knob            *ButtonStyle
	Min, Max, Value int
	// OnChange follows every change of Value by the user.
	OnChange func()

	pressed, hovered bool
}

// Bounds returns Rect.
func (s *Slider) Bounds() image.Rectangle { return s.Rect }

// Hit reports whether a point is inside Rect.
func (s *Slider) Hit(at image.Point) bool { return at.In(s.Rect) }

func (s *Slider) knobSize() image.Point {
	if s.Knob == nil || s.Knob.Up.Image == nil {
		return image.Point{}
	}
	return s.Knob.Up.Image.Bounds().Size()
}

// Paint draws the track and the knob.
func (s *Slider) Paint(c Canvas) {
	if s.Track.Image != nil {
		top := s.Rect.Min.Y + (s.Rect.Dy()-s.Track.Image.Height)/2
		s.Track.Draw(c, image.Rect(s.Rect.Min.X, top, s.Rect.Max.X, top+s.Track.Image.Height))
	}
	size := s.knobSize()
	along := (s.Rect.Dx() - size.X) * (min(max(s.Value, s.Min), s.Max) - s.Min) / max(s.Max-s.Min, 1)
	knob := Button{Style: s.Knob, pressed: s.pressed, hovered: s.hovered, inside: true}
	knob.Rect = image.Rectangle{Max: size}.Add(s.Rect.Min).Add(image.Pt(along, (s.Rect.Dy()-size.Y)/2))
	knob.Paint(c)
}

// Handle takes the pointer's moves, its left button and the wheel.
func (s *Slider) Handle(e Event) bool {
	switch {
	case e.Kind == Enter, e.Kind == Leave:
		s.hovered = e.Kind == Enter
	case e.Kind == Cancel:
		s.pressed = false
		return false
	case e.Kind == Wheel:
		s.set(s.Value + e.Notches)
	case e.Kind == PointerUp && e.Button == LeftButton:
		s.pressed = false
	case e.Kind == PointerMove, e.Kind == PointerDown && e.Button == LeftButton:
		if s.pressed = s.pressed || e.Kind == PointerDown; s.pressed {
			knob := s.knobSize().X
			travel := max(s.Rect.Dx()-knob, 1)
			s.set(s.Min + ((e.At.X-s.Rect.Min.X-knob/2)*(s.Max-s.Min)+travel/2)/travel)
		}
	default:
		return false
	}
	return true
}

func (s *Slider) set(value int) {
	if value = min(max(value, s.Min), s.Max); value != s.Value {
		if s.Value = value; s.OnChange != nil {
			s.OnChange()
		}
	}
}
