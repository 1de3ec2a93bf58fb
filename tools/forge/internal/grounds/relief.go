package grounds

import (
	"math"
	"runtime"
	"sync"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// fine is how many texels cross a pixel.
const fine = 2

// relief is a texture sampled once, so that slopes and shadows can be read from
// neighbouring texels for next to nothing.
type relief struct {
	block  period
	width  int
	texels []texel
	light  render.Light
}

func newRelief(block period, surface texture) *relief {
	size := (block * fine).rect().Max
	r := &relief{block, size.X, make([]texel, size.X*size.Y), render.Daylight()}
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for y := first; y < size.Y; y += cores {
				for x := range size.X {
					r.texels[y*size.X+x] = surface(modelAt((float64(x)+0.5)/fine, (float64(y)+0.5)/fine))
				}
			}
		})
	}
	workers.Wait()
	return r
}

func (r *relief) at(x, y int) *texel {
	x, y = (r.block * fine).wrap(x, y)
	return &r.texels[y*r.width+x]
}

// picture lights the relief. A margin lets sharpening see across the seams.
func (r *relief) picture() *sprite.Picture {
	rect := r.block.rect()
	return render.Image(rect.Inset(-1), func(x, y float64) render.Sample {
		return render.Sample{Solid: true, Color: r.shade(int(math.Floor(x*fine)), int(math.Floor(y*fine)))}
	}).Crop(rect)
}

func (r *relief) shade(x, y int) vec.V {
	here := r.at(x, y)
	across := (r.at(x+1, y).height - r.at(x-1, y).height) * fine / 2
	down := (r.at(x, y+1).height - r.at(x, y-1).height) * fine / 2
	normal := vec.New(-16*across-12*down, (12*down-48*across)/squareY, 1).Unit()
	return r.light.Shade(material.Surface{Color: here.color}, normal, vec.V{},
		render.Exposure{Sun: r.sunlight(x, y, here.height), Sky: 1})
}

// sunlight looks a few pixels toward the sun for something higher.
func (r *relief) sunlight(x, y int, height float64) float64 {
	// The sun is four texels right for one down, and its rays climb this much on the way.
	const climb = 0.05
	open := 1.0
	for step := 1; step <= 3; step++ {
		above := r.at(x+2*step, y+step/2).height - height - climb*float64(step)/2
		open = min(open, 1-vec.Clamp(above/0.02, 0, 0.85))
	}
	return open
}
