// Package chart paints the world map from the textures of its grounds.
package chart

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// tileSide is the size on the chart of one tile of ground.
const tileSide = 16

type rgb [3]float64

// texture is a ground seen from above, which repeats.
type texture struct {
	side   int
	pixels []rgb
}

func newTexture(ground *content.Surface) texture {
	t := texture{side: ground.Period * tileSide}
	for i := range t.side * t.side {
		x, y := i%t.side, i/t.side
		tile := ground.Tile(iso.Square{Col: x / tileSide, Row: y / tileSide})
		var sum rgb
		weight := 1e-9
		for sample := range 9 {
			col, row := (float64(x%tileSide)+(float64(sample%3)+0.5)/3)/tileSide, (float64(y%tileSide)+(float64(sample/3)+0.5)/3)/tileSide
			c := tile.At(int(48-48*col+32*row), int(12*col+24*row))
			alpha := float64(c.A)
			sum, weight = rgb{sum[0] + alpha*float64(c.R), sum[1] + alpha*float64(c.G), sum[2] + alpha*float64(c.B)}, weight+alpha
		}
		t.pixels = append(t.pixels, rgb{sum[0] / weight, sum[1] / weight, sum[2] / weight})
	}
	return t
}

// painter works in squares of the world.
type painter struct {
	world    *content.Overland
	textures map[*content.Surface]texture
}

// Paint returns the country from above, lit from the north-west, with side pixels to a square.
func Paint(world *content.Overland, side int) *assets.Image {
	p, size := painter{world, map[*content.Surface]texture{}}, world.Size.Mul(side)
	picture := &assets.Image{Width: size.X, Height: size.Y, Pix: make([]uint8, 0, 4*size.X*size.Y)}
	above := make([]float64, size.X+1)
	for y := -1; y < size.Y; y++ {
		var left float64
		for x := -1; x < size.X; x++ {
			u, v := float64(x)/float64(side), float64(y)/float64(side)
			shade, height := p.land(image.Pt(max(x, 0), max(y, 0)), u, v)
			slope := (2*height - left - above[x+1]) * float64(side)
			if left, above[x+1] = height, height; x < 0 || y < 0 {
				continue
			}
			light := (1.08 + 0.6*math.Tanh(slope*0.8) + 0.12*height) * (0.84 + 0.32*fractal(u*0.45+40, v*0.45))
			if x%side == 0 || y%side == 0 {
				light *= 0.92
			}
			for _, channel := range shade {
				picture.Pix = append(picture.Pix, uint8(min(channel*light, 0xFF)))
			}
			picture.Pix = append(picture.Pix, 0xFF)
		}
	}
	return picture
}

// land blends the four squares round a point, which noise moves so that no border is straight.
func (p painter) land(pixel image.Point, u, v float64) (shade rgb, height float64) {
	const wander = 1.1
	x, y := u-0.5+wander*(fractal(u*0.9, v*0.9)-0.5), v-0.5+wander*(fractal(u*0.9+71, v*0.9+13)-0.5)
	col, row := math.Floor(x), math.Floor(y)
	var terrains [4]*content.Terrain
	var shares [4]float64
	var relief, total float64
	for i := range terrains {
		terrains[i] = p.world.Terrain(image.Pt(int(col)+i%2, int(row)+i/2))
		shares[i] = (1 - math.Abs(x-col-float64(i%2))) * (1 - math.Abs(y-row-float64(i/2)))
		relief += shares[i] * float64(terrains[i].Relief) / 100
	}
	for i, terrain := range terrains {
		var alike float64
		for k, other := range terrains {
			if other == terrain {
				alike += shares[k]
			}
		}
		// Favouring the larger share narrows the borders, and a shore most of all.
		weight := shares[i] * alike * alike * alike
		if terrain.Blocks {
			weight *= math.Pow(2*alike, 12)
		}
		texel := p.texel(terrain, pixel)
		for c := range shade {
			shade[c] += weight * texel[c]
		}
		total += weight
	}
	return rgb{shade[0] / total, shade[1] / total, shade[2] / total}, relief * ridges(u*0.6, v*0.6) * 2.2
}

func (p painter) texel(terrain *content.Terrain, at image.Point) rgb {
	t, known := p.textures[terrain.Ground]
	if !known {
		t = newTexture(terrain.Ground)
		p.textures[terrain.Ground] = t
	}
	c, tint := t.pixels[at.Y%t.side*t.side+at.X%t.side], terrain.Color
	return rgb{c[0] * float64(tint.R) / 0xFF, c[1] * float64(tint.G) / 0xFF, c[2] * float64(tint.B) / 0xFF}
}
