package content

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/standin"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// lacks is what a map with `missing_art: stand_in` does without.
type lacks struct {
	*standin.Set
	files map[string]bool
}

func newLacks(game *Game) *lacks {
	return &lacks{files: map[string]bool{}, Set: standin.NewSet(func(name string) *assets.Sprite {
		sprite, _, _ := game.sprite(name, nil)
		return sprite
	})}
}

func (l *lacks) add(name string) { l.files[yamldoc.Fold(slashed(name))] = true }

// summary counts the missing files of each folder, and names the first few.
func (l *lacks) summary() string {
	const named = 4
	folders := map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(l.files)) {
		folders[path.Dir(file)] = append(folders[path.Dir(file)], path.Base(file))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "files that are missing or unreadable: %d; art is drawn with stand-ins", len(l.files))
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		files := folders[folder]
		fmt.Fprintf(&text, "\n  %s/: %s", folder, strings.Join(files[:min(len(files), named)], ", "))
		if len(files) > named {
			fmt.Fprintf(&text, " and %d more", len(files)-named)
		}
	}
	return text.String()
}

// artFor returns the stand-in of a prototype. Walls and doors get their shapes
// later, from their neighbours.
func (l *lacks) artFor(p *Proto) *assets.Sprite {
	name := p.Name + " " + path.Base(slashed(p.artName))
	switch {
	case p.Kind == Wall:
		return l.Wall(standin.Wall{})
	case p.Kind == Door:
		return l.Door(true)
	case p.Kind == WayOut:
		return l.Exit(true)
	case p.Kind == Person:
		return l.Person(name, p.Flat)
	case p.Kind == Container:
		return l.Container(name)
	case p.Kind == Item:
		return l.Item(name)
	case strings.Contains(yamldoc.Fold(p.artName), "critters"):
		return l.Person(name, true)
	case p.Flat:
		return l.Decal(name)
	case !p.Blocks:
		return l.Clutter(name)
	}
	return l.Scenery(name)
}

// fitStandIns shapes the stand-ins of a finished level to where they stand.
func (l *lacks) fitStandIns(level *Level) {
	plan := newOutline(level)
	for i := range level.Objects {
		o := &level.Objects[i]
		if !o.Proto.StandIn {
			continue
		}
		fitted, onNode := *o.Proto, Node(o.Hex).Sub(o.Hex.Center())
		o.Offset = image.Point{}
		switch kind := fitted.Kind; {
		case kind == Wall:
			fitted.Art, fitted.Flat, o.Offset = l.Wall(plan.wall(o)), false, onNode
		case kind == Door:
			fitted.Art, fitted.Flat, o.Offset = l.Door(plan.alongRow(o)), false, onNode
		case kind == WayOut:
			fitted.Art = l.Exit(o.To != nil && o.To.Barred == "")
		case o.To != nil:
			fitted.Art = l.Passage(fitted.Name + " " + fitted.artName)
		default:
			continue
		}
		o.Proto = &fitted
	}
}

// outline is the hexes of a level on which walls and doors stand.
type outline struct {
	// shown holds those that are seen, and solid all that stop a walker for good.
	shown, solid, doors map[iso.Hex]bool
}

func newOutline(level *Level) outline {
	plan := outline{map[iso.Hex]bool{}, map[iso.Hex]bool{}, map[iso.Hex]bool{}}
	for _, o := range level.Objects {
		p := o.Proto
		if p.Kind == Door {
			plan.doors[o.Hex] = true
		} else if p.Blocks && (p.Kind == Wall || p.Hidden) {
			plan.solid[o.Hex] = true
		}
		if p.Kind == Wall && !p.Hidden {
			plan.shown[o.Hex] = true
		}
	}
	return plan
}

func (o outline) has(h iso.Hex, cols, rows int) bool {
	h = iso.Hex{Col: h.Col + cols, Row: h.Row + rows}
	return o.shown[h] || o.doors[h]
}

func (o outline) wall(piece *Object) standin.Wall {
	h := piece.Hex
	wall := standin.Wall{Sill: !o.solid[h]}
	for rows := -1; rows <= 1; rows++ {
		for cols := -1; cols <= 1; cols++ {
			// A slanting arm is only for a neighbour that no straight ones lead to.
			straight := (cols == 0) != (rows == 0)
			wall.Arms[rows+1][cols+1] = o.has(h, cols, rows) && (straight || !o.has(h, cols, 0) && !o.has(h, 0, rows))
		}
	}
	return wall
}

func (o outline) alongRow(door *Object) bool {
	votes := 0
	for _, away := range [...]int{-2, -1, 1, 2} {
		if o.has(door.Hex, away, 0) {
			votes++
		}
		if o.has(door.Hex, 0, away) {
			votes--
		}
	}
	return votes > 0 || votes == 0 && cmp.Or(door.Proto.Runs, Row) == Row
}
