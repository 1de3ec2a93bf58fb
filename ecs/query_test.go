package ecs_test

import (
	"strings"
	"testing"

	"github.com/fio-rpg/fio/ecs"
)

func matches[Terms any](query *ecs.FullQuery[Terms]) []ecs.Entity {
	var entities []ecs.Entity
	for e := range query.All() {
		entities = append(entities, e)
	}
	return entities
}

func TestRequiredAndExcludedTermsSplitTheWorld(t *testing.T) {
	t.Run("ordinary", testSplit[Asleep])
	t.Run("accessory", testSplit[Burning])
}

func testSplit[T any](t *testing.T) {
	world, entities := crowd(2)
	ecs.Attach(world, entities[0], *new(T))
	expect(t, matches(ecs.NewFullQuery[struct{ _ ecs.Val[T] }](world)), entities[:1])
	expect(t, matches(ecs.NewFullQuery[struct{ _ ecs.Ptr[T] }](world)), entities[:1])
	expect(t, matches(ecs.NewFullQuery[struct{ _ ecs.Not[T] }](world)), entities[1:])
}

func TestOptionalTermsExcludeNothing(t *testing.T) {
	world := ecs.NewWorld()
	world.Spawn(ecs.With(Health(5)))
	world.Spawn()
	type terms struct {
		read  ecs.Option[Health]
		write ecs.OptionPtr[Health]
	}
	seen := map[bool]Health{}
	for row := range ecs.NewQuery[terms](world).All() {
		if health := row.write.Get(); health != nil {
			*health++
		}
		health, ok := row.read.Get()
		seen[ok] = health
	}
	expect(t, seen, map[bool]Health{true: 6, false: 0})
}

func TestAQuerySeesLaterArchetypes(t *testing.T) {
	world := ecs.NewWorld()
	query := ecs.NewQuery[struct{ _ ecs.Val[Health] }](world)
	expect(t, query.Count(), 0)
	world.Spawn(ecs.With(Health(1)), ecs.With(Asleep{}))
	expect(t, query.Count(), 1)
}

func TestOrderIsByArchetypeThenRow(t *testing.T) {
	world, e := crowd(4)
	ecs.Attach(world, e[0], Asleep{})
	expect(t, matches(ecs.NewFullQuery[movers](world)), []ecs.Entity{e[3], e[1], e[2], e[0]})
}

func TestOnlyANamedAccessoryCutsABatch(t *testing.T) {
	world, entities := crowd(5)
	ecs.Attach(world, entities[2], Burning{7})
	for batch := range ecs.NewFullQuery[movers](world).Batches() {
		expect(t, batch, entities)
	}
	var fires [][]Burning
	for batch := range ecs.NewQuery[struct{ fire ecs.Option[Burning] }](world).Batches() {
		fires = append(fires, batch.fire.Slice())
	}
	expect(t, fires, [][]Burning{nil, {{7}}, nil})
}

func TestNestedWalksAndLookupsKeepTheirOwnRows(t *testing.T) {
	world := ecs.NewWorld()
	a, b := world.Spawn(ecs.With(Name("a"))), world.Spawn(ecs.With(Name("b")))
	query := ecs.NewQuery[struct{ name ecs.Val[Name] }](world)
	var got []Name
	for outer := range query.All() {
		for inner := range query.All() {
			first, _ := query.Get(a)
			second, _ := query.Get(b)
			got = append(got, outer.name.Get()+inner.name.Get()+first.name.Get()+second.name.Get())
		}
	}
	expect(t, got, []Name{"aaab", "abab", "baab", "bbab"})
}

func TestABadQuerySaysHowToMendIt(t *testing.T) {
	type wrapped struct{ ecs.Val[Health] }
	world := ecs.NewWorld()
	for want, build := range map[string]func(){
		"needs a struct of terms":                func() { ecs.NewQuery[Health](world) },
		"is a ecs_test.Position; make it an ecs": func() { ecs.NewQuery[struct{ Pos Position }](world) },
		"field Pointer":                          func() { ecs.NewQuery[struct{ Pointer *ecs.Ptr[Health] }](world) },
		"field Nested":                           func() { ecs.NewFullQuery[struct{ Nested wrapped }](world) },
	} {
		if got := panicOf(build); !strings.Contains(got, want) {
			t.Errorf("got panic %q, want one with %q", got, want)
		}
	}
}

func TestSteadyUseAllocatesNothing(t *testing.T) {
	world, entities := crowd(10)
	ecs.Attach(world, entities[4], Burning{})
	query := ecs.NewQuery[movers](world)
	unburnt := ecs.NewFullQuery[struct{ _ ecs.Not[Burning] }](world)
	expect(t, testing.AllocsPerRun(5, func() {
		advanceRows(query)
		for batch := range query.Batches() {
			advance(batch.Pos.Slice(), batch.Vel.Slice())
		}
		for e := range unburnt.All() {
			row, _ := query.Get(e)
			row.Pos.Get().X = ecs.Get[Velocity](world, e).X + float64(unburnt.Count())
			ecs.Attach(world, e, Health(1))
		}
		for batch := range unburnt.Batches() {
			for _, e := range batch {
				ecs.Detach[Health](world, e)
			}
		}
	}), 0)
}
