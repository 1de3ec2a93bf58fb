package assets

import (
	"image/color"

	"github.com/fio-rpg/fio/formats/pal"
)

// Palette gives the colours of an indexed [Image].
type Palette struct {
	// Colors has straight alpha. Index 0 is clear.
	Colors [256]color.NRGBA
	// Cycling says that the entries for which [pal.Cycles] holds show
	// [pal.CycleColor] and ignore light.
	Cycling bool
	shadows bool
}

// NewPalette prepares a palette file for drawing. Its cycling entries animate
// unless the file gives every one of them a colour of its own, as the palettes
// of full-screen pictures do.
func NewPalette(file *pal.Palette) *Palette {
	p := &Palette{}
	for i := 1; i < len(p.Colors); i++ {
		index := uint8(i)
		p.Colors[i] = file.Color(index)
		p.shadows = p.shadows || p.Colors[i].A != 0xFF
		p.Cycling = p.Cycling || pal.Cycles(index) && !file.Valid(index)
	}
	for i := range p.Colors {
		if p.Cycling && pal.Cycles(uint8(i)) {
			p.Colors[i] = pal.CycleColor(uint8(i), 0)
		}
	}
	return p
}
