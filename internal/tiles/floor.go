package tiles

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// window is the side of the block of hexes that bears on one square.
const window = 6

// Floor cuts the tiles of one level's floor.
type Floor struct {
	// Blends may be nil.
	Blends Blends

	cover *content.Cover
	grid  iso.Grid
	noise noise
}

// NewFloor returns the cutter for a floor.
func NewFloor(cover *content.Cover, grid iso.Grid) *Floor { return &Floor{cover: cover, grid: grid} }

// stratum is one of the patches round a square.
type stratum struct {
	content.Patch
	tile *assets.Image
	// share says how much of the ground round each hex of the window is this patch.
	share [window][window]float32
}

// surroundings is the floor round one square, the lowest patch first.
type surroundings struct {
	first  iso.Hex
	strata []stratum
	// owner gives each hex of the window its stratum.
	owner [window][window]int
}

// Cut returns the images of a square from the bottom up: none where there is no
// floor, the ground's own tile away from edges, and otherwise a blend, with any
// cycling colours apart.
func (f *Floor) Cut(square iso.Square) []*assets.Image {
	if whole := f.cover.Whole(square); whole != nil {
		return []*assets.Image{whole.Tile(square)}
	}
	around := f.survey(square)
	if len(around.strata) == 1 {
		if around.strata[0].tile == nil {
			return nil
		}
		return []*assets.Image{around.strata[0].tile}
	}
	return f.Blends.get(square, around, func() []*assets.Image { return f.blend(square, around) })
}

func (f *Floor) blend(square iso.Square, around *surroundings) []*assets.Image {
	if f.noise == nil {
		f.noise = newNoise()
	}
	blend := image.NewNRGBA(image.Rect(0, 0, iso.TileWidth, iso.TileHeight))
	images := []*assets.Image{{Width: iso.TileWidth, Height: iso.TileHeight, Pix: blend.Pix}}
	for y := range iso.TileHeight {
		for x := range iso.TileWidth {
			if !slices.ContainsFunc(around.strata, func(s stratum) bool { return s.tile != nil && s.tile.At(x, y).A != 0 }) {
				continue
			}
			world := square.Origin().Add(image.Pt(x, y))
			c, top := around.pixel(image.Pt(x, y), placeOf(world), f.noise.at(world))
			blend.SetNRGBA(x, y, c)
			if top != nil && top.Palette != nil && top.Palette.Cycling && image.Pt(x, y).In(top.Bounds()) && pal.Cycles(top.Pix[y*top.Width+x]) {
				if len(images) == 1 {
					images = append(images, &assets.Image{Width: iso.TileWidth, Height: iso.TileHeight, Pix: make([]uint8, len(blend.Pix)/4), Palette: top.Palette})
				}
				images[1].Pix[y*iso.TileWidth+x] = top.Pix[y*top.Width+x]
			}
		}
	}
	// Most squares near an edge turn out to be all one ground, and can share its picture.
	for _, s := range around.strata {
		if s.tile != nil && alike(s.tile, images[0]) {
			return []*assets.Image{s.tile}
		}
	}
	return images
}

func alike(tile, blend *assets.Image) bool {
	for y := range blend.Height {
		for x := range blend.Width {
			if a, b := tile.At(x, y), blend.At(x, y); a != b && a.A|b.A != 0 {
				return false
			}
		}
	}
	return tile.Bounds().In(blend.Bounds())
}

func (f *Floor) survey(square iso.Square) *surroundings {
	around := &surroundings{first: iso.Hex{Col: 2*square.Col - 1, Row: 2*square.Row - 2}}
	var patches [window * window]content.Patch
	for i := range patches {
		// The outermost hexes stand for all beyond, so the map ends in whole tiles.
		patches[i] = f.cover.Cut(iso.Hex{
			Col: min(max(around.first.Col+i%window, 0), f.grid.Cols-1), Row: min(max(around.first.Row+i/window, 0), f.grid.Rows-1),
		})
	}
	distinct := slices.Compact(slices.Clone(patches[:]))
	slices.SortFunc(distinct, lowerFirst)
	distinct = slices.Compact(distinct)
	around.strata = make([]stratum, len(distinct))
	for i, patch := range distinct {
		if around.strata[i].Patch = patch; patch.Surface != nil {
			around.strata[i].tile = patch.Tile(square)
		}
	}
	for i, patch := range patches {
		row, col, owner := i/window, i%window, slices.Index(distinct, patch)
		around.owner[row][col] = owner
		for r := max(row-1, 0); r < min(row+2, window); r++ {
			for c := max(col-1, 0); c < min(col+2, window); c++ {
				around.strata[owner].share[r][c] += spread(r-row) * spread(c-col)
			}
		}
	}
	return around
}

