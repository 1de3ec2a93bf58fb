package preview_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/preview"
)

func play(t *testing.T, sprite *frm.File, options preview.Options) *gif.GIF {
	t.Helper()
	palette, err := pal.New([]color.NRGBA{1: {R: 252, A: 255}})
	if err != nil {
		t.Fatal(err)
	}
	animation, err := preview.GIF(t.Context(), sprite, palette, options)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, animation); err != nil {
		t.Fatal(err)
	}
	if animation, err = gif.DecodeAll(&out); err != nil {
		t.Fatal(err)
	}
	return animation
}

func TestOffsetsAddUpAndDelaysDoNotDrift(t *testing.T) {
	step := frm.Frame{Width: 1, Height: 1, Offset: image.Pt(2, 0), Pix: []byte{1}}
	walk := &frm.File{FPS: 8, Runs: [6][]frm.Frame{{step, step, step, step}}}
	for inPlace, want := range map[bool][]int{false: {0, 2, 4, 6}, true: {0, 0, 0, 0}} {
		animation := play(t, walk, preview.Options{InPlace: inPlace})
		var got []int
		for _, picture := range animation.Image {
			got = append(got, bytes.IndexByte(picture.Pix, 1))
		}
		if !slices.Equal(got, want) || !slices.Equal(animation.Delay, []int{13, 12, 13, 12}) {
			t.Errorf("in place %t: got places %v and delays %v", inPlace, got, animation.Delay)
		}
	}
}

func TestDirectionsStandSideBySideWithTheirShifts(t *testing.T) {
	dot := &frm.File{Runs: [6][]frm.Frame{{{Width: 1, Height: 1, Pix: []byte{1}}}}, Shifts: [6]image.Point{3: {Y: 2}}}
	picture := play(t, dot, preview.Options{Directions: []int{0, 3}, Scale: 2}).Image[0]
	if picture.Rect.Size() != image.Pt(12, 6) || picture.ColorIndexAt(1, 1) != 1 || picture.ColorIndexAt(10, 4) != 1 {
		t.Errorf("got %v with %v", picture.Rect, picture.Pix)
	}
}

func TestAStillCyclesOnceRound(t *testing.T) {
	const fire = 238
	animation := play(t, &frm.File{Runs: [6][]frm.Frame{{{Width: 1, Height: 1, Pix: []byte{fire}}}}}, preview.Options{})
	colors := map[color.Color]bool{}
	for _, picture := range animation.Image {
		colors[picture.At(0, 0)] = true
	}
	if len(colors) != 5 || !slices.Equal(animation.Delay, []int{20, 20, 20, 20, 20}) {
		t.Errorf("got colours %v and delays %v", colors, animation.Delay)
	}
}
