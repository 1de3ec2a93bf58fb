package scene

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/standin"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

type roofLayer struct {
	widgets.Group
	sheets tileLayer[roofTile]
	// clutter holds what stands on the roofs.
	clutter pass
	cutter  *tiles.Roof
	extent  image.Rectangle
	// hidden is the region over the player, or 0.
	hidden int32
}

func newRoofLayer(s *Scene) *roofLayer {
	layer := &roofLayer{cutter: tiles.NewRoof(&s.stage.Level.Roof, s.stage.Map.Grid)}
	layer.Name, layer.sheets.Name = "roof layer", "roofs"
	layer.clutter.setUp("on roofs", s.stage.Map)
	layer.Add(&layer.sheets, &layer.clutter)
	if s.stage.Level.Roof.Empty() {
		return layer
	}
	// Eaves on the map's last row or column hang over into one more square.
	grid := iso.Grid{Cols: s.stage.Map.Grid.Cols + 2, Rows: s.stage.Map.Grid.Rows + 2}
	lift := image.Pt(0, -iso.RoofHeight)
	reach := image.Rect(0, 0, iso.TileWidth, iso.TileHeight+iso.RoofHeight-standin.WallHeight).Add(lift)
	layer.sheets.setUp(grid, s.stage.Map.HexOrder, reach, func(c *tileCell[roofTile], square iso.Square) {
		for _, part := range layer.cutter.Cut(square) {
			whole := s.stage.Level.Roof.Whole(square)
			sheer := whole != nil && whole.StandIn
			stamp := widgets.StampOf(assets.Picture{Image: part.Image, At: lift}, square.Origin())
			if sheer {
				stamp.At.Y += iso.RoofHeight - standin.WallHeight
			}
			tile := c.next()
			*tile = roofTile{scene: s, region: part.Region, sheer: sheer, plain: placementOf(stamp)}
			c.add(tile)
		}
	})
	layer.extent = s.stage.Level.Roof.Extent().Add(lift)
	return layer
}

func (l *roofLayer) hideOver(h iso.Hex) { l.hidden = l.cutter.Region(h) }

// show returns what is seen of a stamp that belongs to a region.
func (l *roofLayer) show(stamp widgets.Stamp, region int32, hole *egg) widgets.Stamp {
	if region != 0 && region == l.hidden {
		return widgets.Stamp{}
	}
	return hole.open(stamp)
}

type roofTile struct {
	widgets.Node
	scene  *Scene
	plain  placement
	region int32
	// sheer is for a stand-in, which lies on low walls and lets the pointer through.
	sheer bool
}

func (t *roofTile) stamp() widgets.Stamp {
	return t.scene.roofs.show(t.plain.stamp(), t.region, &t.scene.egg)
}

func (t *roofTile) Paint(c widgets.Canvas) {
	stamp, s := t.plain.stamp(), t.scene
	if t.region == s.roofs.hidden || t.plain.overlaps(&s.egg.bounds) {
		stamp = t.stamp()
	}
	stamp.Left, stamp.Right = s.light.Ambient(), s.light.Ambient()
	c.Draw(stamp)
}

func (t *roofTile) Hit(p image.Point) bool { return !t.sheer && t.stamp().Covers(p) }

// Handle takes the hover, so that nothing under a roof can be pointed at.
func (*roofTile) Handle(e widgets.Event) bool { return e.Kind == widgets.PointerMove }
