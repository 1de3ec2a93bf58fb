package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/iso"
)

const (
	redIndex    = 1
	shadowIndex = 2
)

func shadowedPalette(t testing.TB) *pal.Palette {
	t.Helper()
	file, err := pal.New([]color.NRGBA{redIndex: {R: 0xFC, A: 0xFF}, shadowIndex: {A: 0x60}})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func redFrame(width, height int) frm.Frame {
	return frm.Frame{Width: width, Height: height, Pix: bytes.Repeat([]byte{redIndex}, width*height)}
}

func fileOf(frames ...frm.Frame) *frm.File {
	return &frm.File{Runs: [frm.Directions][]frm.Frame{frames}}
}

func TestFrameStandsOnItsHex(t *testing.T) {
	file := fileOf(redFrame(28, 64))
	file.Shifts[0], file.Shifts[3] = image.Pt(-1, 4), image.Pt(2, 0)
	// A frame's own offset is never added when it is drawn.
	file.Runs[0][0].Offset = image.Pt(7, 7)
	sprite := assets.NewSprite(file, &assets.Palette{})
	centre := iso.Grid{Cols: 200, Rows: 200}.Hex(20100).Center()
	for direction, want := range map[int]image.Point{0: {4001, 1751}, 3: {4004, 1747}} {
		if got := centre.Add(sprite.Frames(direction)[0].At); got != want {
			t.Errorf("direction %d: the top-left corner is %v, want %v", direction, got, want)
		}
	}
}

func TestDriftSumsTheStepsAndReachCoversIt(t *testing.T) {
	file := fileOf(redFrame(3, 2), redFrame(3, 2), redFrame(3, 2))
	for i, step := range []image.Point{{9, 9}, {4, 0}, {1, -3}} {
		file.Runs[0][i].Offset = step
	}
	sprite := assets.NewSprite(file, &assets.Palette{})
	for i, want := range []image.Point{{0, 0}, {4, 0}, {5, -3}} {
		if frame := sprite.Frames(5)[i]; frame.Drift != want || frame.Step != file.Runs[0][i].Offset {
			t.Errorf("frame %d has step %v and drift %v", i, frame.Step, frame.Drift)
		}
	}
	if sprite.Reach() != image.Rect(-1, -4, 7, 1) || sprite.FrameTime != 100*time.Millisecond {
		t.Errorf("reach %v, frame time %v", sprite.Reach(), sprite.FrameTime)
	}
}

func TestDirectionsShareTheRunBefore(t *testing.T) {
	file := fileOf(redFrame(1, 1))
	file.Runs[2], file.Runs[5] = []frm.Frame{redFrame(2, 1)}, []frm.Frame{}
	sprite := assets.NewSprite(file, assets.NewPalette(shadowedPalette(t)))
	for direction, want := range []int{1, 1, 2, 2, 2, 0} {
		if got := sprite.Frames(direction)[0].Image.Width; got != want {
			t.Errorf("direction %d is %d wide, want %d", direction, got, want)
		}
	}
}

func TestBodyAndShadowPartThePicture(t *testing.T) {
	palette := assets.NewPalette(shadowedPalette(t))
	at := func(picture assets.Picture, p image.Point) color.NRGBA {
		if picture.Image == nil {
			return color.NRGBA{}
		}
		return picture.Image.At(p.X-picture.At.X, p.Y-picture.At.Y)
	}
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(0, 5).Draw(t, "width"), rapid.IntRange(0, 5).Draw(t, "height")
		pix := rapid.SliceOfN(rapid.ByteRange(0, shadowIndex), width*height, width*height).Draw(t, "pixels")
		file := fileOf(frm.Frame{Width: width, Height: height, Pix: pix})
		file.Shifts[0] = image.Pt(3, -2)
		frame := assets.NewSprite(file, palette).Frames(0)[0]
		for i := range 20 * 20 {
			p := image.Pt(i%20-10, i/20-10)
			body, shadow := at(frame.Picture, p), color.NRGBA{}
			if body.A != 0xFF {
				body, shadow = shadow, body
			}
			if at(frame.Body, p) != body || at(frame.Shadow, p) != shadow {
				t.Fatalf("at %v the body is %v and the shadow %v", p, at(frame.Body, p), at(frame.Shadow, p))
			}
		}
	})
}

func TestPaletteCyclesUnlessItColoursThoseEntries(t *testing.T) {
	const fire = 240
	palette := assets.NewPalette(shadowedPalette(t))
	if !palette.Cycling || palette.Colors[fire] != pal.CycleColor(fire, 0) || palette.Colors[0].A != 0 {
		t.Errorf("cycling is %v, with %v", palette.Cycling, palette.Colors[fire])
	}
	// Every entry of the zero file is a valid black.
	palette = assets.NewPalette(&pal.Palette{})
	if palette.Cycling || palette.Colors[fire] != (color.NRGBA{A: 0xFF}) || palette.Colors[0].A != 0 {
		t.Errorf("cycling is %v, with %v", palette.Cycling, palette.Colors[fire])
	}
}
