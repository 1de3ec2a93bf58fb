package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// cutaway returns the field that leaves only the foot of a wall standing, or nil
// if the wall does not hide the room that the player is in.
func (f *figure) cutaway() *widgets.Field {
	if f.scene.lowWalls && f.Proto.Built() {
		return f.foot()
	}
	if !f.Proto.Built() || !f.scene.enclosesPlayer(f.Hex) || !f.hidesPlayer(widgets.Stamp{}) {
		return nil
	}
	// A corner stays if either of its walls does. So does the piece next to it,
	// since art leaves out the part of a far wall that the corner's arm covers.
	stays := func(h iso.Hex) bool {
		joins, player := f.scene.walls[h], f.scene.player.standing
		return joins&content.AlongRow != 0 && player.Row > h.Row || joins&content.AlongCol != 0 && player.Col > h.Col
	}
	if stays(f.Hex) || stays((f.Joins & (content.PrevCol | content.PrevRow)).Toward(f.Hex)) {
		return nil
	}
	return f.foot()
}

// enclosesPlayer reports whether a hex belongs to the player's building, or to the outer walls of their cellar.
func (s *Scene) enclosesPlayer(h iso.Hex) bool {
	if s.roofs.hidden != 0 {
		return s.roofs.cutter.Region(h) == s.roofs.hidden
	}
	at := image.Pt(h.Col, h.Row)
	return at.In(s.cellar) && !at.In(s.cellar.Inset(1))
}

// cellarAround returns the last room that holds a hex within its walls. Under a sky, a room with no roof is a yard or a ruin, and does not count.
func cellarAround(level *content.Level, h iso.Hex) image.Rectangle {
	if !level.Daylight {
		for _, room := range slices.Backward(level.Rooms) {
			if image.Pt(h.Col, h.Row).In(room.Inset(1)) {
				return room
			}
		}
	}
	return image.Rectangle{}
}

// LowerWalls cuts down the walls of all runs and rooms.
func (s *Scene) LowerWalls() { s.lowWalls = true }

func (f *figure) foot() *widgets.Field {
	if f.stub == nil {
		f.stub = newStub(f.anchor, f.Joins)
	}
	return f.stub
}

// newStub fades a wall out with the height above its foot. The cell divides a
// step along either kind of wall, so neighbouring pieces agree.
func newStub(node image.Point, joins content.Joins) *widgets.Field {
	const solidTo, fadeOver, trace = 12, 22, 0.07
	// How far down the screen a wall runs for each pixel to the right.
	const rowSlope, colSlope = -0.25, 0.75
	first := image.Pt(-32, -66)
	field := &widgets.Field{Origin: node.Add(first), Cell: image.Pt(8, 6), Cols: 9, Rows: 16}
	for i := range field.Cols * field.Rows {
		x, y := first.X+i%field.Cols*field.Cell.X, first.Y+i/field.Cols*field.Cell.Y
		arms := joins & (content.PrevCol | content.NextRow)
		if left := joins &^ arms; arms == 0 || x < 0 && left != 0 {
			arms = left
		}
		slope := colSlope
		if arms&content.AlongRow != 0 && arms&content.NextRow == 0 {
			slope = rowSlope
		}
		faded := min(max((slope*float64(x)-float64(y)-solidTo)/fadeOver, 0), 1)
		field.Samples = append(field.Samples, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: uint8(0xFF * (1 - (1-trace)*faded))})
	}
	return field
}
