package fallout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func (ex *exporter) proto(name text) *prototype {
	p, known := ex.protos[yamldoc.Fold(name.Value)]
	if name.Set && !known {
		ex.problems.Addf(name.Place, `a MAP cannot hold the prototype %s, which is not among this file's "objects"%s`,
			yamldoc.Quote(name.Value), yamldoc.Hint(name.Value, slices.Sorted(maps.Keys(ex.protos))))
	}
	return p
}

func (ex *exporter) object(spec *objectSpec, level int32) fomap.Object {
	refuse(ex.problems, spec, "an object's own")
	if spec.Proto.Absent() && spec.Art.Absent() {
		ex.problems.Addf(spec.Place, `an object needs a "proto"`)
	}
	id := yamldoc.Fold(spec.ID.Value)
	if first, taken := ex.ids[id]; taken && spec.ID.Set {
		ex.problems.Addf(spec.ID.Place, `the id %s is also on line %d; leave "id" out of a copy`, yamldoc.Quote(spec.ID.Value), first.Line)
	}
	ex.ids[id] = spec.ID.Place
	p := ex.proto(spec.Proto)
	if p == nil {
		return fomap.Object{}
	}
	want := p.implied(spec.Hidden.Or(p.look.hidden), spec.Open.Value)
	ex.restyle(&want.look, spec.lookSpec)
	ex.tune(&want.look, p, spec.Fallout, nil, "script")
	if spec.Light.Absent() && want.light != (lamp{}) && p.look.flags&^want.flags&litFlag != 0 {
		ex.problems.Addf(find(spec.Fallout, flagsKey).Place, `"flags" lacks the bit 0x%X, which the prototype's "light" needs; to put the light out, add "light: {radius: 0, intensity: 0}"`, litFlag)
	}
	want.hex, want.facing, want.frame = hexOf(spec.At), ex.facing(spec.Facing), int32(spec.Frame.Or(int(want.frame)))
	want.offset, want.locked = [2]int32{int32(spec.Offset.Value[0]), int32(spec.Offset.Value[1])}, spec.Locked.Value
	want.to = ex.destination(spec.To, level).from(p.ownMap)

	stack := fomap.Stack{Object: p.build(want)}
	stack.Elevation = level
	if serial, numbered := serialOf(id); numbered {
		stack.ID = serial
	} else {
		stack.ID = ex.serials.next()
	}
	ex.complete(&stack, id, spec.Contents, spec.Fallout, 0)
	p.write(&stack.Object, want)
	ex.verify(spec, p, &stack.Object, want)
	return stack.Object
}

// verify refuses whatever a line says that its record has not kept.
func (ex *exporter) verify(spec *objectSpec, p *prototype, o *fomap.Object, want state) {
	got := p.read(o)
	check := func(kept bool, key string, at yamldoc.Place) {
		if !kept {
			ex.problems.Addf(cmp.Or(at, spec.Place), "a MAP cannot hold this %q for %s%s", key, yamldoc.Quote(p.key), p.reason(key, want))
		}
	}
	for i, given := range spec.switches() {
		key := want.switches()[i]
		check(*got.switches()[i].value == *key.value, key.name, given.Place)
	}
	check(got.light == want.light, "light", spec.Light.Place)
	check(got.open == want.open, "open", spec.Open.Place)
	check(got.locked == want.locked, "locked", spec.Locked.Place)
	check(got.to == want.to || spec.To.Failed(), "to", spec.To.Place)
	check(p.dead(o) == spec.Dead.Value, "dead", spec.Dead.Place)
}

// reason ends the message about a key that a record has not kept.
func (p *prototype) reason(key string, want state) string {
	switch {
	case key == "dead":
		return "; that goes with a critter's `condition` and its art"
	case key == "hidden":
		return "; the game never draws a marker"
	case key == "to" && p.class.name == exitGrid:
		return `; an exit grid needs a "to" with a "map"`
	case key == "to" && (p.class.name == stairs || p.class.name == ladder):
		return `; it must lead to a hex, given by "at"`
	case key == "to" && p.class.name == oldLadder:
		return "; in version 19 a ladder stays on its map"
	case key == "to":
		return "; only exit grids, stairs and ladders lead anywhere"
	case key == "open" && p.class.name == container:
		return `; a container is open when its "frame" is not 0`
	case key == "open" || key == "locked":
		return "; only doors and containers open and lock"
	case key == "multihex":
		return "; a door stands on one hex"
	case want.hidden && !p.marker:
		return "; a hidden object neither blocks nor shines"
	case want.open && p.class.name == door:
		return "; an open door lets everything through"
	}
	return "; only critters, scenery and walls block"
}

