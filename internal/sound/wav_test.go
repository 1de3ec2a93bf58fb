package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func u16(v int) string { return string(binary.LittleEndian.AppendUint16(nil, uint16(v))) }
func u32(v int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(v))) }

func chunk(name, body string) string { return name + u32(len(body)) + body + "\x00"[:len(body)%2] }
func riff(chunks ...string) string   { return chunk("RIFF", "WAVE"+strings.Join(chunks, "")) }

func header(tag, channels, rate, bits int) string {
	return u16(tag) + u16(channels) + u32(rate) + u32(rate*channels*bits/8) + u16(channels*bits/8) + u16(bits)
}

func mono(tag, bits int) string { return chunk("fmt ", header(tag, 1, 8000, bits)) }

func TestDecodeReadsEveryEncoding(t *testing.T) {
	floats := chunk("data", "\x00\x00\x00\x3f\x00\x00\x40\xc0\x00\x00\xc0\x7f") // 0.5, -3, NaN
	words := "\x00\x40\x00\x80\x00\x00"
	for name, file := range map[string]string{
		"8":          riff(mono(1, 8), chunk("data", "\xc0\x00\x80")),
		"16":         riff(mono(1, 16), chunk("data", words)),
		"24":         riff(mono(1, 24), chunk("data", "\x01\x00\x40\x01\x00\x80\x01\x00\x00")),
		"32":         riff(mono(1, 32), chunk("data", u32(1<<30)+u32(-1<<31)+u32(0))),
		"float":      riff(mono(3, 32), floats),
		"double":     riff(mono(3, 64), chunk("data", u32(0)+u32(0x3fe00000)+u32(0)+"\x00\x00\xf0\xbf"+u32(0)+u32(0))),
		"extensible": riff(chunk("fmt ", header(tagExtensible, 1, 8000, 32)+u16(22)+u16(32)+u32(4)+u16(3)+guidTail), floats),
		"odd chunks": riff(chunk("LIST", "abc"), chunk("data", words), chunk("JUNK", "x"), mono(1, 16)),
		"piped":      riff(mono(1, 16), "data"+u32(-1)+words),
	} {
		clip, err := DecodeWAV(strings.NewReader(file))
		if err != nil || clip.Rate != 8000 || clip.Channels != 1 || !slices.Equal(clip.Samples, []int16{16384, -32768, 0}) {
			t.Errorf("%s: got %v, %v", name, clip, err)
		}
	}
}

func TestDecodeSaysWhatIsWrongAndWhere(t *testing.T) {
	for want, file := range map[string]string{
		"offset 0: not a WAV":                      "OggS, and then some more",
		`offset 12: the file ends without a "fmt `: riff(),
		`offset 36: the file ends without a "data`: riff(mono(1, 16)),
		"offset 20: the format has 2 bytes":        riff(chunk("fmt ", "ab")),
		"offset 20: the extensible format has 16":  riff(mono(tagExtensible, 16)),
		"offset 20: encoding 0x2":                  riff(mono(2, 4)),
		"offset 22: 6 channels":                    riff(chunk("fmt ", header(1, 6, 8000, 16))),
		"offset 24: a rate of 0 Hz":                riff(chunk("fmt ", header(1, 1, 0, 16))),
		"offset 32: a frame is said to have 7":     riff(chunk("fmt ", header(1, 1, 8000, 16)[:12]+u16(7)+u16(16))),
		"offset 34: samples of 16 bits":            riff(mono(3, 16)),
		`offset 36: chunk "data" has 1073741824`:   riff(mono(1, 16), "data"+u32(1<<30)),
		"offset 46: the samples end in the middle": riff(mono(1, 16), chunk("data", "abc")),
		"over the limit of 600 seconds":            riff(mono(1, 8), chunk("data", strings.Repeat("a", 8000*601))),
		"over the limit of 64 MiB":                 strings.Repeat("a", maxWAVSize+1),
	} {
		if _, err := DecodeWAV(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEncodeRefusesBadClips(t *testing.T) {
	for _, clip := range []Clip{{}, {Rate: 1, Channels: 1}, {Rate: 8000, Channels: 2, Samples: []int16{1}}} {
		if EncodeWAV(io.Discard, &clip) == nil {
			t.Errorf("%v was written", clip)
		}
	}
}

func TestRoundTripAndDamage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clip := &Clip{Rate: rapid.IntRange(minRate, maxRate).Draw(t, "rate"), Channels: rapid.IntRange(1, 2).Draw(t, "channels")}
		n := clip.Channels * rapid.IntRange(1, 20).Draw(t, "frames")
		clip.Samples = rapid.SliceOfN(rapid.Int16(), n, n).Draw(t, "samples")
		var file bytes.Buffer
		if err := EncodeWAV(&file, clip); err != nil {
			t.Fatal(err)
		}
		data := file.Bytes()
		if got, err := DecodeWAV(bytes.NewReader(data)); err != nil || !reflect.DeepEqual(got, clip) {
			t.Fatalf("got %v, %v", got, err)
		}
		at := rapid.IntRange(0, len(data)-1).Draw(t, "at")
		if _, err := DecodeWAV(bytes.NewReader(data[:at])); err == nil {
			t.Fatal("a cut file was accepted")
		}
		data[at] = rapid.Byte().Draw(t, "damage")
		if got, err := DecodeWAV(bytes.NewReader(data)); err == nil && got.Check() != nil {
			t.Fatalf("a damaged file gave an invalid clip: %v", got.Check())
		}
	})
}
