package fallout

import (
	"slices"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
)

// class is a prototype's type and subtype, as far as they are known. The YAML calls it `type`.
type class struct {
	name string
	of   pro.Type
	// kind is how fio plays it.
	kind string
	// extra names the extra words. Those that a general key stands for, or that mean nothing, have no name.
	extra []string
	// blank is what the first extra words hold in a new object.
	blank []int32
}

// The classes that are treated apart.
const (
	container = "container"
	door      = "door"
	stairs    = "stairs"
	ladder    = "ladder"
	oldLadder = "old_ladder"
	exitGrid  = "exit"
	critter   = "critter"
)

// mostExtra is the length of a critter's extra words, and conditionWord is its condition among them.
const mostExtra, conditionWord = 10, 3

type classes []class

// allClasses lists, for each type and length, first the class that assumes least.
func allClasses() classes {
	return classes{
		{"item", pro.Item, "item", nil, nil},
		{container, pro.Item, "container", nil, nil},
		{"weapon", pro.Item, "item", []string{"rounds", "ammo"}, nil},
		{"counted_item", pro.Item, "item", []string{"amount"}, nil},
		{"ammo", pro.Item, "item", []string{"rounds"}, nil},
		{"misc_item", pro.Item, "item", []string{"charges"}, nil},
		{"key", pro.Item, "item", []string{"key_code"}, nil},
		{critter, pro.Critter, "person", []string{"", "", "action_points", "condition", "ai", "team", "", "hit_points", "radiation", "poison"}, []int32{6: -1}},
		{"scenery", pro.Scenery, "scenery", nil, nil},
		{door, pro.Scenery, "door", []string{""}, nil},
		{"passage", pro.Scenery, "scenery", []string{"first", "second"}, nil},
		{stairs, pro.Scenery, "scenery", []string{"", ""}, []int32{-1, 0}},
		{ladder, pro.Scenery, "scenery", []string{"", ""}, []int32{0, -1}},
		{oldLadder, pro.Scenery, "scenery", []string{""}, []int32{-1}},
		{"elevator", pro.Scenery, "scenery", []string{"elevator", "stop"}, nil},
		{"wall", pro.Wall, "wall", nil, nil},
		{"tile", pro.Tile, "decal", nil, nil},
		{"misc", pro.Misc, "effect", nil, nil},
		{exitGrid, pro.Misc, "exit", []string{"", "", "", ""}, []int32{worldMap, -1}},
	}
}

// fitting returns the classes that a PID can have in a version.
func (all classes) fitting(pid pro.PID, version int32) classes {
	return slices.DeleteFunc(slices.Clone(all), func(c class) bool {
		return c.of != pid.Type() || pid.IsExit() != (c.name == exitGrid) ||
			c.name == ladder && version == 19 || c.name == oldLadder && version != 19
	})
}

// classify chooses the class of objects that share a PID. file is their prototype, or nil.
func (all classes) classify(objects []*fomap.Object, file *pro.File, version int32) class {
	var likely []string
	switch of := objects[0].PID.Type(); {
	case file != nil && of == pro.Item:
		likely = []string{[]string{"item", container, "item", "weapon", "ammo", "misc_item", "key"}[file.Subtype]}
	case file != nil && of == pro.Scenery:
		likely = [][]string{{door}, {stairs}, {"elevator"}, {ladder, oldLadder}, {ladder, oldLadder}, {"scenery"}}[file.Subtype]
	default:
		for _, o := range objects {
			likely = append(likely, suggestedClass(o))
		}
	}
	choices := slices.DeleteFunc(all.fitting(objects[0].PID, version), func(c class) bool { return len(c.extra) != len(objects[0].Extra) })
	return choices[max(slices.IndexFunc(choices, func(c class) bool { return slices.Contains(likely, c.name) }), 0)]
}

// suggestedClass is what an object's own values say that it is, if anything. A
// wrong guess changes how the map plays and reads, but none of its bytes.
func suggestedClass(o *fomap.Object) string {
	const mostMaps = 1000
	isMap := func(word int32) bool { return worldMap <= word && word < mostMaps }
	isLocation := func(word int32) bool { return !isMap(word) && unpackLocation(word).placed }
	switch {
	case len(o.Extra) == 0 && (len(o.Inventory) > 0 || o.Frame > 0 || o.State&lockedBit != 0 || o.Hex > 0 && o.Flags&flatFlag == 0):
		return container
	case len(o.Extra) == 1 && isLocation(o.Extra[0]):
		return oldLadder
	case len(o.Extra) == 2 && isLocation(o.Extra[0]) && isMap(o.Extra[1]):
		return stairs
	case len(o.Extra) == 2 && isMap(o.Extra[0]) && isLocation(o.Extra[1]):
		return ladder
	}
	return ""
}
