package items

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/tools/forge/internal/kittest"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// solids returns the bounds and the number of a picture's opaque pixels.
func solids(picture *sprite.Picture) (bounds image.Rectangle, count int) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.At(x, y).A == 255 {
				bounds, count = bounds.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return bounds, count
}

func TestDroppedItemsCanBeFoundOnTheirHex(t *testing.T) {
	for _, it := range catalogue() {
		bounds, count := solids(it.dropped())
		if max(bounds.Dx(), bounds.Dy()) < 10 || count < 40 {
			t.Errorf("%s is %v with %d pixels, too small to click", it.name, bounds.Size(), count)
		}
		if !(image.Point{}).In(bounds.Inset(-3)) {
			t.Errorf("%s lies at %v, off its hex's centre", it.name, bounds)
		}
	}
}

func TestIconsFillTheirFramesAndCastNoShadow(t *testing.T) {
	for _, it := range catalogue() {
		icon := it.icon()
		spare := it.pose.frame.Sub(icon.Rect.Size())
		if least := min(spare.X, spare.Y); least < 0 || least > 10 {
			t.Errorf("%s is %v in a frame of %v", it.name, icon.Rect.Size(), it.pose.frame)
		}
		if bounds, _ := solids(icon); bounds != icon.Rect {
			t.Errorf("%s is not trimmed: %v in %v", it.name, bounds, icon.Rect)
		}
		if slices.ContainsFunc(icon.Pix, func(p sprite.Pixel) bool { return p.A != 0 && p.A != 255 }) {
			t.Errorf("%s has a shadow", it.name)
		}
	}
}

func TestRenderingRepeats(t *testing.T) {
	it := catalogue()[0]
	if first, second := it.icon(), it.icon(); !slices.Equal(first.Pix, second.Pix) {
		t.Errorf("two pictures of %s differ", it.name)
	}
}

func TestEverySpriteIsInTheKitAndInAPrototype(t *testing.T) {
	prototypes := kittest.Read(t, "protos/items.yaml")
	for _, a := range Assets() {
		path := "kit/" + a.Name + ".frm"
		if _, err := fs.Stat(base.FS(), path); err != nil {
			t.Error(err)
		}
		if !strings.Contains(string(prototypes), path) {
			t.Errorf("no prototype names %s", path)
		}
	}
}

func TestWordsReadLeftToRightAndTopDown(t *testing.T) {
	inked := word("LF", 0, 0, 1)
	var got strings.Builder
	for z := 2.0; z >= -2; z-- {
		for x := -3.0; x <= 3; x++ {
			char := "."
			if inked(x, z) {
				char = "#"
			}
			got.WriteString(char)
		}
		got.WriteString(" ")
	}
	if want := "#...### #...#.. #...##. #...#.. ###.#.. "; got.String() != want {
		t.Errorf("LF is drawn as %q, want %q", got.String(), want)
	}
}
