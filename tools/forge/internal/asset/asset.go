// Package asset lists what the forge makes, and is the program that makes it.
//
// Each art package exports
//
//	func Assets() []asset.Asset {
//		return []asset.Asset{{Name: "props/barrel", Render: func() sprite.Sprite {
//			return sprite.Of(render.Model(barrel(), render.Options{}))
//		}}}
//	}
//
// and tools/forge hands them all to Main. To work on one package alone, call
// Main(props.Assets()) from a program of your own under tools/forge.
package asset

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// PaletteFile is the name of the shared palette in the kit.
const PaletteFile = "color.pal"

// Asset is one thing to make. Set either Render or Bytes.
type Asset struct {
	// Name is the path inside the kit, such as "props/barrel". A sprite gets
	// ".frm" added; with Bytes, the name includes its own extension.
	Name string
	// Render draws the sprite. For ready-made indices use sprite.Indexed pixels.
	Render func() sprite.Sprite
	// OwnPalette fits a palette to this sprite alone and writes it as NAME.pal.
	OwnPalette bool
	// Bytes gives the content of a file that is not a sprite.
	Bytes func() ([]byte, error)
}

// File is a finished file, with its path inside the kit.
type File struct {
	Name string
	Data []byte
}

// stored returns the file as the kit keeps it. Upright things are mostly
// clear pixels, and would take three times the kit's budget without gzip.
func (f File) stored() (File, error) {
	if folder, _, _ := strings.Cut(f.Name, "/"); !slices.Contains([]string{"people", "creatures", "walls", "doors", "effects", "props", "portraits"}, folder) {
		return f, nil
	}
	var data bytes.Buffer
	writer, err := gzip.NewWriterLevel(&data, gzip.BestCompression)
	if err == nil {
		_, err = writer.Write(f.Data)
		err = errors.Join(err, writer.Close())
	}
	return File{f.Name + ".gz", data.Bytes()}, err
}

// Select returns the assets whose names start with any of the prefixes.
func Select(assets []Asset, prefixes ...string) ([]Asset, error) {
	for _, prefix := range prefixes {
		if !slices.ContainsFunc(assets, func(a Asset) bool { return strings.HasPrefix(a.Name, prefix) }) {
			return nil, fmt.Errorf("no asset's name starts with %q (--list shows them)", prefix)
		}
	}
	return slices.DeleteFunc(slices.Clone(assets), func(a Asset) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(a.Name, prefix) })
	}), nil
}

// LoadPalette reads the shared palette of a kit.
func LoadPalette(kit fs.FS) (*pal.Palette, error) {
	data, err := fs.ReadFile(kit, PaletteFile)
	if err != nil {
		return nil, fmt.Errorf("read the kit's palette (a run without names makes it): %w", err)
	}
	p, err := pal.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", PaletteFile, err)
	}
	return p, nil
}

// Build makes the asset's files, using shared unless it has a palette of its own.
func (a Asset) Build(shared *pal.Palette) ([]File, error) { return a.encode(a.draw(), shared) }

func (a Asset) draw() sprite.Sprite {
	if a.Render == nil {
		return sprite.Sprite{}
	}
	return a.Render()
}

func (a Asset) paletteFor(art sprite.Sprite, shared *pal.Palette) (*pal.Palette, error) {
	if a.OwnPalette {
		return palette.Fit(art)
	}
	return shared, nil
}

func (a Asset) encode(art sprite.Sprite, shared *pal.Palette) ([]File, error) {
	if a.Bytes != nil {
		data, err := a.Bytes()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", a.Name, err)
		}
		return []File{{a.Name, data}}, nil
	}
	colors, err := a.paletteFor(art, shared)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.Name, err)
	}
	var data bytes.Buffer
	if err := frm.Encode(&data, art.FRM(palette.NewMapper(colors).Index)); err != nil {
		return nil, fmt.Errorf("%s: %w", a.Name, err)
	}
	files := []File{{a.Name + ".frm", data.Bytes()}}
	if !a.OwnPalette {
		return files, nil
	}
	own, err := paletteFile(a.Name+".pal", colors)
	return append(files, own), err
}

func paletteFile(name string, p *pal.Palette) (File, error) {
	var data bytes.Buffer
	if err := pal.Encode(&data, p); err != nil {
		return File{}, fmt.Errorf("%s: %w", name, err)
	}
	return File{name, data.Bytes()}, nil
}
