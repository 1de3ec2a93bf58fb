package content

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// maxOverlandSide bounds the world map, in squares.
const maxOverlandSide = 64

const defaultCrossing = 60

// Overland is the world map: squares of terrain, and what is found on them.
type Overland struct {
	Size       image.Point
	Places     []Place
	Encounters []Encounter
	squares    []*Terrain
}

// Terrain is a sort of country.
type Terrain struct {
	Name   string
	Ground *Surface
	// Color tints the ground, and Relief, up to 100, roughens it.
	Color  color.NRGBA
	Relief int
	// Minutes is the time to cross a square, and Danger the chance in percent of an encounter on it.
	Minutes, Danger int
	Blocks          bool
}

// Place is a map that can be entered from a square.
type Place struct {
	Key, Name string
	Square    image.Point
	To        Destination
	Known     bool
}

// Encounter is a map that a traveller may run into.
type Encounter struct {
	Key, Text string
	// On names its terrains, or is empty for all.
	On        []string
	Weight    int
	Condition *story.Code
	To        Destination
}

// Terrain returns that of a square or, off the map, of the nearest.
func (o *Overland) Terrain(square image.Point) *Terrain {
	return o.squares[min(max(square.Y, 0), o.Size.Y-1)*o.Size.X+min(max(square.X, 0), o.Size.X-1)]
}

type overlandSpec struct {
	Legend     yamldoc.Field[yamldoc.Table[terrainSpec]] `yaml:"legend,required" doc:"The terrain that each character of the grid stands for."`
	Grid       yamldoc.Field[yamldoc.Block]              `yaml:"grid,required" doc:"Lines of characters after a '|', one character for each square and up to 64 each way."`
	Places     yamldoc.Field[yamldoc.Table[placeSpec]]   `yaml:"places,required" doc:"The maps that can be entered from a square, by name."`
	Encounters yamldoc.Table[encounterSpec]              `yaml:"encounters" doc:"The maps that a traveller may run into, by name."`
}

type terrainSpec struct {
	Ground  text   `yaml:"ground,required,short" words:"ground" doc:"The ground that it is painted with."`
	Name    string `yaml:"name" doc:"What the player and 'on' call it; the ground's name by default."`
	Color   tint   `yaml:"color" doc:"A tint for the ground."`
	Relief  int    `yaml:"relief" range:"0..100" doc:"How hilly it looks."`
	Minutes number `yaml:"minutes" range:"10..1440" doc:"The time to cross a square; 60 by default."`
	Danger  int    `yaml:"danger" range:"0..100" doc:"The chance in percent of an encounter on entering a square that has no place."`
	Blocks  bool   `yaml:"blocks" doc:"It cannot be crossed, and routes go round it."`
}

type arrivalSpec struct {
	Map    text `yaml:"map,required" doc:"The path of the map that it leads to."`
	Level  text `yaml:"level" doc:"The name or number of the level; that of the map's start by default."`
	Arrive pair `yaml:"arrive" range:"0..999" doc:"The hex of arrival; the map's start by default."`
}

type placeSpec struct {
	arrivalSpec
	Name  string `yaml:"name" doc:"Its label; its key by default."`
	At    pair   `yaml:"at,required" range:"0..1000" doc:"Its square, as '[column, row]' from 0."`
	Known bool   `yaml:"known" doc:"It is marked from the start, and need not be found or revealed."`
}

type encounterSpec struct {
	arrivalSpec
	Text   text   `yaml:"text,required" doc:"What the player is told."`
	On     []text `yaml:"on" doc:"The terrains on which it happens; all by default."`
	Weight number `yaml:"weight" range:"1..1000" doc:"Its share among those that could happen; 1 by default."`
	If     text   `yaml:"if" doc:"A condition without which it does not happen."`
}

