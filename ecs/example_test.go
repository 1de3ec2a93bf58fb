package ecs_test

import (
	"fmt"

	"github.com/fio-rpg/fio/ecs"
)

type (
	Position struct{ X, Y float64 }
	Velocity struct{ X, Y float64 }
	Name     string
	Health   int
	Asleep   struct{}
	Burning  struct{ Damage Health }
)

func (Burning) Accessory() {}

func Example() {
	world := ecs.NewWorld()
	rat := world.Spawn(ecs.With(Position{0, 0}), ecs.With(Velocity{2, 1}))
	dog := world.Spawn(ecs.With(Position{5, 5}), ecs.With(Velocity{1, 0}), ecs.With(Asleep{}))

	type movers struct {
		Pos ecs.Ptr[Position]
		Vel ecs.Val[Velocity]
		_   ecs.Not[Asleep]
	}
	for row := range ecs.NewQuery[movers](world).All() {
		pos, vel := row.Pos.Get(), row.Vel.Get()
		pos.X += vel.X
		pos.Y += vel.Y
	}

	fmt.Println(*ecs.Get[Position](world, rat), *ecs.Get[Position](world, dog))
	// Output: {2 1} {5 5}
}

func ExampleQuery_Batches() {
	world := ecs.NewWorld()
	for i := range 3 {
		world.Spawn(ecs.With(Position{}), ecs.With(Velocity{X: float64(i)}))
	}

	type movers struct {
		Pos ecs.Ptr[Position]
		Vel ecs.Val[Velocity]
	}
	for batch := range ecs.NewQuery[movers](world).Batches() {
		positions := batch.Pos.Slice()
		for i, vel := range batch.Vel.Slice() {
			positions[i].X += vel.X
		}
		fmt.Println(positions)
	}
	// Output: [{0 0} {1 0} {2 0}]
}

// Changes made during a walk wait for its end.
func ExampleFullQuery() {
	world := ecs.NewWorld()
	world.Spawn(ecs.With(Name("rat")), ecs.With(Health(2)), ecs.With(Burning{Damage: 3}))
	world.Spawn(ecs.With(Name("dog")), ecs.With(Health(9)), ecs.With(Burning{Damage: 3}))

	type victims struct {
		Name   ecs.Val[Name]
		Health ecs.Ptr[Health]
		Fire   ecs.Val[Burning]
	}
	for e, row := range ecs.NewFullQuery[victims](world).All() {
		health := row.Health.Get()
		if *health -= row.Fire.Get().Damage; *health <= 0 {
			world.Delete(e)
			fmt.Println(row.Name.Get(), "dies; alive during the walk:", world.Len())
		}
	}
	fmt.Println("alive after it:", world.Len())
	// Output:
	// rat dies; alive during the walk: 2
	// alive after it: 1
}

func ExampleComponentOf() {
	world := ecs.NewWorld()
	burning := ecs.ComponentOf[Burning](world)
	crate := world.Spawn(ecs.With(Name("crate")))

	burning.Attach(crate, Burning{Damage: 1})
	burning.Get(crate).Damage++
	fmt.Println(*burning.Get(crate), burning.Count())

	burning.Detach(crate)
	fmt.Println(burning.Has(crate), burning.Count())
	// Output:
	// {2} 1
	// false 0
}
