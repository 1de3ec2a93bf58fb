package saves

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const (
	extension         = ".fiosave"
	previousExtension = ".previous"
	longestStem       = 40
)

// Slot is a place for a save and the one before it. Slots can be compared.
type Slot struct {
	stem     string
	previous bool
}

// Named returns the slot for a name. Any text will do, and different texts have
// different slots, even on a disk that ignores letter case.
func Named(name string) Slot {
	plain := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '_' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	plain = strings.Trim(plain[:min(len(plain), longestStem)], "-")
	if plain == name && name != "" && !isDevice(name) {
		return Slot{stem: name}
	}
	sum := sha256.Sum256([]byte(name))
	return Slot{stem: fmt.Sprintf("%s+%x", plain, sum[:8])}
}

// isDevice reports whether Windows keeps a name for a device, whatever its extension.
func isDevice(name string) bool {
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(name, "0123456789"))
}

// Previous returns where to read the save that the slot's last one replaced.
func (s Slot) Previous() Slot { return Slot{stem: s.stem, previous: true} }

// String returns the name of the slot's file.
func (s Slot) String() string {
	if s.previous {
		return s.stem + extension + previousExtension
	}
	return s.stem + extension
}

func (s Store) path(slot Slot) string { return filepath.Join(s.Dir, slot.String()) }
