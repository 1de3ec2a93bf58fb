package sprite

import (
	"image"

	"github.com/fio-rpg/fio/formats/frm"
)

// Frame is one picture of an animation, or one variant.
type Frame struct {
	*Picture
	// Step is how far the root has moved since the frame before, in pixels. It
	// becomes the FRM's frame offset. Render a walker on the spot and put the
	// travel here.
	Step image.Point
}

// Sprite is what becomes one FRM file.
type Sprite struct {
	FPS, ActionFrame int
	// Runs has the frames of each direction; nil shares the run before.
	Runs [6][]Frame
	// Untrimmed keeps each picture's size and gives it no shift: for tiles and
	// interface parts, which are placed by their top-left corner.
	Untrimmed bool
}

// Frames makes a run of pictures that stay on the spot.
func Frames(pictures ...*Picture) []Frame {
	run := make([]Frame, len(pictures))
	for i, picture := range pictures {
		run[i].Picture = picture
	}
	return run
}

// Of makes a sprite that looks the same in every direction.
func Of(pictures ...*Picture) Sprite { return Sprite{Runs: [6][]Frame{Frames(pictures...)}} }

// Flat makes an Untrimmed sprite of one run.
func Flat(pictures ...*Picture) Sprite {
	s := Of(pictures...)
	s.Untrimmed = true
	return s
}

// FRM converts the sprite, with index choosing each pixel's palette entry.
//
// The frames of a run share one anchor and are trimmed as far as that allows.
// Frame offsets are thus the root's motion and nothing else, and loops cannot drift.
func (s Sprite) FRM(index func(Pixel) uint8) *frm.File {
	file := &frm.File{FPS: s.FPS, ActionFrame: s.ActionFrame}
	for direction, run := range s.Runs {
		if run == nil {
			file.Shifts[direction] = file.Shifts[max(direction-1, 0)]
			continue
		}
		if !s.Untrimmed {
			file.Shifts[direction] = anchorOf(run)
		}
		for _, frame := range run {
			picture := frame.Picture
			if !s.Untrimmed {
				picture = picture.Crop(rectAbout(file.Shifts[direction], picture.Used()))
			}
			pix := make([]uint8, len(picture.Pix))
			for i, pixel := range picture.Pix {
				pix[i] = index(pixel)
			}
			file.Runs[direction] = append(file.Runs[direction],
				frm.Frame{Width: picture.Rect.Dx(), Height: picture.Rect.Dy(), Offset: frame.Step, Pix: pix})
		}
	}
	return file
}

// anchorOf returns the middle of the bottom row of everything in the run.
func anchorOf(run []Frame) image.Point {
	var all image.Rectangle
	for _, frame := range run {
		all = all.Union(frame.Used())
	}
	return image.Pt(all.Min.X+all.Dx()/2, all.Max.Y-1)
}

// rectAbout returns the smallest frame that holds used and is anchored at anchor.
func rectAbout(anchor image.Point, used image.Rectangle) image.Rectangle {
	if used.Empty() {
		return image.Rectangle{Min: anchor, Max: anchor.Add(image.Pt(1, 1))}
	}
	width := max(2*(anchor.X-used.Min.X), 2*(used.Max.X-anchor.X)-1)
	left := anchor.X - width/2
	return image.Rect(left, used.Min.Y, left+width, anchor.Y+1)
}
