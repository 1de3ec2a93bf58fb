package ecs_test

import (
	"reflect"
	"testing"

	"github.com/fio-rpg/fio/ecs"
)

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheZeroEntityIsNeverAlive(t *testing.T) {
	world := ecs.NewWorld()
	expect(t, world.Alive(0), false)
	world.Spawn()
	expect(t, world.Alive(0), false)
}

func TestAnOldIDCannotTouchItsSuccessor(t *testing.T) {
	world := ecs.NewWorld()
	old := world.Spawn(ecs.With(Health(1)))
	world.Delete(old)
	heir := world.Spawn(ecs.With(Health(2)))
	expect(t, old.String()+" "+heir.String(), "0v1 0v2")

	ecs.Attach(world, old, Health(3))
	ecs.Detach[Health](world, old)
	world.Delete(old)
	expect(t, ecs.Get[Health](world, old), nil)
	expect(t, *ecs.Get[Health](world, heir), 2)
}

func TestTheLastValueOfATypeWins(t *testing.T) {
	world := ecs.NewWorld()
	e := world.Spawn(ecs.With(Health(1)), ecs.With(Health(2)))
	expect(t, *ecs.Get[Health](world, e), 2)
	ecs.Attach(world, e, Health(3))
	expect(t, *ecs.Get[Health](world, e), 3)
}

func TestWorldsShareNothing(t *testing.T) {
	prototype := ecs.With(Health(1))
	first, second := ecs.NewWorld(), ecs.NewWorld()
	ecs.ComponentOf[Name](second)
	a, b := first.Spawn(prototype), second.Spawn(prototype)
	*ecs.Get[Health](first, a) = 9
	expect(t, *ecs.Get[Health](second, b), 1)
}

func TestAnAccessoryMovesNoRow(t *testing.T) {
	world, entities := crowd(3)
	before := ecs.Get[Position](world, entities[0])
	ecs.Attach(world, entities[0], Burning{})
	expect(t, ecs.Get[Position](world, entities[0]) == before, true)
	ecs.Detach[Burning](world, entities[0])
	expect(t, ecs.Get[Position](world, entities[0]) == before, true)
}

func TestAnAccessoryFollowsItsEntity(t *testing.T) {
	world := ecs.NewWorld()
	e := world.Spawn(ecs.With(Burning{7}))
	ecs.Attach(world, e, Asleep{})
	expect(t, *ecs.Get[Burning](world, e), Burning{7})
}

func TestAReusedRowHasNoAccessory(t *testing.T) {
	world := ecs.NewWorld()
	world.Delete(world.Spawn(ecs.With(Burning{})))
	expect(t, ecs.Has[Burning](world, world.Spawn()), false)
}

func TestChangesWaitForTheOutermostWalk(t *testing.T) {
	world := ecs.NewWorld()
	doomed := world.Spawn()
	everything := ecs.NewQuery[struct{}](world)
	var child ecs.Entity
	for range everything.All() {
		for range everything.All() {
			world.Delete(doomed)
			child = world.Spawn()
		}
		expect(t, []bool{world.Alive(doomed), world.Alive(child)}, []bool{true, false})
	}
	expect(t, []bool{world.Alive(doomed), world.Alive(child)}, []bool{false, true})
}

func TestQueuedChangesKeepTheirOrder(t *testing.T) {
	world, _ := crowd(1)
	var child ecs.Entity
	for range ecs.NewQuery[movers](world).All() {
		child = world.Spawn(ecs.With(Health(1)))
		ecs.Detach[Health](world, child)
		ecs.Attach(world, child, Health(2))
	}
	expect(t, *ecs.Get[Health](world, child), 2)
}

func TestAWriteAfterAQueuedMoveIsKept(t *testing.T) {
	world, entities := crowd(1)
	for e, row := range ecs.NewFullQuery[movers](world).All() {
		ecs.Attach(world, e, Asleep{})
		row.Pos.Get().X = 4
	}
	expect(t, ecs.Get[Position](world, entities[0]).X, 4)
}

func TestBreakingEndsAWalk(t *testing.T) {
	world, entities := crowd(3)
	for range ecs.NewQuery[movers](world).All() {
		world.Delete(entities[2])
		break
	}
	expect(t, world.Len(), 2)
}

func panicOf(f func()) (message string) {
	defer func() { message, _ = recover().(string) }()
	f()
	return ""
}

func TestPanickingEndsAWalk(t *testing.T) {
	world, entities := crowd(3)
	expect(t, panicOf(func() {
		for range ecs.NewQuery[movers](world).Batches() {
			world.Delete(entities[2])
			panic("a faulty system")
		}
	}), "a faulty system")
	expect(t, world.Len(), 2)
}
