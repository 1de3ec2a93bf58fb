package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/widgets"
)

// The size of a digit, and of the slot's rim round a readout.
const digitWidth, digitHeight, readoutRim = 10, 17, 3

// readout shows a number on a row of drums. It takes no events.
type readout struct {
	widgets.Node
	theme         *theme
	at            image.Point
	places, value int
	tint          color.NRGBA
}

func (t *theme) newReadout(name string, places int) *readout {
	return &readout{Node: widgets.Node{Name: name}, theme: t, places: places, tint: widgets.White()}
}

func (r *readout) Bounds() image.Rectangle {
	return image.Rect(0, 0, r.places*digitWidth+2*readoutRim, digitHeight+2*readoutRim).Add(r.at)
}

func (r *readout) Hit(at image.Point) bool { return at.In(r.Bounds()) }

func (r *readout) Paint(c widgets.Canvas) {
	const minus = 10
	r.theme.slot.Draw(c, r.Bounds())
	rest := max(r.value, -r.value)
	for place := r.places - 1; place >= 0; place, rest = place-1, rest/10 {
		drum := rest % 10
		if place == 0 && r.value < 0 {
			drum = minus
		}
		at := r.at.Add(image.Pt(readoutRim+place*digitWidth, readoutRim))
		c.Draw(widgets.StampOf(assets.Picture{Image: r.theme.digits[drum]}, at).Tinted(r.tint))
	}
}
