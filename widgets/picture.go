package widgets

import (
	"image"
	"time"

	"github.com/fio-rpg/fio/assets"
)

// Icon shows a picture, and is hit where that is not clear.
type Icon struct {
	Node
	Picture assets.Picture
	// At is where the picture's anchor goes.
	At image.Point
}

// Bounds returns the rectangle that the picture covers.
func (i *Icon) Bounds() image.Rectangle { return i.Picture.Bounds().Add(i.At) }

// Paint draws the picture.
func (i *Icon) Paint(c Canvas) { c.Draw(StampOf(i.Picture, i.At)) }

// Hit reports whether the picture is seen at a point.
func (i *Icon) Hit(at image.Point) bool { return StampOf(i.Picture, i.At).Covers(at) }

// Tile shows one stamp, and is hit where that is seen.
type Tile struct {
	Node
	Stamp Stamp
}

// Bounds returns the rectangle that the stamp covers.
func (t *Tile) Bounds() image.Rectangle { return t.Stamp.Bounds() }

// Paint draws the stamp.
func (t *Tile) Paint(c Canvas) { c.Draw(t.Stamp) }

// Hit reports whether the stamp is seen at a point.
func (t *Tile) Hit(at image.Point) bool { return t.Stamp.Covers(at) }

// Cursor loops the first direction of a sprite on the spot. It is never hit.
type Cursor struct {
	Node
	// Sprite may be nil, to show nothing.
	Sprite *assets.Sprite
	// At is where the sprite's anchor goes.
	At image.Point
	// Elapsed chooses the frame.
	Elapsed time.Duration
}

// Paint draws the current frame.
func (u *Cursor) Paint(c Canvas) {
	if u.Sprite == nil {
		return
	}
	frames := u.Sprite.Frames(0)
	frame := &frames[max(u.Elapsed, 0)/u.Sprite.FrameTime%time.Duration(len(frames))]
	c.Draw(StampOf(frame.Picture, u.At.Add(frame.Drift)))
}
