package content

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/standin"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// lacks is what a map with `missing_art: stand_in` does without.
type lacks struct {
	*standin.Set
	files map[string]bool
	// unnamed says that something has no art to look for.
	unnamed bool
}

func newLacks(game *Game) *lacks {
	palettes := nearestPalettes{}
	return &lacks{files: map[string]bool{}, Set: standin.NewSet(func(name string) *assets.Sprite {
		sprite, _, _ := game.spriteAmong(name, nil, palettes)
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
	if l.unnamed {
		text.WriteString("\n  some objects name no art; a MAP file needs its install's lists, from --data")
	}
	return text.String()
}

// artFor returns the stand-in of a prototype. Walls and doors get their shapes
// later, from their neighbours.
func (l *lacks) artFor(p *Proto) *assets.Sprite {
	l.unnamed = l.unnamed || p.artName == ""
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
