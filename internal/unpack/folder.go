package unpack

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/safefile"
)

const (
	// ManifestName is the file that describes an unpacked sprite.
	ManifestName = "sprite.yaml"
	sheetName    = "sheet.png"
)

// frameID is the place of a frame in a sprite.
type frameID struct{ direction, index int }

func (id frameID) fileName() string { return fmt.Sprintf("%d-%03d.png", id.direction, id.index) }

// isSpriteFile reports whether unpacking could have written a file called name.
func isSpriteFile(name string) bool {
	name = strings.ToLower(name)
	var id frameID
	_, err := fmt.Sscanf(name, "%d-%d.png", &id.direction, &id.index)
	isFrame := err == nil && id.direction < frm.Directions && name == id.fileName()
	return isFrame || name == ManifestName || name == sheetName || name == KeepName
}

// storedFrames yields each frame once, under the direction that owns its run.
func storedFrames(sprite *frm.File) iter.Seq2[frameID, frm.Frame] {
	return func(yield func(frameID, frm.Frame) bool) {
		for direction := range frm.Directions {
			if sprite.Owner(direction) != direction {
				continue
			}
			for index, frame := range sprite.Frames(direction) {
				if !yield(frameID{direction, index}, frame) {
					return
				}
			}
		}
	}
}

// folderWriter writes the files of one sprite.
type folderWriter struct {
	encoder *encoder
	sprite  *frm.File
	palette *pal.Palette
	colors  color.Palette
	chunks  []byte // colors, as a PNG file holds them
	keep    *keepWriter
	origin  string // the name of the sprite's file
}

func (w folderWriter) write(ctx context.Context, folder string, options Options) error {
	return safefile.WriteFolder(folder, options.Force, isSpriteFile, func(draft string) error {
		var places sheetLayout
		var err error
		if w.keep, err = newKeepWriter(w.palette, w.colors, w.encoder.deflate); err != nil {
			return err
		}
		if options.Sheet {
			places, err = w.writeSheet(draft)
		} else {
			err = w.writeFrames(ctx, draft)
		}
		if err != nil {
			return err
		}
		if err := w.keep.save(draft); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(draft, ManifestName), manifest(w.sprite, w.origin, places), 0o666)
	})
}

func (w folderWriter) writeFrames(ctx context.Context, folder string) error {
	for id, frame := range storedFrames(w.sprite) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if len(frame.Pix) == 0 {
			continue // PNG has no empty picture; the manifest records the frame.
		}
		picture := &image.Paletted{
			Pix:     frame.Pix,
			Stride:  frame.Width,
			Rect:    image.Rect(0, 0, frame.Width, frame.Height),
			Palette: w.colors,
		}
		if err := w.writePicture(folder, id.fileName(), picture); err != nil {
			return err
		}
	}
	return nil
}

func (w folderWriter) writeSheet(folder string) (sheetLayout, error) {
	places, size, err := layOutSheet(w.sprite)
	if err != nil {
		return nil, err
	}
	sheet := image.NewPaletted(image.Rectangle{Max: size}, w.colors)
	for id, frame := range storedFrames(w.sprite) {
		place := places[id]
		for y := range place.Dy() {
			copy(sheet.Pix[sheet.PixOffset(place.Min.X, place.Min.Y+y):], frame.Pix[y*frame.Width:][:frame.Width])
		}
	}
	return places, w.writePicture(folder, sheetName, sheet)
}

func (w folderWriter) writePicture(folder, name string, picture *image.Paletted) error {
	if err := w.keep.add(name, picture); err != nil {
		return err
	}
	return w.encoder.writeFile(filepath.Join(folder, name), picture, w.chunks)
}
