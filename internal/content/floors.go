package content

import (
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// defaultScale makes a character of a grid the size of one floor tile.
const defaultScale = 2

// longestLegendKey is in characters.
const longestLegendKey = 3

// laying is a floor or a roof on its way into a cover.
type laying struct {
	areaSpec
	gridSpec
	// sort is "floor" or "roof", and key is what names its surface.
	sort, key string
	name      text
	surface   func(text, origin) *Surface
	cover     *Cover
}

func (b *builder) addFloor(spec floorSpec, in scope) {
	b.addCover(laying{spec.areaSpec, spec.gridSpec, "floor", "ground", spec.Ground, b.ground, &b.level.Floor}, in)
}

func (b *builder) addRoof(spec coverSpec, in scope) {
	b.addCover(laying{spec.areaSpec, spec.gridSpec, "roof", "roof", spec.Roof, b.roof, &b.level.Roof}, in)
}

func (b *builder) addCover(spec laying, in scope) {
	switch {
	case !b.reserve(spec.Place):
	case spec.Grid.Set && (spec.name.Set || spec.Size.Set):
		b.problems.Addf(spec.Place, `a %s with a "grid" takes a "legend", and no %q or "size"`, spec.sort, spec.key)
	case spec.Grid.Set && spec.Legend.Absent():
		b.problems.Addf(spec.Place, `a "grid" needs a "legend"`)
	case spec.Grid.Absent() && spec.name.Absent():
		b.problems.Addf(spec.Place, `a %s needs a %q, or a "grid" with a "legend"`, spec.sort, spec.key)
	case spec.name.Absent() || spec.Grid.Set:
		b.addGrid(spec, in)
	case spec.Legend.Set || spec.Scale.Set:
		b.problems.Addf(spec.Place, `"legend" and "scale" go with a "grid"`)
	default:
		b.lay(spec.cover, b.area(spec.At, spec.Size, in), Patch{Surface: spec.surface(spec.name, in.origin)}, spec.Place)
	}
}

// legend returns the surfaces by key, and the length of a key, which the first one sets.
func (b *builder) legend(spec laying, in scope) (legend map[string]*Surface, width int, readable bool) {
	legend, width, readable = map[string]*Surface{}, 1, spec.Legend.Set
	for i, entry := range spec.Legend.Value {
		length := utf8.RuneCountInString(entry.Key)
		if i == 0 {
			width = min(max(length, 1), longestLegendKey)
		}
		if length != width {
			b.problems.Addf(entry.Place, "a legend's keys are all 1, all 2 or all 3 characters long, and %s does not fit", yamldoc.Quote(entry.Key))
			readable = false
			continue
		}
		legend[entry.Key] = spec.surface(entry.Value, in.origin)
	}
	return legend, width, readable
}

func (b *builder) addGrid(spec laying, in scope) {
	scale, block := spec.Scale.Or(defaultScale), spec.Grid.Value
	if !b.spend(&b.used.characters, len(block.Text)+len(spec.Legend.Value), maxGridCharacters, spec.Place, "grids hold more than the limit of %d characters") {
		return
	}
	legend, width, readable := b.legend(spec, in)
	first, onMap := b.hex(spec.At, in)
	onMap = onMap && !spec.Scale.Failed()
	whole := image.Rect(0, 0, b.result.Grid.Cols, b.result.Grid.Rows)
	for row, line := range strings.Split(block.Text, "\n") {
		chars := []rune(line)
		for col := 0; col*width < len(chars); col++ {
			key := string(chars[col*width : min((col+1)*width, len(chars))])
			at := yamldoc.Place{File: block.First.File, Line: block.First.Line + row, Column: block.First.Column + col*width}
			area := image.Rect(0, 0, scale, scale).Add(image.Pt(first.Col+col*scale, first.Row+row*scale))
			surface, known := legend[key]
			switch {
			case b.stopped():
				return
			case !known && readable && strings.Trim(key, ". ") != "":
				b.problems.Addf(at, "'%s' is not in the legend", strings.Trim(strconv.Quote(key), `"`))
				legend[key] = nil
			case surface == nil || !onMap:
			case !area.Overlaps(whole):
				b.problems.Addf(at, "the grid runs off the map here; a character is %d x %d hexes", scale, scale)
				onMap = false
			default:
				b.lay(spec.cover, area.Intersect(whole), Patch{Surface: surface}, at)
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
	if b.game.Traced {
		cover.strokes = append(cover.strokes, stroke{area, at})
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
