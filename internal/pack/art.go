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
	"github.com/fio-rpg/fio/internal/yamldoc"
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
	// Directions that share frames share their images, by which a figure is known to face one way.
	made := map[yamldoc.Place]assets.Frame{}
	for direction, run := range m.runs {
		if run == nil {
			runs[direction] = runs[direction-1]
			continue
		}
		for _, entry := range m.runs[run.SameAs.Or(direction)].Frames {
			frame, known := made[entry.Place]
			if !known {
				img, err := m.picture(entry, load)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", entry.Place, err)
				}
				if pixels += img.Width * img.Height; pixels > artwork.MaxPixels {
					return nil, fmt.Errorf("%s: the frames come to more than the limit of %d pixels", entry.Place, artwork.MaxPixels)
				}
				frame = artwork.Parted(assets.Picture{Image: img, At: image.Pt(-(img.Width / 2), 1-img.Height)})
				made[entry.Place] = frame
			}
			shift := point(run.Shift)
			frame.At, frame.Body.At, frame.Shadow.At, frame.Step = frame.At.Add(shift), frame.Body.At.Add(shift), frame.Shadow.At.Add(shift), point(entry.Offset)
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
