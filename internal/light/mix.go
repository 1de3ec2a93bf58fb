package light

import "image/color"

// sum is lamplight, with 255×256 for one full lamp.
type sum struct{ r, g, b int32 }

func (s *sum) add(t sum) { s.r, s.g, s.b = s.r+t.r, s.g+t.g, s.b+t.b }

func (s sum) times(n int32) sum { return sum{s.r * n, s.g * n, s.b * n} }

// mixer adds lamplight to one ambient light. The darker that is, the more a lamp
// displaces it, so that a fire is orange at night and changes nothing at noon.
type mixer struct {
	ambient color.NRGBA
	// kept is what is left of the ambient light for each strength of lamplight.
	kept [256]struct{ r, g, b uint8 }
	// least is the darkest that a lit hex may be.
	least sum
}

func newMixer(a color.NRGBA) (m mixer) {
	ambient := sum{int32(a.R), int32(a.G), int32(a.B)}
	darkness := 255 - (ambient.r+ambient.g+ambient.b)/3
	for strength := range m.kept {
		part, k := ambient.times(255*255-int32(strength)*darkness), &m.kept[strength]
		k.r, k.g, k.b = uint8(part.r/(255*255)), uint8(part.g/(255*255)), uint8(part.b/(255*255))
	}
	least := ambient.times(255 - darkness)
	m.ambient, m.least = a, sum{least.r / 255, least.g / 255, least.b / 255}
	return m
}

func (m *mixer) blend(s sum) color.NRGBA {
	kept := &m.kept[uint8(min(max(s.r, s.g, s.b)>>8, 255))]
	r, g, b := s.r>>8+int32(kept.r), s.g>>8+int32(kept.g), s.b>>8+int32(kept.b)
	// Too much light is scaled back as a whole; cutting off red alone would turn a fire green.
	if peak := max(r, g, b); peak > 255 {
		r, g, b = r*255/peak, g*255/peak, b*255/peak
	}
	return color.NRGBA{R: uint8(max(r, m.least.r)), G: uint8(max(g, m.least.g)), B: uint8(max(b, m.least.b)), A: 0xFF}
}

// Mix returns the light halfway between two.
func Mix(a, b color.NRGBA) color.NRGBA {
	mean := func(a, b uint8) uint8 { return uint8((uint(a) + uint(b)) / 2) }
	return color.NRGBA{R: mean(a.R, b.R), G: mean(a.G, b.G), B: mean(a.B, b.B), A: 0xFF}
}

// Between returns the light a part of the whole way from a to b.
func Between(a, b color.NRGBA, part, whole int) color.NRGBA {
	if a == b {
		return a
	}
	part = min(max(part, 0), whole)
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xFF}
}
