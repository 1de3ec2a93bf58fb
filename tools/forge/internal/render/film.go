package render

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	rays         = 4
	usualSharpen = 0.35
	// faintestShadow is the darkness below which a shadow is left out.
	faintestShadow = 0.06
)

// rayOffsets is a turned grid, which smooths near-level and near-upright edges best.
func rayOffsets() [rays]vec.V {
	return [rays]vec.V{{X: 0.375, Y: 0.125}, {X: 0.875, Y: 0.375}, {X: 0.625, Y: 0.875}, {X: 0.125, Y: 0.625}}
}

// Sample is what one ray sees. The zero value is nothing.
type Sample struct {
	Solid  bool
	Color  vec.V   // linear
	Index  uint8   // a fixed palette entry, if not 0
	Shadow float64 // how much the ground is darkened, where the sample is not solid
}

// Image renders without a model: see is asked what lies at four points of each
// pixel, and the result is finished as a model's picture is. It serves for
// textures, flames and skies.
func Image(rect image.Rectangle, see func(x, y float64) Sample) *sprite.Picture {
	return develop(rect, 0, func(x, y int) Sample {
		var solid [rays]Sample
		count, shadow := 0, 0.0
		for _, offset := range rayOffsets() {
			if s := see(float64(x)+offset.X, float64(y)+offset.Y); s.Solid {
				solid[count] = s
				count++
			} else {
				shadow += s.Shadow
			}
		}
		if count < rays/2 {
			return Sample{Shadow: shadow / float64(rays-count)}
		}
		return merge(solid[:count])
	})
}

// merge averages solid samples. A fixed entry wins if half of them have one.
func merge(samples []Sample) Sample {
	var sum vec.V
	var index uint8
	lit := 0
	for _, s := range samples {
		if s.Index != 0 {
			index = s.Index
			continue
		}
		// Clipping first keeps one glint from whitening the whole pixel.
		sum = sum.Add(s.Color.Min(vec.All(1.3)))
		lit++
	}
	if 2*lit <= len(samples) {
		return Sample{Solid: true, Index: index}
	}
	return Sample{Solid: true, Color: sum.Scale(1 / float64(lit))}
}

// develop evaluates every pixel of rect in parallel, then sharpens.
func develop(rect image.Rectangle, sharpen float64, pixel func(x, y int) Sample) *sprite.Picture {
	width, height := rect.Dx(), rect.Dy()
	film := make([]Sample, width*height)
	var nextRow atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for y := int(nextRow.Add(1)) - 1; y < height; y = int(nextRow.Add(1)) - 1 {
				for x := range width {
					s := pixel(rect.Min.X+x, rect.Min.Y+y)
					s.Color = material.Display(s.Color)
					film[y*width+x] = s
				}
			}
		})
	}
	workers.Wait()

	picture := sprite.NewPicture(rect)
	for i, s := range film {
		switch {
		case s.Index != 0:
			picture.Pix[i] = sprite.Indexed(s.Index)
		case s.Solid:
			c := s.Color.Along(detail(film, width, i), usualSharpen+sharpen)
			picture.Pix[i] = sprite.Solid(toByte(c.X), toByte(c.Y), toByte(c.Z))
		case s.Shadow >= faintestShadow:
			picture.Pix[i] = sprite.Shadow(toByte(s.Shadow))
		}
	}
	return picture
}

// detail returns how far pixel i stands out from its solid neighbours.
func detail(film []Sample, width, i int) vec.V {
	var sum vec.V
	compare := func(j int, inside bool) {
		if inside && film[j].Solid && film[j].Index == 0 {
			sum = sum.Add(film[i].Color.Sub(film[j].Color))
		}
	}
	compare(i-1, i%width > 0)
	compare(i+1, i%width < width-1)
	compare(i-width, i >= width)
	compare(i+width, i+width < len(film))
	return sum.Scale(0.25)
}

func toByte(v float64) uint8 { return uint8(vec.Clamp(v, 0, 1)*255 + 0.5) }
