package frm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
)

// FormatError reports bytes that are not a valid sprite.
type FormatError struct {
	// Direction and Frame count from 0. Both are -1 outside any frame.
	Direction, Frame int
	// Offset counts bytes from the start of the file to the faulty part.
	Offset int
	// Reason says what is wrong.
	Reason string
}

// Error names the place and the cause.
func (e *FormatError) Error() string {
	if e.Direction < 0 {
		return fmt.Sprintf("invalid FRM: byte %d: %s", e.Offset, e.Reason)
	}
	return fmt.Sprintf("invalid FRM: direction %d, frame %d, byte %d: %s", e.Direction, e.Frame, e.Offset, e.Reason)
}

func fileError(offset int, reason string) error {
	return &FormatError{Direction: -1, Frame: -1, Offset: offset, Reason: reason}
}

// Decode reads one .FRM file, or one member of a split set, to its end. Bad
// content gives a *FormatError. Memory use follows the length of the input,
// whatever sizes it declares.
func Decode(r io.Reader) (*File, error) { return decode(r, 0) }

// decode reads faster if it is told the length of the input.
func decode(r io.Reader, length int64) (*File, error) {
	h, err := readHeader(r)
	if err != nil {
		return nil, err
	}
	data, err := readAll(io.LimitReader(r, MaxFileSize-headerSize+1), length-headerSize)
	if err != nil {
		return nil, err
	}
	if headerSize+len(data) > MaxFileSize {
		return nil, fileError(MaxFileSize, fmt.Sprintf("the file is larger than the limit of %d MiB", MaxFileSize>>20))
	}

	f := &File{Version: int(h.Version), FPS: int(h.FPS), ActionFrame: int(h.ActionFrame)}
	d := decoder{data: data}
	var starts [Directions]uint32
	for direction := range Directions {
		f.Shifts[direction] = image.Pt(int(h.ShiftX[direction]), int(h.ShiftY[direction]))
		if !ownsRun(&h.Starts, direction) {
			starts[direction] = starts[direction-1]
			continue
		}
		// Like Fallout, read on from here wherever the stored start points.
		starts[direction] = uint32(d.position)
		if f.Runs[direction], err = d.run(direction, int(h.FrameCount)); err != nil {
			return nil, err
		}
	}

	f.Quirks = Quirks{ZeroVersion: h.Version == 0, EmptyFrames: d.sawEmptyFrame, Trailer: d.take(d.left())}
	if h.DataSize != uint32(len(data)) {
		f.Quirks.DataSize = new(h.DataSize)
	}
	if h.Starts != starts {
		f.Quirks.Starts = new(h.Starts)
	}
	return f, nil
}

// readAll is io.ReadAll without its copying, for input of the expected length.
func readAll(r io.Reader, expected int64) ([]byte, error) {
	// An archive may lie about its files.
	const mostTrusted = 4 << 20
	if expected <= 0 || expected > mostTrusted {
		return io.ReadAll(r)
	}
	data := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	_, err := data.ReadFrom(r)
	return data.Bytes(), err
}

func readHeader(r io.Reader) (header, error) {
	var h header
	var raw [headerSize]byte
	n, err := io.ReadFull(r, raw[:])
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return h, fileError(n, fmt.Sprintf("the file ends inside the %d-byte header", headerSize))
	}
	if err != nil {
		return h, err
	}
	if _, err := binary.Decode(raw[:], binary.BigEndian, &h); err != nil {
		return h, err
	}
	if h.FrameCount == 0 {
		return h, fileError(frameCountAt, "the header declares no frames")
	}
	return h, nil
}

// decoder cuts frames out of the bytes that follow the header.
type decoder struct {
	data          []byte
	position      int
	sawEmptyFrame bool
}

func (d *decoder) left() int { return len(d.data) - d.position }

// take returns the next n bytes, capped so that append cannot reach past them.
func (d *decoder) take(n int) []byte {
	if n == 0 {
		return nil
	}
	start := d.position
	d.position += n
	return d.data[start:d.position:d.position]
}

func (d *decoder) run(direction, count int) ([]Frame, error) {
	run := make([]Frame, 0, min(count, d.left()/frameHeaderSize))
	for index := range count {
		offset := headerSize + d.position
		frame, err := d.frame()
		if err != nil {
			return nil, &FormatError{Direction: direction, Frame: index, Offset: offset, Reason: err.Error()}
		}
		run = append(run, frame)
	}
	return run, nil
}

func (d *decoder) frame() (Frame, error) {
	if d.left() < frameHeaderSize {
		return Frame{}, fmt.Errorf("the file ends after %d of the frame header's %d bytes", d.left(), frameHeaderSize)
	}
	raw, order := d.take(frameHeaderSize), binary.BigEndian
	frame := Frame{
		Width:  int(order.Uint16(raw)),
		Height: int(order.Uint16(raw[2:])),
		Offset: image.Pt(int(int16(order.Uint16(raw[8:]))), int(int16(order.Uint16(raw[10:])))),
	}
	area, count := int64(frame.Width)*int64(frame.Height), int64(order.Uint32(raw[4:]))
	if count < area {
		return Frame{}, fmt.Errorf("a pixel count of %d is too small for %dx%d", count, frame.Width, frame.Height)
	}
	if count > int64(d.left()) {
		return Frame{}, fmt.Errorf("the file ends after %d of the frame's %d pixels", d.left(), count)
	}
	frame.Pix = d.take(int(area))
	frame.Padding = d.take(int(count - area))
	d.sawEmptyFrame = d.sawEmptyFrame || area == 0
	return frame, nil
}
