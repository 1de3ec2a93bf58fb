package ecs_test

import (
	"math/rand/v2"
	"testing"

	"github.com/fio-rpg/fio/ecs"
)

const crowdSize = 100_000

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

// advance is the loop of both the baseline and the batches. Sharing its code
// keeps the accidents of alignment out of the comparison.
//
//go:noinline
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

func BenchmarkWalk(b *testing.B) {
	world, entities := crowd(crowdSize)
	query := ecs.NewQuery[movers](world)
	b.Run("bare slices", func(b *testing.B) {
		positions, velocities := make([]Position, crowdSize), make([]Velocity, crowdSize)
		for i := range velocities {
			velocities[i] = Velocity{1, 2}
		}
		b.ReportAllocs()
		for b.Loop() {
			advance(positions, velocities)
		}
	})
	b.Run("batches", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			for batch := range query.Batches() {
				advance(batch.Pos.Slice(), batch.Vel.Slice())
			}
		}
	})
	b.Run("rows", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			advanceRows(query)
		}
	})
	b.Run("count of an accessory on 1 in 100", func(b *testing.B) {
		for i := 0; i < crowdSize; i += 100 {
			ecs.Attach(world, entities[i], Burning{})
		}
		burning := ecs.NewQuery[struct{ _ ecs.Val[Burning] }](world)
		b.ReportAllocs()
		for b.Loop() {
			burning.Count()
		}
	})
}

func BenchmarkAttachAndDetach(b *testing.B) {
	b.Run("ordinary", benchmarkToggle[Health])
	b.Run("accessory", benchmarkToggle[Burning])
}

func benchmarkToggle[T any](b *testing.B) {
	world, entities := crowd(1 << 10)
	component := ecs.ComponentOf[T](world)
	var value T
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		e := entities[i%(1<<10)]
		component.Attach(e, value)
		component.Detach(e)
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
