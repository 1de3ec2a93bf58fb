package ecs_test

import (
	"math/rand/v2"
	"testing"

	"github.com/fio-rpg/fio/ecs"
)

type movers struct {
	Pos ecs.Ptr[Position]
	Vel ecs.Val[Velocity]
}

func crowd(size int) (*ecs.World, []ecs.Entity) {
	world := ecs.NewWorld()
	entities := make([]ecs.Entity, size)
	for i := range entities {
		entities[i] = world.Spawn(ecs.With(Position{}), ecs.With(Velocity{1, 2}))
	}
	return world, entities
}

func advance(positions []Position, velocities []Velocity) {
	for i, vel := range velocities {
		positions[i].X += vel.X
		positions[i].Y += vel.Y
	}
}

func advanceRows(query *ecs.Query[movers]) {
	for row := range query.All() {
		pos, vel := row.Pos.Get(), row.Vel.Get()
		pos.X += vel.X
		pos.Y += vel.Y
	}
}

// Walking a query, and attaching and detaching, are cases of `fio bench`.

func BenchmarkCountAnAccessoryOnOneInAHundred(b *testing.B) {
	world, entities := crowd(100_000)
	for i := 0; i < len(entities); i += 100 {
		ecs.Attach(world, entities[i], Burning{})
	}
	burning := ecs.NewQuery[struct{ _ ecs.Val[Burning] }](world)
	b.ReportAllocs()
	for b.Loop() {
		burning.Count()
	}
}

func BenchmarkLookup(b *testing.B) {
	const size = 1 << 12
	world, entities := crowd(size)
	rand.New(rand.NewPCG(1, 2)).Shuffle(size, func(i, j int) { entities[i], entities[j] = entities[j], entities[i] })
	positions, query := ecs.ComponentOf[Position](world), ecs.NewQuery[movers](world)
	b.Run("handle", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			positions.Get(entities[i%size]).X++
		}
	})
	b.Run("by type", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			ecs.Get[Position](world, entities[i%size]).X++
		}
	})
	b.Run("query", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			row, _ := query.Get(entities[i%size])
			row.Pos.Get().X++
		}
	})
}

func BenchmarkSpawnAndDelete(b *testing.B) {
	world := ecs.NewWorld()
	prototype := []ecs.Value{ecs.With(Position{}), ecs.With(Velocity{})}
	b.ReportAllocs()
	for b.Loop() {
		world.Delete(world.Spawn(prototype...))
	}
}
