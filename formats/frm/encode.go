package frm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
)

// Encode writes f as one file. If the format cannot hold f, it says why and
// writes nothing.
func Encode(w io.Writer, f *File) error {
	if err := f.check(); err != nil {
		return fmt.Errorf("cannot encode FRM: %w", err)
	}
	h := header{
		Version:     uint32(f.Version),
		FPS:         uint16(f.FPS),
		ActionFrame: uint16(f.ActionFrame),
		FrameCount:  uint16(len(f.Runs[0])),
	}
	if h.Version == 0 && !f.Quirks.ZeroVersion {
		h.Version = usualVersion
	}

	out := make([]byte, headerSize)
	var start uint32
	for direction, run := range f.Runs {
		if run != nil {
			start = uint32(len(out) - headerSize)
		}
		h.Starts[direction] = start
		h.ShiftX[direction] = int16(f.Shifts[direction].X)
		h.ShiftY[direction] = int16(f.Shifts[direction].Y)
		for _, frame := range run {
			if len(frame.Pix) == 0 && !f.Quirks.EmptyFrames {
				frame = Frame{Width: 1, Height: 1, Offset: frame.Offset, Pix: []byte{0}}
			}
			out = appendFrame(out, frame)
		}
	}
	out = append(out, f.Quirks.Trailer...)
	if len(out) > MaxFileSize {
		return fmt.Errorf("cannot encode FRM: %d bytes is over the limit of %d MiB", len(out), MaxFileSize>>20)
	}

	h.DataSize = uint32(len(out) - headerSize)
	if f.Quirks.DataSize != nil {
		h.DataSize = *f.Quirks.DataSize
	}
	if f.Quirks.Starts != nil {
		h.Starts = *f.Quirks.Starts
	}
	if _, err := binary.Encode(out, binary.BigEndian, &h); err != nil {
		return err
	}
	_, err := w.Write(out)
	return err
}

func appendFrame(out []byte, frame Frame) []byte {
	order := binary.BigEndian
	out = order.AppendUint16(out, uint16(frame.Width))
	out = order.AppendUint16(out, uint16(frame.Height))
	out = order.AppendUint32(out, uint32(len(frame.Pix)+len(frame.Padding)))
	out = order.AppendUint16(out, uint16(frame.Offset.X))
	out = order.AppendUint16(out, uint16(frame.Offset.Y))
	out = append(out, frame.Pix...)
	return append(out, frame.Padding...)
}

// check reports what one file cannot hold of f.
func (f *File) check() error {
	err := errors.Join(
		checkRange("version", f.Version, 0, math.MaxUint32),
		checkRange("frame rate", f.FPS, 0, math.MaxUint16),
		checkRange("action frame", f.ActionFrame, 0, math.MaxUint16),
		checkRange("frame count", len(f.Runs[0]), 1, math.MaxUint16),
	)
	if err != nil {
		return err
	}
	for direction, run := range f.Runs {
		if err := f.checkDirection(direction); err != nil {
			return fmt.Errorf("direction %d: %w", direction, err)
		}
		for index, frame := range run {
			if err := frame.check(); err != nil {
				return fmt.Errorf("direction %d, frame %d: %w", direction, index, err)
			}
		}
	}
	return nil
}

func (f *File) checkDirection(direction int) error {
	run := f.Runs[direction]
	if run != nil && len(run) != len(f.Runs[0]) {
		return fmt.Errorf("%d frames, but direction 0 has %d; only a split set can mix lengths", len(run), len(f.Runs[0]))
	}
	if starts := f.Quirks.Starts; starts != nil && ownsRun(starts, direction) != (run != nil) {
		return errors.New("the kept starts disagree with which runs are shared")
	}
	return checkPoint("shift", f.Shifts[direction])
}

func (f Frame) check() error {
	err := errors.Join(
		checkRange("width", f.Width, 0, math.MaxUint16),
		checkRange("height", f.Height, 0, math.MaxUint16),
		checkPoint("offset", f.Offset),
	)
	if err == nil && int64(len(f.Pix)) != int64(f.Width)*int64(f.Height) {
		return fmt.Errorf("%d pixels do not make %dx%d", len(f.Pix), f.Width, f.Height)
	}
	return err
}

func checkPoint(what string, p image.Point) error {
	if min(p.X, p.Y) < math.MinInt16 || max(p.X, p.Y) > math.MaxInt16 {
		return fmt.Errorf("%s %v is outside %d to %d", what, p, math.MinInt16, math.MaxInt16)
	}
	return nil
}

func checkRange(what string, value int, low, high int64) error {
	if int64(value) < low || int64(value) > high {
		return fmt.Errorf("%s %d is outside %d to %d", what, value, low, high)
	}
	return nil
}
