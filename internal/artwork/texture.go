package artwork

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
)

const (
	// texelsPerSquare is about the length of a square's side on the screen.
	texelsPerSquare = 48
	maxPeriod       = 8
)

// IsTile reports whether an image is already a floor tile, and no texture.
func IsTile(img *assets.Image) bool {
	return img.Width <= iso.TileWidth && img.Height <= iso.TileHeight && (img.At(0, 0).A == 0 || img.Width == iso.TileWidth)
}

// Tiles lays a seamless texture, seen from above, over N×N squares, and returns their tiles.
func Tiles(texture *assets.Image) *assets.Sprite {
	period := min(max((max(texture.Width, texture.Height)+texelsPerSquare/2)/texelsPerSquare, 1), maxPeriod)
	side := period * texelsPerSquare
	texture = resized(texture, image.Pt(side, side))
	texel := func(squares float64) int { return (int(math.Floor(squares*texelsPerSquare))%side + side) % side }
	var run []assets.Frame
	for i := range period * period {
		run = append(run, frameOf(paint(image.Rect(0, 0, iso.TileWidth, iso.TileHeight), func(x, y int) color.NRGBA {
			// From the tile's top corner a column is (-48, 12) and a row (32, 24). Tiles overlap a little.
			const overlap = 0.03
			dx, dy := float64(x)+0.5-48, float64(y)+0.5
			row := (dx + 4*dy) / 128
			col := dy/12 - 2*row
			if min(col, row) < -overlap || max(col, row) > 1+overlap {
				return color.NRGBA{}
			}
			return texture.At(texel(-col-float64(i%period)), texel(row+float64(i/period)))
		})))
	}
	return assets.Compose([directions][]assets.Frame{run, run, run, run, run, run}, time.Second, 0)
}
