package ecs_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/ecs"
)

// Three ordinary components and two accessories, numbered in this order.
type (
	red    int
	green  int
	blue   int
	spark  int
	shadow int
)

func (spark) Accessory()   {}
func (*shadow) Accessory() {}

// record is the model of an entity: a value per component, 0 if it is absent.
type record [5]int

// handle works on one component without naming its type.
type handle struct {
	with   func(int) ecs.Value
	attach func(ecs.Entity, int)
	detach func(ecs.Entity)
	get    func(ecs.Entity) int
	count  func() int
}

func deref[T ~int](p *T) int {
	if p == nil {
		return 0
	}
	return int(*p)
}

func element[T ~int](s []T, i int) int {
	if s == nil {
		return 0
	}
	return int(s[i])
}

func handleOf[T ~int](w *ecs.World) handle {
	c := ecs.ComponentOf[T](w)
	return handle{
		with:   func(v int) ecs.Value { return ecs.With(T(v)) },
		attach: func(e ecs.Entity, v int) { c.Attach(e, T(v)) },
		detach: c.Detach,
		get:    func(e ecs.Entity) int { return deref(c.Get(e)) },
		count:  c.Count,
	}
}

// everyTerm has a term of every kind. Trying its parameters in several orders
// puts accessories and ordinary components under each.
type everyTerm[A, B, C, D, E any] struct {
	val       ecs.Val[A]
	ptr       ecs.Ptr[B]
	option    ecs.Option[C]
	optionPtr ecs.OptionPtr[D]
	_         ecs.Not[E]
}

// machine drives a world and its model together.
type machine struct {
	world      *ecs.World
	handles    []handle
	everything *ecs.FullQuery[struct{}]
	checks     []func(*rapid.T)

	model   map[ecs.Entity]record
	ids     []ecs.Entity // the dead too
	depth   int
	delayed []func()
}

func newMachine() *machine {
	w := ecs.NewWorld()
	m := &machine{world: w, model: map[ecs.Entity]record{}, ids: []ecs.Entity{0}}
	m.handles = []handle{handleOf[red](w), handleOf[green](w)}
	// Padding pushes the rest into the second byte of a signature.
	w.Delete(w.Spawn(ecs.With(0), ecs.With(""), ecs.With(0.0), ecs.With(false), ecs.With('x'), ecs.With(0i)))
	m.handles = append(m.handles, handleOf[blue](w), handleOf[spark](w), handleOf[shadow](w))
	m.everything = ecs.NewFullQuery[struct{}](w)
	m.checks = []func(*rapid.T){
		queryCheck[red, green, spark, shadow, blue](m, 0, 1, 3, 4, 2),
		queryCheck[spark, red, green, blue, shadow](m, 3, 0, 1, 2, 4),
		queryCheck[shadow, spark, blue, red, green](m, 4, 3, 2, 0, 1),
		queryCheck[blue, blue, shadow, green, spark](m, 2, 2, 4, 1, 3),
	}
	return m
}

// queryCheck compares a query's rows, batches, lookups and count with the model.
func queryCheck[A, B, C, D, E ~int](m *machine, a, b, c, d, e int) func(*rapid.T) {
	query := ecs.NewFullQuery[everyTerm[A, B, C, D, E]](m.world)
	read := func(row *everyTerm[A, B, C, D, E]) [4]int {
		option, _ := row.option.Get()
		return [4]int{int(row.val.Get()), int(*row.ptr.Get()), int(option), deref(row.optionPtr.Get())}
	}
	return func(t *rapid.T) {
		want, rows, batches, lookups := map[ecs.Entity][4]int{}, map[ecs.Entity][4]int{}, map[ecs.Entity][4]int{}, map[ecs.Entity][4]int{}
		for id, r := range m.model {
			if r[a] != 0 && r[b] != 0 && r[e] == 0 {
				want[id] = [4]int{r[a], r[b], r[c], r[d]}
			}
		}
		for id, row := range query.All() {
			rows[id] = read(row)
		}
		for ids, batch := range query.Batches() {
			for i, id := range ids {
				batches[id] = [4]int{
					element(batch.val.Slice(), i), element(batch.ptr.Slice(), i),
					element(batch.option.Slice(), i), element(batch.optionPtr.Slice(), i),
				}
			}
		}
		for _, id := range m.ids {
			if row, ok := query.Get(id); ok {
				lookups[id] = read(&row)
			}
		}
		if !maps.Equal(rows, want) || !maps.Equal(batches, want) || !maps.Equal(lookups, want) || query.Count() != len(want) {
			t.Fatalf("%T: rows %v, batches %v, lookups %v, count %d; want %v", query, rows, batches, lookups, query.Count(), want)
		}
	}
}

