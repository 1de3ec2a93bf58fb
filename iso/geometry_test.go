package iso_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/iso"
)

func standard() iso.Grid { return iso.Grid{Cols: 200, Rows: 200} }

func hex(number int) iso.Hex { return standard().Hex(number) }

func square(number int) iso.Square { return iso.Square(standard().Squares().Hex(number)) }

func drawHex(t *rapid.T, label string, low, high int) iso.Hex {
	return iso.Hex{Col: rapid.IntRange(low, high).Draw(t, label+" col"), Row: rapid.IntRange(low, high).Draw(t, label+" row")}
}

func expect[T comparable](t rapid.TB, what string, of any, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s of %v = %v, want %v", what, of, got, want)
	}
}

func TestHexCenters(t *testing.T) {
	for number, want := range map[int]image.Point{
		0: {4816, 10}, 1: {4784, 10}, 199: {32, 1198}, 200: {4832, 22},
		20100: {4016, 1810}, 20101: {3984, 1810}, 39800: {8000, 2398}, 39999: {3216, 3586},
	} {
		expect(t, "centre", number, hex(number).Center(), want)
		expect(t, "number", number, standard().Number(hex(number)), number)
	}
}

func TestSquareOrigins(t *testing.T) {
	for number, want := range map[int]image.Point{
		0: {4752, 0}, 99: {0, 1188}, 5050: {3952, 1800}, 9900: {7920, 2376}, 9999: {3168, 3564},
	} {
		expect(t, "origin", number, square(number).Origin(), want)
	}
	expect(t, "roof", 5050, square(5050).Origin().Y-iso.RoofHeight, 1704)
}

func TestPixelToHex(t *testing.T) {
	for pixel, want := range map[image.Point]int{
		{4016, 1802}: 20100, {4017, 1802}: 20099, {4015, 1802}: 19900, {4031, 1810}: 20100,
		{4032, 1810}: 20299, {4016, 1817}: 20100, {4016, 1818}: 20300,
	} {
		expect(t, "hex", pixel, iso.HexAt(pixel), hex(want))
	}
	expect(t, "being on the map", "(0,0)", standard().Contains(iso.HexAt(image.Point{})), false)
}

func TestEveryHexHasTheSameShape(t *testing.T) {
	spans := map[int][2]int{
		-8: {0, 0}, -7: {-4, 4}, -6: {-8, 8}, -5: {-12, 12},
		4: {-15, 15}, 5: {-11, 11}, 6: {-7, 7}, 7: {-3, 3},
	}
	for y := -4; y <= 3; y++ {
		spans[y] = [2]int{-16, 15}
	}
	rapid.Check(t, func(t *rapid.T) {
		h := drawHex(t, "hex", -1000, 1000)
		for y := -12; y <= 12; y++ {
			for x := -20; x <= 20; x++ {
				span, found := spans[y]
				inside := found && x >= span[0] && x <= span[1]
				if got := iso.HexAt(h.Center().Add(image.Pt(x, y))); (got == h) != inside {
					t.Fatalf("(%d,%d) from the centre of %v is in %v", x, y, h, got)
				}
			}
		}
	})
}

func TestPixelToSquare(t *testing.T) {
	expect(t, "square", "(4016,1810)", iso.SquareAt(image.Pt(4016, 1810)), square(5049))
	expect(t, "square", "(4016,1817)", iso.SquareAt(image.Pt(4016, 1817)), square(5050))
}

func TestEverySquareIsTheSameParallelogram(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := iso.Square(drawHex(t, "square", -500, 500))
		area := 0
		for y := range iso.TileHeight {
			for x := range iso.TileWidth {
				// The corners are (0,12), (48,0), (80,24) and (32,36).
				along, across := x+4*y, 3*x-4*y
				inside := along >= 48 && along < 176 && across >= -48 && across < 144
				if got := iso.SquareAt(s.Origin().Add(image.Pt(x, y))); (got == s) != inside {
					t.Fatalf("(%d,%d) in the image of %v is in %v", x, y, s, got)
				}
				if inside {
					area++
				}
			}
		}
		expect(t, "area", s, area, 1536)
	})
}

func TestASquareOwnsFourHexes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := iso.Square(drawHex(t, "square", -500, 500))
		for offset, want := range map[iso.Hex]image.Point{{0, 0}: {64, 10}, {1, 0}: {32, 10}, {0, 1}: {80, 22}, {1, 1}: {48, 22}} {
			h := iso.Hex{Col: 2*s.Col + offset.Col, Row: 2*s.Row + offset.Row}
			expect(t, "square", h, h.Square(), s)
			expect(t, "place in the tile", h, h.Center().Sub(s.Origin()), want)
		}
	})
}

