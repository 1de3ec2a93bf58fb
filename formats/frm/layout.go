package frm

const (
	headerSize      = 62
	frameCountAt    = 8
	frameHeaderSize = 12
)

// header is the start of a file, stored big-endian.
type header struct {
	Version     uint32
	FPS         uint16
	ActionFrame uint16
	FrameCount  uint16
	ShiftX      [Directions]int16
	ShiftY      [Directions]int16
	Starts      [Directions]uint32
	DataSize    uint32
}

// ownsRun reports whether starts give direction a run of its own.
func ownsRun(starts *[Directions]uint32, direction int) bool {
	return direction == 0 || starts[direction] != starts[direction-1]
}
