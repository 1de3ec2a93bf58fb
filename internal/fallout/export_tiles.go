package fallout

import (
	"image"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// tileTable is the tiles that a file defines for a layer, by folded key.
type tileTable struct {
	layer
	numbers map[string]int32
}

func (ex *exporter) defineTiles(l layer, specs yamldoc.Table[tileSpec]) tileTable {
	tiles := tileTable{l, map[string]int32{}}
	index(ex.problems, specs)
	for _, entry := range specs {
		spec := entry.Value
		refuse(ex.problems, &spec, "a tile's")
		if spec.Fallout.Tile.Absent() {
			ex.problems.Addf(entry.Place, "a MAP cannot hold %s without `fallout: {tile: N}`, its line of tiles.lst", yamldoc.Quote(entry.Key))
		}
		if yamldoc.Fold(spec.Edge.Or("tile")) != "tile" {
			ex.problems.Addf(spec.Edge.Place, `a MAP cannot hold another "edge" than tile`)
		}
		ex.checkSeal(l.table, entry.Key, entry.Place, label{"art", spec.Art})
		tiles.numbers[yamldoc.Fold(entry.Key)] = int32(spec.Fallout.Tile.Value)
	}
	return tiles
}

func (ex *exporter) tile(tiles tileTable, name text) int32 {
	tile, known := tiles.numbers[yamldoc.Fold(name.Value)]
	if name.Set && !known {
		ex.problems.Addf(name.Place, "a MAP cannot hold %s, which is not among this file's %q%s",
			yamldoc.Quote(name.Value), tiles.table, yamldoc.Hint(name.Value, slices.Sorted(maps.Keys(tiles.numbers))))
	}
	return tile
}

func (ex *exporter) squares(spec *levelSpec, level int, grounds, roofs tileTable) *[fomap.Squares]int32 {
	squares := new([fomap.Squares]int32)
	for _, flags := range ex.spec.Fallout.SquareFlags {
		if flags.Level.Value == level {
			copy(squares[:], ex.memory(flags.Words, len(squares)))
		}
	}
	for i := range squares {
		grounds.set(&squares[i], fomap.NoTile)
		roofs.set(&squares[i], fomap.NoTile)
	}
	if spec.Floor.Set {
		ex.cover(squares, grounds, coverSpec{}, spec.Floor)
	}
	for _, floor := range spec.Floors {
		ex.cover(squares, grounds, floor.coverSpec, floor.Ground)
	}
	for _, roof := range spec.Roofs {
		ex.cover(squares, roofs, roof.coverSpec, roof.Roof)
	}
	return squares
}

func wholeMap() image.Rectangle { return image.Rect(0, 0, fomap.Side, fomap.Side) }

// lay covers the squares under an area of hexes.
func (l layer) lay(squares *[fomap.Squares]int32, area image.Rectangle, tile int32) {
	area = area.Intersect(wholeMap())
	for row := area.Min.Y / 2; row < area.Max.Y/2; row++ {
		for column := area.Min.X / 2; column < area.Max.X/2; column++ {
			l.set(&squares[row*squareSide+column], tile)
		}
	}
}

func (ex *exporter) cover(squares *[fomap.Squares]int32, tiles tileTable, spec coverSpec, name text) {
	at, size, scale := image.Pt(spec.At.Value[0], spec.At.Value[1]), spec.Size.Value, spec.Scale.Or(2)
	area := image.Rectangle{at, wholeMap().Max}
	if spec.Size.Set {
		area.Max = at.Add(image.Pt(size[0], size[1]))
	}
	switch {
	case spec.Grid.Failed() || name.Failed():
	case (at.X|at.Y|size[0]|size[1]|scale)&1 != 0:
		ex.problems.Addf(spec.Place, `a MAP cannot hold part of a tile; "at", "size" and "scale" must be even`)
	case !area.In(wholeMap()):
		ex.problems.Addf(spec.Size.Place, "this runs off the map")
	case name.Set && !spec.Grid.Set && spec.Legend == nil && !spec.Scale.Set:
		tiles.lay(squares, area, ex.tile(tiles, name))
	case spec.Grid.Set && !name.Set && !spec.Size.Set:
		ex.grid(squares, tiles, spec, image.Rect(0, 0, scale, scale).Add(at))
	default:
		ex.problems.Addf(spec.Place, `this takes either a tile's name and a "size", or a "grid" and a "legend"`)
	}
}

// grid lays a grid whose first code covers the hexes of first.
func (ex *exporter) grid(squares *[fomap.Squares]int32, tiles tileTable, spec coverSpec, first image.Rectangle) {
	legend, width := map[string]int32{}, 1
	for i, entry := range spec.Legend {
		length := utf8.RuneCountInString(entry.Key)
		if i == 0 {
			width = min(max(length, 1), 3)
		}
		if length != width {
			ex.problems.Addf(entry.Place, "a legend's keys are all 1, all 2 or all 3 characters long, and %s does not fit", yamldoc.Quote(entry.Key))
			return
		}
		legend[entry.Key] = ex.tile(tiles, entry.Value)
	}
	block := spec.Grid.Value
	for row, line := range strings.Split(block.Text, "\n") {
		column := 0
		for chars := range slices.Chunk([]rune(line), width) {
			key := string(chars)
			at := yamldoc.Place{File: block.First.File, Line: block.First.Line + row, Column: block.First.Column + column*width}
			area := first.Add(image.Pt(column, row).Mul(first.Dx()))
			switch tile, known := legend[key]; {
			case !known && strings.Trim(key, ". ") == "":
			case !known:
				ex.problems.Addf(at, "%s is not in the legend", yamldoc.Quote(key))
				legend[key] = fomap.NoTile
			case !area.Overlaps(wholeMap()):
				ex.problems.Addf(at, "the grid runs off the map here")
				return
			default:
				tiles.lay(squares, area, tile)
			}
			column++
		}
	}
}
