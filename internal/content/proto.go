package content

import (
	"image"
	"iter"
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Proto is what objects of one sort have in common.
type Proto struct {
	// Key is the prototype's name in YAML; it is empty for an object that has only art.
	Key               string
	Name, Description string
	Kind              Kind
	// Place is that of its definition.
	Place yamldoc.Place
	// Walk and Run are a person's. Either may be nil.
	Art, Walk, Run *assets.Sprite
	// Footprint is the size on the ground in hex widths: along the way it
	// faces, and across.
	Footprint           [2]float64
	Blocks, BlocksLight bool
	Flat, Loop          bool
	Light               Light
	// Dialogue, if set, is what using the object starts.
	Dialogue *Dialogue
	Hooks    Hooks
	Temper   Temper
	// Wares is what a trader has afresh each day.
	Wares []Stack
	// OnRoof lifts a thing to the roof over its hex, with which it hides.
	OnRoof bool
	// Multihex adds the six hexes round its own.
	Multihex bool
	// Icon is an item's picture in an inventory, and Portrait a person's in talk.
	Icon, Portrait *assets.Sprite
	// Grip starts the names of the poses in which an item is held.
	Grip   string
	Sounds Sounds
	// Runs is set for a wall that is placed as an object, and may be for scenery.
	Runs Orientation
	// Hidden things are never drawn or picked.
	Hidden      bool
	BlocksShots bool
	// Translucent is already worked into Art, Walk and Run.
	Translucent Translucency
	// StandIn says that Art is not the thing's own.
	StandIn bool
	Dead    bool
	// LivingName is what a body was called.
	LivingName string
	Goods
	Guards
	poses poses
	wardrobe
	// bare is set for a person whom Holding has armed.
	bare  *Proto
	sheet *rules.Sheet
	// artName is the art as the file names it, and plain is Art, Walk and Run before translucency.
	artName string
	plain   [3]*assets.Sprite
	named   namedArt
}

// Title returns the name with "the" before it, unless it is a proper one.
func (p *Proto) Title() string {
	if first, _ := utf8.DecodeRuneInString(p.Name); unicode.IsUpper(first) {
		return p.Name
	}
	return "the " + p.Name
}

// Subject is Title at the start of a sentence.
func (p *Proto) Subject() string {
	if p.Title() == p.Name {
		return p.Name
	}
	return "The " + p.Name
}

// Built reports whether the thing is a wall of a run or a room.
func (p *Proto) Built() bool { return p.Kind == Wall && p.Runs == 0 }

// Sounds is what an object sounds like. Any may be nil.
type Sounds struct{ Open, Shut, Hum *sound.Clip }

type poses map[string]func() (*assets.Sprite, error)

// Pose returns a figure's art for an action, or nil if it has none that can be read.
func (p *Proto) Pose(action string) *assets.Sprite {
	load := p.poses[action]
	if load == nil {
		return nil
	}
	sprite, _ := load()
	return sprite
}

// Covers yields the hexes that an object stands on, its own among them.
func (p *Proto) Covers(at iso.Hex, facing iso.Direction) iter.Seq[iso.Hex] {
	return func(yield func(iso.Hex) bool) {
		if p.Multihex {
			for d := range iso.Direction(iso.Directions) {
				if !yield(at.Step(d)) {
					return
				}
			}
		}
		// A walker has width too, so a hex just outside the outline is covered.
		const margin = 0.2
		alongRows, alongCols := p.Footprint[0]/2+margin, p.Footprint[1]/2+margin
		if facing >= iso.SW {
			alongRows, alongCols = alongCols, alongRows
		}
		cols, rows := int(alongCols/(math.Sqrt(3)/2)), int(alongRows+0.5)
		for row := at.Row - rows; row <= at.Row+rows; row++ {
			for col := at.Col - cols; col <= at.Col+cols; col++ {
				// Odd columns lie half a row back.
				along := float64(row-at.Row) - float64(col&1-at.Col&1)/2
				if math.Abs(along) <= alongRows && !yield(iso.Hex{Col: col, Row: row}) {
					return
				}
			}
		}
	}
}

// Joins is the set of neighbours that a piece of wall runs on to.
type Joins uint8

// The neighbours, and the two straight runs.
const (
	PrevCol Joins = 1 << iota
	NextRow
	NextCol
	PrevRow

	AlongRow = PrevCol | NextCol
	AlongCol = PrevRow | NextRow
)

// Toward returns the hex beside h on the side of one neighbour.
func (j Joins) Toward(h iso.Hex) iso.Hex {
	switch j {
	case PrevCol:
		h.Col--
	case NextCol:
		h.Col++
	case PrevRow:
		h.Row--
	case NextRow:
		h.Row++
	}
	return h
}

// Faces reports whether a hex is on the side of the wall at h that the viewer
// sees, or in line with it.
func (j Joins) Faces(h, other iso.Hex) bool {
	beforeRow, beforeCol := other.Row >= h.Row, other.Col >= h.Col
	switch {
	case j&NextCol != 0 && j&NextRow != 0:
		return beforeRow && beforeCol
	case j&NextCol != 0 || j == PrevCol:
		return beforeRow
	case j&NextRow != 0 || j == PrevRow:
		return beforeCol
	}
	return beforeRow || beforeCol
}

// Node returns the world pixel that walls at a hex are anchored on. Unlike the
// centres of a row of hexes, which zigzag, its nodes lie on a straight line.
func Node(h iso.Hex) image.Point {
	return h.Center().Add(image.Pt(4, 3).Mul(2*(h.Col&1) - 1))
}
