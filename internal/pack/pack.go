// Package pack makes FRM sprites of PNG files: what package unpack wrote, with
// or without an artist's changes, or pictures alone.
package pack

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/unpack"
)

// Options says where and how to pack.
type Options struct {
	// Files reads the pictures and palettes.
	Files *unpack.Files
	// Kit holds kit/color.pal, the palette of last resort.
	Kit fs.FS
	// Output is the sprite's file. One of .FR0 to .FR5 stands for a split set.
	Output string
	// Palette is the path of the palette for new colours, or empty.
	Palette string
	// Cycling lets new colours map to entries that cycle.
	Cycling bool
	// Transparent is a colour to leave out, or nil.
	Transparent *color.NRGBA
	// FPS replaces the frame rate, unless it is nil.
	FPS *int
	// Force replaces existing files.
	Force bool
}

// Result tells what Run did.
type Result struct {
	// Files holds the paths that were written.
	Files              []string
	Directions, Frames int
	Notes              []string
}

type packer struct {
	Options
	folder   string
	keep     *unpack.Keep
	mapper   *mapper
	pictures map[string]*picture
	pixels   int
	result   Result
}

// Run packs the sprite at source: a folder, its manifest or one PNG file.
func Run(ctx context.Context, source string, options Options) (Result, error) {
	p := &packer{Options: options, pictures: map[string]*picture{}}
	m, err := p.describe(options.Files.Locate(source))
	if err != nil {
		return Result{}, err
	}
	if options.FPS != nil {
		m.FPS = *options.FPS
		for _, member := range m.members {
			if member != nil {
				member.FPS.Set = false
			}
		}
	}
	if err := p.choosePalette(); err != nil {
		return Result{}, err
	}
	sprite, err := p.sprite(ctx, m)
	if err != nil {
		return Result{}, err
	}
	p.noteSurprises(m)
	err = p.write(ctx, m, sprite)
	return p.result, err
}

func (p *packer) notef(format string, args ...any) {
	p.result.Notes = append(p.result.Notes, fmt.Sprintf(format, args...))
}

// describe finds the sprite's folder, and reads or makes up its manifest.
func (p *packer) describe(source string) (*manifest, error) {
	p.folder = source
	name := unpack.ManifestName
	info, err := p.Files.Stat(source)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", source, failure.Err)
	} else if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		p.folder, name = filepath.Dir(source), filepath.Base(source)
		switch strings.ToLower(filepath.Ext(name)) {
		case ".png":
			return p.looseManifest([]string{name})
		case ".yaml", ".yml":
		default:
			return nil, fmt.Errorf("%s: not a folder, a %s or a PNG file", source, unpack.ManifestName)
		}
	}
	data, err := p.read(name)
	if err == nil {
		return readManifest(p.path(name), data)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	names, err := p.pictureNames(".")
	if err != nil {
		return nil, err
	}
	return p.looseManifest(names)
}

func (p *packer) choosePalette() error {
	if data, err := p.read(unpack.KeepName); err == nil {
		if p.keep, err = unpack.ReadKeep(data); err != nil {
			return p.damagedKeep(err)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if p.keep != nil && p.Palette == "" {
		p.mapper = newMapper(p.keep.Palette, p.Cycling)
	} else {
		file, isFallback, err := unpack.FindPalette(p.Files, p.Kit, p.Palette, filepath.Join(p.folder, filepath.Base(p.Output)), p.Output)
		if err != nil {
			return err
		}
		p.mapper = newMapper(file, p.Cycling)
		if p.mapper.guessed = isFallback; isFallback {
			p.notef("no palette found; using fio's own, so new colours will be wrong in other games (give --palette FILE)")
		}
	}
	if len(p.mapper.solid) == 0 {
		return errors.New("the palette has no opaque colour to map to")
	}
	if p.keep != nil {
		if p.mapper.unpacked = shadesOf(p.keep.Palette); *p.mapper.unpacked != *p.mapper.target {
			p.notef("the pictures were unpacked in another palette, and those that still have it keep their indices; to map them by colour, delete %s", p.path(unpack.KeepName))
		}
	}
	p.mapper.key = p.Transparent
	return nil
}

func (p *packer) sprite(ctx context.Context, m *manifest) (*frm.File, error) {
	var own [frm.Directions][]frm.Frame
	for direction, run := range m.runs {
		if run == nil || run.SameAs.Set {
			continue
		}
		for _, entry := range run.Frames {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			frame, err := p.frame(m, entry)
			if err != nil && entry.Line != 0 {
				return nil, fmt.Errorf("%s: %w", entry.Place, err)
			} else if err != nil {
				return nil, err
			}
			own[direction] = append(own[direction], frame)
		}
		p.result.Directions++
		p.result.Frames += len(run.Frames)
	}
	sprite := &frm.File{FPS: m.FPS, ActionFrame: m.ActionFrame}
	previous := -1
	for direction, run := range m.runs {
		if run == nil {
			sprite.Shifts[direction] = sprite.Shifts[direction-1]
			continue
		}
		sprite.Shifts[direction] = point(run.Shift)
		if owner := run.SameAs.Or(direction); owner != previous {
			sprite.Runs[direction], previous = own[owner], owner
		}
	}
	return sprite, nil
}

// noteSurprises mentions what the artist may not have meant.
func (p *packer) noteSurprises(m *manifest) {
	if p.mapper.changed > 0 {
		p.notef("pixels whose colour is not in the palette took the nearest one: %d", p.mapper.changed)
	}
	if sheet := p.pictures[path.Clean(m.Sheet.Value)]; sheet != nil && sheet.wasSize.X != 0 && sheet.wasSize != sheet.size {
		p.notef("%s was %dx%d and is now %dx%d; check that each rect still fits its frame",
			p.path(m.Sheet.Value), sheet.wasSize.X, sheet.wasSize.Y, sheet.size.X, sheet.size.Y)
	}
	if m.Line == 0 {
		return
	}
	used := map[string]bool{}
	for name := range p.pictures {
		used[strings.ToLower(name)] = true
	}
	names, _ := p.pictureNames(".") // A folder that cannot be listed only costs the note.
	if names = slices.DeleteFunc(names, func(name string) bool { return used[strings.ToLower(name)] }); len(names) > 0 {
		const mostNamed = 6
		if len(names) > mostNamed {
			names = append(names[:mostNamed], fmt.Sprintf("and %d more", len(names)-mostNamed))
		}
		p.notef("left out, because %s does not list them: %s", m.File, strings.Join(names, ", "))
	}
}
