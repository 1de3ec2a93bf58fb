package pack

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/unpack"
)

const (
	maxPixels   = 1 << 28
	maxFileSize = 512 << 20
)

type picture struct {
	size    image.Point
	indices []byte
	// wasSize is the size that it was unpacked with, or zero.
	wasSize image.Point
}

// path returns where a file of the sprite is, ignoring letter case if it must.
func (p *packer) path(name string) string {
	full := filepath.Join(p.folder, strings.ReplaceAll(name, `\`, "/"))
	if _, err := p.Files.Stat(full); err == nil {
		return full
	}
	found := p.folder
	for part := range strings.SplitSeq(strings.ReplaceAll(name, `\`, "/"), "/") {
		if _, err := p.Files.Stat(filepath.Join(found, part)); err != nil {
			entries, _ := p.Files.ReadDir(found) // Opening the file will say what is wrong.
			for _, entry := range entries {
				if strings.EqualFold(entry.Name(), part) {
					part = entry.Name()
				}
			}
		}
		found = filepath.Join(found, part)
	}
	return found
}

func (p *packer) read(name string) ([]byte, error) {
	full := p.path(name)
	info, err := p.Files.Stat(full)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", full, failure.Err)
	} else if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileSize {
		return nil, fmt.Errorf("%s: not a regular file of up to %d MiB", full, maxFileSize>>20)
	}
	file, err := p.Files.Open(full)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileSize))
}

// picture reads and maps a PNG file, once.
func (p *packer) picture(name string) (*picture, error) {
	name = path.Clean(name)
	if known := p.pictures[name]; known != nil {
		return known, nil
	}
	data, err := p.read(name)
	if err != nil {
		return nil, err
	}
	decoded, err := decodePNG(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.path(name), err)
	}
	var was original
	if p.keep != nil {
		if was.size, was.indices, err = p.keep.Picture(strings.ToLower(name)); err != nil {
			return nil, p.damagedKeep(err)
		}
	}
	p.pictures[name] = &picture{size: decoded.Bounds().Size(), indices: p.mapper.indices(decoded, was), wasSize: was.size}
	return p.pictures[name], nil
}

func (p *packer) damagedKeep(err error) error {
	return fmt.Errorf("%s is damaged (%w); delete it and give --palette", p.path(unpack.KeepName), err)
}

// decodePNG refuses a size that data cannot fill before making room for it.
func decodePNG(data []byte) (image.Image, error) {
	const depthAt, kindAt, bestDeflateRatio = 24, 25, 1032
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a usable PNG file: %w", err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	if pixels > maxPixels {
		return nil, fmt.Errorf("%dx%d is over the limit of %d pixels", config.Width, config.Height, maxPixels)
	}
	channels := max(map[byte]int64{2: 3, 4: 2, 6: 4}[data[kindAt]], 1)
	if pixels*channels*int64(data[depthAt])/8 > int64(len(data))*bestDeflateRatio {
		return nil, fmt.Errorf("not a usable PNG file: %d bytes cannot hold %dx%d pixels", len(data), config.Width, config.Height)
	}
	reader := bytes.NewReader(data)
	decoded, err := png.Decode(reader)
	if err != nil {
		return nil, fmt.Errorf("not a usable PNG file: byte %d: %w", len(data)-reader.Len(), err)
	}
	return decoded, nil
}

func (p *packer) frame(m *manifest, entry frameEntry) (frm.Frame, error) {
	frame := frm.Frame{Width: entry.Empty.Value[0], Height: entry.Empty.Value[1], Offset: point(entry.Offset), Padding: entry.Padding}
	if entry.Empty.Set {
		return frame, nil
	}
	source, err := p.picture(entry.File.Or(m.Sheet.Value))
	if errors.Is(err, fs.ErrNotExist) && entry.File.Line != 0 {
		return frame, fmt.Errorf("%w; to drop the frame, remove this line", err)
	} else if err != nil {
		return frame, err
	}
	area := image.Rectangle{Max: source.size}
	if rect := entry.Rect.Value; entry.Rect.Set {
		if area = image.Rect(rect[0], rect[1], rect[0]+rect[2], rect[1]+rect[3]); area.Max.X > source.size.X || area.Max.Y > source.size.Y {
			return frame, fmt.Errorf("the rect reaches outside the sheet, which is %dx%d", source.size.X, source.size.Y)
		}
	}
	frame.Width, frame.Height = area.Dx(), area.Dy()
	if p.pixels += frame.Width * frame.Height; p.pixels > frm.Directions*frm.MaxFileSize {
		return frame, fmt.Errorf("the frames are over the limit of %d MiB a file", frm.MaxFileSize>>20)
	}
	if area.Size() == source.size {
		frame.Pix = source.indices
		return frame, nil
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		frame.Pix = append(frame.Pix, source.indices[y*source.size.X+area.Min.X:][:frame.Width]...)
	}
	return frame, nil
}
