package widgets

import (
	"image"

	"github.com/fio-rpg/fio/internal/intmath"
)

// Place returns where a popup goes: centred above near or, if there is no room,
// below it, and then moved inside screen. Of a popup that is larger than the
// screen, the top-left corner shows.
func Place(size image.Point, near, screen image.Rectangle) image.Rectangle {
	at := image.Pt(near.Min.X+intmath.FloorDiv(near.Dx()-size.X, 2), near.Min.Y-size.Y)
	if at.Y < screen.Min.Y {
		at.Y = near.Max.Y
	}
	at.X = max(min(at.X, screen.Max.X-size.X), screen.Min.X)
	at.Y = max(min(at.Y, screen.Max.Y-size.Y), screen.Min.Y)
	return image.Rectangle{Min: at, Max: at.Add(size)}
}
