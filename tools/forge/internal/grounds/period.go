package grounds

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

const (
	tileWidth, tileHeight = 80, 36
	// A square's sides in model units: along x as j rises, along -y as i rises.
	squareX, squareY = 2, 1.7320508075688772
)

// period is the number of squares each way after which a ground repeats.
// Pixel (0, 0) is the top corner of square (0, 0).
type period int

func (n period) plane() noise.Plane {
	return noise.Plane{W: squareX * float64(n), H: squareY * float64(n)}
}

// rect holds each pixel of the pattern once. Copies of it lie like bricks.
func (n period) rect() image.Rectangle { return image.Rect(0, 0, 128*int(n), 12*int(n)) }

// wrap returns the pixel of rect that looks the same as (x, y).
func (n period) wrap(x, y int) (int, int) {
	size := n.rect().Max
	if inside := noise.Wrap(y, size.Y); inside != y {
		x, y = x+4*(y-inside), inside
	}
	return noise.Wrap(x, size.X), y
}

// squareAt returns the position of a point of the picture, counted in squares.
func squareAt(px, py float64) (i, j float64) { return (4*py - 3*px) / 192, (px + 4*py) / 128 }

// modelAt returns the point of the ground plane that is seen at a point of the picture.
func modelAt(px, py float64) (x, y float64) {
	i, j := squareAt(px, py)
	return squareX * j, -squareY * i
}

// tiles cuts the pattern up, square (i, j) at index j*n + i.
func (n period) tiles(pattern *sprite.Picture) []*sprite.Picture {
	var tiles []*sprite.Picture
	for j := range int(n) {
		for i := range int(n) {
			tile := sprite.NewPicture(image.Rect(0, 0, tileWidth, tileHeight))
			for k := range tile.Pix {
				if x, y := k%tileWidth-48, k/tileWidth; inTile(x, y) {
					tile.Pix[k] = pattern.At(n.wrap(x-48*i+32*j, y+12*i+24*j))
				}
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// inTile reports whether a pixel is in square (0, 0) or the rim that it shares
// with its neighbours.
func inTile(x, y int) bool {
	const rim = 0.03
	i, j := squareAt(float64(x)+0.5, float64(y)+0.5)
	return max(math.Abs(i-0.5), math.Abs(j-0.5)) < 0.5+rim
}
