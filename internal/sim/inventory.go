package sim

import (
	"iter"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// Slot says where on its owner an item is.
type Slot uint8

// The slots. Only the player uses more than the pack.
const (
	Pack Slot = iota
	LeftHand
	RightHand
	Body
)

// Pocket is the place of one stack. Index counts within the pack.
type Pocket struct {
	Owner ecs.Entity
	Slot  Slot
	Index int
}

// Inventory is what an object holds. The Contents of a stack are shared, and never changed in place.
type Inventory struct {
	Stacks []content.Stack
	// leftHanded says that the left hand is the active one.
	leftHanded bool
	// slots holds one item each, from LeftHand on.
	slots [Body]content.Stack
}

// Accessory lets any object come to hold something without moving its row.
func (Inventory) Accessory() {}

// Inventory returns what an object holds, which is valid until the next command.
func (w *World) Inventory(e ecs.Entity) Inventory {
	if held := w.inventories.Get(e); held != nil {
		return *held
	}
	return Inventory{}
}

// Hand returns the active hand.
func (v Inventory) Hand() Slot {
	if v.leftHanded {
		return LeftHand
	}
	return RightHand
}

// At returns a stack. Its Proto is nil if there is none.
func (v Inventory) At(slot Slot, index int) content.Stack {
	if stack := v.stack(slot, index); stack != nil {
		return *stack
	}
	return content.Stack{}
}

func (v *Inventory) stack(slot Slot, index int) *content.Stack {
	switch {
	case slot == Pack && index >= 0 && index < len(v.Stacks):
		return &v.Stacks[index]
	case slot != Pack && slot <= Body:
		return &v.slots[slot-LeftHand]
	}
	return nil
}

// All yields every stack and where it is, without an owner: the active hand first, the pack last.
func (v Inventory) All() iter.Seq2[Pocket, content.Stack] {
	return func(yield func(Pocket, content.Stack) bool) {
		for _, slot := range [...]Slot{v.Hand(), LeftHand + RightHand - v.Hand(), Body} {
			if stack := v.At(slot, 0); stack.Proto != nil && !yield(Pocket{Slot: slot}, stack) {
				return
			}
		}
		for i, stack := range v.Stacks {
			if !yield(Pocket{Index: i}, stack) {
				return
			}
		}
	}
}

// Weight returns that of everything held.
func (v Inventory) Weight() (sum content.Weight) {
	for _, stack := range v.All() {
		sum += stack.Weight()
	}
	return sum
}

// Carried returns where the player has the first stack that matches.
func (w *World) Carried(matches func(content.Stack) bool) (Pocket, bool) {
	for pocket, stack := range w.Inventory(w.player).All() {
		if matches(stack) {
			pocket.Owner = w.player
			return pocket, true
		}
	}
	return Pocket{}, false
}

// Stack returns what is in a pocket. Its Proto is nil if nothing is.
func (w *World) Stack(p Pocket) content.Stack { return w.Inventory(p.Owner).At(p.Slot, p.Index) }

// Fits reports whether an item can go in a slot.
func (s Slot) Fits(item *content.Proto) bool { return s < Body || s == Body && item.Armor != nil }

func (w *World) holdings(e ecs.Entity) *Inventory {
	if !w.inventories.Has(e) {
		w.inventories.Attach(e, Inventory{})
	}
	return w.inventories.Get(e)
}

// stock fills an object's pack, and leaves the list that it is given alone.
func (w *World) stock(e ecs.Entity, stacks ...content.Stack) {
	if len(stacks) > 0 {
		held := w.holdings(e)
		held.Stacks = append(held.Stacks, stacks...)
		held.tidy()
	}
}

// remove takes up to a number from a pocket that holds something, or all for 0.
// Pockets keep their indices until [Inventory.tidy].
func (w *World) remove(p Pocket, count int) content.Stack {
	stack := w.holdings(p.Owner).stack(p.Slot, p.Index)
	taken := *stack
	if count > 0 {
		taken.Count = min(count, stack.Count)
	}
	stack.Count -= taken.Count
	return taken
}

// tidy joins like stacks, and forgets empty ones.
func (v *Inventory) tidy() {
	for i := range v.slots {
		if v.slots[i].Count == 0 {
			v.slots[i] = content.Stack{}
		}
	}
	kept, places := v.Stacks[:0], map[content.ItemRef][]int{}
	for _, stack := range v.Stacks {
		if stack.Count == 0 {
			continue
		}
		same := places[stack.Proto.Ref]
		if i := slices.IndexFunc(same, func(at int) bool { return kept[at].Like(stack) }); i >= 0 {
			kept[same[i]].Count += stack.Count
		} else {
			places[stack.Proto.Ref], kept = append(same, len(kept)), append(kept, stack)
		}
	}
	v.Stacks = kept
}

// reckon tells the player's sheet what they wear and carry.
func (w *World) reckon() {
	held, sheet := w.holdings(w.player), w.Sheet(w.player)
	held.tidy()
	w.outfitParty()
	sheet.Load, sheet.Worn = int((held.Weight()+content.Pound-1)/content.Pound), nil
	if armor := held.At(Body, 0).Proto; armor != nil {
		sheet.Worn = armor.Armor
	}
}
