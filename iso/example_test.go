package iso_test

import (
	"fmt"
	"image"
	"slices"

	"github.com/fio-rpg/fio/iso"
)

func Example() {
	here := iso.Hex{Col: 100, Row: 100}
	clicked := iso.HexAt(image.Pt(4100, 1795))
	fmt.Println(here.Center(), clicked, here.Distance(clicked), here.DirectionTo(clicked))
	// Output: (4016,1810) [97, 101] 3 e
}

func ExampleScan() {
	floor := iso.Layer{Lattice: iso.Squares, Cols: 2, Rows: 2, Reach: image.Rect(0, 0, iso.TileWidth, iso.TileHeight)}
	view := image.Rect(4600, 0, 5240, 30)

	var scan iso.Scan
	scan.Forward(floor, view)
	for cell := range scan.All() {
		fmt.Println(cell, "at", iso.Square(cell).Origin())
	}
	// Output:
	// {0 0} at (4752,0)
	// {1 0} at (4704,12)
	// {0 1} at (4784,24)
}

func ExampleLine() {
	line := iso.NewLine(iso.Hex{Col: 100, Row: 100}, iso.Hex{Col: 97, Row: 101})
	fmt.Println(slices.Collect(line.All()))
	// Output: [[100, 100] [99, 101] [98, 100] [97, 101]]
}

func ExamplePathFinder() {
	player, crate := iso.Hex{Col: 4, Row: 2}, iso.Hex{Col: 4, Row: 6}
	passable := func(h iso.Hex) bool { return h != crate }

	finder := iso.NewPathFinder(iso.Grid{Cols: 10, Rows: 10})
	fmt.Println(finder.Find(nil, player, crate, 0, passable))
	fmt.Println(finder.Find(nil, player, crate, 1, passable))
	// Output:
	// [] false
	// [[4, 3] [4, 4] [4, 5]] true
}
