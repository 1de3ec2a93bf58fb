package font

import (
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
)

// readSheet cuts the sheet back into glyphs, the way a user of the font does.
func readSheet(t *testing.T) map[rune]glyph {
	t.Helper()
	picture, index, err := sheet()
	if err != nil {
		t.Fatal(err)
	}
	glyphs := map[rune]glyph{}
	for row, line := range strings.Split(index, "\n") {
		if line != strings.TrimSpace(line) {
			t.Errorf("line %d of the index begins or ends with a space", row+1)
		}
		for column, char := range []rune(line) {
			if _, seen := glyphs[char]; seen {
				t.Errorf("%q is listed twice", char)
			}
			var g glyph
			for y := range cellHeight {
				for x := range cellWidth {
					g[y] |= uint16(picture.ColorIndexAt(column*cellWidth+x, row*cellHeight+y)) << x
				}
			}
			glyphs[char] = g
		}
	}
	return glyphs
}

func TestCoversLatinGreekAndCyrillic(t *testing.T) {
	glyphs := readSheet(t)
	wanted := []rune("‘’“”„–—…•←↑→↓×€\ufffdΆΏΐΰҐґȘț")
	for _, span := range [][2]rune{{0x20, 0x7e}, {0xa0, 0x17f}, {'Α', 'Ρ'}, {'Σ', 'ώ'}, {0x400, 0x45f}} {
		for char := span[0]; char <= span[1]; char++ {
			wanted = append(wanted, char)
		}
	}
	for _, char := range wanted {
		if _, covered := glyphs[char]; !covered {
			t.Errorf("%q (%U) is missing", char, char)
		}
	}
}

func TestGlyphsAreLeftAlignedAndFitTheirCells(t *testing.T) {
	for char, g := range readSheet(t) {
		var columns uint16
		for _, row := range g {
			columns |= row
		}
		if blank := columns == 0; blank != unicode.IsSpace(char) {
			t.Errorf("%q: blank = %v", char, blank)
		} else if !blank && (columns&1 == 0 || g.width() >= cellWidth) {
			t.Errorf("%q has ink in columns %012b", char, columns)
		}
	}
}

func TestLatinLettersAndDigitsAllDiffer(t *testing.T) {
	seen := map[glyph]rune{}
	for char, g := range readSheet(t) {
		// The capitals of eth and of d with stroke are one shape in any typeface.
		if !unicode.In(char, unicode.Latin, unicode.Digit) || char == 'Đ' {
			continue
		}
		if twin, taken := seen[g]; taken {
			t.Errorf("%q looks the same as %q", char, twin)
		}
		seen[g] = char
	}
}

func TestBadDrawingsAreReportedWithTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"draw A B\n3 #":          "x.txt:2: 1 drawings for 2",
		"draw A\n13 #":           `x.txt:2: "13" is not`,
		"draw A\n3 #o#":          "x.txt:2: row of 'A'",
		"draw A\n3 ############": "x.txt:2: row of 'A'",
		"draw A A":               "x.txt:1: 'A' is drawn twice",
		"same AB":                `x.txt:1: "AB" is neither`,
	} {
		_, err := readDrawings(fstest.MapFS{"glyphs/x.txt": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