func (ex *exporter) destination(field yamldoc.Field[destinationSpec], level int32) destination {
	spec, to := field.Value, destination{}
	switch {
	case !field.Set:
		return to
	case yamldoc.Fold(spec.Map.Value) == "world":
		if to.number = worldMap; spec.At.Set {
			ex.problems.Addf(spec.At.Place, `a MAP cannot hold a place on the world map`)
			return to
		}
	case spec.Map.Set:
		to.number = ex.mapNumber(spec.Map)
	}
	switch {
	case spec.At.Set && spec.Map.Set && spec.Level.Absent():
		ex.problems.Addf(field.Place, `in a MAP, "at" on another map needs a "level"`)
	case spec.At.Set:
		to.location = locate(hexOf(spec.At), ex.levelNumber(spec.Level, level, spec.Map.Absent()), ex.facing(spec.Facing))
	case spec.At.Absent() && (spec.Map.Absent() || spec.Level.Set || spec.Facing.Set):
		ex.problems.Addf(field.Place, `this "to" needs "at", the hex to arrive on`)
	}
	return to
}

func (ex *exporter) mapNumber(name text) int32 {
	key, file := stem(name.Value), yamldoc.Fold(name.Value)
	if strings.HasSuffix(file, ".yaml") || strings.HasSuffix(file, ".yml") {
		ex.problems.Addf(name.Place, "a MAP cannot lead to the YAML map %s; name a MAP file", yamldoc.Quote(name.Value))
	}
	if listed, known := ex.mapNumbers[key]; known {
		return ex.word(listed)
	}
	number, numbered := numberedMap(key)
	if !numbered {
		ex.problems.Addf(name.Place, "the map %s has no number; add its section of maps.txt to `map_numbers`, or write %sN.map", yamldoc.Quote(name.Value), numberedPrefix)
		return 1
	}
	return number
}

// complete gives a record its contents, its script, and the leftovers under id.
func (ex *exporter) complete(stack *fomap.Stack, id string, contents []stackSpec, own table, depth int) {
	rest := ex.leftovers[id]
	stack.Capacity = usualCapacity(len(contents))
	// The words of a prototype that the line no longer names are stale.
	var stale []string
	for _, entry := range rest {
		if strings.HasPrefix(entry.Key, extraPrefix) {
			stale = append(stale, entry.Key)
		}
	}
	kept := leftover{Stack: *stack}
	ex.set(kept.words(), rest, stale...)
	*stack = kept.Stack
	stack.Flags ^= kept.flipped
	if int(stack.Capacity) < len(contents) {
		stack.Capacity = usualCapacity(len(contents))
	}
	if len(contents) == 0 && ex.filled[id] {
		stack.Capacity, stack.Pointer = 0, 0
	}
	ex.attachScript(&stack.Object, find(own, "script"), find(rest, "script_copy").Set)
	inside := namer{}
	for _, spec := range contents {
		if depth == fomap.MaxDepth {
			ex.problems.Addf(spec.Proto.Place, `a MAP cannot hold "contents" more than %d deep`, fomap.MaxDepth)
		} else if p := ex.proto(spec.Proto); p != nil {
			stack.Inventory = append(stack.Inventory, ex.stack(spec, p, id+"/"+inside.unique(p.key, "."), depth+1))
		}
	}
}

func (ex *exporter) stack(spec stackSpec, p *prototype, id string, depth int) fomap.Stack {
	own, count := p.look, int32(spec.Count.Or(1))
	ex.tune(&own, p, spec.Fallout, nil, "script")
	stack := p.buildCarried(own, count)
	if ex.leftovers[id] == nil {
		if stack.ID = ex.serials.next(); p.class.of != pro.Item {
			ex.problems.Addf(spec.Proto.Place, `a MAP cannot hold %s in "contents"; it is not an item`, yamldoc.Quote(p.key))
		}
	}
	if ex.complete(&stack, id, spec.Contents, spec.Fallout, depth); count != 0 {
		stack.Count = count
	}
	return stack
}
