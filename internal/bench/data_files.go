package bench

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/archive"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/unpack"
)

const (
	packedBytes = 20_000_000
	// mostGrowth is how much larger than zlib's streams the archive may be.
	mostGrowth     = 1.05
	unpackedFrames = 1000
)

// spread reorders names so that any first part of them is a sample of the whole.
func spread(names []string) []string {
	const stride = 5
	var sample []string
	for first := range stride {
		for i := first; i < len(names); i += stride {
			sample = append(sample, names[i])
		}
	}
	return sample
}

func packVsZlib(ctx context.Context, budget time.Duration, folder string) (Result, error) {
	names, err := kitSprites("kit")
	if err != nil {
		return Result{}, err
	}
	input, size := filepath.Join(folder, "sprites"), 0
	var files []string
	for _, name := range spread(names) {
		if size >= packedBytes {
			break
		}
		file := filepath.Join(input, name)
		data, err := copyFromKit(name, file)
		if err != nil {
			return Result{}, err
		}
		files, size = append(files, file), size+len(data)
	}
	options := archive.Options{Output: filepath.Join(folder, "sprites.dat"), Force: true, Log: io.Discard}
	var plainSize int
	result, err := compare(ctx, budget,
		afresh(func() error { return archive.Pack(ctx, input, options) }),
		afresh(func() (err error) {
			plainSize, err = plainZlib(files)
			return err
		}))
	if err != nil {
		return Result{}, err
	}
	packed, err := os.Stat(options.Output)
	if err != nil {
		return Result{}, err
	}
	growth := float64(packed.Size()) / float64(plainSize)
	result.Note = fmt.Sprintf("%d files of %.1f MB become %.2f MB, %.1f%% of what zlib's default level makes", len(files), float64(size)/1e6, float64(packed.Size())/1e6, 100*growth)
	if growth > mostGrowth {
		return Result{}, fmt.Errorf("the archive is too large: %s", result.Note)
	}
	return result, nil
}

// plainZlib compresses each file in memory, and returns the sum of the sizes.
func plainZlib(files []string) (size int, err error) {
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return 0, err
		}
		packed.Reset()
		compressor.Reset(&packed)
		_, err = compressor.Write(data)
		if err := errors.Join(err, compressor.Close()); err != nil {
			return 0, err
		}
		size += packed.Len()
	}
	return size, nil
}

func unpackVsPNG(ctx context.Context, budget time.Duration, folder string) (Result, error) {
	names, err := kitSprites("kit/people")
	if err != nil {
		return Result{}, err
	}
	input, output := filepath.Join(folder, "sprites"), filepath.Join(folder, "pictures")
	colors, err := copyPalette(input)
	if err != nil {
		return Result{}, err
	}
	var files []string
	frames := 0
	for i, name := range spread(names) {
		if frames >= unpackedFrames {
			break
		}
		file := filepath.Join(input, fmt.Sprintf("%d.frm", i))
		data, err := copyFromKit(name, file)
		if err != nil {
			return Result{}, err
		}
		sprite, err := frm.Decode(bytes.NewReader(data))
		if err != nil {
			return Result{}, err
		}
		for _, run := range sprite.Runs {
			frames += len(run)
		}
		files = append(files, file)
	}
	// Each repeat writes into a new folder, so that neither side meets the other's files.
	anew := func(work func() error) side {
		return func() (time.Duration, error) {
			took, err := afresh(work)()
			return took, errors.Join(err, os.RemoveAll(output))
		}
	}
	result, err := compare(ctx, budget,
		anew(func() error {
			var log bytes.Buffer
			summary, err := unpack.Run(ctx, []string{input}, unpack.Options{Output: output, Log: &log})
			if err == nil && summary.Frames != frames {
				return errors.New(log.String())
			}
			return err
		}),
		anew(func() error { return plainPNGs(files, colors, output) }))
	result.Note = fmt.Sprintf("%d frames of %d sprites, a file each", frames, len(files))
	return result, err
}

// copyPalette writes the kit's palette into a folder, and returns its colours.
func copyPalette(folder string) (color.Palette, error) {
	data, err := copyFromKit(content.KitPalette, filepath.Join(folder, "color.pal"))
	if err != nil {
		return nil, err
	}
	file, err := pal.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var colors color.Palette
	for _, c := range assets.NewPalette(file).Colors {
		colors = append(colors, c)
	}
	return colors, nil
}

// plainPNGs writes a folder for each sprite, and in it a picture for each frame.
func plainPNGs(files []string, colors color.Palette, output string) error {
	for _, file := range files {
		sprite, err := frm.Open(os.DirFS(filepath.Dir(file)), filepath.Base(file))
		if err != nil {
			return err
		}
		folder := filepath.Join(output, filepath.Base(file))
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		for direction, run := range sprite.Runs {
			for i, frame := range run {
				picture := &image.Paletted{Pix: frame.Pix, Stride: frame.Width, Rect: image.Rect(0, 0, frame.Width, frame.Height), Palette: colors}
				if err := plainPNG(filepath.Join(folder, fmt.Sprintf("%d-%03d.png", direction, i)), picture); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func plainPNG(name string, picture image.Image) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(png.Encode(buffered, picture), buffered.Flush(), file.Close())
}
