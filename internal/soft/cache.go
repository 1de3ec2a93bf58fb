package soft

import (
	"math/bits"
	"unsafe"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/prefetch"
)

const (
	// sheetBudget is how many bytes of sheets are kept, unless one frame needs more.
	sheetBudget = 48 << 20
	// sheetLife is how many frames an unused sheet is sure to be kept while there is room.
	sheetLife = 1024
)

// sheetCache keeps the sheets of the images that were drawn lately. It is a table of our own
// because a frame looks up thousands, and the memory of a map's entry cannot be asked for ahead.
type sheetCache struct {
	order channelOrder
	// slots has a power of two entries, at most half of them in use. spare is as long, and empty.
	slots, spare []slot
	count        int
	// limit is the budget, or more while frames need more, so that not every frame looks for sheets to drop.
	bytes, budget, limit int
	frame                int
}

type slot struct {
	image    *assets.Image
	sheet    *sheet
	lastUsed int
	// plain says that the sheet has only opaque pixels that do not cycle.
	plain bool
}

func newSheetCache(order channelOrder, budget int) sheetCache {
	const firstSlots = 256
	return sheetCache{order: order, budget: budget, limit: budget, slots: make([]slot, firstSlots), spare: make([]slot, firstSlots)}
}

// hashOf scatters addresses over a table whose length is a power of two. The heap's objects do not move.
func hashOf[T any](p *T, length int) int {
	return int(uint64(uintptr(unsafe.Pointer(p))) * 0x9E3779B97F4A7C15 >> (64 - bits.TrailingZeros(uint(length))))
}

// expect says that an image will soon be looked up.
func (c *sheetCache) expect(m *assets.Image) { prefetch.Value(&c.slots[hashOf(m, len(c.slots))]) }

// find returns an image's slot, or the empty one where it belongs.
func (c *sheetCache) find(m *assets.Image) *slot {
	for i := hashOf(m, len(c.slots)); ; i = (i + 1) & (len(c.slots) - 1) {
		if s := &c.slots[i]; s.image == m || s.image == nil {
			return s
		}
	}
}

// get returns an image's slot, which is valid until the next call.
func (c *sheetCache) get(m *assets.Image) *slot {
	s := c.find(m)
	if s.image == nil {
		if 2*c.count >= len(c.slots) {
			c.spare = make([]slot, 2*len(c.slots))
			c.dropOlderThan(c.frame)
			c.spare, s = make([]slot, len(c.slots)), c.find(m)
		}
		made := newSheet(m, c.order)
		*s = slot{image: m, sheet: made, plain: made.cycling == nil && !made.still.translucent}
		c.count, c.bytes = c.count+1, c.bytes+made.bytes
	}
	s.lastUsed = c.frame
	return s
}

// endFrame drops stale sheets, and over the limit ever fresher ones, but never this frame's.
func (c *sheetCache) endFrame() {
	if c.frame%sheetLife == 0 || c.bytes > c.limit {
		room := c.budget / 8
		c.dropOlderThan(sheetLife)
		for age := sheetLife; age > 0 && c.bytes > c.budget-room; {
			age /= 4
			c.dropOlderThan(age)
		}
		c.limit = max(c.budget, c.bytes+room)
	}
	c.frame++
}

// dropOlderThan moves the other sheets to the spare table, which takes over.
func (c *sheetCache) dropOlderThan(age int) {
	c.slots, c.spare = c.spare, c.slots
	for _, s := range c.spare {
		switch {
		case s.image == nil:
		case c.frame-s.lastUsed > age:
			c.count, c.bytes = c.count-1, c.bytes-s.sheet.bytes
		default:
			*c.find(s.image) = s
		}
	}
	clear(c.spare)
}
