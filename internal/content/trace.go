package content

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// stroke is one laying of a surface.
type stroke struct {
	area  image.Rectangle
	place yamldoc.Place
}

// PlaceAt returns what laid the patch on a hex. It has no file unless the game is [Game.Traced].
func (c *Cover) PlaceAt(h iso.Hex) yamldoc.Place {
	for _, s := range slices.Backward(c.strokes) {
		if image.Pt(h.Col, h.Row).In(s.area) {
			return s.place
		}
	}
	return yamldoc.Place{}
}
