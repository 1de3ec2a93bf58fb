// Package unpack turns FRM sprites into what people and other tools can
// read: folders of PNG files with a sprite.yaml, and descriptions.
package unpack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Options says where and how to unpack.
type Options struct {
	// Files reads the sprites and palettes. If it is nil, no data is mounted.
	Files *Files
	// Output is the folder that gets a subfolder for each sprite.
	Output string
	// Palette is the path of a palette for every sprite. If it is empty, each
	// sprite's own is looked for.
	Palette string
	// Kit holds kit/color.pal, the palette of last resort.
	Kit fs.FS
	// Sheet puts all of a sprite's frames in one PNG.
	Sheet bool
	// Force replaces sprites that were unpacked before.
	Force bool
	// Log gets failures, notices and the summary.
	Log io.Writer
	// ProgressBar draws a bar on Log, which should then be a terminal.
	ProgressBar bool
}

// Summary counts what Run did.
type Summary struct {
	Sprites, Frames, Failures int
}

// job is one sprite to unpack.
type job struct {
	source  source
	folder  string
	palette *palette
}

// Run unpacks the sprites in paths, which are files, folders and archives, on every core.
// A path or sprite that fails is logged and counted, and the rest go on. The
// error is for what stops them all.
func Run(ctx context.Context, paths []string, options Options) (Summary, error) {
	if options.Files == nil {
		options.Files = &Files{}
		defer options.Files.Close()
	}
	palettes, err := newPaletteFinder(options.Files, options.Palette, options.Kit)
	if err != nil {
		return Summary{}, err
	}
	sources, failures := findSources(ctx, options.Files, paths)
	if len(sources) > 0 {
		if err := os.MkdirAll(options.Output, 0o777); err != nil {
			return Summary{}, fmt.Errorf("cannot make the output folder: %w", err)
		}
	}

	progress := newProgress(options, len(sources))
	for _, failure := range failures {
		progress.fail(failure)
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	encoders := sync.Pool{New: func() any { return newEncoder() }}
	for i, name := range folderNames(sources) {
		if ctx.Err() != nil {
			break
		}
		j := job{source: sources[i], folder: filepath.Join(options.Output, name), palette: palettes.find(sources[i].path)}
		workers.Go(func() error {
			pngs := encoders.Get().(*encoder)
			defer encoders.Put(pngs)
			frames, err := j.run(ctx, pngs, options)
			if errors.Is(err, context.Canceled) {
				return err
			}
			progress.finishJob(j, frames, err)
			return nil
		})
	}
	err = errors.Join(workers.Wait(), ctx.Err())
	return progress.close(), err
}

// run unpacks one sprite and returns its number of frames.
func (j job) run(ctx context.Context, pngs *encoder, options Options) (int, error) {
	sprite, err := j.source.open(options.Files)
	if err != nil {
		return 0, err
	}
	palette, err := j.palette.load()
	if err == nil {
		colors := pngColors(palette)
		w := folderWriter{encoder: pngs, sprite: sprite, palette: palette, colors: colors, chunks: paletteChunks(colors), origin: filepath.Base(j.source.path)}
		err = w.write(ctx, j.folder, options)
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w", j.source.path, err)
	}
	frames := 0
	for range storedFrames(sprite) {
		frames++
	}
	return frames, nil
}
