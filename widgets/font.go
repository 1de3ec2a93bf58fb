package widgets

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/fio-rpg/fio/assets"
)

const (
	cellsPerRow  = 32
	blankAdvance = 4
)

// Font is a proportional pixel font. It is read-only.
type Font struct {
	sheet *assets.Image
	// rims holds the pixels round each glyph, in cells one pixel larger on every side.
	rims        *assets.Image
	height      int
	glyphs      map[rune]glyph
	replacement glyph
}

type glyph struct {
	// ink and rim are empty for a blank.
	ink, rim image.Rectangle
	advance  int
}

// NewFont cuts a font from a sheet of white glyphs on a clear ground, with 32
// equal cells to a row. runes lists the cells in order; line breaks in it are
// ignored. A glyph advances to one pixel past its rightmost ink, and a blank by
// 4 pixels. Runes that are not listed show as U+FFFD, or else as a question mark.
// A letter and a combining accent show as the one rune that they make.
func NewFont(sheet *assets.Image, runes string) (*Font, error) {
	chars := []rune(strings.NewReplacer("\r", "", "\n", "").Replace(runes))
	if sheet == nil || len(chars) == 0 {
		return nil, errors.New("a font needs a sheet and at least one rune")
	}
	rows := (len(chars) + cellsPerRow - 1) / cellsPerRow
	if sheet.Bounds().Empty() || sheet.Width%cellsPerRow != 0 || sheet.Height%rows != 0 {
		return nil, fmt.Errorf("a font sheet of %d x %d pixels does not divide into the %d x %d cells that %d runes need",
			sheet.Width, sheet.Height, cellsPerRow, rows, len(chars))
	}
	cell := image.Pt(sheet.Width/cellsPerRow, sheet.Height/rows)
	rims := &assets.Image{Width: sheet.Width + 2*cellsPerRow, Height: sheet.Height + 2*rows}
	rims.Pix = make([]uint8, 4*rims.Width*rims.Height)

	f := &Font{sheet: sheet, rims: rims, height: cell.Y, glyphs: make(map[rune]glyph, len(chars))}
	for i, char := range chars {
		col, row := i%cellsPerRow, i/cellsPerRow
		f.glyphs[char] = f.cut(image.Rectangle{Max: cell}.Add(image.Pt(col*cell.X, row*cell.Y)), image.Pt(2*col+1, 2*row+1))
	}
	f.replacement = glyph{advance: blankAdvance}
	for _, char := range []rune{'?', utf8.RuneError} {
		f.replacement = f.glyph(char)
	}
	return f, nil
}

// cut measures the glyph in a cell and draws its rim, which lies shift further on in its own sheet.
func (f *Font) cut(cell image.Rectangle, shift image.Point) glyph {
	inked := func(p image.Point) bool { return p.In(cell) && f.sheet.At(p.X, p.Y).A != 0 }
	width := 0
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			if !inked(image.Pt(x, y)) {
				continue
			}
			width = max(width, x+1-cell.Min.X)
			for i := range 9 {
				if near := image.Pt(x+i%3-1, y+i/3-1); !inked(near) {
					near = near.Add(shift)
					f.rims.Pix[4*(near.Y*f.rims.Width+near.X)+3] = 0xFF
				}
			}
		}
	}
	if width == 0 {
		return glyph{advance: blankAdvance}
	}
	cell.Max.X = cell.Min.X + width
	return glyph{ink: cell, rim: cell.Add(shift).Inset(-1), advance: width + 1}
}

func (f *Font) glyph(char rune) glyph {
	if g, known := f.glyphs[char]; known {
		return g
	}
	if char == '\t' {
		return glyph{advance: blankAdvance}
	}
	return f.replacement
}

// composed joins letters and their combining accents.
func composed(text string) string {
	if !strings.ContainsFunc(text, unicode.IsMark) {
		return text
	}
	// The copy lets other text stay on its caller's stack.
	return norm.NFC.String(strings.Clone(text))
}

// Height returns the distance from one line to the next.
func (f *Font) Height() int { return f.height }

// Width returns how far one line of text advances.
func (f *Font) Width(text string) int {
	width := 0
	for _, char := range composed(text) {
		width += f.glyph(char).advance
	}
	return width
}

// Wrap breaks text into lines no wider than width: at newlines, at spaces, and
// inside a word that is too long for a line. A line holds at least one rune,
// however narrow width is. Empty text has no lines.
func (f *Font) Wrap(text string, width int) []string { return f.appendLines(nil, text, width) }

func (f *Font) appendLines(lines []string, text string, width int) []string {
	for paragraph := range strings.Lines(composed(text)) {
		rest := strings.TrimRight(paragraph, " \r\n")
		for more := true; more; more = rest != "" {
			end := f.lineEnd(rest, width)
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			rest = strings.TrimLeft(rest[end:], " ")
		}
	}
	return lines
}

// lineEnd returns how many bytes of a paragraph go on its first line.
func (f *Font) lineEnd(text string, width int) int {
	wordEnd := 0
	for i, char := range text {
		if char == ' ' && i > 0 && text[i-1] != ' ' {
			wordEnd = i
		}
		if width -= f.glyph(char).advance; width < 0 && i > 0 {
			if wordEnd > 0 {
				return wordEnd
			}
			return i
		}
	}
	return len(text)
}

// Draw paints one line of text with its top-left corner at a point.
func (f *Font) Draw(c Canvas, text string, at image.Point, tint color.NRGBA) {
	for _, char := range composed(text) {
		g := f.glyph(char)
		if !g.ink.Empty() {
			c.Draw(Stamp{Image: f.sheet, Source: g.ink, At: at, Left: tint, Right: tint})
		}
		at.X += g.advance
	}
}

// drawRim paints the black pixels round what Draw paints.
func (f *Font) drawRim(c Canvas, text string, at image.Point, alpha uint8) {
	at = at.Sub(image.Pt(1, 1))
	for _, char := range composed(text) {
		g := f.glyph(char)
		if !g.rim.Empty() {
			c.Draw(Stamp{Image: f.rims, Source: g.rim, At: at}.Tinted(color.NRGBA{A: alpha}))
		}
		at.X += g.advance
	}
}
