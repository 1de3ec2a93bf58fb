package unpack

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/formats/frm"
)

const (
	sheetWrapWidth = 4096
	sheetGap       = 1 // keeps a filtered frame from picking up its neighbour
	maxSheetPixels = 1 << 28
)

// sheetLayout gives the rectangle of each frame that has pixels.
type sheetLayout map[frameID]image.Rectangle

// layOutSheet sets frames left to right, starting a row for each run and
// wrapping long ones. It also returns the sheet's size.
func layOutSheet(sprite *frm.File) (sheetLayout, image.Point, error) {
	places := sheetLayout{}
	size := image.Pt(1, 1)
	var next image.Point
	for id, frame := range storedFrames(sprite) {
		if next.X > 0 && (id.index == 0 || next.X+frame.Width > sheetWrapWidth) {
			next = image.Pt(0, size.Y+sheetGap)
		}
		if len(frame.Pix) == 0 {
			continue
		}
		place := image.Rect(0, 0, frame.Width, frame.Height).Add(next)
		places[id] = place
		next.X = place.Max.X + sheetGap
		size = image.Pt(max(size.X, place.Max.X), max(size.Y, place.Max.Y))
		if int64(size.X)*int64(size.Y) > maxSheetPixels {
			return nil, size, fmt.Errorf("the sheet would be over the limit of %d pixels; unpack without --sheet", maxSheetPixels)
		}
	}
	return places, size, nil
}
