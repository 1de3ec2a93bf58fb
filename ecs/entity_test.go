package ecs

import (
	"math"
	"testing"
)

func TestAWornOutSlotIsRetired(t *testing.T) {
	world := NewWorld()
	first := world.Spawn()
	world.Delete(first)
	world.slots[first.index()].generation = math.MaxUint32 - 1
	world.Delete(world.Spawn())
	if next := world.Spawn(); next.index() == first.index() {
		t.Errorf("%v reuses a slot whose generations have run out", next)
	}
}
