package unpack_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/formats/frm"
)

// This file reads an unpacked folder as docs/frm.md describes it, sharing no code
// with the writer, to show that the folder holds the whole of the original.

type manifest struct {
	Format      int
	FPS         int
	ActionFrame int `yaml:"action_frame"`
	Split       []int
	Sheet       string
	Directions  map[int]struct {
		Shift  [2]int
		SameAs *int `yaml:"same_as"`
		Frames []frameEntry
	}
	Exact struct {
		File    oddities `yaml:",inline"`
		Members map[int]oddities
	}
}

type frameEntry struct {
	File, Padding string
	Rect          *[4]int
	Empty, Offset [2]int
}

type oddities struct {
	Version, FPS *int
	ActionFrame  *int    `yaml:"action_frame"`
	DataSize     *uint32 `yaml:"data_size"`
	TrueSize     int     `yaml:"true_size"`
	Shifts       [][2]int
	Starts       *[6]uint32
	Trailer      string
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func readPNG(t testing.TB, path ...string) *image.Paletted {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(readFile(t, path...)))
	must(t, err)
	return picture.(*image.Paletted)
}

func encode(t testing.TB, f *frm.File) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, frm.Encode(&out, f))
	return out.Bytes()
}

func unhex(t testing.TB, text string) []byte {
	t.Helper()
	data, err := hex.DecodeString(text)
	must(t, err)
	return data
}

// rebuild returns the files that folder was unpacked from, by lower-case extension.
func rebuild(t testing.TB, folder string) map[string][]byte {
	t.Helper()
	var m manifest
	decoder := yaml.NewDecoder(bytes.NewReader(readFile(t, folder, "sprite.yaml")))
	decoder.KnownFields(true)
	must(t, decoder.Decode(&m))
	if m.Format != 1 {
		t.Fatalf("%s has format %d", folder, m.Format)
	}
	var sheet *image.Paletted
	if m.Sheet != "" {
		sheet = readPNG(t, folder, m.Sheet)
	}

	sprite := frm.File{Version: 4, FPS: m.FPS, ActionFrame: m.ActionFrame}
	for n, direction := range m.Directions {
		sprite.Shifts[n] = image.Pt(direction.Shift[0], direction.Shift[1])
		for _, entry := range direction.Frames {
			sprite.Runs[n] = append(sprite.Runs[n], entry.frame(t, folder, sheet))
		}
	}
	if m.Split == nil {
		return map[string][]byte{".frm": m.Exact.File.apply(t, sprite)}
	}
	files := map[string][]byte{}
	for _, n := range m.Split {
		member := sprite
		if len(m.Split) > 1 {
			member.Runs = [6][]frm.Frame{sprite.Runs[n]}
		}
		files[fmt.Sprintf(".fr%d", n)] = m.Exact.Members[n].apply(t, member)
	}
	return files
}

func (e frameEntry) frame(t testing.TB, folder string, sheet *image.Paletted) frm.Frame {
	frame := frm.Frame{Width: e.Empty[0], Height: e.Empty[1], Offset: image.Pt(e.Offset[0], e.Offset[1]), Padding: unhex(t, e.Padding)}
	switch {
	case e.File != "":
		picture := readPNG(t, folder, e.File)
		frame.Width, frame.Height, frame.Pix = picture.Rect.Dx(), picture.Rect.Dy(), picture.Pix
	case e.Rect != nil:
		frame.Width, frame.Height = e.Rect[2], e.Rect[3]
		for y := range frame.Height {
			frame.Pix = slices.Concat(frame.Pix, sheet.Pix[sheet.PixOffset(e.Rect[0], e.Rect[1]+y):][:frame.Width])
		}
	}
	return frame
}

func (o oddities) apply(t testing.TB, f frm.File) []byte {
	for field, override := range map[*int]*int{&f.Version: o.Version, &f.FPS: o.FPS, &f.ActionFrame: o.ActionFrame} {
		if override != nil {
			*field = *override
		}
	}
	for n, shift := range o.Shifts {
		f.Shifts[n] = image.Pt(shift[0], shift[1])
	}
	f.Quirks = frm.Quirks{ZeroVersion: true, EmptyFrames: true, DataSize: o.DataSize, Starts: o.Starts, Trailer: unhex(t, o.Trailer)}
	return encode(t, &f)
}
