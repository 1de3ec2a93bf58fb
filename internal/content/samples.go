package content

import (
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Ground is Proto for a ground.
func (m *Map) Ground(name string) (*Surface, error) {
	return lookUp(m, name, fromMap((*library).ground))
}

// Roof is Proto for a roof.
func (m *Map) Roof(name string) (*Surface, error) { return lookUp(m, name, fromMap((*library).roof)) }

// SamplePrefab returns the objects and walls of a prefab that is placed at [0, 0].
func (m *Map) SamplePrefab(name string) []Object {
	return m.sample(contentsSpec{Prefabs: []prefabSpec{{Prefab: text{Value: name, Set: true}, At: pair{Set: true}}}})
}

// SampleWall returns a corner of a style of wall.
func (m *Map) SampleWall(name string) []Object {
	corner := []pair{{Value: [2]int{3, 0}, Set: true}, {Set: true}, {Value: [2]int{0, 2}, Set: true}}
	return m.sample(contentsSpec{Walls: []runSpec{{Style: text{Value: name, Set: true}, Path: yamldoc.Field[[]pair]{Value: corner, Set: true}}}})
}

// sample builds contents on a level of their own, and leaves out what has a mistake.
func (m *Map) sample(spec contentsSpec) []Object {
	const side, margin = 320, 64
	m.lookup.mu.Lock()
	defer m.lookup.mu.Unlock()
	m.lookup.library.problems = &yamldoc.Problems{}
	grid := iso.Grid{Cols: side, Rows: side}
	level := &Level{Floor: Cover{grid: grid}, Roof: Cover{grid: grid}}
	b := &builder{
		library: m.lookup.library, result: &Map{Path: m.Path, Grid: grid, Levels: m.Levels},
		ids: map[string]yamldoc.Place{}, outlines: map[string]*Map{m.Path: m},
	}
	b.buildLevel(level, levelSpec{contentsSpec: spec}, scope{offset: iso.Hex{Col: margin, Row: margin}})
	objects := slices.DeleteFunc(level.Objects, func(o Object) bool { return o.Proto == nil })
	for i := range objects {
		objects[i].Hex.Col -= margin
		objects[i].Hex.Row -= margin
	}
	return objects
}
