package content

import (
	"path"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// worldMap is the `to.map` of an exit that leaves all maps.
const worldMap = "world"

func (b *builder) addExit(spec exitSpec, in scope) {
	if !b.reserve(spec.At.Place) {
		return
	}
	if spec.Size.Absent() {
		spec.Size = pair{Value: [2]int{1, 1}, Set: true}
	}
	area, to := b.area(spec.At, spec.Size, in), b.destination(spec.To, in)
	if to != nil && !area.Empty() && b.paint(area.Dx()*area.Dy(), spec.At.Place) {
		b.level.Exits = append(b.level.Exits, Exit{Area: area, To: *to, Place: spec.At.Place})
	}
}

func (b *builder) destination(field leadsTo, in scope) *Destination {
	if !field.Set {
		return nil
	}
	spec := field.Value
	b.noteWay(spec, in)
	to := &Destination{Level: spec.Level.Value}
	if spec.At.Set {
		to.Hex = &iso.Hex{Col: spec.At.Value[0], Row: spec.At.Value[1]}
	}
	if spec.Facing.Set {
		to.Facing = new(iso.Direction(spec.Facing.Value))
	}
	if yamldoc.Fold(spec.Map.Value) == worldMap {
		if to.Overland = b.game.Campaign.Overland != nil; !to.Overland {
			to.Barred = "That leads to the world map, where you cannot go."
		}
		return to
	}
	if spec.Map.Absent() {
		if spec.At.Absent() {
			b.problems.Addf(field.Place, `"to" needs "at", the hex to arrive on, or another "map"`)
		}
		b.levelNumber(spec.Level)
		b.hex(spec.At, scope{})
		return to
	}
	name, found := b.findMap(spec.Map, in.folder)
	if !found {
		to.Barred = "That leads to " + path.Base(slashed(spec.Map.Value)) + ", which is missing."
		return to
	}
	// A MAP file would have to be imported whole to be checked.
	if to.Map = yamldoc.Fold(name); isImported(name) {
		return to
	}
	other := b.outline(name, spec.Map)
	if other == nil {
		return nil
	}
	if spec.Level.Set && !b.problems.Has(spec.Level.Place) {
		if _, err := other.Level(to.Level); err != nil {
			b.problems.Addf(spec.Level.Place, "in %s: %v", yamldoc.Quote(spec.Map.Value), err)
		}
	}
	if to.Hex != nil && !other.Grid.Contains(*to.Hex) {
		b.problems.Addf(spec.At.Place, "hex %v is off the map %s; %s", *to.Hex, yamldoc.Quote(spec.Map.Value), span(other.Grid))
	}
	return to
}

// findMap looks for a MAP file beside the first map before the folder that is
// named, so that the way back leads to a modder's copy and not the install's.
func (b *builder) findMap(name text, folder string) (string, bool) {
	if beside := path.Join(path.Dir(b.game.Start), path.Base(slashed(name.Value))); isImported(beside) && checkRegular(b.game.Files, beside) == nil {
		return beside, true
	}
	return b.findOptional(name, folder)
}

// outline returns the size and the named, empty levels of a map that an exit
// leads to. Its other mistakes are reported when it is loaded itself.
func (b *builder) outline(name string, as text) *Map {
	key := yamldoc.Fold(name)
	if known, tried := b.outlines[key]; tried {
		return known
	}
	b.outlines[key] = nil
	var file mapFile
	var problems yamldoc.Problems
	if !read(b.game.Files, name, &file, &problems) || !file.Size.Set || !file.Levels.Set {
		first, _, _ := strings.Cut(problems.Error(), "\n")
		b.problems.Addf(as.Place, "cannot use %s as a map: %s", yamldoc.Quote(as.Value), first)
		return nil
	}
	other := &Map{Grid: iso.Grid{Cols: file.Size.Value[0], Rows: file.Size.Value[1]}}
	for _, level := range file.Levels.Value[:min(len(file.Levels.Value), maxLevels)] {
		other.Levels = append(other.Levels, &Level{Name: level.Name.Value})
	}
	b.outlines[key] = other
	return other
}
