// Package treetest makes widget trees for tests and benchmarks.
package treetest

import (
	"fmt"
	"image"
	"image/color"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// Tree is a random tree, and what a test needs to know of it.
type Tree struct {
	Root widgets.Component
	// Size is a small frame in which much of the tree overlaps.
	Size image.Point
	// Parent holds every component; the root's is nil.
	Parent map[widgets.Component]widgets.Component
	// Band is every component's band, its own or inherited.
	Band map[widgets.Component]zorder.Band
	// Owner gives the component that draws an image.
	Owner map[*assets.Image]widgets.Component
}

// Random draws a tree of groups, layers and tiles with holes, with any Z, bands,
// viewports and hidden nodes. Every component has a name of its own.
func Random(t *rapid.T) *Tree {
	tree := &Tree{
		Size:   image.Pt(24, 16),
		Parent: map[widgets.Component]widgets.Component{},
		Band:   map[widgets.Component]zorder.Band{},
		Owner:  map[*assets.Image]widgets.Component{},
	}
	tree.Root = tree.group(t, nil, 3)
	return tree
}

// Within reports whether a component is ancestor or a descendant of it.
func (tree *Tree) Within(component, ancestor widgets.Component) bool {
	for component != nil && component != ancestor {
		component = tree.Parent[component]
	}
	return component != nil
}

// patch is a composite that paints stamps of its own.
type patch struct {
	widgets.Group
	stamps []widgets.Stamp
}

func (p *patch) Paint(c widgets.Canvas) {
	for _, stamp := range p.stamps {
		c.Draw(stamp)
	}
}

func (p *patch) Hit(at image.Point) bool {
	for _, stamp := range p.stamps {
		if stamp.Covers(at) {
			return true
		}
	}
	return false
}

func (tree *Tree) group(t *rapid.T, parent widgets.Component, depth int) widgets.Component {
	group := &patch{}
	tree.adopt(t, group, parent)
	placeViewport(t, group.Base())
	for range rapid.IntRange(0, 3).Draw(t, "stamps") {
		group.stamps = append(group.stamps, tree.stamp(t, group, point(t, -4, 16)))
	}
	for range rapid.IntRange(1, 4).Draw(t, "children") {
		switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
		case kind < 2 && depth > 0:
			group.Add(tree.group(t, group, depth-1))
		case kind == 2:
			group.Add(tree.layer(t, group))
		default:
			tile := tree.tile(t, group, point(t, -4, 16))
			placeViewport(t, tile.Base())
			group.Add(tile)
		}
	}
	return group
}

func (tree *Tree) layer(t *rapid.T, parent widgets.Component) widgets.Component {
	const side = 3
	cells := map[iso.Cell]widgets.Component{}
	layer := &widgets.Layer{
		Shape: iso.Layer{Lattice: iso.Hexes, Cols: side, Rows: side, Reach: image.Rect(-12, -12, 12, 12)},
		Cell:  func(cell iso.Cell) widgets.Component { return cells[cell] },
	}
	tree.adopt(t, layer, parent)
	scale := rapid.IntRange(1, 2).Draw(t, "scale")
	layer.Viewport = &widgets.Viewport{Origin: point(t, 0, 16).Sub(iso.Hex{Col: 1, Row: 1}.Center().Mul(scale)), Scale: scale}
	for i := range side * side {
		if hex := (iso.Hex{Col: i % side, Row: i / side}); rapid.Bool().Draw(t, "filled") {
			cells[iso.Cell(hex)] = tree.tile(t, layer, hex.Center().Add(point(t, -12, 0)))
		}
	}
	return layer
}

func (tree *Tree) tile(t *rapid.T, parent widgets.Component, at image.Point) widgets.Component {
	tile := &widgets.Tile{}
	tree.adopt(t, tile, parent)
	tile.Stamp = tree.stamp(t, tile, at)
	return tile
}

// stamp draws a stamp of up to 12 by 12 pixels, of which some are clear.
func (tree *Tree) stamp(t *rapid.T, owner widgets.Component, at image.Point) widgets.Stamp {
	shrink, holes := point(t, 0, 11), rapid.Uint64().Draw(t, "holes")
	img := solid(12-shrink.X, 12-shrink.Y)
	for i := range img.Pix {
		img.Pix[i] = uint8(^holes >> (i % 61) & 1)
	}
	tree.Owner[img] = owner
	stamp := widgets.StampOf(assets.Picture{Image: img}, at)
	stamp.Offset = rapid.IntRange(zorder.MinOffset, zorder.MaxOffset).Draw(t, "offset")
	return stamp
}

func (tree *Tree) adopt(t *rapid.T, child, parent widgets.Component) {
	node := child.Base()
	node.Name = fmt.Sprint("node", len(tree.Parent))
	node.Z = rapid.IntRange(-2, 2).Draw(t, "z")
	node.Hidden = rapid.IntRange(0, 15).Draw(t, "hidden") == 9
	tree.Parent[child], tree.Band[child] = parent, tree.Band[parent]
	if rapid.IntRange(0, 3).Draw(t, "banded") == 3 {
		tree.Band[child] = zorder.Band(rapid.IntRange(0, zorder.Bands-1).Draw(t, "band"))
		if err := node.SetBand(tree.Band[child]); err != nil {
			t.Fatal(err)
		}
	}
}

func placeViewport(t *rapid.T, node *widgets.Node) {
	if rapid.IntRange(0, 2).Draw(t, "viewport") < 2 {
		return
	}
	node.Viewport = &widgets.Viewport{Origin: point(t, -6, 6), Scale: rapid.IntRange(0, 3).Draw(t, "scale")}
	if rapid.Bool().Draw(t, "clipped") {
		node.Viewport.Clip = image.Rectangle{Min: point(t, -4, 8), Max: image.Pt(20, 20).Sub(point(t, 0, 12))}
	}
}

func point(t *rapid.T, from, to int) image.Point {
	return image.Pt(rapid.IntRange(from, to).Draw(t, "x"), rapid.IntRange(from, to).Draw(t, "y"))
}

func solid(width, height int) *assets.Image {
	img := &assets.Image{Width: width, Height: height, Pix: make([]uint8, width*height), Palette: &assets.Palette{}}
	img.Palette.Colors[1] = color.NRGBA{A: 0xFF}
	for i := range img.Pix {
		img.Pix[i] = 1
	}
	return img
}

// Map returns a scrolled layer with a tile on each of 200 by 200 hexes, and a
// frame that shows about 10,000 of them. With byNumber, a tile's Z is the number
// of its hex, so that every walk has to sort them.
func Map(byNumber bool) (*widgets.Layer, image.Point) {
	grid, size := iso.Grid{Cols: 200, Rows: 200}, image.Pt(2560, 1440)
	picture := assets.Picture{Image: solid(32, 48), At: image.Pt(-16, -40)}
	tiles := make([]widgets.Tile, grid.Len())
	for i := range tiles {
		tiles[i].Stamp = widgets.StampOf(picture, grid.Hex(i).Center())
		if byNumber {
			tiles[i].Z = i
		}
	}
	return &widgets.Layer{
		Node:  widgets.Node{Viewport: &widgets.Viewport{Origin: size.Div(2).Sub(iso.Hex{Col: 100, Row: 100}.Center())}},
		Shape: iso.Layer{Lattice: iso.Hexes, Cols: grid.Cols, Rows: grid.Rows, Reach: picture.Bounds()},
		Cell:  func(cell iso.Cell) widgets.Component { return &tiles[grid.Number(iso.Hex(cell))] },
	}, size
}
