package content

import (
	"sync"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// lookup keeps a map's library after loading, for what play brings in by name.
type lookup struct {
	mu      sync.Mutex
	library *library
}

// Proto returns a prototype by name, as the map's own lines would find it.
func (m *Map) Proto(name string) (*Proto, error) {
	m.lookup.mu.Lock()
	defer m.lookup.mu.Unlock()
	l := m.lookup.library
	l.problems = &yamldoc.Problems{}
	at := yamldoc.Place{File: m.Path, Line: 1, Column: 1}
	proto := l.proto(text{Value: name, Place: at, Set: true})
	if proto == nil && l.problems.Err() == nil {
		l.problems.Addf(at, "the proto %s cannot be used", yamldoc.Quote(name))
	}
	return proto, l.problems.Err()
}
