package content

import (
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/artwork"
	"github.com/fio-rpg/fio/iso"
)

// Translucency says how art is seen through.
type Translucency uint8

// The translucencies. NeverClear is also kept out of the egg.
const (
	Opaque Translucency = iota
	ClearRed
	ClearWall
	ClearGlass
	ClearSteam
	ClearEnergy
	NeverClear
)

// Words lists the names, in the order of the constants.
func (Translucency) Words() []string {
	return []string{"none", "red", "wall", "glass", "steam", "energy", "never"}
}

// UnmarshalText reads a translucency's name.
func (t *Translucency) UnmarshalText(text []byte) error { return choose(t, text, t.Words()...) }

// blend returns a colour of the art as it is drawn: its brightness only says
// how much of one tint is laid over what is behind.
func (t Translucency) blend(c color.NRGBA) color.NRGBA {
	const strongest = 7
	r, g, b := int(c.R>>3), int(c.G>>3), int(c.B>>3)
	strength := (3*r + 6*g + b) / 40
	if t == ClearGlass {
		strength = (r + 5*g + 4*b) / 40
	}
	tint := [...]color.NRGBA{
		ClearRed: {R: 252}, ClearWall: {R: 216, G: 216, B: 236}, ClearGlass: {R: 176, G: 176, B: 208},
		ClearSteam: {R: 252, G: 252, B: 252}, ClearEnergy: {R: 228, G: 216, B: 12},
	}[t]
	tint.A = uint8(int(c.A) * strength / strongest)
	return tint
}

type clearKey struct {
	art *assets.Sprite
	Translucency
}

// seenThrough returns art with a translucency worked into its colours.
func (l *library) seenThrough(art *assets.Sprite, t Translucency) *assets.Sprite {
	if art == nil || t == Opaque || t == NeverClear {
		return art
	}
	key := clearKey{art, t}
	if l.cleared[key] == nil {
		l.cleared[key] = recolored(art, t.blend)
	}
	return l.cleared[key]
}

func recolored(art *assets.Sprite, change func(color.NRGBA) color.NRGBA) *assets.Sprite {
	first := art.Frames(0)[0].Image
	if first.Palette == nil {
		return artwork.Tinted(art, change)
	}
	palette := &assets.Palette{}
	for i, c := range first.Palette.Colors {
		palette.Colors[i] = change(c)
	}
	var runs [iso.Directions][]assets.Frame
	twins := map[*assets.Image]*assets.Image{}
	for d := range runs {
		for _, frame := range art.Frames(d) {
			for _, picture := range [...]*assets.Picture{&frame.Picture, &frame.Body, &frame.Shadow} {
				if old := picture.Image; old != nil && twins[old] == nil {
					twins[old] = &assets.Image{Width: old.Width, Height: old.Height, Pix: old.Pix, Palette: palette}
				}
				picture.Image = twins[picture.Image]
			}
			runs[d] = append(runs[d], frame)
		}
	}
	return assets.Compose(runs, art.FrameTime, art.ActionFrame)
}
