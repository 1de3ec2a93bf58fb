// Package lst reads and writes Fallout's numbered lists. A line's position is
// its identifier, so every line counts, blank or not.
package lst

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

const maxFileSize = 16 << 20

// List is the lines of a file.
type List struct {
	// Lines are as stored, each with its own ending.
	Lines []string
}

// Decode reads a list of at most 16 MiB.
func Decode(r io.Reader) (*List, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("lst: offset %d: %w", len(data), err)
	}
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("lst: offset %d: the file is over the limit of %d MiB", maxFileSize, maxFileSize>>20)
	}
	return &List{Lines: slices.Collect(strings.Lines(string(data)))}, nil
}

// Encode writes the lines, which for a decoded list gives the same bytes. Any
// but the last that lacks an ending gets CRLF.
func Encode(w io.Writer, list *List) error {
	var out []byte
	for i, line := range list.Lines {
		if strings.Contains(strings.TrimSuffix(line, "\n"), "\n") {
			return fmt.Errorf("lst: line %d holds a line break, which would renumber the rest", i)
		}
		out = append(out, line...)
		if line == "" || i < len(list.Lines)-1 && !strings.HasSuffix(line, "\n") {
			out = append(out, "\r\n"...)
		}
	}
	_, err := w.Write(out)
	return err
}

// line drops the byte order mark that an editor may have put first.
func (l *List) line(index int) string {
	if index < 0 || index >= len(l.Lines) {
		return ""
	}
	return strings.TrimPrefix(l.Lines[index], "\uFEFF")
}

// Name returns a line, from 0, up to its first space, comma, semicolon or tab.
// It is empty if there is no such line.
func (l *List) Name(index int) string {
	line := l.line(index)
	if end := strings.IndexAny(line, " ,;\t\r\n"); end >= 0 {
		return line[:end]
	}
	return line
}

// Art returns the file name on a line, from 0, of an art list, cut to 12 bytes
// as the game cuts it. ok is false for a blank or missing line.
func (l *List) Art(index int) (name string, ok bool) {
	name = l.Name(index)
	return name[:min(len(name), 12)], name != ""
}

// Proto returns the file name for a prototype's number, which counts from 1.
func (l *List) Proto(number int) (name string, ok bool) {
	name = l.Name(number - 1)
	return name, name != ""
}

// Critter is a line of critters.lst.
type Critter struct {
	// Stem begins the names of the critter's files.
	Stem string
	// Alias is the line of the critter whose art stands in for some deaths.
	Alias int
	// Runs lets it run in combat.
	Runs bool
}

// Critter returns a line, from 0, of critters.lst.
func (l *List) Critter(index int) (critter Critter, ok bool) {
	if critter.Stem, ok = l.Art(index); !ok {
		return Critter{}, false
	}
	if _, numbers, found := strings.Cut(l.line(index), ","); found {
		_, runs, _ := strings.Cut(numbers, ",")
		critter.Alias, critter.Runs = leadingNumber(numbers), leadingNumber(runs) != 0
		return critter, true
	}
	critter.Runs = true
	for i := range l.Lines {
		if strings.EqualFold(l.Name(i), "hmwarr") {
			critter.Alias = i
		}
	}
	return critter, true
}

// Script is a line of scripts.lst.
type Script struct {
	// Name includes the extension.
	Name      string
	Remark    string
	LocalVars int
}

// Script returns a line, from 0, of scripts.lst.
func (l *List) Script(index int) (script Script, ok bool) {
	line := l.line(index)
	text, _, marked := strings.Cut(line, "#")
	_, remark, _ := strings.Cut(text, ";")
	script.Name, _, _ = strings.Cut(l.Name(index), "#")
	script.Remark = strings.TrimSpace(remark)
	if _, count, found := strings.Cut(line, "local_vars="); found && marked {
		script.LocalVars = leadingNumber(count)
	}
	return script, script.Name != ""
}

// leadingNumber reads up to the first byte that is not a digit, and gives 0 for no number.
func leadingNumber(text string) int {
	text = strings.TrimLeft(text, " \t")
	rest := strings.TrimLeft(strings.TrimLeft(text, "+-"), "0123456789")
	number, _ := strconv.ParseInt(text[:len(text)-len(rest)], 10, 32)
	return int(number)
}
