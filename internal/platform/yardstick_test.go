//go:build cgo

package platform

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/internal/soft/listtest"
)

// A yardstick that left work out would flatter SDL, and one that drew more would flatter us.
func TestTheYardstickDrawsWhatSoftDoes(t *testing.T) {
	list := listtest.Town(1, false)
	for i := range list.Commands {
		list.Commands[i].Field = nil
	}
	y, err := NewYardstick(list.Size)
	if err != nil {
		t.Fatal(err)
	}
	defer y.Close()
	if _, err := y.Draw(list); err != nil {
		t.Fatal(err)
	}
	got := &image.RGBA{Pix: y.surface.Pixels(), Stride: int(y.surface.Pitch), Rect: y.surface.Bounds()}
	for alpha := 3; alpha < len(got.Pix); alpha += 4 {
		got.Pix[alpha] = 0xFF
	}
	want := image.NewRGBA(got.Rect)
	soft.NewBGRA().Render(list, want)
	if err := listtest.Compare(got, want, 8); err != nil {
		t.Error(err)
	}
}
