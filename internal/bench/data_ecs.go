package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/fio-rpg/fio/ecs"
)

const crowdSize = 100_000

type (
	position struct{ x, y float32 }
	velocity struct{ x, y float32 }
	// wounded and burning differ only in that burning is an accessory.
	wounded struct{ turns int }
	burning struct{ turns int }
)

// Accessory implements [ecs.Accessory].
func (burning) Accessory() {}

type movers struct {
	position ecs.Ptr[position]
	velocity ecs.Val[velocity]
}

func newCrowd() (*ecs.World, []ecs.Entity) {
	world, entities := ecs.NewWorld(), make([]ecs.Entity, crowdSize)
	for i := range entities {
		entities[i] = world.Spawn(ecs.With(position{}), ecs.With(velocity{1, 2}))
	}
	return world, entities
}

// advance is the loop of both sides, so that the alignment of its code favours neither.
//
//go:noinline
func advance(positions []position, velocities []velocity) {
	for i, v := range velocities {
		positions[i].x += v.x
		positions[i].y += v.y
	}
}

func queryVsSlice(ctx context.Context, budget time.Duration) (Result, error) {
	world, _ := newCrowd()
	query := ecs.NewQuery[movers](world)
	positions, velocities := make([]position, crowdSize), make([]velocity, crowdSize)
	for i := range velocities {
		velocities[i] = velocity{1, 2}
	}
	plain := timed(func() error {
		advance(positions, velocities)
		return nil
	})
	byRow, err := compare(ctx, budget/4, timed(func() error {
		advanceRows(query)
		return nil
	}), plain)
	if err != nil {
		return Result{}, err
	}
	result, err := compare(ctx, budget*3/4, timed(func() error {
		for batch := range query.Batches() {
			advance(batch.position.Slice(), batch.velocity.Slice())
		}
		return nil
	}), plain)
	result.Note = fmt.Sprintf("with Query.Batches; row by row, with Query.All, the ratio is %.2g", byRow.Ratio())
	return result, err
}

func advanceRows(query *ecs.Query[movers]) {
	for row := range query.All() {
		p, v := row.position.Get(), row.velocity.Get()
		p.x += v.x
		p.y += v.y
	}
}

func accessoryVsMove(ctx context.Context, budget time.Duration) (Result, error) {
	result, err := compare(ctx, budget, toggling(burning{3}), toggling(wounded{3}))
	result.Note = "once for each of 100,000 entities that have two other components"
	return result, err
}

// toggling attaches a component to every entity of a crowd, and then detaches it.
func toggling[T any](value T) side {
	world, entities := newCrowd()
	component := ecs.ComponentOf[T](world)
	return timed(func() error {
		for _, e := range entities {
			component.Attach(e, value)
		}
		for _, e := range entities {
			component.Detach(e)
		}
		return nil
	})
}
