// Package standin makes art for things whose own is missing, so that a map
// without its art still reads as a floor plan.
//
// Walls, doors and exits are drawn here. Floors, roofs and all else are the
// kit's, chosen by what the thing is called.
package standin

import (
	"hash/fnv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
)

// Set makes each stand-in once. It is not safe for concurrent use.
type Set struct {
	load     func(path string) *assets.Sprite
	palette  *assets.Palette
	surfaces map[string]*assets.Sprite
	grains   map[string]*frm.File
	walls    map[Wall]*assets.Sprite
	doors    map[bool]*assets.Sprite
	exits    map[bool]*assets.Sprite
	block    *assets.Sprite
}

// NewSet returns a set that reads the kit's art with load, which gives nil for
// a file that it cannot read.
func NewSet(load func(path string) *assets.Sprite) *Set {
	return &Set{
		load: load, palette: newPalette(), surfaces: map[string]*assets.Sprite{}, grains: map[string]*frm.File{},
		walls: map[Wall]*assets.Sprite{}, doors: map[bool]*assets.Sprite{}, exits: map[bool]*assets.Sprite{},
	}
}

func (s *Set) kit(name string) *assets.Sprite {
	if sprite := s.load("kit/" + name + ".frm"); sprite != nil {
		return sprite
	}
	return s.obstacle()
}

func once[K comparable, V any](made map[K]*V, key K, build func() *V) *V {
	if made[key] == nil {
		made[key] = build()
	}
	return made[key]
}

// words returns the runs of letters in a name, in lower case.
func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' })
}

// choose reads a table of "RESULT WORD..." lines, and returns the first result
// with a word that starts a word of the name.
func choose(name, table, fallback string) string {
	spaced := " " + strings.Join(words(name), " ") + " "
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		for i := 1; i < len(fields); i++ {
			// A dot ends a word.
			if strings.Contains(spaced, " "+strings.ReplaceAll(fields[i], ".", " ")) {
				return fields[0]
			}
		}
	}
	return fallback
}

func hash(name string) int {
	sum := fnv.New32a()
	sum.Write([]byte(name))
	return int(sum.Sum32() >> 4)
}