func TestDirections(t *testing.T) {
	for _, want := range []struct {
		direction iso.Direction
		name      string
		pixels    image.Point
		even, odd int
	}{
		{iso.NE, "ne", image.Pt(16, -12), -1, -201},
		{iso.E, "e", image.Pt(32, 0), 199, -1},
		{iso.SE, "se", image.Pt(16, 12), 200, 200},
		{iso.SW, "sw", image.Pt(-16, 12), 201, 1},
		{iso.W, "w", image.Pt(-32, 0), 1, -199},
		{iso.NW, "nw", image.Pt(-16, -12), -200, -200},
	} {
		d := want.direction
		expect(t, "name", d, d.String(), want.name)
		expect(t, "pixels", d, d.Pixels(), want.pixels)
		expect(t, "step from an even column", d, hex(20100).Step(d), hex(20100+want.even))
		expect(t, "step from an odd column", d, hex(20101).Step(d), hex(20101+want.odd))
	}
	expect(t, "name", 6, iso.Direction(6).String(), "Direction(6)")
}

func TestStepsAgreeWithPixelsDistanceAndFacing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := drawHex(t, "hex", -1000, 1000)
		for d := range iso.Direction(iso.Directions) {
			next := h.Step(d)
			expect(t, "movement", d, next.Center().Sub(h.Center()), d.Pixels())
			expect(t, "distance", d, h.Distance(next), 1)
			expect(t, "facing", d, h.DirectionTo(next), d)
			expect(t, "the way back", d, next.Step(d+3), h)
		}
	})
}

func TestDistanceAndDirection(t *testing.T) {
	from := hex(20100)
	for number, want := range map[int][2]int{
		20105: {5, 4}, 21100: {5, 2}, 19095: {8, 0}, 22090: {15, 1}, 19899: {2, 0}, 20297: {3, 1}, 19701: {3, 4},
		20100: {0, 2}, 20501: {2, 2},
	} {
		expect(t, "distance", number, from.Distance(hex(number)), want[0])
		expect(t, "direction", number, from.DirectionTo(hex(number)), iso.Direction(want[1]))
	}
}

func TestBorder(t *testing.T) {
	for h, want := range map[iso.Hex]bool{
		{0, 5}: true, {5, 0}: true, {199, 5}: true, {5, 199}: true,
		{1, 1}: false, {198, 198}: false, {-1, 0}: false, {200, 199}: false,
	} {
		expect(t, "border", h, standard().Border(h), want)
	}
}

func TestBoundsAreTheBoxRoundAllTiles(t *testing.T) {
	expect(t, "bounds", standard(), standard().Bounds(), image.Rect(0, 0, 8000, 3600))
	rapid.Check(t, func(t *rapid.T) {
		size := drawHex(t, "size", 0, 30)
		grid := iso.Grid{Cols: size.Col, Rows: size.Row}
		var want image.Rectangle
		for number := range grid.Len() {
			want = want.Union(image.Rect(0, 0, iso.TileWidth, iso.TileHeight).Add(grid.Hex(number).Square().Origin()))
		}
		expect(t, "bounds", grid, grid.Bounds(), want)
	})
}

func TestLinesOfFire(t *testing.T) {
	for _, numbers := range [][]int{{20100, 20299, 20098, 20297}, {20100, 20300, 20501, 20701}, {20100}} {
		var want []iso.Hex
		for _, number := range numbers {
			want = append(want, hex(number))
		}
		if got := slices.Collect(iso.NewLine(want[0], want[len(want)-1]).All()); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// plottedLine works out every pixel of the line on its own.
func plottedLine(from, to iso.Hex) []iso.Hex {
	delta := to.Center().Sub(from.Center())
	length := max(delta.X, -delta.X, delta.Y, -delta.Y)
	hexes := []iso.Hex{from}
	for k := 1; k <= length; k++ {
		part := func(whole int) int {
			if whole < 0 {
				return -((-2*whole*k + length) / (2 * length))
			}
			return (2*whole*k + length) / (2 * length)
		}
		hexes = append(hexes, iso.HexAt(from.Center().Add(image.Pt(part(delta.X), part(delta.Y)))))
	}
	return slices.Compact(hexes)
}

func TestLineEqualsPlottingEachPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := drawHex(t, "from", -60, 60), drawHex(t, "to", -60, 60)
		want := plottedLine(from, to)
		line := iso.NewLine(from, to)
		line.Next()
		var got []iso.Hex
		for line.Restart(); !line.Done(); line.Next() {
			got = append(got, line.Current())
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		for i := range got[1:] {
			expect(t, "gap after", got[i], got[i].Distance(got[i+1]), 1)
		}
		line.Next()
		expect(t, "being done", "a line stepped past its end", line.Done(), true)
	})
}

func BenchmarkLine(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		for h := range iso.NewLine(iso.Hex{Col: 100, Row: 100}, iso.Hex{Col: 80, Row: 115}).All() {
			if h.Row < 99 {
				b.Fatal("the line strayed to", h)
			}
		}
	}
}
