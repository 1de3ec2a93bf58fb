// Package frm reads and writes FRM sprites, the art format of Fallout 1 and 2,
// and the split sets NAME.FR0 to NAME.FR5 that hold one direction each.
//
// A sprite faces up to six directions: 0 to 5 are NE, E, SE, SW, W and NW. The
// frames of one direction are a run. Pixels are palette indices (see package
// pal), and index 0 is transparent.
//
// Encoding what was decoded gives the same bytes again.
package frm

import (
	"image"
	"time"
)

const (
	// Directions is the number of ways that a sprite can face.
	Directions = 6
	// MaxFileSize is the length, in bytes, of the largest file that Decode
	// accepts and Encode writes.
	MaxFileSize = 256 << 20

	usualVersion = 4
	defaultFPS   = 10
)

// File is a sprite. Only Runs[0] is needed to make a new one.
type File struct {
	// Version is 4 in every known file. Zero is written as 4.
	Version int
	// FPS is the frame rate as stored. Zero plays at 10.
	FPS int
	// ActionFrame is the frame on which a blow lands or a shot leaves. Real
	// files sometimes put it past the last frame.
	ActionFrame int
	// Shifts moves each direction's frames right and down from the centre of
	// the hex. Directions that share a run still have a shift each.
	Shifts [Directions]image.Point
	// Runs holds each direction's frames. A nil run shares the one before it.
	// The runs of a split set may differ in length; those of one file may not.
	Runs [Directions][]Frame
	// Quirks keeps what only byte-exact re-encoding needs.
	Quirks Quirks
	// Members holds the headers (everything but Runs) of the files that Merge
	// made this sprite from, so that Split can restore them. Encode ignores it.
	Members [Directions]*File
}

// Frame is one picture. It is drawn with its left column Width/2 to the left of
// the sprite's position, and its bottom row on that position.
type Frame struct {
	// Width and Height may be zero in a decoded file.
	Width, Height int
	// Offset is added to the sprite's position on stepping to this frame.
	Offset image.Point
	// Pix holds Width*Height palette indices, top row first.
	Pix []byte
	// Padding is what a file stored after Pix and counted as pixels. It is
	// never drawn.
	Padding []byte
}

// Quirks records where a decoded file departs from what Encode would write
// unprompted. None of it changes the picture, and the zero value is right for a
// new file.
type Quirks struct {
	// ZeroVersion writes a Version of zero as it is.
	ZeroVersion bool
	// EmptyFrames writes frames without pixels as they are. Otherwise each
	// becomes one transparent pixel, because Fallout refuses to load them.
	EmptyFrames bool
	// DataSize replaces the header's data size, nominally the length of all
	// that follows the header.
	DataSize *uint32
	// Starts replaces the header's offsets of the runs. Neighbours must be
	// equal exactly where a run is shared.
	Starts *[Directions]uint32
	// Trailer follows the last frame.
	Trailer []byte
}

// Frames returns the run shown when facing direction, which is taken modulo 6.
// For a decoded file it has at least one frame.
func (f *File) Frames(direction int) []Frame {
	return f.Runs[f.Owner(direction)]
}

// Owner returns the first direction that shows the very same run as direction,
// which is taken modulo 6. Runs that merely look alike have different owners.
func (f *File) Owner(direction int) int {
	owner := (direction%Directions + Directions) % Directions
	for owner > 0 && f.Runs[owner] == nil {
		owner--
	}
	// A gap in a split set borrows direction 0's run from a distance.
	run, first := f.Runs[owner], f.Runs[0]
	if len(run) > 0 && len(run) == len(first) && &run[0] == &first[0] {
		return 0
	}
	return owner
}

// FrameTime returns how long each frame is shown: whole milliseconds, rounded
// down as Fallout does, but never zero.
func (f *File) FrameTime() time.Duration {
	fps := f.FPS
	if fps <= 0 {
		fps = defaultFPS
	}
	return time.Duration(max(1000/fps, 1)) * time.Millisecond
}
