package assets

import (
	"image"
	"slices"
	"time"

	"github.com/fio-rpg/fio/formats/frm"
)

const directions = 6

// Frame is one picture of a sprite, placed relative to the centre of the hex
// that its object stands on. The shift of its direction is already applied.
type Frame struct {
	Picture
	// Body and Shadow part the picture into its opaque and its translucent
	// palette entries, so that a baked shadow can be drawn under other things.
	// Without such entries Body is the whole picture.
	Body, Shadow Picture
	// Step is how far the object moves when this frame comes up.
	Step image.Point
	// Drift is the sum of the steps after frame 0, up to this one: where an
	// animation that plays on the spot shows the frame.
	Drift image.Point
}

// Bounds returns the rectangle that the frame and its shadow cover.
func (f Frame) Bounds() image.Rectangle { return f.Picture.Bounds().Union(f.Shadow.Bounds()) }

// Sprite is a run of frames for each of six directions. It is read-only.
type Sprite struct {
	// FrameTime is how long each frame lasts.
	FrameTime time.Duration
	// ActionFrame is the frame on which a blow lands or a hand arrives.
	ActionFrame int
	runs        [directions][]Frame
	reach       image.Rectangle
	bytes       int
	// original is the sprite whose pixels this one shares, which a [Cache] must not read again meanwhile.
	original *Sprite
}

// Frames returns the run for a direction from 0 to 5. It is never empty.
func (s *Sprite) Frames(direction int) []Frame { return s.runs[direction] }

// Reach returns the box round every frame, with and without its drift.
func (s *Sprite) Reach() image.Rectangle { return s.reach }

// NewSprite prepares an FRM for drawing. The sprite shares the file's pixels.
func NewSprite(file *frm.File, palette *Palette) *Sprite { return newSprite(file, palette, false) }

func newSprite(file *frm.File, palette *Palette, parted bool) *Sprite {
	sprite := &Sprite{FrameTime: max(file.FrameTime(), time.Millisecond), ActionFrame: file.ActionFrame}
	var run []Frame
	for direction := range directions {
		if direction == 0 || file.Runs[direction] != nil {
			run = newRun(file.Frames(direction), palette)
			if parted {
				dropWholes(run)
			}
			sprite.count(run)
		}
		sprite.setRun(direction, run, file.Shifts[direction])
	}
	return sprite
}

// Still returns a sprite that shows one image in every direction, standing on
// the middle of its bottom row as an FRM frame does.
func Still(img *Image) *Sprite {
	sprite := &Sprite{FrameTime: time.Second}
	run := []Frame{newFrame(img)}
	sprite.count(run)
	for direction := range directions {
		sprite.setRun(direction, run, image.Point{})
	}
	return sprite
}

func newRun(frames []frm.Frame, palette *Palette) []Frame {
	if len(frames) == 0 {
		return []Frame{newFrame(&Image{Palette: palette})}
	}
	run := make([]Frame, len(frames))
	for i, f := range frames {
		run[i] = newFrame(&Image{Width: f.Width, Height: f.Height, Pix: f.Pix[:f.Width*f.Height], Palette: palette})
		run[i].Step = f.Offset
		if i > 0 {
			run[i].Drift = run[i-1].Drift.Add(f.Offset)
		}
	}
	return run
}

// dropWholes leaves no frame that shares the file's pixels.
func dropWholes(run []Frame) {
	for i := range run {
		if frame := &run[i]; frame.Shadow.Image != nil && frame.Body.Image != nil {
			frame.Picture = frame.Body
		} else {
			frame.Image.Pix = slices.Clone(frame.Image.Pix)
		}
	}
}

func newFrame(img *Image) Frame {
	whole := Picture{Image: img, At: image.Pt(-(img.Width / 2), 1-img.Height)}
	frame := Frame{Picture: whole, Body: whole}
	if img.Palette != nil && img.Palette.shadows {
		frame.Shadow = whole.filter(func(alpha uint8) bool { return alpha != 0 && alpha != 0xFF })
		if frame.Shadow.Image != nil {
			frame.Body = whole.filter(func(alpha uint8) bool { return alpha == 0xFF })
		}
	}
	return frame
}

func (s *Sprite) setRun(direction int, run []Frame, shift image.Point) {
	s.runs[direction] = make([]Frame, len(run))
	for i, frame := range run {
		frame.At = frame.At.Add(shift)
		frame.Body.At = frame.Body.At.Add(shift)
		frame.Shadow.At = frame.Shadow.At.Add(shift)
		s.runs[direction][i] = frame
		s.reach = s.reach.Union(frame.Bounds()).Union(frame.Bounds().Add(frame.Drift))
	}
}

func (s *Sprite) count(run []Frame) {
	// An estimate of a frame's headers, so that sprites of empty frames weigh something.
	const overhead = 1 << 10
	for _, frame := range run {
		s.bytes += overhead + len(frame.Image.Pix)
		if frame.Shadow.Image != nil {
			s.bytes += len(frame.Shadow.Image.Pix)
			if frame.Body.Image != nil && frame.Body.Image != frame.Image {
				s.bytes += len(frame.Body.Image.Pix)
			}
		}
	}
}
