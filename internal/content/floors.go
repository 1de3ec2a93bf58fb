package content

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// defaultScale makes a character of a grid the size of one floor tile.
const defaultScale = 2

func (b *builder) addFloor(spec floorSpec, in scope) {
	switch {
	case !b.reserve(spec.Place):
	case spec.Grid.Set && (spec.Ground.Set || spec.Size.Set):
		b.problems.Addf(spec.Place, `a floor with a "grid" takes a "legend", and no "ground" or "size"`)
	case spec.Grid.Set && spec.Legend.Absent():
		b.problems.Addf(spec.Place, `a "grid" needs a "legend"`)
	case spec.Grid.Absent() && spec.Ground.Absent():
		b.problems.Addf(spec.Place, `a floor needs a "ground", or a "grid" with a "legend"`)
	case spec.Ground.Absent() || spec.Grid.Set:
		b.addGrid(spec, in)
	case spec.Legend.Set || spec.Scale.Set:
		b.problems.Addf(spec.Place, `"legend" and "scale" go with a "grid"`)
	default:
		b.lay(&b.level.Floor, b.area(spec.At, spec.Size, in), Patch{Surface: b.ground(spec.Ground)}, spec.Place)
	}
}

func (b *builder) addGrid(spec floorSpec, in scope) {
	scale, block := spec.Scale.Or(defaultScale), spec.Grid.Value
	if !b.spend(&b.used.characters, len(block.Text)+len(spec.Legend.Value), MaxGridCharacters, spec.Place, "grids hold more than the limit of %d characters") {
		return
	}
	legend, readable := map[rune]*Surface{' ': nil, '.': nil}, spec.Legend.Set
	for _, entry := range spec.Legend.Value {
		if utf8.RuneCountInString(entry.Key) != 1 {
			b.problems.Addf(entry.Place, "a legend's key is one character, not %s", yamldoc.Quote(entry.Key))
			readable = false
			continue
		}
		legend[[]rune(entry.Key)[0]] = b.ground(entry.Value)
	}
	first, onMap := b.hex(spec.At, in)
	onMap = onMap && !spec.Scale.Failed()
	whole := image.Rect(0, 0, b.result.Grid.Cols, b.result.Grid.Rows)
	for row, line := range strings.Split(block.Text, "\n") {
		for col, char := range []rune(line) {
			at := yamldoc.Place{File: block.First.File, Line: block.First.Line + row, Column: block.First.Column + col}
			area := image.Rect(0, 0, scale, scale).Add(image.Pt(first.Col+col*scale, first.Row+row*scale))
			ground, known := legend[char]
			switch {
			case b.stopped():
				return
			case !known && readable:
				b.problems.Addf(at, "%q is not in the legend", char)
				legend[char] = nil
			case ground == nil || !onMap:
			case !area.Overlaps(whole):
				b.problems.Addf(at, "the grid runs off the map here; a character is %d x %d hexes", scale, scale)
				onMap = false
			default:
				b.lay(&b.level.Floor, area.Intersect(whole), Patch{Surface: ground}, at)
			}
		}
	}
}

func (b *builder) lay(cover *Cover, area image.Rectangle, patch Patch, at yamldoc.Place) {
	if patch.Surface == nil || area.Empty() || !b.paint(area.Dx()*area.Dy(), at) {
		return
	}
	if cover.Empty() {
		cover.cells, cover.patches, cover.index = make([]uint16, cover.grid.Len()), []Patch{{}}, map[Patch]uint16{}
	}
	index := cover.index[patch]
	if index == 0 {
		if len(cover.patches) > math.MaxUint16 {
			b.problems.Addf(at, "a level has more than the limit of %d grounds and rooms", math.MaxUint16)
			b.used.exceeded = true
			return
		}
		index = uint16(len(cover.patches))
		cover.index[patch], cover.patches = index, append(cover.patches, patch)
	}
	for _, corner := range [...]image.Point{area.Min, {area.Min.X, area.Max.Y - 1}, {area.Max.X - 1, area.Min.Y}, area.Max.Sub(image.Pt(1, 1))} {
		cover.extent = cover.extent.Union(image.Rect(-20, -9, 20, 12).Add(Node(iso.Hex{Col: corner.X, Row: corner.Y})))
	}
	for row := area.Min.Y; row < area.Max.Y; row++ {
		cells := cover.cells[row*cover.grid.Cols:][area.Min.X:area.Max.X]
		for i := range cells {
			cells[i] = index
		}
	}
}
