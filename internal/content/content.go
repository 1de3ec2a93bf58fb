// Package content loads games, maps and prototypes from YAML, checks them, and
// gives them out as read-only values. The formats are in docs/maps.md.
package content

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Format is the newest version of the YAML formats.
const Format = 1

// The limits of a map.
const (
	MaxSide        = 1000
	maxLevels      = 16
	maxObjects     = 500_000
	MaxLightRadius = 16
	maxPrefabDepth = 8
	maxLikeDepth   = 16
	// maxLights bounds the lamps and shining objects of one level.
	maxLights = 10_000
	// maxPainted bounds the hexes that all floors, roofs, exits and footprints
	// cover, counting each time one is covered.
	maxPainted = 64_000_000
	// maxGridCharacters bounds the text of grids, counting each placing of a prefab.
	maxGridCharacters = 8_000_000
	// maxIDLength bounds an id or the name of a definition, in characters.
	maxIDLength = 100
)

// Map is a place of one or more levels.
type Map struct {
	// Path is the map's name in the file system, in lower case.
	Path   string
	Name   string
	Grid   iso.Grid
	Start  Spot
	Player *Proto
	Roster Roster
	// Campaign is the same for all maps of a game.
	Campaign Campaign
	// Kit is what a player who begins on this map carries.
	Kit Outfit
	// StartHour is the time of day at which a game on this map begins.
	StartHour int
	// RoughStart says that Start may be walled in, as in a MAP file that is only entered by its exits.
	RoughStart bool
	// HexOrder draws by hex number instead of by screen row.
	HexOrder bool
	Levels   []*Level
	// Notes tells of what is allowed but may not be meant.
	Notes []string

	lookup  *lookup
	oneOffs map[string]*Proto
}

// Spot is where someone stands on a map.
type Spot struct {
	Level  int
	Hex    iso.Hex
	Facing iso.Direction
}

// Level is one storey of a map.
type Level struct {
	Name string
	// Description is shown on arriving.
	Description string
	Ambient     color.NRGBA
	// Experience is given on the first arrival.
	Experience int
	// Daylight makes Ambient the light at noon, which follows the clock.
	Daylight bool
	// OnEnter runs each time the player arrives. It may be nil.
	OnEnter *story.Code
	// Ambience loops while the player is on the level. It may be nil.
	Ambience *sound.Clip
	// Fade is the width in hexes of the margin in which the map sinks into darkness.
	Fade        int
	Floor, Roof Cover
	Objects     []Object
	Lamps       []Lamp
	Exits       []Exit
	Triggers    []Trigger
	// Rooms holds each room's columns and rows, walls included, in the order laid.
	Rooms []image.Rectangle
	// Place is where the map says so.
	Place yamldoc.Place
}

// Object is one thing on a level, as the map places it.
type Object struct {
	ID     string
	Proto  *Proto
	Hex    iso.Hex
	Facing iso.Direction
	// Frame is the picture of its art that it shows.
	Frame int
	// Joins is set for walls and for the doors in them.
	Joins Joins
	Open  bool
	// Wander is how far a person strolls from Hex.
	Wander int
	// Wounds is the hit points that a person starts without.
	Wounds int
	// To is where using the object leads, or nil.
	To *Destination
	// Offset moves its picture, in pixels.
	Offset image.Point
	Locked bool
	// OpensWith names the prototype of its key, if it has one.
	OpensWith string
	// Count is how many an item is; 0 counts as 1.
	Count    int
	Contents []Stack
	// If, unless it is nil, says when the object is there.
	If *story.Code
	// Place is where the map says so.
	Place yamldoc.Place
}

// Stack is a number of like things inside another.
type Stack struct {
	Proto    *Proto
	Count    int
	Contents []Stack
}

// Light is what a source gives. With no radius it gives nothing.
type Light struct {
	Radius int
	// Color includes the intensity.
	Color   color.NRGBA
	Flicker bool
}

// Lamp is a light without an object.
type Lamp struct {
	Hex iso.Hex
	Light
	// Place is where the map says so.
	Place yamldoc.Place
}

// Exit takes a player who stops inside it elsewhere.
type Exit struct {
	// Area has columns for X and rows for Y.
	Area image.Rectangle
	To   Destination
	// OnStep takes a player who only passes. Such an exit is an object, and shows itself.
	OnStep bool
	// Place is where the map says so.
	Place yamldoc.Place
}

// Covers reports whether a hex is part of the exit.
func (e Exit) Covers(h iso.Hex) bool { return image.Pt(h.Col, h.Row).In(e.Area) }

// Destination is where an exit leads.
type Destination struct {
	// Map is the path of another map, or empty.
	Map string
	// Level is a level's name or number. Empty means the same level, or on
	// another map the one it starts on.
	Level string
	// Hex is nil for the map's start.
	Hex *iso.Hex
	// Facing is nil to leave the player as they face.
	Facing *iso.Direction
	// Barred, if it is set, tells the player why there is no going there.
	Barred string
	// Overland says that it is the world map.
	Overland bool
}

// Surface is a ground or a roof.
type Surface struct {
	Key string
	// Art has Period×Period tiles, which repeat.
	Art    *assets.Sprite
	Period int
	// Layer says which of two grounds lies over the other where they meet.
	Layer int
	Edge  Edge
	// Blocks keeps walkers off a ground, and Step is the sound of those on it.
	Blocks bool
	Step   *sound.Clip
	// StandIn says that Art is not its own.
	StandIn bool
}

// Tile returns the surface's picture for a square.
func (s *Surface) Tile(square iso.Square) *assets.Image {
	return s.Art.Frames(0)[square.Row%s.Period*s.Period+square.Col%s.Period].Image
}

// Patch is a surface as it is laid.
type Patch struct {
	*Surface
	// Room is 0 in the open, and otherwise counts the rooms in the order they
	// were laid. A room's floor lies over any other, and ends under its walls.
	Room int
}

// Cover gives each hex of a level a patch, or none.
type Cover struct {
	grid    iso.Grid
	patches []Patch
	index   map[Patch]uint16
	cells   []uint16
	extent  image.Rectangle
	strokes []stroke
}

// Extent returns the box round all that was laid, in world pixels at floor height.
func (c *Cover) Extent() image.Rectangle { return c.extent }

// Empty reports whether nothing was laid.
func (c *Cover) Empty() bool { return c.cells == nil }

// Blocks reports whether any of what was laid keeps walkers off.
func (c *Cover) Blocks() bool {
	return slices.ContainsFunc(c.patches, func(p Patch) bool { return p.Surface != nil && p.Blocks })
}

// Whole returns the surface that lays a whole tile on a square, or nil.
func (c *Cover) Whole(square iso.Square) *Surface {
	if s := c.At(iso.Hex{Col: 2 * square.Col, Row: 2 * square.Row}).Surface; s != nil && s.Edge == WholeTile {
		return s
	}
	return nil
}

// Cut is At without the surfaces that come in whole tiles.
func (c *Cover) Cut(h iso.Hex) Patch {
	if patch := c.At(h); patch.Surface != nil && patch.Edge != WholeTile {
		return patch
	}
	return Patch{}
}

// At returns the patch on a hex; it has no surface where there is none.
func (c *Cover) At(h iso.Hex) Patch {
	if c.Empty() || !c.grid.Contains(h) {
		return Patch{}
	}
	return c.patches[c.cells[c.grid.Number(h)]]
}
