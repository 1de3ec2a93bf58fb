package fallout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/fio-rpg/fio/formats/fomap"
)

// object returns the line of an object on a level.
func (im *importer) object(o *fomap.Object, level int32) flow {
	p := im.protos[variant{o.PID, o.FID}]
	s := p.read(o)
	usual := p.implied(s.hidden, s.open)
	id := im.ids.unique("o"+strconv.Itoa(int(o.ID)), ".")
	line := flow{"id: " + id, "proto: " + quoted(p.key), "at: " + hexText(s.hex)}
	if s.facing != 0 {
		line.add("facing", facings()[s.facing])
	}
	if s.frame != usual.frame {
		line.add("frame", wordText(s.frame))
	}
	if s.offset != usual.offset {
		line.add("offset", wordsText(s.offset[:]))
	}
	for _, key := range []toggle{{"open", &s.open}, {"locked", &s.locked}, {"dead", new(p.dead(o))}} {
		if *key.value {
			line.add(key.name, "true")
		}
	}
	// Being hidden says itself, where it differs; the other keys differ from what it implies.
	usual.hidden = p.look.hidden
	line.addLook(usual.look, s.look)
	line.add("to", im.destinationText(s.to))
	built := fomap.Stack{Object: p.build(s)}
	built.ID, built.Elevation = o.ID, level
	return append(line, im.belongings(id, p, fomap.Stack{Object: *o}, built)...)
}

func (im *importer) destinationText(to destination) string {
	var keys flow
	switch to.number {
	case thisMap:
		im.topLevel = max(im.topLevel, to.level)
	case worldMap:
		keys.add("map", "world")
	default:
		keys.add("map", "maps/"+cmp.Or(im.mapNames[to.number], fmt.Sprintf("%s%d", numberedPrefix, to.number))+".map")
	}
	if to.placed {
		keys = append(keys, locationText(to.location)...)
	}
	return keys.String()
}

// belongings returns the `contents` and `fallout` keys of a record, and keeps
// under id how it differs from the one that export builds.
func (im *importer) belongings(id string, p *prototype, actual, built fomap.Stack) flow {
	var own flow
	if slot := im.slots[actual.SID]; slot != nil {
		built.Script = tail(slot)[scriptWord]
		own.add("script", im.scriptName(built.Script))
		if _, owned := im.owners[actual.SID]; !owned {
			im.owners[actual.SID] = actual.ID
		}
	}
	own.addChanged(p.look.words(p.class), new(p.read(&actual.Object).look).words(p.class))
	built.Capacity = usualCapacity(len(actual.Inventory))
	var rest flow
	rest.addChanged((&leftover{Stack: built}).words(), (&leftover{actual, actual.Flags ^ built.Flags}).words())
	if len(rest) > 0 {
		im.leftovers = append(im.leftovers, id+": "+rest.String())
	}
	var contents []string
	inside := namer{}
	for _, stack := range actual.Inventory {
		contents = append(contents, im.stack(stack, id, inside))
	}
	var keys flow
	keys.add("contents", listText(contents))
	keys.add("fallout", own.String())
	return keys
}

func (im *importer) stack(actual fomap.Stack, owner string, inside namer) string {
	p := im.protos[variant{actual.PID, actual.FID}]
	s := p.read(&actual.Object)
	built := p.buildCarried(s.look, max(actual.Count, 0))
	// No id is usual in an inventory, so every one is kept.
	built.ID = ^actual.ID
	line := flow{"proto: " + quoted(p.key)}
	if built.Count != 1 {
		line.add("count", strconv.Itoa(int(built.Count)))
	}
	line = append(line, im.belongings(owner+"/"+inside.unique(p.key, "."), p, actual, built)...)
	return line.String()
}

// buildCarried returns a new entry of an inventory. Only the named words of own count.
func (p *prototype) buildCarried(own look, count int32) fomap.Stack {
	want := p.implied(p.look.hidden, false)
	want.flags, want.extra = own.flags, own.extra
	stack := fomap.Stack{Count: count, Object: p.build(want)}
	stack.Hex, stack.Flags = -1, stack.Flags&p.class.keyedFlags()|own.flags
	return stack
}

func (im *importer) indexSlots() {
	for _, list := range im.file.Scripts {
		for _, slot := range list.Slots {
			if im.slots[slot[0]] == nil && slot[0] != -1 {
				im.slots[slot[0]] = slot
			}
		}
	}
}

// scriptName returns the name of a line of scripts.lst, or else its number.
func (im *importer) scriptName(line int32) string {
	if im.scriptNames[line] == "" {
		script, _ := im.catalog.list("scripts").Script(int(line))
		name := slug(stem(script.Name))
		if _, numeric := parseWord(name); numeric || name == "" {
			return wordText(line)
		}
		im.scriptNames[line] = im.scriptNamer.unique(name, "_")
	}
	return quoted(im.scriptNames[line])
}

// slotLines lists every live slot. One that belongs to an object leaves its script to the object's line.
func (im *importer) slotLines() []string {
	var lines []string
	for number, list := range im.file.Scripts {
		for _, slot := range list.Slots {
			sid, script := slot[0], tail(slot)[scriptWord]
			line := flow{"sid: " + wordText(sid)}
			owner, owned := im.owners[sid]
			if delete(im.owners, sid); !owned {
				line.add("script", im.scriptName(script))
			}
			if int(sid>>24) != number {
				line.add("list", strconv.Itoa(number))
			}
			usual := usualSlot(sid, script, owner)
			if at := unpackLocation(slot[locationWord]); sid>>24 == spatialList && at.placed && at.facing == 0 {
				usual[locationWord] = at.packed()
				line = append(line, locationText(at)[:2]...)
			}
			var odd flow
			odd.addChanged(slotWords(usual), slotWords(slot))
			line.add("words", odd.String())
			lines = append(lines, "- "+line.String())
		}
	}
	return lines
}

func (im *importer) paddingLines() []string {
	var lines []string
	isSet := func(word int32) bool { return word != 0 }
	for number, list := range im.file.Scripts {
		line := flow{"list: " + strconv.Itoa(number)}
		if slices.ContainsFunc(list.Pointers, isSet) {
			line.add("pointers", wordsText(list.Pointers))
		}
		if words := slices.Concat(list.Padding...); slices.ContainsFunc(words, isSet) {
			line.add("slots", memoryText(words))
		}
		if len(line) > 1 {
			lines = append(lines, "- "+line.String())
		}
	}
	return lines
}
