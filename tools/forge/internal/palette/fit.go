package palette

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const fitRounds = 16

// swatch is one colour that the art uses, and how much it matters.
type swatch struct {
	bin    int
	at     vec.V
	weight float64
}

// Fit chooses a palette for the sprites by k-means clustering.
func Fit(sprites ...sprite.Sprite) (*pal.Palette, error) {
	swatches := census(sprites)
	centres := spread(swatches, lastFitted-firstFitted+1)
	for range fitRounds {
		settle(centres, swatches)
	}
	slices.SortStableFunc(centres, func(a, b vec.V) int { return cmp.Compare(a.X, b.X) })

	colors := make([]color.NRGBA, firstFitted, lastFitted+1)
	for i := 1; i <= shadows; i++ {
		colors[i].A = uint8(i * shadowStep)
	}
	used := make([]vec.V, len(swatches))
	for i, s := range swatches {
		used[i] = s.at
	}
	for _, centre := range centres {
		n, _ := closest(used, centre)
		colors = append(colors, colorOf(swatches[n].bin))
	}
	return pal.New(colors)
}

// census counts colours. Large sprites and common colours count for less than
// their area, or the ground would take every entry and leave none for a face.
func census(sprites []sprite.Sprite) []swatch {
	weights := make([]float64, bins)
	weights[0] = 1 // black is always wanted, and keeps the list from being empty
	for _, s := range sprites {
		var solid []int32
		for _, frame := range slices.Concat(s.Runs[:]...) {
			for _, pixel := range frame.Pix {
				if pixel.A == 255 && pixel.Index == 0 {
					solid = append(solid, int32(binOf(pixel.NRGBA)))
				}
			}
		}
		share := 1 / math.Sqrt(float64(len(solid)))
		for _, bin := range solid {
			weights[bin] += share
		}
	}
	var swatches []swatch
	for bin, weight := range weights {
		if weight > 0 {
			swatches = append(swatches, swatch{bin, perceived(bin), math.Sqrt(weight * math.Sqrt(weight))})
		}
	}
	return swatches
}

// spread picks up to count starting colours, each the worst served so far.
func spread(swatches []swatch, count int) []vec.V {
	centres := []vec.V{swatches[0].at}
	errs := slices.Repeat([]float64{math.Inf(1)}, len(swatches))
	for len(centres) < min(count, len(swatches)) {
		worst := 0
		for i, s := range swatches {
			d := s.at.Sub(centres[len(centres)-1])
			errs[i] = min(errs[i], d.Dot(d)*math.Sqrt(s.weight))
			if errs[i] > errs[worst] {
				worst = i
			}
		}
		centres = append(centres, swatches[worst].at)
	}
	return centres
}

// settle moves each centre to the middle of the swatches nearest to it.
func settle(centres []vec.V, swatches []swatch) {
	sums, weights := make([]vec.V, len(centres)), make([]float64, len(centres))
	for _, s := range swatches {
		n, _ := closest(centres, s.at)
		sums[n] = sums[n].Along(s.at, s.weight)
		weights[n] += s.weight
	}
	for n, weight := range weights {
		if weight > 0 {
			centres[n] = sums[n].Scale(1 / weight)
		}
	}
}
