package pro

import "fmt"

// Type is the sort of thing that a [PID] or a [FID] names.
type Type uint8

// The types of prototypes. Art has five more, which only the interface uses.
const (
	Item Type = iota
	Critter
	Scenery
	Wall
	Tile
	Misc
)

// Dir returns the type's folder under art/ and proto/, or "" for an unknown type.
func (t Type) Dir() string {
	dirs := [...]string{"items", "critters", "scenery", "walls", "tiles", "misc", "intrface", "inven", "heads", "backgrnd", "skilldex"}
	if int(t) >= len(dirs) {
		return ""
	}
	return dirs[t]
}

// PID names a prototype.
type PID int32

// Type returns what sort of prototype it is.
func (p PID) Type() Type { return Type(uint32(p) >> 24) }

// Number returns the line, counted from 1, of proto/DIR/DIR.lst that names the file.
func (p PID) Number() int { return int(p & 0xFFFFFF) }

// IsExit reports whether the prototype is one of the eight exit grids.
func (p PID) IsExit() bool { return 0x05000010 <= p && p <= 0x05000017 }

func (p PID) String() string { return fmt.Sprintf("0x%08X", uint32(p)) }

// FID names a piece of art.
type FID int32

// Type returns what sort of art it is.
func (f FID) Type() Type { return Type(f >> 24 & 0xF) }

// Index returns the line, counted from 0, of art/DIR/DIR.lst that names the file.
func (f FID) Index() int { return int(f & 0xFFF) }

func (f FID) animation() int { return int(f >> 16 & 0xFF) }

// UsesAlias reports whether a critter's art takes its stem from the line that its own line gives as an alias.
func (f FID) UsesAlias() bool {
	switch f.animation() {
	case 27, 29, 30, 33, 55, 57, 58, 64:
		return true
	}
	return false
}

// Suffix returns what follows a critter's stem in the name of its art, such as
// "aa.frm", or "" if the weapon and the animation do not go together.
func (f FID) Suffix() string {
	code, split := f.letters(), int(f>>28&7)
	switch {
	case code == "" || split > 6:
		return ""
	case split > 0:
		return fmt.Sprintf("%s.fr%d", code, split-1)
	}
	return code + ".frm"
}

func (f FID) letters() string {
	const knife, spear = 1, 4
	weapon, animation := int(f>>12&0xF), f.animation()
	armed := rune('c' + weapon)
	pair := func(first rune, second int) string { return string([]rune{first, rune('a' + second)}) }
	switch {
	case animation <= 1 && weapon > 0:
		return pair(armed, animation)
	case animation == 13 && weapon > 0:
		return pair(armed, 4)
	case animation == 18 && (weapon == knife || weapon == spear):
		return pair(armed, 12)
	case animation < 20:
		return pair('a', animation)
	case animation < 36:
		return pair('b', animation-20)
	case animation == 36:
		return "ch"
	case animation == 37:
		return "cj"
	case animation < 48 && weapon > 0:
		return pair(armed, animation-36)
	case animation >= 48 && animation < 64:
		return pair('r', animation-48)
	case animation == 64:
		return "na"
	}
	return ""
}
