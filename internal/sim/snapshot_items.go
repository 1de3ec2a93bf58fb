package sim

import (
	"maps"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// StackRecord is a number of like items.
type StackRecord struct {
	content.ItemRef
	Count    int           `json:"count"`
	Contents []StackRecord `json:"contents,omitempty"`
}

// ItemsRecord is what one object holds.
type ItemsRecord struct {
	Pack       []StackRecord `json:"pack,omitempty"`
	Left       StackRecord   `json:"left,omitzero"`
	Right      StackRecord   `json:"right,omitzero"`
	Worn       StackRecord   `json:"worn,omitzero"`
	LeftHanded bool          `json:"left_handed,omitzero"`
	// Drawn is the grip that the figure shows.
	Drawn string `json:"drawn,omitzero"`
	// Dropped is the object itself, if it is not from the map's file.
	Dropped StackRecord `json:"dropped,omitzero"`
}

// DoseRecord is a drug at work, and the clock when it was taken.
type DoseRecord struct {
	content.ItemRef
	Taken int `json:"taken"`
}

func recordStack(s content.Stack) StackRecord {
	if s.Proto == nil {
		return StackRecord{}
	}
	return StackRecord{s.Proto.Ref, s.Count, recordStacks(s.Contents)}
}

func recordStacks(stacks []content.Stack) (records []StackRecord) {
	for _, stack := range stacks {
		records = append(records, recordStack(stack))
	}
	return records
}

func (w *World) recordItems(o *Object) ItemsRecord {
	held := w.Inventory(o.Entity)
	r := ItemsRecord{
		Pack: recordStacks(held.Stacks), Left: recordStack(held.At(LeftHand, 0)), Right: recordStack(held.At(RightHand, 0)),
		Worn: recordStack(held.At(Body, 0)), LeftHanded: held.leftHanded, Drawn: o.Proto.Drawn(),
	}
	if lying := ecs.Get[pile](w.entities, o.Entity); lying != nil && lying.dropped {
		r.Dropped = StackRecord{ItemRef: o.Proto.Ref, Count: lying.count}
	}
	return r
}

func (w *World) recordDoses() (records []DoseRecord) {
	for _, d := range w.doses {
		records = append(records, DoseRecord{d.item.Ref, d.taken})
	}
	return records
}

// gone returns the keys of what the level's file has and the level no longer does.
func (s *Stage) gone() (keys []string) {
	for key := range s.pristine {
		if s.keyed[key] == 0 {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// restoreItems follows the visits to all maps, since any may define what is held on another.
// Items that are no longer defined are left out.
func (w *World) restoreItems(s Snapshot) {
	for _, record := range s.Maps {
		place := w.sites[slices.IndexFunc(w.sites, func(place *site) bool { return place.Path == record.Path })]
		for _, stage := range place.stages {
			w.restoreLevelItems(stage, record.Levels[stage.name()])
		}
	}
	w.restoreHoldings(w.player, s.Player.Items)
	w.hold(s.Player.Items.Drawn)
	w.clock = max(s.Clock, 0)
	for _, d := range s.Doses {
		if item := w.itemNamed(d.ItemRef); item != nil && item.Drug != nil {
			w.doses = append(w.doses, dose{item, d.Taken})
		}
	}
}

func (w *World) restoreLevelItems(stage *Stage, level LevelRecord) {
	var taken []ecs.Entity
	for _, key := range level.Gone {
		if e := stage.keyed[key]; ecs.Has[pile](w.entities, e) {
			taken = append(taken, e)
		}
	}
	w.removeObjects(stage, taken...)
	for _, key := range slices.Sorted(maps.Keys(level.Objects)) {
		r, e := level.Objects[key], stage.keyed[key]
		if stack := w.restoreStack(r.Items.Dropped); e == 0 && stack.Proto != nil && stage.Map.Grid.Contains(hexOf(r.At)) {
			e = w.layDown(stage, key, stack, hexOf(r.At))
		}
		if e != 0 {
			w.restoreHoldings(e, r.Items)
		}
	}
}

func (w *World) restoreHoldings(e ecs.Entity, r ItemsRecord) {
	*w.holdings(e) = Inventory{
		Stacks: w.restoreStacks(r.Pack), leftHanded: r.LeftHanded,
		slots: [Body]content.Stack{w.restoreStack(r.Left), w.restoreStack(r.Right), w.restoreStack(r.Worn)},
	}
}

func (w *World) restoreStack(r StackRecord) content.Stack {
	if r.Count > 0 {
		if item := w.itemNamed(r.ItemRef); item != nil {
			return content.Stack{Proto: item, Count: r.Count, Contents: w.restoreStacks(r.Contents)}
		}
	}
	return content.Stack{}
}

func (w *World) restoreStacks(records []StackRecord) (stacks []content.Stack) {
	for _, r := range records {
		if stack := w.restoreStack(r); stack.Proto != nil {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

// itemNamed falls back on any item of the name, as a definition may have moved to another file.
func (w *World) itemNamed(ref content.ItemRef) (found *content.Proto) {
	for _, place := range w.sites {
		if item := place.Item(ref.Name); item != nil && item.Ref == ref {
			return item
		} else if found == nil {
			found = item
		}
	}
	return found
}
