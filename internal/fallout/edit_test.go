package fallout

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/fomap"
)

func install() fstest.MapFS {
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"text/english/game/pro_item.msg": "{100}{}{Chest}{300}{}{Gun}",
		"text/english/game/pro_scen.msg": "{200}{}{Door}{201}{}{It creaks.}{300}{}{Stairs}",
		"text/english/game/pro_wall.msg": "{100}{}{Wall}",
		"text/english/game/pro_misc.msg": "{1600}{}{Way out}",
		"art/tiles/tiles.lst":            "none.frm\nnone.frm\nsand.frm\nmud.frm\n",
		"scripts/scripts.lst":            "gate.int\ntrap.int\n",
		"data/maps.txt":                  "[Map 001]\nmap_name=yard\n[Map 002]\nmap_name=Pit\n[Map 003]\nmap_name=hill\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

func emptySquares() *[fomap.Squares]int32 {
	return (*[fomap.Squares]int32)(slices.Repeat([]int32{0x10001}, fomap.Squares))
}

// The objects of the yard.
const theWall, theDoor, theChest, theStairs, theExit = 0, 1, 2, 3, 4

func yard() *fomap.File {
	gun := fomap.Object{ID: 9, PID: 3, Hex: -1, SID: -1, Script: -1, CombatID: -1, Flags: flatFlag, Extra: []int32{6, 29}}
	objects := []fomap.Object{
		{PID: 0x03000001, Flags: litFlag, LightRadius: 2, LightIntensity: 40000},
		{PID: 0x02000002, Extra: []int32{0}},
		{PID: 1, Capacity: 10, Pointer: 77, Inventory: []fomap.Stack{{Count: 1, Object: gun}}},
		{PID: 0x02000003, Extra: []int32{5000, -1}},
		{PID: 0x05000010, Extra: []int32{2, 404, 1, 3}},
	}
	for i := range objects {
		o := &objects[i]
		o.ID, o.Hex, o.ScreenX, o.SID, o.Script, o.CombatID = int32(i+1), int32(10*(i+1)), 123, -1, -1, -1
	}
	objects[theDoor].SID, objects[theDoor].Script = 3<<24, 0
	f := &fomap.File{Version: 20, Name: [16]byte{'Y', 0, 'x'}, StartHex: 201}
	f.Scripts[itemList].Slots = []fomap.Slot{usualSlot(3<<24, 0, 2)}
	f.Elevations[0] = fomap.Elevation{Squares: emptySquares(), Objects: objects}
	copy(f.Elevations[0].Squares[:], []int32{0x10002, 0x10003})
	return f
}

func yardYAML(t testing.TB) string {
	t.Helper()
	text, err := Import("YARD.MAP", encode(t, yard()), install())
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// edit replaces the first match of a pattern in the yard.
func edit(t *testing.T, pattern, replacement string) string {
	t.Helper()
	text, find := yardYAML(t), regexp.MustCompile(pattern)
	at := find.FindStringSubmatchIndex(text)
	if at == nil {
		t.Fatalf("no %q in\n%s", pattern, text)
	}
	return text[:at[0]] + string(find.ExpandString(nil, replacement, text, at)) + text[at[1]:]
}

func TestAnEditChangesOnlyItself(t *testing.T) {
	type objects = []fomap.Object
	for name, test := range map[string]struct {
		pattern, replacement string
		change               func(*fomap.File, objects)
	}{
		"move": {`\[10, 0\]`, "[25, 0]", func(_ *fomap.File, o objects) { o[0].Hex = 25; o[0], o[1] = o[1], o[0] }},
		"turn": {`id: o1,`, "$0 facing: sw,", func(_ *fomap.File, o objects) { o[theWall].Rotation = 3 }},
		"remove": {`.*id: o2,.*\n`, "", func(f *fomap.File, o objects) {
			f.Elevations[0].Objects, f.Scripts[itemList].Slots = slices.Delete(o, theDoor, theDoor+1), nil
		}},
		"copy": {`(.*)id: o2, (.*\n)`, "$0$1$2", func(f *fomap.File, o objects) {
			added := o[theDoor]
			added.ID, added.ScreenX, added.SID = 6, 0, 3<<24+1
			f.Elevations[0].Objects = slices.Insert(o, theDoor+1, added)
			f.Scripts[itemList].Slots = append(f.Scripts[itemList].Slots, usualSlot(added.SID, 0, 6))
		}},
		"add on a new level": {`\n# What only`, "  - objects: [{proto: Door, at: [1, 1]}]\n$0", func(f *fomap.File, _ objects) {
			added := fomap.Object{ID: 6, PID: 0x02000002, Hex: 201, Elevation: 1, SID: -1, Script: -1, CombatID: -1, Extra: []int32{0}}
			f.Elevations[1] = fomap.Elevation{Squares: emptySquares(), Objects: objects{added}}
		}},
		"no script": {`, fallout: \{script: gate\}`, "", func(f *fomap.File, o objects) {
			o[theDoor].SID, o[theDoor].Script, f.Scripts[itemList].Slots = -1, -1, nil
		}},
		"script": {`script: gate`, "script: 1", func(f *fomap.File, o objects) {
			o[theDoor].Script, tail(f.Scripts[itemList].Slots[0])[scriptWord] = 1, 1
		}},
		"tile":      {`acad`, "adad", func(f *fomap.File, _ objects) { f.Elevations[0].Squares[0] = 0x10003 }},
		"area":      {`floors:\n`, "$0      - {ground: sand, at: [4, 2], size: [2, 2]}\n", func(f *fomap.File, _ objects) { f.Elevations[0].Squares[102] = 0x10002 }},
		"blocks":    {`id: o1,`, "$0 blocks: false,", func(_ *fomap.File, o objects) { o[theWall].Flags |= walkThroughFlag }},
		"prototype": {`name: Wall,`, "$0 flat: true,", func(_ *fomap.File, o objects) { o[theWall].Flags |= flatFlag }},
		"hidden":    {`id: o1,`, "$0 hidden: true,", func(_ *fomap.File, o objects) { o[theWall].Flags |= hiddenFlag }},
		"radius":    {`radius: 2`, "radius: 5", func(_ *fomap.File, o objects) { o[theWall].LightRadius = 5 }},
		"no light": {`id: o1,`, "$0 light: {radius: 0, intensity: 0}, fallout: {flags: 0},", func(_ *fomap.File, o objects) {
			o[theWall].Flags, o[theWall].LightRadius = 0, 0
		}},
		"light": {`id: o2,`, "$0 light: 3,", func(_ *fomap.File, o objects) {
			o[theDoor].Flags, o[theDoor].LightRadius, o[theDoor].LightIntensity = litFlag, 3, fullLight
		}},
		"lock door":  {`id: o2,`, "$0 locked: true,", func(_ *fomap.File, o objects) { o[theDoor].Extra[0] = lockedBit }},
		"lock chest": {`id: o3,`, "$0 locked: true,", func(_ *fomap.File, o objects) { o[theChest].State = lockedBit }},
		"open": {`id: o2,`, "$0 open: true,", func(_ *fomap.File, o objects) {
			o[theDoor].Extra[0], o[theDoor].Frame, o[theDoor].Flags = openBit, 1, throughFlags
		}},
		"open with art": {`type: door(.*\n(?s:.*)id: o2,)`, "type: door, open_frame: 5, open_x: 11${1} open: true,", func(_ *fomap.File, o objects) {
			o[theDoor].Extra[0], o[theDoor].Frame, o[theDoor].OffsetX, o[theDoor].Flags = openBit, 5, 11, throughFlags
		}},
		"count":  {`proto: gun`, "$0, count: 4", func(_ *fomap.File, o objects) { o[theChest].Inventory[0].Count = 4 }},
		"rounds": {`proto: gun`, "$0, fallout: {rounds: 2}", func(_ *fomap.File, o objects) { o[theChest].Inventory[0].Extra[0] = 2 }},
		"empty": {`, contents: .*\]`, "", func(_ *fomap.File, o objects) {
			o[theChest].Inventory, o[theChest].Capacity, o[theChest].Pointer = nil, 0, 0
		}},
		"fill": {`\{proto: gun\}`, "$0, gun", func(_ *fomap.File, o objects) {
			added := o[theChest].Inventory[0]
			added.ID = 6
			o[theChest].Inventory = append(o[theChest].Inventory, added)
		}},
		"stairs": {`at: \[0, 25\]`, "at: [1, 25]", func(_ *fomap.File, o objects) { o[theStairs].Extra[0]++ }},
		"exit":   {`maps/pit.map`, "HILL.MAP", func(_ *fomap.File, o objects) { o[theExit].Extra[0] = 3 }},
		"start":  {`start: .*`, "start: {at: [3, 0], facing: e}", func(f *fomap.File, _ objects) { f.StartHex, f.StartRotation = 3, 1 }},
		"name":   {`name: "Y"`, "name: NEW.MAP", func(f *fomap.File, _ objects) { copy(f.Name[:], "NEW.MAP") }},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Export("yard.yaml", strings.NewReader(edit(t, test.pattern, test.replacement)))
			if err != nil {
				t.Fatal(err)
			}
			want := yard()
			test.change(want, want.Elevations[0].Objects)
			if decoded, err := fomap.Decode(bytes.NewReader(got), nil); err != nil || !bytes.Equal(got, encode(t, want)) {
				t.Errorf("error %v\n got %+v\nwant %+v", err, decoded, want)
			}
		})
	}
}

