package scene

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

type floorLayer struct {
	widgets.Layer
	tiles tileCache
}

func newFloorLayer(s *Scene) *floorLayer {
	grid, cover := s.stage.Map.Grid, &s.stage.Level.Floor
	layer := &floorLayer{}
	layer.Name = "tile layer"
	if cover.Empty() {
		return layer
	}
	cutter := tiles.NewFloor(cover, grid)
	cutter.Blends = s.options.Blends
	layer.tiles = tileCache{newSparse[*cell](grid.Squares()), func(c *cell, square iso.Square) {
		if s.stage.Map.HexOrder {
			c.Z = grid.Squares().Number(iso.Hex(square))
		}
		for _, img := range cutter.Cut(square) {
			tile := &floorTile{}
			tile.Stamp = widgets.StampOf(assets.Picture{Image: img}, square.Origin())
			tile.Stamp.Field = s.light.Floor()
			c.Add(tile)
		}
	}}
	layer.Cell = layer.tiles.cell
	layer.Shape = squares(grid, image.Rect(0, 0, iso.TileWidth, iso.TileHeight))
	return layer
}

func squares(grid iso.Grid, reach image.Rectangle) iso.Layer {
	return iso.Layer{Lattice: iso.Squares, Cols: grid.Squares().Cols, Rows: grid.Squares().Rows, Reach: reach}
}

type floorTile struct{ widgets.Tile }
