package fallout

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
)

const (
	squareSide = fomap.Side / 2
	tileMask   = 0xFFF
	// tileBits are those of a square that are not flags.
	tileBits = tileMask<<16 | tileMask
)

// layer is the floor or the roof of the squares.
type layer struct {
	table string
	shift int
}

func floorLayer() layer { return layer{"grounds", 0} }
func roofLayer() layer  { return layer{"roofs", 16} }

func (l layer) tile(square int32) int32 { return square >> l.shift & tileMask }

func (l layer) set(square *int32, tile int32) { *square = *square&^(tileMask<<l.shift) | tile<<l.shift }

// tileSet is the tiles that a map uses in a layer.
type tileSet struct {
	layer
	keys        map[int32]string
	definitions []string
}

func (im *importer) tiles(l layer) tileSet {
	set := tileSet{layer: l, keys: map[int32]string{}}
	for _, elevation := range im.file.Elevations {
		if elevation.Squares != nil {
			for _, square := range elevation.Squares {
				set.keys[l.tile(square)] = ""
			}
		}
	}
	delete(set.keys, fomap.NoTile)
	names := namer{}
	for _, tile := range slices.Sorted(maps.Keys(set.keys)) {
		art := im.catalog.art(pro.FID(int32(pro.Tile)<<24 | tile))
		set.keys[tile] = names.unique(cmp.Or(slug(stem(art)), "tile_"+wordText(tile)), "_")
		var line flow
		line.add("art", quoted(art))
		line = append(line, "edge: tile", "fallout: {tile: "+wordText(tile)+"}")
		set.definitions = append(set.definitions, quoted(set.keys[tile])+": "+line.String())
		im.addSeal(l.table, set.keys[tile], art)
	}
	return set
}

// code is a tile's two characters in a grid. They follow from its number alone,
// so the grids of two versions of a map differ only where their tiles do.
func code(tile int32) string {
	const digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+_"
	if tile == fomap.NoTile {
		return ".."
	}
	return string([]byte{digits[tile/64], digits[tile%64]})
}

// grid returns the lines of an entry of `floors` or `roofs`, or none if the layer is empty.
func (s tileSet) grid(squares *[fomap.Squares]int32) []string {
	var box image.Rectangle
	used := map[int32]bool{}
	for i, square := range squares {
		if tile := s.tile(square); tile != fomap.NoTile {
			used[tile] = true
			box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%squareSide, i/squareSide)))
		}
	}
	if box.Empty() {
		return nil
	}
	lines := []string{fmt.Sprintf("- at: [%d, %d]", 2*box.Min.X, 2*box.Min.Y), "  legend:"}
	for _, tile := range slices.Sorted(maps.Keys(used)) {
		lines = append(lines, "    "+quoted(code(tile))+": "+quoted(s.keys[tile]))
	}
	lines = append(lines, "  grid: |")
	for row := box.Min.Y; row < box.Max.Y; row++ {
		var line strings.Builder
		for _, square := range squares[row*squareSide:][box.Min.X:box.Max.X] {
			line.WriteString(code(s.tile(square)))
		}
		lines = append(lines, "    "+line.String())
	}
	return lines
}

func squareFlagLines(f *fomap.File) []string {
	var lines []string
	for level, elevation := range f.Elevations {
		if elevation.Squares == nil {
			continue
		}
		var flags []int32
		for _, square := range elevation.Squares {
			flags = append(flags, square&^tileBits)
		}
		if slices.ContainsFunc(flags, func(word int32) bool { return word != 0 }) {
			lines = append(lines, fmt.Sprintf("- {level: %d, words: %s}", level, memoryText(flags)))
		}
	}
	return lines
}
