// Package saves keeps saved games in a folder. Each is one versioned,
// checksummed file of named sections, whose meaning is the caller's.
//
// A save is replaced atomically and durably, and the one before it is kept, so
// neither a crash nor a full disk costs a save that could be loaded. The format
// is in docs/saves.md.
//
// A file is at most 256 MiB, and its header (the name, the info and the names of
// the sections) at most 1 MiB. Checksums find accidents, not tampering. Two
// writers of one slot cannot damage it, but the later one wins.
package saves

import (
	"errors"
	"time"
)

var (
	// ErrDamaged is wrapped by the error for a file that is cut short, altered or no save at all.
	ErrDamaged = errors.New("the save is damaged")
	// ErrNewer is wrapped by the error for a file of a later format, or of a later [Store.Version].
	ErrNewer = errors.New("the save was made by a newer version")
)

// Header is what a list of saves shows. Its texts are kept as UTF-8, with U+FFFD for any other byte.
type Header struct {
	// Name is what the player calls the save.
	Name string
	Time time.Time
	// Version is the [Store.Version] that wrote the save. [Store.Write] ignores it.
	Version int
	// Info holds short texts, such as the place.
	Info map[string]string
}

// Save is the whole of a saved game.
type Save struct {
	Header
	// Sections have names in UTF-8.
	Sections map[string][]byte
}

// Store is a folder of saves, which is made when the first is written.
type Store struct {
	Dir string
	// Version is that of the sections' contents. Saves of a later one are refused.
	Version int
}
