package sprite_test

import (
	"bytes"
	"image"
	"maps"
	"testing"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

type dots = map[image.Point]uint8

func pictureOf(d dots) *sprite.Picture {
	picture := sprite.NewPicture(image.Rect(-60, -60, 60, 60))
	for at, index := range d {
		picture.Set(at.X, at.Y, sprite.Indexed(index))
	}
	return picture
}

func throughFile(t *testing.T, s sprite.Sprite) *frm.File {
	t.Helper()
	var data bytes.Buffer
	if err := frm.Encode(&data, s.FRM(func(p sprite.Pixel) uint8 { return p.Index })); err != nil {
		t.Fatal(err)
	}
	file, err := frm.Decode(&data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// drawn places a frame as the engine does, about a hex centre at (0, 0).
func drawn(file *frm.File, direction, number int) dots {
	run, anchor := file.Frames(direction), file.Shifts[direction]
	for _, frame := range run[1 : number+1] {
		anchor = anchor.Add(frame.Offset)
	}
	frame, out := run[number], dots{}
	for i, index := range frame.Pix {
		if index != 0 {
			out[anchor.Add(image.Pt(i%frame.Width-frame.Width/2, i/frame.Width-frame.Height+1))] = index
		}
	}
	return out
}

func TestFramesAreDrawnWhereTheyWereRendered(t *testing.T) {
	variants := []dots{
		{{-7, -30}: 1, {4, 2}: 2}, {{-8, -30}: 3, {4, 9}: 4}, {{41, -50}: 5}, {}, {{-55, 20}: 6, {-54, 21}: 7},
	}
	var pictures []*sprite.Picture
	for _, d := range variants {
		pictures = append(pictures, pictureOf(d))
	}
	file := throughFile(t, sprite.Of(pictures...))
	for direction := range frm.Directions {
		for number, want := range variants {
			if got := drawn(file, direction, number); !maps.Equal(got, want) {
				t.Errorf("direction %d, frame %d is drawn at %v, want %v", direction, number, got, want)
			}
		}
	}
}

func TestStepsMoveTheFrames(t *testing.T) {
	still := pictureOf(dots{{3, -9}: 1})
	var walk sprite.Sprite
	walk.Runs[0] = []sprite.Frame{{Picture: still}, {Picture: still, Step: image.Pt(4, -3)}, {Picture: still, Step: image.Pt(5, -4)}}
	if got, want := drawn(throughFile(t, walk), 0, 2), (dots{{12, -16}: 1}); !maps.Equal(got, want) {
		t.Errorf("after two steps the dot is at %v, want %v", got, want)
	}
}

func TestFlatSpritesKeepTheirSize(t *testing.T) {
	file := throughFile(t, sprite.Flat(pictureOf(dots{{0, 0}: 1})))
	if frame := file.Frames(0)[0]; frame.Width != 120 || frame.Height != 120 || file.Shifts[0] != (image.Point{}) {
		t.Errorf("got %dx%d shifted by %v, want 120x120 unshifted", frame.Width, frame.Height, file.Shifts[0])
	}
}
