// Package font makes the interface's pixel font from the text art in its glyphs folder.
//
// A cell has three rows for accents, eight for capitals and two for descenders.
package font

import (
	"embed"
	"image"
	"image/color"
	"slices"
	"strings"
)

const (
	cellWidth   = 12
	cellHeight  = 13
	baseline    = 10 // the last row of a capital
	cellsPerRow = 32
)

//go:embed glyphs/*.txt
var glyphFiles embed.FS

// repertoire lists the font's characters in sheet order. The spaces come after "!" so that
// no line of the index begins or ends with one, where an editor might trim it.
func repertoire() []rune {
	chars := []rune("! \u00a0")
	for _, span := range [][2]rune{
		{'"', '~'}, {'¡', 'ſ'}, {'Ș', 'ț'},
		{'΄', 'Ί'}, {'Ό', 'Ό'}, {'Ύ', 'Ρ'}, {'Σ', 'ώ'},
		{'Ѐ', 'џ'}, {'Ґ', 'ґ'},
	} {
		for char := span[0]; char <= span[1]; char++ {
			chars = append(chars, char)
		}
	}
	return append(chars, []rune("\u037e‐‑–—―−‘’‚“”„†‡•…‹›€№™←↑→↓≤≥▲▼▶◀✓\ufffd")...)
}

// sheet draws every character, white on transparent, and lists them with a line per row of cells.
func sheet() (picture *image.Paletted, index string, err error) {
	drawn, err := readDrawings(glyphFiles)
	if err != nil {
		return nil, "", err
	}
	rows := slices.Collect(slices.Chunk(repertoire(), cellsPerRow))
	bounds := image.Rect(0, 0, cellsPerRow*cellWidth, len(rows)*cellHeight)
	picture = image.NewPaletted(bounds, color.Palette{color.Transparent, color.White})
	var lines strings.Builder
	for row, chars := range rows {
		for column, char := range chars {
			g, err := drawn.glyph(char)
			if err != nil {
				return nil, "", err
			}
			for y, ink := range g {
				for x := range cellWidth {
					picture.SetColorIndex(column*cellWidth+x, row*cellHeight+y, uint8(ink>>x&1))
				}
			}
		}
		lines.WriteString(string(chars) + "\n")
	}
	return picture, lines.String(), nil
}
