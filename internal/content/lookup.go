package content

import (
	"sync"

	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// lookup keeps a map's library after loading, for what play brings in by name.
type lookup struct {
	mu      sync.Mutex
	library *library
}

// Proto returns a prototype by name, as the map's code and its lists of items would find it.
func (m *Map) Proto(name string) (*Proto, error) { return lookUp(m, name, (*library).proto) }

// Placed is Proto for an object's line, on which a maker's picture comes before a prototype of the kit.
func (m *Map) Placed(name string) (*Proto, error) { return lookUp(m, name, fromMap((*library).placed)) }

// Person is Proto for a player's figure, which may be no more than a picture.
func (m *Map) Person(name string) (*Proto, error) { return lookUp(m, name, (*library).person) }

// Sound is Proto for a sound.
func (m *Map) Sound(name string) (*sound.Clip, error) { return lookUp(m, name, (*library).sound) }

// Names is what a map's lines can name, in order, with the files that need no definition.
type Names struct{ Protos, Grounds, Roofs, Walls, Prefabs, Sounds []string }

// Names lists them. Of pictures, only squares and tiles count as grounds and roofs.
func (m *Map) Names() Names {
	m.lookup.mu.Lock()
	defer m.lookup.mu.Unlock()
	l := m.lookup.library
	return Names{
		l.objects.names("proto", l), l.grounds.names("ground", l), l.roofs.names("roof", l),
		l.walls.names("wall", l), l.prefabs.names("prefab", l), l.sounds.names("sound", l),
	}
}

// fromMap makes get see the files that the map's own lines do.
func fromMap[Made any](get func(*library, text, origin) *Made) func(*library, text) *Made {
	return func(l *library, name text) *Made { return get(l, name, origin{rank: l.game.rank(l.mapPath)}) }
}

func lookUp[Made any](m *Map, name string, get func(*library, text) *Made) (*Made, error) {
	m.lookup.mu.Lock()
	defer m.lookup.mu.Unlock()
	l := m.lookup.library
	l.problems = &yamldoc.Problems{}
	at := yamldoc.Place{File: m.Path, Line: 1, Column: 1}
	made := get(l, text{Value: name, Place: at, Set: true})
	if made == nil && l.problems.Err() == nil {
		l.problems.Addf(at, "%s cannot be used", yamldoc.Quote(name))
	}
	return made, l.problems.Err()
}
