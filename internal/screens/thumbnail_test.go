package screens

import (
	"bytes"
	"testing"

	"github.com/fio-rpg/fio/widgets"
)

func TestAThumbnailDoesNotShowWhereThePointerIs(t *testing.T) {
	p := playing(t, hd())
	p.moveTo(p.hex(100, 103))
	before := p.play.thumbnail()
	for _, at := range []string{"hatch", "fire"} {
		p.Send(widgets.Event{Kind: widgets.PointerMove, Frame: p.find(at)})
		p.play.panel.tick()
		if !bytes.Equal(p.play.thumbnail().Pix, before.Pix) {
			t.Errorf("pointing at the %s changes the thumbnail", at)
		}
	}
}
