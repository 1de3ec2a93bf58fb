package scene

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

func newFloorLayer(s *Scene) *tileLayer[floorTile] {
	m, cover := s.stage.Map, &s.stage.Level.Floor
	layer := &tileLayer[floorTile]{}
	layer.Name = "tile layer"
	if cover.Empty() {
		return layer
	}
	cutter := tiles.NewFloor(cover, m.Grid)
	cutter.Blends = s.options.Blends
	layer.setUp(m.Grid, m.HexOrder, image.Rect(0, 0, iso.TileWidth, iso.TileHeight), func(c *tileCell[floorTile], square iso.Square) {
		for _, img := range cutter.Cut(square) {
			tile := c.next()
			tile.placement, tile.light = placementOf(widgets.StampOf(assets.Picture{Image: img}, square.Origin())), s.light.Floor()
			c.add(tile)
		}
	})
	return layer
}

type floorTile struct {
	widgets.Node
	placement
	light *widgets.Field
}

func (t *floorTile) Paint(c widgets.Canvas) {
	stamp := t.stamp()
	stamp.Field = t.light
	c.Draw(stamp)
}

func (t *floorTile) Hit(at image.Point) bool { return t.stamp().Covers(at) }
