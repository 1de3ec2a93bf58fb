package ecs

import (
	"fmt"
	"math"
)

// Entity identifies an entity of one [World]. The zero Entity is never alive.
type Entity uint64

// The low half of an id is the index of a slot. The high half is the slot's
// generation, which counts from 1 and grows whenever the slot is reused.
const oneGeneration Entity = 1 << 32

func (e Entity) index() uint32      { return uint32(e) }
func (e Entity) generation() uint32 { return uint32(e >> 32) }

// String returns the slot and generation of e, such as "7v2".
func (e Entity) String() string { return fmt.Sprintf("%dv%d", e.index(), e.generation()) }

// slot says where an entity is stored.
type slot struct {
	generation uint32
	archetype  archetypeID // nowhere unless the entity is alive
	at         cursor
}

// directory hands out ids and finds their slots.
type directory struct {
	slots []slot
	free  []uint32
}

// reserve returns a new id, which is not alive until it is given a row.
func (d *directory) reserve() Entity {
	if len(d.free) == 0 {
		d.free = append(d.free, uint32(len(d.slots)))
		d.slots = append(d.slots, slot{archetype: nowhere})
	}
	last := len(d.free) - 1
	index := d.free[last]
	d.free = d.free[:last]
	d.slots[index].generation++
	return Entity(d.slots[index].generation)*oneGeneration + Entity(index)
}

// release ends the life of e. A slot that has run out of generations is retired.
func (d *directory) release(e Entity) {
	d.slots[e.index()].archetype = nowhere
	if e.generation() < math.MaxUint32 {
		d.free = append(d.free, e.index())
	}
}

// find returns the slot of e, or nil if e is not alive.
func (d *directory) find(e Entity) *slot {
	if index := uint(uint32(e)); index < uint(len(d.slots)) {
		if s := &d.slots[index]; s.generation == uint32(e>>32) && s.archetype != nowhere {
			return s
		}
	}
	return nil
}