// spread rounds off the steps of a grid, and still lets a path of one hex show.
func spread(away int) float32 {
	if away == 0 {
		return 0.56
	}
	return 0.22
}

func lowerFirst(a, b content.Patch) int {
	switch {
	case a == b:
		return 0
	case a.Surface == nil:
		return -1
	case b.Surface == nil:
		return 1
	}
	return cmp.Or(a.Room-b.Room, a.Layer-b.Layer, strings.Compare(a.Key, b.Key))
}

// pixel lays the strata over each other, and returns the tile that shows most.
func (s *surroundings) pixel(p image.Point, at place, grain float32) (c color.NRGBA, top *assets.Image) {
	u, v := min(max(at.col-float64(s.first.Col), 1), window-2), min(max(at.row-float64(s.first.Row), 1), window-2)
	col, row := int(u), int(v)
	// Between four hexes of rooms lies the earliest, as a later one took over the wall they share.
	if lowest := &s.strata[min(s.owner[row][col], s.owner[row][col+1], s.owner[row+1][col], s.owner[row+1][col+1])]; lowest.Room > 0 {
		return lowest.tile.At(p.X, p.Y), lowest.tile
	}
	nearest := s.owner[int(v+0.5)][int(u+0.5)]
	across, down := float32(u)-float32(col), float32(v)-float32(row)
	var below float32
	for i := range s.strata {
		layer := &s.strata[i]
		share := lerp(lerp(layer.share[row][col], layer.share[row][col+1], across), lerp(layer.share[row+1][col], layer.share[row+1][col+1], across), down)
		if below += share; share == 0 || layer.tile == nil || layer.Room > 0 {
			continue
		}
		// lead is positive inside the patch's edge, and at most a half.
		lead := share/below - 0.5
		if layer.Edge == content.Straight && nearest <= i {
			lead = float32(nearest-i) + 0.5
		}
		opacity, shade := edge(layer.Edge, lead, grain)
		c = over(layer.tile.At(p.X, p.Y), darken(c, shade), opacity)
		if opacity > 0.5 {
			top = layer.tile
		}
	}
	return c, top
}

// edge returns how far a ground hides what is below it, and how far it darkens it.
func edge(kind content.Edge, lead, grain float32) (opacity, shade float32) {
	const wander, softness, rim = 0.36, 0.26, 0.05
	if kind != content.Straight {
		lead += wander * grain
	}
	switch {
	case kind == content.Soft:
		return min(max(lead/softness+0.5, 0), 1), 0
	case lead > 0:
		return 1, 0
	case kind == content.Ragged && lead > -rim:
		return 0, 0.3
	}
	return 0, 0
}

func darken(c color.NRGBA, by float32) color.NRGBA {
	return color.NRGBA{R: uint8(float32(c.R) * (1 - by)), G: uint8(float32(c.G) * (1 - by)), B: uint8(float32(c.B) * (1 - by)), A: c.A}
}

func over(top, below color.NRGBA, opacity float32) color.NRGBA {
	above := opacity * float32(top.A) / 0xFF
	alpha := lerp(float32(below.A)/0xFF, 1, above)
	if alpha == 0 {
		return color.NRGBA{}
	}
	mix := func(a, b uint8) uint8 { return uint8(lerp(float32(a), float32(b), above/alpha) + 0.5) }
	return color.NRGBA{R: mix(below.R, top.R), G: mix(below.G, top.G), B: mix(below.B, top.B), A: uint8(alpha*0xFF + 0.5)}
}
