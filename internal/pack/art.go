package pack

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"strings"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/artwork"
)

// Art makes the sprite of a manifest in true colour, without packing it. name is
// what messages call the manifest, and load reads a picture beside it.
func Art(name string, text []byte, load func(file string) (*assets.Image, error)) (*assets.Sprite, error) {
	m, err := readManifest(name, text)
	if err != nil {
		return nil, err
	}
	var runs [frm.Directions][]assets.Frame
	pixels := 0
	for direction, run := range m.runs {
		if run == nil {
			runs[direction] = runs[direction-1]
			continue
		}
		for _, entry := range m.runs[run.SameAs.Or(direction)].Frames {
			img, err := m.picture(entry, load)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", entry.Place, err)
			}
			if pixels += img.Width * img.Height; pixels > frm.Directions*artwork.MaxPixels {
				return nil, fmt.Errorf("%s: the frames come to more than the limit of %d pixels", entry.Place, frm.Directions*artwork.MaxPixels)
			}
			frame := artwork.Parted(assets.Picture{Image: img, At: point(run.Shift).Add(image.Pt(-(img.Width / 2), 1-img.Height))})
			frame.Step = point(entry.Offset)
			runs[direction] = append(runs[direction], frame)
		}
	}
	return assets.Compose(runs, time.Second/time.Duration(cmp.Or(m.FPS, looseFPS)), m.ActionFrame), nil
}

func (m *manifest) picture(entry frameEntry, load func(file string) (*assets.Image, error)) (*assets.Image, error) {
	if entry.Empty.Set {
		return &assets.Image{}, nil
	}
	img, err := load(path.Clean(strings.ReplaceAll(entry.File.Or(m.Sheet.Value), `\`, "/")))
	if err != nil || !entry.Rect.Set {
		return img, err
	}
	rect := entry.Rect.Value
	area := image.Rect(rect[0], rect[1], rect[0]+rect[2], rect[1]+rect[3])
	if !area.In(img.Bounds()) {
		return nil, fmt.Errorf("the rect reaches outside the sheet, which is %dx%d", img.Width, img.Height)
	}
	return artwork.Crop(img, area), nil
}
