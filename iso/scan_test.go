package iso_test

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/iso"
)

func anchor(lattice iso.Lattice, cell iso.Cell) image.Point {
	if lattice == iso.Hexes {
		return iso.Hex(cell).Center()
	}
	return iso.Square(cell).Origin()
}

// visibleCells tests every cell of the layer and sorts those seen.
func visibleCells(layer iso.Layer, view image.Rectangle) []iso.Cell {
	var cells []iso.Cell
	for row := range layer.Rows {
		for col := range layer.Cols {
			if cell := (iso.Cell{Col: col, Row: row}); layer.Reach.Add(anchor(layer.Lattice, cell)).Overlaps(view) {
				cells = append(cells, cell)
			}
		}
	}
	slices.SortFunc(cells, func(a, b iso.Cell) int {
		p, q := anchor(layer.Lattice, a), anchor(layer.Lattice, b)
		return cmp.Or(p.Y-q.Y, p.X-q.X)
	})
	return cells
}

func drawBox(t *rapid.T, label string, maxShift, maxSize int) image.Rectangle {
	shift, size := rapid.IntRange(-maxShift, maxShift), rapid.IntRange(-1, maxSize)
	corner := image.Pt(shift.Draw(t, label+" x"), shift.Draw(t, label+" y"))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size.Draw(t, label+" w"), size.Draw(t, label+" h")))}
}

func checkScan(t rapid.TB, scan *iso.Scan, layer iso.Layer, view image.Rectangle) int {
	want := visibleCells(layer, view)
	scan.Forward(layer, view)
	if got := slices.Collect(scan.All()); !slices.Equal(got, want) {
		t.Fatalf("forward over %v in %v: got %v, want %v", layer, view, got, want)
	}
	slices.Reverse(want)
	var got []iso.Cell
	for scan.Backward(layer, view); !scan.Done(); scan.Next() {
		got = append(got, scan.Current())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("backward over %v in %v: got %v, want %v", layer, view, got, want)
	}
	if scan.Next(); !scan.Done() {
		t.Fatal("Next revived a scan that was done")
	}
	return len(want)
}

func TestScanEqualsTestingEveryCell(t *testing.T) {
	var scan iso.Scan
	rapid.Check(t, func(t *rapid.T) {
		layer := iso.Layer{
			Lattice: rapid.SampledFrom([]iso.Lattice{iso.Hexes, iso.Squares}).Draw(t, "lattice"),
			Cols:    rapid.IntRange(0, 40).Draw(t, "cols"),
			Rows:    rapid.IntRange(0, 40).Draw(t, "rows"),
			Reach:   drawBox(t, "reach", 100, 200),
		}
		for range 10 {
			near := anchor(layer.Lattice, iso.Cell(drawHex(t, "near", -10, 50)))
			checkScan(t, &scan, layer, drawBox(t, "view", 300, 900).Add(near))
		}
	})
}

func TestScanInsideAcrossAndOffTheLayer(t *testing.T) {
	var scan iso.Scan
	for _, lattice := range []iso.Lattice{iso.Hexes, iso.Squares} {
		layer := iso.Layer{Lattice: lattice, Cols: 300, Rows: 30, Reach: image.Rect(-20, -90, 25, 8)}
		for cell, seen := range map[iso.Cell]bool{
			{15, 15}: true, {280, 15}: true, {0, 0}: true, {299, 0}: true, {0, 29}: true, {299, 29}: true,
			{-40, 15}: false, {15, -40}: false, {340, 15}: false, {15, 70}: false,
		} {
			view := image.Rect(-160, -100, 160, 100).Add(anchor(lattice, cell))
			expect(t, "seeing cells", view, checkScan(t, &scan, layer, view) > 0, seen)
		}
		expect(t, "cells", "a view of everything", checkScan(t, &scan, layer, image.Rect(-11000, -200, 7000, 5000)), 300*30)
	}
}

func TestScanAtEveryPhaseOfTheLattice(t *testing.T) {
	var scan iso.Scan
	for _, lattice := range []iso.Lattice{iso.Hexes, iso.Squares} {
		layer := iso.Layer{Lattice: lattice, Cols: 6, Rows: 6, Reach: image.Rect(-3, -2, 4, 5)}
		for y := range 24 {
			for x := range 128 {
				checkScan(t, &scan, layer, image.Rect(4700, 20, 4741, 45).Add(image.Pt(x, y)))
			}
		}
	}
}

func TestZeroIteratorsAreDone(t *testing.T) {
	var scan iso.Scan
	var line iso.Line
	expect(t, "being done", "the zero Scan", scan.Done(), true)
	expect(t, "being done", "the zero Line", line.Done(), true)
	expect(t, "cells", "the zero Scan", len(slices.Collect(scan.All())), 0)
}

func fullScreen(lattice iso.Lattice, size int) (iso.Layer, image.Rectangle) {
	layer := iso.Layer{Lattice: lattice, Cols: size, Rows: size, Reach: image.Rect(-40, -130, 40, 10)}
	return layer, image.Rect(-960, -540, 960, 540).Add(anchor(lattice, iso.Cell{Col: 100, Row: 100}))
}

func countCells(scan *iso.Scan) (count int) {
	for range scan.All() {
		count++
	}
	return count
}

func TestIteratorsDoNotAllocate(t *testing.T) {
	var scan iso.Scan
	allocations := testing.AllocsPerRun(3, func() {
		scan.Forward(fullScreen(iso.Hexes, 200))
		countCells(&scan)
		for h := range iso.NewLine(hex(20100), hex(22090)).All() {
			if h == hex(20700) {
				break
			}
		}
	})
	expect(t, "allocations", "a scan and a line", allocations, 0)
}

func BenchmarkScan(b *testing.B) {
	for lattice, name := range []string{iso.Hexes: "hexes", iso.Squares: "squares"} {
		for _, size := range []int{200, 1000} {
			b.Run(fmt.Sprint(name, size), func(b *testing.B) {
				var scan iso.Scan
				scan.Forward(fullScreen(iso.Lattice(lattice), size))
				b.ReportAllocs()
				cells := 0
				for b.Loop() {
					cells += countCells(&scan)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(cells), "ns/cell")
			})
		}
	}
}
