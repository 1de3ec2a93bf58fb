package screens

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// centered returns a rectangle of a size in the middle of another.
func centered(size image.Point, in image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(in.Min).Add(in.Size().Sub(size).Div(2))
}

// strip returns a band across a rectangle, some way down it.
func strip(r image.Rectangle, down, height int) image.Rectangle {
	return image.Rect(r.Min.X, r.Min.Y+down, r.Max.X, r.Min.Y+down+height)
}

// textLine returns the line of text half way down a rectangle.
func textLine(font *widgets.Font, r image.Rectangle) image.Rectangle {
	r.Min.Y += (r.Dy() - font.Height()) / 2
	r.Max.Y = r.Min.Y + font.Height()
	return r
}

// stack lays buttons out in a column.
func stack(buttons []*widgets.Button, middle, top int) {
	for i, button := range buttons {
		button.Rect = image.Rect(0, 0, menuButtonWidth, menuButtonHeight).Add(image.Pt(middle-menuButtonWidth/2, top+i*menuPitch))
	}
}