func (b *builder) overland(spec overlandSpec) *Overland {
	o, legend, terrains := &Overland{}, map[string]*Terrain{}, []string{}
	for _, entry := range spec.Legend.Value {
		if utf8.RuneCountInString(entry.Key) != 1 {
			b.problems.Addf(entry.Place, "a key of the world's legend is one character, and %s is not", yamldoc.Quote(entry.Key))
		}
		t := entry.Value
		legend[entry.Key] = &Terrain{
			Name: yamldoc.Fold(cmp.Or(t.Name, t.Ground.Value)), Ground: b.ground(t.Ground, origin{}), Color: t.Color.dimmed(100),
			Relief: t.Relief, Minutes: t.Minutes.Or(defaultCrossing), Danger: t.Danger, Blocks: t.Blocks,
		}
		terrains = append(terrains, legend[entry.Key].Name)
	}
	whole := spec.Grid.Set && spec.Legend.Set && b.layTerrain(o, spec.Grid, legend)
	if spec.Places.Set && len(spec.Places.Value) == 0 {
		b.problems.Addf(spec.Places.Place, "a world needs at least one place")
	}
	for _, entry := range distinct(spec.Places.Value, b.problems) {
		p := entry.Value
		square := image.Pt(p.At.Value[0], p.At.Value[1])
		switch {
		case !whole || !p.At.Set:
		case !square.In(image.Rectangle{Max: o.Size}):
			b.problems.Addf(p.At.Place, "the square is off the world, which has columns 0 to %d and rows 0 to %d", o.Size.X-1, o.Size.Y-1)
		case o.Terrain(square).Blocks:
			b.problems.Addf(p.At.Place, "the square is %s, which cannot be crossed", o.Terrain(square).Name)
		case slices.ContainsFunc(o.Places, func(other Place) bool { return other.Square == square }):
			b.problems.Addf(p.At.Place, "another place is on this square")
		}
		o.Places = append(o.Places, Place{entry.Key, cmp.Or(p.Name, spaced(entry.Key)), square, b.arrival(p.arrivalSpec), p.Known})
	}
	for _, entry := range distinct(spec.Encounters, b.problems) {
		o.Encounters = append(o.Encounters, b.encounter(entry, o.Places, terrains))
	}
	return o
}

func (b *builder) encounter(entry yamldoc.Entry[encounterSpec], places []Place, terrains []string) Encounter {
	spec := entry.Value
	e := Encounter{Key: entry.Key, Text: spec.Text.Value, Weight: spec.Weight.Or(1), Condition: b.condition(spec.If), To: b.arrival(spec.arrivalSpec)}
	for _, name := range spec.On {
		if e.On = append(e.On, yamldoc.Fold(name.Value)); !slices.Contains(terrains, yamldoc.Fold(name.Value)) {
			b.problems.Addf(name.Place, "unknown terrain %s%s", yamldoc.Quote(name.Value), yamldoc.Hint(name.Value, terrains))
		}
	}
	if e.To.Map != "" && (e.To.Map == yamldoc.Fold(b.game.Start) || slices.ContainsFunc(places, func(p Place) bool { return p.To.Map == e.To.Map })) {
		b.problems.Addf(spec.Map.Place, "an encounter's map starts fresh each time, so it cannot be a place's or the first")
	}
	return e
}

// layTerrain reports whether every square has a terrain.
func (b *builder) layTerrain(o *Overland, grid yamldoc.Field[yamldoc.Block], legend map[string]*Terrain) bool {
	rows, first := strings.Split(strings.TrimRight(grid.Value.Text, "\n"), "\n"), grid.Value.First
	o.Size = image.Pt(utf8.RuneCountInString(rows[0]), len(rows))
	if o.Size.X == 0 || max(o.Size.X, o.Size.Y) > maxOverlandSide {
		b.problems.Addf(grid.Place, "a world is 1 to %d squares each way, not %d x %d", maxOverlandSide, o.Size.X, o.Size.Y)
		return false
	}
	for y, row := range rows {
		at := yamldoc.Place{File: first.File, Line: first.Line + y, Column: first.Column}
		if length := utf8.RuneCountInString(row); length != o.Size.X {
			b.problems.Addf(at, "this row has %d squares, and the first has %d", length, o.Size.X)
			return false
		}
		for _, char := range row {
			terrain, known := legend[string(char)]
			if !known {
				b.problems.Addf(at, "%q is not in the legend", char)
				legend[string(char)] = nil
			}
			o.squares = append(o.squares, terrain)
			at.Column++
		}
	}
	return !slices.Contains(o.squares, nil)
}

func (b *builder) arrival(spec arrivalSpec) Destination {
	if yamldoc.Fold(spec.Map.Value) == worldMap {
		b.problems.Addf(spec.Map.Place, `"map" must name a map's file`)
	} else if to := b.destination(leadsTo{Value: destinationSpec{Map: spec.Map, Level: spec.Level, At: spec.Arrive}, Set: spec.Map.Set}, scope{origin: origin{folder: "."}}); to != nil {
		return *to
	}
	return Destination{}
}
