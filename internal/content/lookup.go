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

// Proto returns a prototype by name, as the map's own lines would find it.
func (m *Map) Proto(name string) (*Proto, error) { return lookUp(m, name, (*library).proto) }

// Sound is Proto for a sound.
func (m *Map) Sound(name string) (*sound.Clip, error) { return lookUp(m, name, (*library).sound) }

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
