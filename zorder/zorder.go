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
	// MinOffset is the lowest offset inside a slot.
	MinOffset = -512
	// MaxOffset is the highest.
	MaxOffset = 511

	slotShift    = 10
	bandShift    = 40
	slotsPerBand = 1 << (bandShift - slotShift)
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
		names := bandNames()
		return fmt.Errorf("unknown band %d: the bands are %s", uint8(b), strings.Join(names[:], ", "))
	}
	return nil
}

// Key orders drawing calls: the lower is drawn first. Every key is below 2^42.
type Key uint64

// NewKey returns band×2^40 + slot×1024 + 512 + offset.
func NewKey(band Band, slot, offset int) (Key, error) {
	switch {
	case int(band) >= Bands:
		return 0, band.Check()
	case slot < 0:
		return 0, fmt.Errorf("slot %d is negative", slot)
	case slot >= slotsPerBand:
		return 0, fmt.Errorf("band %s is full: it holds %d nodes", band, slotsPerBand)
	case offset < MinOffset || offset > MaxOffset:
		return 0, fmt.Errorf("offset %d is out of range: it must be from %d to %d", offset, MinOffset, MaxOffset)
	}
	return Key(band)<<bandShift | Key(slot)<<slotShift | Key(offset-MinOffset), nil
}

// Band returns the key's band.
func (k Key) Band() Band { return Band(k >> bandShift) }

// Slot returns the key's slot in its band.
func (k Key) Slot() int { return int(k >> slotShift % slotsPerBand) }

// Offset returns the key's offset in its slot.
func (k Key) Offset() int { return int(k%(1<<slotShift)) + MinOffset }
