package zorder_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/zorder"
)

func anyKey(t *rapid.T) (zorder.Key, []int) {
	band := rapid.IntRange(0, 3).Draw(t, "band")
	slot := rapid.IntRange(0, 1<<30-1).Draw(t, "slot")
	offset := rapid.IntRange(-512, 511).Draw(t, "offset")
	key, err := zorder.NewKey(zorder.Band(band), slot, offset)
	if err != nil {
		t.Fatal(err)
	}
	return key, []int{band, slot, offset}
}

func TestKeyFollowsTheFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key, parts := anyKey(t)
		if want := zorder.Key(parts[0])<<40 + zorder.Key(parts[1])*1024 + zorder.Key(512+parts[2]); key != want || key >= 1<<42 {
			t.Fatalf("key is %d, want %d", key, want)
		}
		if got := []int{int(key.Band()), key.Slot(), key.Offset()}; !slices.Equal(got, parts) {
			t.Fatalf("parts are %v, want %v", got, parts)
		}
	})
}

func TestKeysSortByBandThenSlotThenOffset(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, partsA := anyKey(t)
		b, partsB := anyKey(t)
		if (a < b) != (slices.Compare(partsA, partsB) < 0) {
			t.Fatalf("%v gives %d, and %v gives %d", partsA, a, partsB, b)
		}
	})
}

func TestNewKeySaysWhatIsWrong(t *testing.T) {
	for _, test := range []struct {
		band         zorder.Band
		slot, offset int
		want         string
	}{
		{4, 0, 0, "unknown band 4: the bands are world, hud, overlay, debug"},
		{zorder.World, -1, 0, "slot -1 is negative"},
		{zorder.HUD, 1 << 30, 0, "band hud is full"},
		{zorder.World, 0, 512, "offset 512 is out of range"},
		{zorder.World, 0, -513, "offset -513 is out of range"},
	} {
		if _, err := zorder.NewKey(test.band, test.slot, test.offset); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("error is %v, want %s", err, test.want)
		}
	}
}

func TestBandNames(t *testing.T) {
	for i, name := range []string{"world", "hud", "overlay", "debug"} {
		if band := zorder.Band(i); band.String() != name || band.Check() != nil {
			t.Errorf("%s is %v, %v", name, band, band.Check())
		}
	}
	if got := zorder.Band(4).String(); got != "band(4)" {
		t.Errorf("an unknown band is called %s", got)
	}
}
