package content

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// defaultScale makes a character of a grid the size of one floor tile.
const defaultScale = 2

func (b *builder) addFloor(spec floorSpec, in scope) {
	switch {
	case spec.Grid.Set && (spec.Ground.Set || spec.Size.Set):
		b.problems.Addf(spec.Place, `a floor with a "grid" takes a "legend", and no "ground" or "size"`)
	case spec.Grid.Set:
		b.addGrid(spec, in)
	case spec.Ground.Set && (spec.Legend != nil || spec.Scale.Set):
		b.problems.Addf(spec.Place, `"legend" and "scale" go with a "grid"`)
	case spec.Ground.Set:
		b.lay(&b.level.Floor, b.area(spec.At, spec.Size, in), Patch{Surface: b.ground(spec.Ground)}, spec.Place)
	case spec.Grid.Line == 0 && spec.Ground.Line == 0:
		b.problems.Addf(spec.Place, `a floor needs a "ground", or a "grid" with a "legend"`)
	}
}

func (b *builder) addGrid(spec floorSpec, in scope) {
	legend := map[rune]*Surface{' ': nil, '.': nil}
	for _, entry := range spec.Legend {
		if utf8.RuneCountInString(entry.Key) != 1 {
			b.problems.Addf(entry.Place, "a legend's key is one character, not %s", yamldoc.Quote(entry.Key))
			continue
		}
		legend[[]rune(entry.Key)[0]] = b.ground(entry.Value)
	}
	first, ok := b.hex(spec.At, in)
	if !ok {
		return
	}
	scale, block := spec.Scale.Or(defaultScale), spec.Grid.Value
	whole := image.Rect(0, 0, b.result.Grid.Cols, b.result.Grid.Rows)
	for row, line := range strings.Split(block.Text, "\n") {
		for col, char := range []rune(line) {
			at := yamldoc.Place{File: block.First.File, Line: block.First.Line + row, Column: block.First.Column + col}
			area := image.Rect(0, 0, scale, scale).Add(image.Pt(first.Col+col*scale, first.Row+row*scale))
			ground, known := legend[char]
			switch {
			case !b.paint(1, at):
				return
			case !known:
				b.problems.Addf(at, "%q is not in the legend", char)
				legend[char] = nil
			case ground != nil && !area.Overlaps(whole):
				b.problems.Addf(at, "the grid runs off the map here; a character is %d x %d hexes", scale, scale)
				return
			default:
				b.lay(&b.level.Floor, area.Intersect(whole), Patch{Surface: ground}, at)
			}
		}
	}
}

// paint counts covered hexes, and reports whether the limit allows them.
func (b *builder) paint(hexes int, at yamldoc.Place) bool {
	if b.painted > MaxPainted {
		return false
	}
	if b.painted += hexes; b.painted > MaxPainted {
		b.problems.Addf(at, "floors, roofs and walls cover more than the limit of %d hexes", MaxPainted)
	}
	return b.painted <= MaxPainted
}

func (b *builder) lay(cover *Cover, area image.Rectangle, patch Patch, at yamldoc.Place) {
	if patch.Surface == nil || area.Empty() || !b.paint(area.Dx()*area.Dy(), at) {
		return
	}
	if cover.Empty() {
		cover.cells, cover.patches = make([]uint16, cover.grid.Len()), []Patch{{}}
	}
	index := slices.Index(cover.patches, patch)
	if index < 0 {
		index, cover.patches = len(cover.patches), append(cover.patches, patch)
	}
	if index > math.MaxUint16 {
		b.problems.Addf(at, "a level has more than the limit of %d grounds and rooms", math.MaxUint16)
		return
	}
	for _, corner := range [...]image.Point{area.Min, {area.Min.X, area.Max.Y - 1}, {area.Max.X - 1, area.Min.Y}, area.Max.Sub(image.Pt(1, 1))} {
		cover.extent = cover.extent.Union(image.Rect(-20, -9, 20, 12).Add(Node(iso.Hex{Col: corner.X, Row: corner.Y})))
	}
	for row := area.Min.Y; row < area.Max.Y; row++ {
		cells := cover.cells[row*cover.grid.Cols:][area.Min.X:area.Max.X]
		for i := range cells {
			cells[i] = uint16(index)
		}
	}
}
