package sound

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// The limits of a clip.
const (
	// maxWAVSize is the most bytes that a WAV file may have.
	maxWAVSize = 64 << 20
	minRate    = 4000
	maxRate    = 192000
	maxSeconds = 600
)

const (
	tagPCM        = 1
	tagFloat      = 3
	tagExtensible = 0xFFFE
	// guidTail follows the real tag in an extensible header.
	guidTail = "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xAA\x00\x38\x9B\x71"

	riffSize, chunkHeaderSize        = 12, 8
	formatSize, extensibleFormatSize = 16, 40
	// unknownSize is left in the header by programs that write to a pipe.
	unknownSize = math.MaxUint32
)

type format struct{ tag, channels, rate, bits int }

func errorAt(offset int, message string, args ...any) error {
	return fmt.Errorf("wav: offset %d: %w", offset, fmt.Errorf(message, args...))
}

// DecodeWAV reads a mono or stereo file of at most [maxWAVSize] bytes, whose
// samples are 8, 16, 24 or 32-bit integers, or 32 or 64-bit floats.
func DecodeWAV(r io.Reader) (*Clip, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxWAVSize+1))
	switch {
	case err != nil:
		return nil, errorAt(len(data), "%w", err)
	case len(data) > maxWAVSize:
		return nil, errorAt(maxWAVSize, "the file is over the limit of %d MiB", maxWAVSize>>20)
	case len(data) < riffSize || string(data[:4]) != "RIFF" || string(data[8:12]) != "WAVE":
		return nil, errorAt(0, "not a WAV file: it must start with RIFF and WAVE")
	}
	at, header, err := findChunk(data, "fmt ")
	if err != nil {
		return nil, err
	}
	f, err := parseFormat(at, header)
	if err != nil {
		return nil, err
	}
	at, body, err := findChunk(data, "data")
	if err != nil {
		return nil, err
	}
	width := f.bits / 8
	if extra := len(body) % (width * f.channels); extra != 0 {
		return nil, errorAt(at+len(body)-extra, "the samples end in the middle of a frame")
	}
	if err := checkLength(len(body)/(width*f.channels), f.rate); err != nil {
		return nil, errorAt(at, "%w", err)
	}
	clip := &Clip{Rate: f.rate, Channels: f.channels, Samples: make([]int16, len(body)/width)}
	for i := range clip.Samples {
		clip.Samples[i] = f.sample(body[i*width : (i+1)*width])
	}
	return clip, nil
}

// findChunk returns the offset and the content of the first chunk of a name.
func findChunk(data []byte, want string) (int, []byte, error) {
	for at := riffSize; at+chunkHeaderSize <= len(data); {
		name, size := string(data[at:at+4]), binary.LittleEndian.Uint32(data[at+4:])
		rest := data[at+chunkHeaderSize:]
		if name == "data" && size == unknownSize {
			size = uint32(len(rest))
		}
		if int64(size) > int64(len(rest)) {
			return 0, nil, errorAt(at, "chunk %q has %d bytes but only %d are left: %w", name, size, len(rest), io.ErrUnexpectedEOF)
		}
		if name == want {
			return at + chunkHeaderSize, rest[:size], nil
		}
		at += chunkHeaderSize + int(size+size%2)
	}
	return 0, nil, errorAt(len(data), "the file ends without a %q chunk", want)
}

