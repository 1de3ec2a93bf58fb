package font

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	acute  = '\u0301'
	ogonek = '\u0328'
	// markRoom is the height of a mark plus the gap under it.
	markRoom = 3
	// centredMarks are symmetric, and look wrong half a pixel off centre.
	centredMarks = "\u0302\u0304\u0306\u0307\u0308\u030A\u030C"
)

// glyph finds a character's drawing, or composes it from its base letter and mark.
func (d *drawings) glyph(char rune) (glyph, error) {
	if unicode.IsSpace(char) {
		return glyph{}, nil
	}
	if g, drawn := d.glyphs[d.model(char)]; drawn {
		return g, nil
	}
	parts := []rune(norm.NFD.String(string(char)))
	letter := d.model(parts[0])
	base, drawn := d.glyphs[letter]
	if !drawn || len(parts) > 2 {
		return glyph{}, fmt.Errorf("no drawing for %q (%U)", char, char)
	}
	if len(parts) == 1 {
		return base, nil
	}
	accent := parts[1]
	mark, drawn := d.glyphs[accent]
	if !drawn {
		return glyph{}, fmt.Errorf("no drawing for the mark %U of %q", accent, char)
	}

	switch {
	case accent == ogonek:
		return base.with(mark, max(0, base.width()-mark.width()), 0), nil
	case mark.top() > baseline:
		return centred(base, mark, 0), nil
	case accent == acute && unicode.IsUpper(char) && unicode.Is(unicode.Greek, char):
		// Greek capitals wear their accent on the left.
		return glyph{2: 1, 3: 1, 4: 1}.with(base, 2, 0), nil
	case letter == 'i':
		base = d.glyphs['ı']
	case letter == 'j':
		base = d.glyphs['ȷ']
	}
	if base.width()%2 == 0 && strings.ContainsRune(centredMarks, accent) {
		mark = mark.widened()
	}
	return centred(base, mark, max(0, base.top()-markRoom)), nil
}

// model is the character whose drawing char borrows; mostly char itself.
func (d *drawings) model(char rune) rune {
	if model, borrowed := d.aliases[char]; borrowed {
		return model
	}
	return char
}

func centred(base, mark glyph, drop int) glyph {
	spare := base.width() - mark.width()
	return glyph{}.with(base, max(0, -spare/2), 0).with(mark, max(0, spare/2), drop)
}
