package fallout

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
)

// word is a number of a record, under the name that the YAML gives it. Import
// writes the words that differ from what export would assume, and export sets them.
type word struct {
	name  string
	value *int32
}

// flagsKey is written in hexadecimal.
const flagsKey = "flags"

// words lists what the `fallout` of a prototype or an object says of a look.
func (l *look) words(c class) []word {
	words := []word{{flagsKey, &l.flags}}
	for i, name := range c.extra {
		if name != "" {
			words = append(words, word{name, &l.extra[i]})
		}
	}
	return words
}

func (p *prototype) openWords() []word {
	return []word{{"open_frame", &p.openFrame}, {"open_x", &p.openShift[0]}, {"open_y", &p.openShift[1]}}
}

// leftover is what a line does not say of its record.
type leftover struct {
	fomap.Stack
	// flipped is the flags that differ, so that it cannot undo an edit of the others.
	flipped int32
}

func (l *leftover) words() []word {
	words := []word{
		{"id", &l.ID}, {"screen_x", &l.ScreenX}, {"screen_y", &l.ScreenY}, {"sid", &l.SID}, {"script_copy", &l.Script},
		{"hex", &l.Hex}, {"elevation", &l.Elevation}, {"rotation", &l.Rotation}, {"frame", &l.Frame},
		{"offset_x", &l.OffsetX}, {"offset_y", &l.OffsetY}, {"flipped", &l.flipped},
		{"light_radius", &l.LightRadius}, {"light_intensity", &l.LightIntensity}, {"combat_id", &l.CombatID},
		{"outline", &l.Outline}, {"capacity", &l.Capacity}, {"pointer", &l.Pointer}, {"state", &l.State}, {"count", &l.Count},
	}
	for i := range l.Extra {
		words = append(words, word{extraPrefix + strconv.Itoa(i), &l.Extra[i]})
	}
	return words
}

const extraPrefix = "extra_"

// usualCapacity is the room that the game makes for an inventory.
func usualCapacity(count int) int32 { return int32(count+9) / 10 * 10 }

func headerWords(f *fomap.File) []word {
	return []word{
		{"number", &f.Number}, {flagsKey, &f.Flags}, {"darkness", &f.Darkness}, {"time", &f.Time},
		{"no_script", &f.Script}, {"no_globals", &f.NoGlobals}, {"no_locals", &f.NoLocals},
		{"start_hex", &f.StartHex}, {"start_level", &f.StartElevation}, {"start_facing", &f.StartRotation},
	}
}

func usualHeader(start location, script int32) *fomap.File {
	return &fomap.File{Number: -1, Darkness: 1, Script: script, StartHex: start.hex, StartElevation: start.level, StartRotation: start.facing}
}

// startOf returns the nearest start to the header's that a map can have.
func startOf(f *fomap.File) location {
	return locate(clamp(f.StartHex, 0, fomap.Side*fomap.Side-1), clamp(f.StartElevation, 0, fomap.Elevations-1), clamp(f.StartRotation, 0, 5))
}

// The script lists that are treated apart.
const spatialList, itemList, critterList = 1, 3, 4

// Places in a slot: from its start if it is spatial, and then in the tail that every slot has.
const (
	locationWord          = 2
	tailWords             = 14
	scriptWord, ownerWord = 1, 3
)

func tail(slot fomap.Slot) []int32 { return slot[len(slot)-tailWords:] }

func usualSlot(sid, script, owner int32) fomap.Slot {
	const link, firstLocal, skill = 1, 4, 9
	slot := fomap.NewSlot(sid)
	rest := tail(slot)
	slot[link], rest[scriptWord], rest[ownerWord], rest[firstLocal], rest[skill] = -1, script, owner, -1, -1
	return slot
}

func slotWords(slot fomap.Slot) []word {
	names := [][]string{{"link"}, {"link", "time"}, {"link", "location", "radius"}}[len(slot)-tailWords-2]
	names = append(names, flagsKey, "", "pointer", "owner", "first_local", "locals", "result", "action", "parameter", "skill", "override", "unknown", "margin", "last")
	var words []word
	for i, name := range names {
		if name != "" {
			words = append(words, word{name, &slot[i+1]})
		}
	}
	return words
}

// parseWord reads a decimal number, or a hexadecimal one after 0x.
func parseWord(text string) (int32, bool) {
	if digits, ok := strings.CutPrefix(strings.ToLower(text), "0x"); ok {
		n, err := strconv.ParseUint(digits, 16, 32)
		return int32(n), err == nil
	}
	n, err := strconv.ParseInt(text, 10, 32)
	return int32(n), err == nil
}

// serialOf returns the number in an id such as o25, or o25.2 for the second object that has it.
func serialOf(id string) (int32, bool) {
	rest, ok := strings.CutPrefix(id, "o")
	digits, _, _ := strings.Cut(rest, ".")
	n, err := strconv.ParseInt(digits, 10, 32)
	return int32(n), ok && err == nil
}

// namer tells apart things that would have one name.
type namer map[string]int

func (n namer) unique(name, separator string) string {
	chosen := name
	for n[chosen] > 0 {
		n[name]++
		chosen = name + separator + strconv.Itoa(n[name])
	}
	n[chosen]++
	return chosen
}

// seal is a short checksum of a label. Labels come from outside the MAP, and
// seals let export notice one being edited without the install at hand.
func seal(label string) string {
	return fmt.Sprintf("%04x", uint16(crc32.ChecksumIEEE([]byte(tidy(label)))))
}

func tidy(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "\uFFFD")), " ")
}