func parseFormat(at int, header []byte) (format, error) {
	if len(header) < formatSize {
		return format{}, errorAt(at, "the format has %d bytes and needs %d", len(header), formatSize)
	}
	word := func(offset int) int { return int(binary.LittleEndian.Uint16(header[offset:])) }
	f := format{tag: word(0), channels: word(2), rate: int(binary.LittleEndian.Uint32(header[4:])), bits: word(14)}
	if f.tag == tagExtensible {
		if len(header) < extensibleFormatSize {
			return f, errorAt(at, "the extensible format has %d bytes and needs %d", len(header), extensibleFormatSize)
		}
		if string(header[26:extensibleFormatSize]) == guidTail {
			f.tag = word(24)
		}
	}
	if f.tag != tagPCM && f.tag != tagFloat {
		return f, errorAt(at, "encoding %#x is not supported: save the sound as 16-bit PCM", f.tag)
	}
	if err := checkChannels(f.channels); err != nil {
		return f, errorAt(at+2, "%w", err)
	}
	if err := checkRate(f.rate); err != nil {
		return f, errorAt(at+4, "%w", err)
	}
	if !f.hasKnownWidth() {
		return f, errorAt(at+14, "samples of %d bits are not supported: save the sound as 16-bit PCM", f.bits)
	}
	if want := f.channels * f.bits / 8; word(12) != want {
		return f, errorAt(at+12, "a frame is said to have %d bytes, but its samples take %d", word(12), want)
	}
	return f, nil
}

func (f format) hasKnownWidth() bool {
	if f.tag == tagFloat {
		return f.bits == 32 || f.bits == 64
	}
	return f.bits == 8 || f.bits == 16 || f.bits == 24 || f.bits == 32
}

func (f format) sample(b []byte) int16 {
	switch {
	case f.tag == tagFloat && f.bits == 32:
		return fromFloat(float64(math.Float32frombits(binary.LittleEndian.Uint32(b))))
	case f.tag == tagFloat:
		return fromFloat(math.Float64frombits(binary.LittleEndian.Uint64(b)))
	case f.bits == 8:
		return (int16(b[0]) - 128) << 8
	}
	return int16(binary.LittleEndian.Uint16(b[len(b)-2:]))
}

func fromFloat(v float64) int16 {
	if math.IsNaN(v) {
		return 0
	}
	return int16(min(max(math.Round(v*-math.MinInt16), math.MinInt16), math.MaxInt16))
}

func checkChannels(channels int) error {
	if channels != 1 && channels != 2 {
		return fmt.Errorf("%d channels: a sound must be mono or stereo", channels)
	}
	return nil
}

func checkRate(rate int) error {
	if rate < minRate || rate > maxRate {
		return fmt.Errorf("a rate of %d Hz: it must be from %d to %d", rate, minRate, maxRate)
	}
	return nil
}

func checkLength(frames, rate int) error {
	if frames > maxSeconds*rate {
		return fmt.Errorf("the sound is over the limit of %d seconds", maxSeconds)
	}
	return nil
}

// Check says why the clip cannot be played or written, if so.
func (c *Clip) Check() error {
	if err := checkChannels(c.Channels); err != nil {
		return err
	}
	if len(c.Samples)%c.Channels != 0 {
		return fmt.Errorf("%d samples do not make whole stereo frames", len(c.Samples))
	}
	if err := checkRate(c.Rate); err != nil {
		return err
	}
	return checkLength(len(c.Samples)/c.Channels, c.Rate)
}

// EncodeWAV writes the clip as 16-bit PCM.
func EncodeWAV(w io.Writer, c *Clip) error {
	if err := c.Check(); err != nil {
		return fmt.Errorf("wav: %w", err)
	}
	size := riffSize + 2*chunkHeaderSize + formatSize + 2*len(c.Samples)
	if size > maxWAVSize {
		return fmt.Errorf("wav: %d bytes are over the limit of %d MiB", size, maxWAVSize>>20)
	}
	le := binary.LittleEndian
	out := le.AppendUint32(append(make([]byte, 0, size), "RIFF"...), uint32(size-chunkHeaderSize))
	out = le.AppendUint32(append(out, "WAVEfmt "...), formatSize)
	out = le.AppendUint16(le.AppendUint16(out, tagPCM), uint16(c.Channels))
	out = le.AppendUint32(le.AppendUint32(out, uint32(c.Rate)), uint32(2*c.Channels*c.Rate))
	out = le.AppendUint16(le.AppendUint16(out, uint16(2*c.Channels)), 16)
	out = le.AppendUint32(append(out, "data"...), uint32(2*len(c.Samples)))
	for _, sample := range c.Samples {
		out = le.AppendUint16(out, uint16(sample))
	}
	_, err := w.Write(out)
	return err
}