func TestWhatAMAPCannotHoldIsRefused(t *testing.T) {
	for _, test := range []struct{ pattern, replacement, want string }{
		{`    floors:`, "    rooms: []\n$0", `cannot hold a level's "rooms"`},
		{`format: 1`, "prefabs: {}\n$0", `cannot hold a map's "prefabs"`},
		{`start: \{`, "${0}hour: 3, ", `cannot hold a start's "hour"`},
		{`id: o1,`, "$0 dialogue: hello,", `an object's own "dialogue"`},
		{`proto: wall`, "proto: barrel", `cannot hold the prototype "barrel"`},
		{`levels:`, "levels: [{}, {}, {}, {}]\nrest:", "a fourth level"},
		{`\[200, 200\]`, "[40, 40]", `another "size"`},
		{`name: Door`, "name: Gate", `a changed "name" of "door"`},
		{`It creaks`, "It sticks", `a changed "description"`},
		{`kind: door`, "kind: item", `a changed "kind"`},
		{`sand.frm`, "snow.frm", `a changed "art"`},
		{`id: o1,`, "$0 name: Bob,", `an object's own "name"`},
		{`id: o1,`, "$0 locked: true,", "only doors and containers"},
		{`id: o1,`, "$0 to: {at: [1, 1]},", "only exit grids, stairs and ladders"},
		{`id: o1,`, "$0 light: {radius: 1, flicker: true},", `a light's "flicker"`},
		{`id: o3,`, "$0 blocks: true,", "only critters, scenery and walls block"},
		{`name: Gun,`, "$0 blocks: true,", `this "blocks" for "gun"; only critters`},
		{`id: o1,`, "$0 fallout: {flags: 0},", `to put the light out`},
		{`id: o3,`, "id: o1,", "also on line"},
		{`proto: gun`, "proto: wall", "not an item"},
		{`pit.map`, "moon.map", "has no number"},
		{`script: gate`, "script: gait", `did you mean "gate"`},
		{`- at: \[0, 0\]`, "- at: [1, 0]", "part of a tile"},
		{`acad`, "aczz", "not in the legend"},
	} {
		before := yardYAML(t)[:regexp.MustCompile(test.pattern).FindStringIndex(yardYAML(t))[0]]
		want := fmt.Sprintf(`yard.yaml:%d:\d+: .*%s`, strings.Count(before, "\n")+1, regexp.QuoteMeta(test.want))
		if _, err := Export("yard.yaml", strings.NewReader(edit(t, test.pattern, test.replacement))); !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
			t.Errorf("%q gave %v, want %s", test.replacement, err, want)
		}
	}
}
