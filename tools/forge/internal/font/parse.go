package font

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf8"
)

// drawings holds the glyphs that are drawn, as opposed to composed.
type drawings struct {
	glyphs  map[rune]glyph
	aliases map[rune]rune
	block   []rune // the characters of the latest "draw" line
}

// readDrawings parses every glyphs/*.txt. A line is one of:
//
//	draw A B U+0301     names the characters of the rows that follow
//	3 .#. ##. ..#       a row's number in the cell, then that row of each character
//	same А=A В=B        the first of each pair looks like the second
func readDrawings(files fs.FS) (*drawings, error) {
	names, err := fs.Glob(files, "glyphs/*.txt")
	if err != nil {
		return nil, err
	}
	d := &drawings{glyphs: map[rune]glyph{}, aliases: map[rune]rune{}}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(text), "\n") {
			if err := d.readLine(strings.Fields(line)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
		}
	}
	return d, nil
}

func (d *drawings) readLine(fields []string) error {
	switch {
	case len(fields) == 0:
		d.block = nil
		return nil
	case fields[0] == "draw":
		return d.readNames(fields[1:])
	case fields[0] == "same":
		return d.readAliases(fields[1:])
	default:
		return d.readRow(fields[0], fields[1:])
	}
}

func (d *drawings) readNames(names []string) error {
	d.block = nil
	for _, name := range names {
		char, err := parseChar(name)
		if err != nil {
			return err
		}
		if _, drawn := d.glyphs[char]; drawn {
			return fmt.Errorf("%q is drawn twice", char)
		}
		d.glyphs[char] = glyph{}
		d.block = append(d.block, char)
	}
	return nil
}

func (d *drawings) readAliases(pairs []string) error {
	for _, pair := range pairs {
		name, modelName, _ := strings.Cut(pair, "=")
		char, charErr := parseChar(name)
		model, modelErr := parseChar(modelName)
		if err := errors.Join(charErr, modelErr); err != nil {
			return err
		}
		d.aliases[char] = model
	}
	return nil
}

func (d *drawings) readRow(number string, rows []string) error {
	y, err := strconv.Atoi(number)
	if err != nil || y < 0 || y >= cellHeight {
		return fmt.Errorf("%q is not draw, same or a row from 0 to %d", number, cellHeight-1)
	}
	if len(rows) != len(d.block) {
		return fmt.Errorf("%d drawings for %d characters", len(rows), len(d.block))
	}
	for i, row := range rows {
		if len(row) >= cellWidth || strings.Trim(row, ".#") != "" {
			return fmt.Errorf("row of %q must be at most %d dots and hashes", d.block[i], cellWidth-1)
		}
		g := d.glyphs[d.block[i]]
		for x, pixel := range row {
			if pixel == '#' {
				g[y] |= 1 << x
			}
		}
		d.glyphs[d.block[i]] = g
	}
	return nil
}

func parseChar(name string) (rune, error) {
	if char, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		return char, nil
	}
	var char rune
	if _, err := fmt.Sscanf(name, "%U", &char); err != nil {
		return 0, fmt.Errorf("%q is neither one character nor U+XXXX", name)
	}
	return char, nil
}
