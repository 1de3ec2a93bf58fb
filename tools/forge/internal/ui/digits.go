package ui

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const digitWidth, digitHeight = 10, 17

// numerals lists the pen's path for 0 to 9, minus and blank. Straight strokes
// run between pixels, so that a pen two pixels wide leaves them crisp.
func numerals() []sdf.Outline {
	six := slices.Concat(arc(5, 5.6, 2.8, -35, -170, 5), arc(5, 11, 3, 180, -180, 14))
	nine := make(sdf.Outline, len(six))
	for i, p := range six {
		nine[i] = [2]float64{digitWidth - p[0], digitHeight - p[1]}
	}
	return []sdf.Outline{
		slices.Concat(arc(5, 6, 3, 180, 360, 7), arc(5, 11, 3, 0, 180, 7), sdf.Outline{{2, 6}}),
		{{2.8, 5}, {5, 3}, {5, 14}, {2.8, 14}, {7.2, 14}},
		append(arc(5, 5.9, 2.9, 190, 395, 8), sdf.Outline{{2, 13.4}, {2, 14}, {8, 14}}...),
		slices.Concat(arc(5, 5.5, 2.5, 200, 450, 9), arc(5, 11, 3, 270, 515, 9)),
		{{7, 14}, {7, 3}, {6.4, 3}, {1.8, 10.4}, {1.8, 11}, {8.2, 11}},
		append(sdf.Outline{{7.6, 3}, {2.8, 3}, {2.4, 8.2}}, arc(4.8, 10.8, 3.2, 250, 510, 10)...),
		six,
		{{2, 3}, {8, 3}, {5.4, 8.5}, {4, 14}},
		slices.Concat(arc(5, 5.5, 2.5, 90, 450, 14), arc(5, 11, 3, -90, 270, 14)),
		nine,
		{{2.5, 9}, {7.5, 9}},
		nil,
	}
}

// digits are the faces of a counter's drum, in greys so that they can be tinted.
func digits() sprite.Sprite {
	var frames []*sprite.Picture
	for n, path := range numerals() {
		pen := penStroke(path)
		frames = append(frames, render.Image(image.Rect(0, 0, digitWidth, digitHeight), func(x, y float64) render.Sample {
			turned := (y - 7.5) / 10
			level := 0.018 * vec.Ramp(0.4, 1.2, x)
			if pen(x, y) {
				level = 0.85 + 0.15*noise.Hash(int(x), int(y), n)
			}
			return render.Sample{Solid: true, Color: material.RGB(0xffffff).Scale(level * (1 - 1.1*turned*turned))}
		}))
	}
	return sprite.Flat(frames...)
}

// penStroke returns a test for the points that a pen covers along the path.
func penStroke(path sdf.Outline) func(x, y float64) bool {
	if len(path) == 0 {
		return func(_, _ float64) bool { return false }
	}
	points := make([]vec.V, len(path))
	for i, p := range path {
		points[i] = vec.New(p[0], p[1], 0)
	}
	stroke := sdf.Tube(0.95, points...)
	return func(x, y float64) bool { return stroke.Distance(vec.New(x, y, 0), 1) < 0 }
}
