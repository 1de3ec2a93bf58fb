package soft

import (
	"bytes"
	"testing"

	"github.com/fio-rpg/fio/assets"
)

func solidImage() *assets.Image {
	return &assets.Image{Width: 16, Height: 16, Pix: bytes.Repeat([]byte{0xFF}, 16*16*4)}
}

func TestSheetsStayWithinTheBudget(t *testing.T) {
	const budget = 50_000
	cache, steady := newSheetCache(rgba, budget), solidImage()
	first := cache.get(steady).sheet
	for frame := range 200 {
		cache.get(solidImage())
		if cache.get(steady).sheet != first {
			t.Fatalf("frame %d: an image in constant use was prepared again", frame)
		}
		if cache.endFrame(); cache.bytes > budget {
			t.Fatalf("frame %d: %d bytes kept, want at most %d", frame, cache.bytes, budget)
		}
	}
}

func TestUnusedSheetsAreDropped(t *testing.T) {
	cache := newSheetCache(rgba, sheetBudget)
	cache.get(solidImage())
	for range 2*sheetLife + 1 {
		cache.endFrame()
	}
	if cache.count != 0 || cache.bytes != 0 {
		t.Errorf("%d sheets of %d bytes are still kept", cache.count, cache.bytes)
	}
}
