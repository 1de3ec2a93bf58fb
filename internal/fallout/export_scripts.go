package fallout

import (
	"maps"
	"slices"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// slotUse is a slot of the `scripts` list, and the first object that names it.
type slotUse struct {
	spec          *slotSpec
	owned         bool
	owner, script int32
}

func (ex *exporter) scriptLine(name text) int32 {
	key := yamldoc.Fold(name.Value)
	if line, known := ex.scriptLines[key]; known {
		return ex.word(line)
	}
	line, numeric := parseWord(key)
	if !numeric {
		ex.problems.Addf(name.Place, "the script %s is not in `script_lines`, and is not a line of scripts.lst%s",
			yamldoc.Quote(name.Value), yamldoc.Hint(key, slices.Sorted(maps.Keys(ex.scriptLines))))
	}
	return line
}

// attachScript keeps an object's slot, takes it away, or makes one. keepCopy
// says that the object's copy of the script's line is a leftover.
func (ex *exporter) attachScript(o *fomap.Object, name text, keepCopy bool) {
	use := ex.slots[o.SID]
	if !name.Set {
		if use != nil {
			o.SID, o.Script = -1, -1
		}
		return
	}
	line := ex.scriptLine(name)
	switch {
	case use != nil && !use.owned:
		use.owned, use.owner, use.script = true, o.ID, line
	case use == nil || use.script != line:
		list := itemList
		if o.PID.Type() == pro.Critter {
			list = critterList
		}
		o.SID, keepCopy = ex.sids[list].next(), false
		ex.newSlots = append(ex.newSlots, usualSlot(o.SID, line, o.ID))
	}
	if !keepCopy {
		o.Script = line
	}
}

// scripts fills the lists. A slot with no script of its own goes when its object does.
func (ex *exporter) scripts() {
	lists := &ex.file.Scripts
	for i := range ex.spec.Fallout.Scripts {
		spec := &ex.spec.Fallout.Scripts[i]
		sid := ex.word(spec.SID)
		var slot fomap.Slot
		if use := ex.slots[sid]; use != nil && use.spec == spec && use.owned {
			if slot = usualSlot(sid, use.script, use.owner); spec.Script.Set {
				ex.problems.Addf(spec.Script.Place, `this slot takes its "script" from its object's line`)
			}
		} else if spec.Script.Set {
			slot = usualSlot(sid, ex.scriptLine(spec.Script), 0)
		} else {
			continue
		}
		if sid>>24 == spatialList && spec.At.Set {
			slot[locationWord] = locate(hexOf(spec.At), ex.levelNumber(spec.Level, 0, false), 0).packed()
		} else if spec.At.Set || spec.Level.Set {
			ex.problems.Addf(spec.SID.Place, `only a spatial script has a place, given by "at"`)
		}
		ex.set(slotWords(slot), spec.Words)
		if list := spec.List.Or(int(uint32(sid) >> 24)); list < len(lists) {
			lists[list].Slots = append(lists[list].Slots, slot)
		} else {
			ex.problems.Addf(spec.SID.Place, "the top byte of a SID is its list, from 0 to 4")
		}
	}
	for _, slot := range ex.newSlots {
		lists[slot[0]>>24].Slots = append(lists[slot[0]>>24].Slots, slot)
	}
	for _, spec := range ex.spec.Fallout.Padding {
		const mostWords = 15 * 18
		list := &lists[spec.List.Value]
		list.Pointers, list.Padding = ex.words(spec.Pointers), nil
		for words := ex.memory(spec.Slots, mostWords); len(words) > 0; {
			slot := fomap.NewSlot(words[0])
			words = words[copy(slot, words):]
			list.Padding = append(list.Padding, slot)
		}
	}
}