func (m *machine) check(t *rapid.T) {
	var counts, wantCounts record
	for _, id := range m.ids {
		want, alive := m.model[id]
		var got record
		for i, h := range m.handles {
			got[i], counts[i] = h.get(id), h.count()
			wantCounts[i] += min(want[i], 1)
		}
		if got != want || m.world.Alive(id) != alive {
			t.Fatalf("%v: got %v, alive %v; want %v, %v", id, got, m.world.Alive(id), want, alive)
		}
	}
	if counts != wantCounts || m.world.Len() != len(m.model) {
		t.Fatalf("got counts %v of %d, want %v of %d", counts, m.world.Len(), wantCounts, len(m.model))
	}
	for _, check := range m.checks {
		check(t)
	}
}

// expectChange alters the model when the world should alter.
func (m *machine) expectChange(change func()) {
	if m.depth > 0 {
		m.delayed = append(m.delayed, change)
		return
	}
	change()
}

func (m *machine) set(id ecs.Entity, component, value int) {
	if r, alive := m.model[id]; alive {
		r[component] = value
		m.model[id] = r
	}
}

func (m *machine) drawTarget(t *rapid.T) (id ecs.Entity, component, value int) {
	newest := len(m.ids) - 1
	return m.ids[newest-rapid.IntRange(0, newest).Draw(t, "age")],
		rapid.IntRange(0, len(m.handles)-1).Draw(t, "component"),
		rapid.IntRange(1, 999).Draw(t, "value")
}

// spawn makes several entities of one archetype, so that its rows interact.
func (m *machine) spawn(t *rapid.T) {
	var r record
	for i := range r {
		if rapid.Bool().Draw(t, "has") {
			r[i] = 1
		}
	}
	for range rapid.IntRange(1, 4).Draw(t, "copies") {
		var own record
		var values []ecs.Value
		for i, h := range m.handles {
			if own[i] = r[i] * (1000*len(m.ids) + i); own[i] != 0 {
				values = append(values, h.with(own[i]))
			}
		}
		id := m.world.Spawn(values...)
		if slices.Contains(m.ids, id) {
			t.Fatalf("%v was given out twice", id)
		}
		m.ids = append(m.ids, id)
		m.expectChange(func() { m.model[id] = own })
	}
}

func (m *machine) change(t *rapid.T) {
	id, component, value := m.drawTarget(t)
	switch rapid.SampledFrom([]string{"spawn", "attach", "detach", "delete", "write"}).Draw(t, "change") {
	case "spawn":
		m.spawn(t)
	case "attach":
		m.handles[component].attach(id, value)
		m.expectChange(func() { m.set(id, component, value) })
	case "detach":
		m.handles[component].detach(id)
		m.expectChange(func() { m.set(id, component, 0) })
	case "delete":
		m.world.Delete(id)
		m.expectChange(func() { delete(m.model, id) })
	case "write":
		if p := ecs.Get[red](m.world, id); p != nil {
			*p = red(value)
			m.set(id, 0, value)
		}
	}
}

// walk visits everything, and at one row makes changes, nests or breaks.
func (m *machine) walk(t *rapid.T) {
	busyRow, breaks := rapid.IntRange(0, len(m.model)).Draw(t, "busy row"), rapid.Bool().Draw(t, "breaks")
	var visited []ecs.Entity
	m.depth++
	for id := range m.everything.All() {
		if visited = append(visited, id); len(visited)-1 != busyRow {
			continue
		}
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			m.change(t)
		}
		if m.depth < 3 && rapid.Bool().Draw(t, "nests") {
			m.walk(t)
		}
		m.check(t)
		if breaks {
			break
		}
	}
	slices.Sort(visited)
	if want := slices.Sorted(maps.Keys(m.model)); !breaks && !slices.Equal(visited, want) {
		t.Fatalf("visited %v, want %v", visited, want)
	}
	if m.depth--; m.depth == 0 {
		for _, change := range m.delayed {
			change()
		}
		m.delayed = nil
	}
}

func TestWorldEqualsANaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMachine()
		t.Repeat(map[string]func(*rapid.T){"change": m.change, "walk": m.walk, "": m.check})
	})
}
