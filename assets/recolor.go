package assets

import (
	"image/color"
	"slices"
)

// Recolored returns the sprite with the opaque colours of its palette changed.
// The two share their pixels. A sprite without a palette is returned as it is.
func (s *Sprite) Recolored(change func(color.NRGBA) color.NRGBA) *Sprite {
	old := s.runs[0][0].Image.Palette
	if old == nil {
		return s
	}
	palette, sprite := *old, *s
	sprite.original = s
	for i, c := range palette.Colors {
		if c.A == 0xFF {
			palette.Colors[i] = change(c)
		}
	}
	images := map[*Image]*Image{nil: nil}
	for direction, run := range s.runs {
		run = slices.Clone(run)
		for i := range run {
			for _, picture := range [...]*Picture{&run[i].Picture, &run[i].Body, &run[i].Shadow} {
				if _, made := images[picture.Image]; !made {
					img := *picture.Image
					img.Palette, images[picture.Image] = &palette, &img
				}
				picture.Image = images[picture.Image]
			}
		}
		sprite.runs[direction] = run
	}
	return &sprite
}
