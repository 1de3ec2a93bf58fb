package scene

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/widgets"
)

// The egg's size in cells, and how far above the player's feet its middle is.
const (
	eggCell          = 8
	eggCols, eggRows = 18, 16
	eggRise          = 30
)

// egg is the see-through hole round the player.
type egg struct {
	field  widgets.Field
	bounds image.Rectangle
}

func newEgg() egg {
	// A trace of the wall stays, so that it does not look like a way through.
	const clearWithin, trace = 0.55, 0.12
	field := widgets.Field{Cell: image.Pt(eggCell, eggCell), Cols: eggCols + 1, Rows: eggRows + 1}
	for row := range field.Rows {
		for col := range field.Cols {
			out := math.Hypot(2*float64(col)/eggCols-1, 2*float64(row)/eggRows-1)
			t := min(max((out-clearWithin)/(1-clearWithin), 0), 1)
			sample := widgets.White()
			sample.A = uint8(math.Round(255 * (trace + (1-trace)*t*t*(3-2*t))))
			field.Samples = append(field.Samples, sample)
		}
	}
	return egg{field: field}
}

func (e *egg) moveTo(feet image.Point) {
	e.field.Origin = feet.Sub(image.Pt(eggCols*eggCell/2, eggRows*eggCell/2+eggRise))
	e.bounds = e.field.Bounds()
}

// open returns the stamp with the hole in it.
func (e *egg) open(stamp widgets.Stamp) widgets.Stamp {
	if stamp.Bounds().Overlaps(e.bounds) {
		stamp.Field = &e.field
	}
	return stamp
}
