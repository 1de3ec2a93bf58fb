package editor

import (
	"cmp"
	"errors"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/internal/splice"
)

// gridReach is how near a stroke must be to the brush's last grid to become a part of it.
const gridReach = 12

// grid is a floor or a roof that is drawn in characters.
type grid struct {
	rows [][]rune
	// scale is the hexes along a cell's side, and width the characters of a cell.
	scale, width int
	// legend has the names by key.
	legend map[string]string
}

func readGrid(node *yaml.Node) grid {
	scale, _ := strconv.Atoi(word(node, "scale"))
	g := grid{scale: cmp.Or(scale, 2), width: 1, legend: map[string]string{}}
	for line := range strings.SplitSeq(strings.TrimRight(word(node, "grid"), "\n"), "\n") {
		g.rows = append(g.rows, []rune(line))
	}
	for i, legend := 0, splice.Child(node, "legend"); legend != nil && i < len(legend.Content); i += 2 {
		key := legend.Content[i].Value
		g.legend[key], g.width = word(legend, key), max(utf8.RuneCountInString(key), 1)
	}
	return g
}

func (g grid) size() image.Point {
	size := image.Pt(0, len(g.rows))
	for _, row := range g.rows {
		size.X = max(size.X, len(row)/g.width)
	}
	return size.Mul(g.scale)
}

// lays reports whether there is anything on a hex that is inside the grid's size.
func (g grid) lays(at image.Point) bool {
	row, from := g.rows[at.Y/g.scale], at.X/g.scale*g.width
	return from+g.width <= len(row) && g.legend[string(row[from:from+g.width])] != ""
}

// painting is a grid of one character to a hex, such as the brush makes, by the map's own positions.
type painting map[image.Point]rune

// paintingOf returns nil for a thing that is not one.
func paintingOf(t *thing) painting {
	g := readGrid(t.node)
	if g.scale != 1 || g.width != 1 || g.legend["."] != "" || g.legend[" "] != "" {
		return nil
	}
	cells := painting{}
	for y, row := range g.rows {
		for x, char := range row {
			if g.legend[string(char)] != "" {
				cells[t.area.Min.Add(image.Pt(x, y))] = char
			}
		}
	}
	return cells
}

func (p painting) bounds() (area image.Rectangle) {
	for at := range p {
		area = area.Union(block(at, at))
	}
	return area
}

// lines ends each row at its last character, so that painting one leaves the others alone.
func (p painting) lines(from image.Point) (lines []string) {
	end := p.bounds().Max
	for y := from.Y; y < end.Y; y++ {
		var row []rune
		for x := from.X; x < end.X; x++ {
			row = append(row, cmp.Or(p[image.Pt(x, y)], '.'))
		}
		lines = append(lines, cmp.Or(strings.TrimRight(string(row), "."), "."))
	}
	return lines
}

// keyFor returns the character that a legend has or can take for a name, and whether it is new.
func keyFor(legend map[string]string, name string) (char rune, isNew bool) {
	for _, key := range slices.Sorted(maps.Keys(legend)) {
		if strings.EqualFold(legend[key], name) {
			return []rune(key)[0], false
		}
	}
	for _, char := range name + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if (char >= 'a' && char <= 'z' || char >= 'A' && char <= 'Z') && legend[string(char)] == "" {
			return char, true
		}
	}
	return 0, false
}

// paint lays a surface on hexes, in the last floor or roof if that is a painting near by.
func (e *editor) paint(surface *entry, stroke painting) {
	sort, list := floorThing, "floors"
	if surface.section == roofs {
		sort, list = roofThing, "roofs"
	}
	area := stroke.bounds()
	e.edit(func(d *draft) {
		if last := e.find(func(t *thing) bool { return t.kind == sort }); last != nil && area.Overlaps(last.area.Inset(-gridReach)) {
			cells := paintingOf(last)
			if char, isNew := keyFor(readGrid(last.node).legend, surface.name); cells != nil && char != 0 {
				if isNew {
					d.set(last.path.Key("legend").Key(string(char)), splice.Scalar(surface.name))
				}
				for at := range stroke {
					cells[at] = char
				}
				d.repaint(last, cells)
				return
			}
		}
		char, _ := keyFor(nil, surface.name)
		for at := range stroke {
			stroke[at] = char
		}
		if level := d.text.Node(levelPath(e.level)); level != nil && level.Style&yaml.FlowStyle != 0 {
			d.err = errors.New("the brush needs a level that is written without { }; use the rectangle")
		}
		d.add(levelPath(e.level).Key(list), "at: "+pair(area.Min)+"\nscale: 1\nlegend: {"+string(char)+": "+splice.Scalar(surface.name)+"}"+
			"\ngrid: |\n  "+strings.Join(stroke.lines(area.Min), "\n  "))
	})
}

func (d *draft) repaint(t *thing, cells painting) {
	if len(cells) == 0 {
		d.remove(t.path)
		return
	}
	from := t.area.Union(cells.bounds()).Min
	if from != t.area.Min {
		d.set(t.path.Key("at"), pair(from))
	}
	if d.err == nil {
		d.take(d.text.SetLines(t.path.Key("grid"), cells.lines(from)))
	}
}

// rubOut takes hexes out of the paintings of floors, and of roofs if they show.
func (e *editor) rubOut(stroke painting) {
	touched := false
	e.edit(func(d *draft) {
		// Later items come first, so taking one out moves none that is still to come.
		for _, t := range e.things {
			if t.kind != floorThing && (t.kind != roofThing || !e.view.roofs) {
				continue
			}
			cells := paintingOf(t)
			before := len(cells)
			if maps.DeleteFunc(cells, func(at image.Point, _ rune) bool { return stroke[at] != 0 }); len(cells) < before {
				d.repaint(t, cells)
				touched = true
			}
		}
	})
	if !touched {
		e.say("Nothing here was laid with the brush. Select it, and press Delete.")
	}
}
