package tiles

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// roofThickness is how far a roof's near edge hangs below its tile, in pixels.
const roofThickness = 3

// Roof cuts the tiles of one level's roofs, and knows which hexes share a roof.
type Roof struct {
	cover   *content.Cover
	grid    iso.Grid
	regions []int32
}

// RoofPart is the part of one roof that lies in a square.
type RoofPart struct {
	Region int32
	Image  *assets.Image
}

// NewRoof labels the regions of a level's roofs: those hexes that join along
// rows and columns.
func NewRoof(cover *content.Cover, grid iso.Grid) *Roof {
	r := &Roof{cover: cover, grid: grid}
	if cover.Empty() {
		return r
	}
	r.regions = make([]int32, grid.Len())
	var label int32
	var open []iso.Hex
	visit := func(h iso.Hex) {
		if cover.At(h).Surface != nil && r.Region(h) == 0 {
			r.regions[grid.Number(h)], open = label, append(open, h)
		}
	}
	for number := range grid.Len() {
		label = int32(number + 1)
		for visit(grid.Hex(number)); len(open) > 0; {
			h := open[len(open)-1]
			open = open[:len(open)-1]
			for side := content.PrevCol; side <= content.PrevRow; side <<= 1 {
				visit(side.Toward(h))
			}
		}
	}
	return r
}

// Region returns the label of the roof over a hex, or 0 under the sky.
func (r *Roof) Region(h iso.Hex) int32 {
	if r.regions == nil || !r.grid.Contains(h) {
		return 0
	}
	return r.regions[r.grid.Number(h)]
}

// Cut returns the roofs in a square. A roof ends half a hex beyond its last one.
func (r *Roof) Cut(square iso.Square) []RoofPart {
	if whole := r.cover.Whole(square); whole != nil {
		return []RoofPart{{r.Region(iso.Hex{Col: 2 * square.Col, Row: 2 * square.Row}), whole.Tile(square)}}
	}
	first := iso.Hex{Col: 2 * square.Col, Row: 2*square.Row - 1}
	var regions []int32
	even := true
	for i := range 16 {
		h := iso.Hex{Col: first.Col + i%4, Row: first.Row + i/4}
		even = even && r.cover.At(h) == r.cover.At(first)
		if region := r.Region(h); r.cover.Cut(h).Surface != nil && !slices.Contains(regions, region) {
			regions = append(regions, region)
		}
	}
	var parts []RoofPart
	for _, region := range regions {
		if even {
			return []RoofPart{{region, r.cover.At(first).Tile(square)}}
		}
		if img := r.cutEdge(square, region); img != nil {
			parts = append(parts, RoofPart{region, img})
		}
	}
	return parts
}

func (r *Roof) cutEdge(square iso.Square, region int32) *assets.Image {
	const rimShade, fasciaShade = 0.35, 0.62
	cut := image.NewNRGBA(image.Rect(0, 0, iso.TileWidth, iso.TileHeight+roofThickness))
	hexAt := func(x, y int) iso.Hex { return placeOf(square.Origin().Add(image.Pt(x, y))).nearest() }
	inside := func(x, y int) bool { return r.Region(hexAt(x, y)) == region }
	empty := true
	for y := range iso.TileHeight {
		for x := range iso.TileWidth {
			if !inside(x, y) {
				continue
			}
			c := r.cover.At(hexAt(x, y)).Tile(square).At(x, y)
			if c.A == 0 {
				continue
			}
			for down := 1; down <= roofThickness && !inside(x, y+down); down++ {
				cut.SetNRGBA(x, y+down, darken(c, fasciaShade))
			}
			if !inside(x, y-1) {
				c = darken(c, rimShade)
			}
			cut.SetNRGBA(x, y, c)
			empty = false
		}
	}
	if empty {
		return nil
	}
	return &assets.Image{Width: cut.Rect.Dx(), Height: cut.Rect.Dy(), Pix: cut.Pix}
}
