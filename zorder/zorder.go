// Package zorder makes the integer that a frame's drawing calls are sorted on.
//
// A [Key] has three parts. The [Band] keeps the world, the interface and what
// lies over them apart. The slot is a node's place in the walk of its band, so
// a subtree is one unbroken run. The offset orders the calls of one node, and
// is the only part that a drawing call chooses.
package zorder

import (
	"fmt"
	"strings"
)

// Band is a group of slots that never mixes with another.
type Band uint8

// The bands, back to front.
const (
	World Band = iota
	HUD
	Overlay
	Debug
)

const (
	// Bands is the number of bands.
	Bands = int(Debug) + 1
	// SlotsPerBand is how many nodes a band holds in one frame.
	SlotsPerBand = 1 << (bandShift - slotShift)
	// MinOffset is the lowest offset inside a slot.
	MinOffset = -512
	// MaxOffset is the highest.
	MaxOffset = 511
	// KeyBits is the width of a key: every key is below 1<<KeyBits.
	KeyBits = 42

	slotShift = 10
	bandShift = 40
)

func bandNames() [Bands]string { return [...]string{"world", "hud", "overlay", "debug"} }

// String returns the band's name.
func (b Band) String() string {
	if int(b) >= Bands {
		return fmt.Sprintf("band(%d)", uint8(b))
	}
	return bandNames()[b]
}

// Check returns an error that lists the bands unless b is one of them.
func (b Band) Check() error {
	if int(b) >= Bands {
		return unknownBand(fmt.Sprint(uint8(b)))
	}
	return nil
}

// ParseBand returns the band with the given name.
func ParseBand(name string) (Band, error) {
	for band, known := range bandNames() {
		if name == known {
			return Band(band), nil
		}
	}
	return 0, unknownBand(fmt.Sprintf("%q", name))
}

func unknownBand(shown string) error {
	names := bandNames()
	return fmt.Errorf("unknown band %s: the bands are %s", shown, strings.Join(names[:], ", "))
}

// Key orders drawing calls: the lower is drawn first.
type Key uint64

// NewKey returns band×2^40 + slot×1024 + 512 + offset.
func NewKey(band Band, slot, offset int) (Key, error) {
	switch {
	case int(band) >= Bands:
		return 0, band.Check()
	case slot < 0:
		return 0, fmt.Errorf("slot %d is negative", slot)
	case slot >= SlotsPerBand:
		return 0, fmt.Errorf("band %s is full: it holds %d nodes", band, SlotsPerBand)
	case offset < MinOffset || offset > MaxOffset:
		return 0, fmt.Errorf("offset %d is out of range: it must be from %d to %d", offset, MinOffset, MaxOffset)
	}
	return Key(band)<<bandShift | Key(slot)<<slotShift | Key(offset-MinOffset), nil
}

// Band returns the key's band.
func (k Key) Band() Band { return Band(k >> bandShift) }

// Slot returns the key's slot in its band.
func (k Key) Slot() int { return int(k >> slotShift % SlotsPerBand) }

// Offset returns the key's offset in its slot.
func (k Key) Offset() int { return int(k%(1<<slotShift)) + MinOffset }
