package unpack

import (
	"fmt"
	"image/color"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
)

const kitPalette = "kit/color.pal"

// palette is a palette file that is read when it is first needed.
type palette struct {
	load       func() (*pal.Palette, error)
	isFallback bool
}

func lazyPalette(fsys fs.FS, path string) *palette {
	return &palette{load: sync.OnceValues(func() (*pal.Palette, error) { return readPalette(fsys, path) })}
}

func readPalette(fsys fs.FS, path string) (*pal.Palette, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return nil, fmt.Errorf("palette %w", plain(err))
	}
	defer file.Close()
	decoded, err := pal.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("palette %s: %w", path, err)
	}
	return decoded, nil
}

// FindPalette reads the palette at chosen or, if that is empty, the one for the
// first sprite in paths that has any. The last resort is the one in kit.
func FindPalette(files *Files, kit fs.FS, chosen string, paths ...string) (file *pal.Palette, isFallback bool, err error) {
	finder, err := newPaletteFinder(files, chosen, kit)
	if err != nil {
		return nil, false, err
	}
	found := finder.fallback
	for _, path := range paths {
		if found.isFallback {
			found = finder.find(path)
		}
	}
	file, err = found.load()
	return file, found.isFallback, err
}

// pngColors returns the colours that the game shows before any cycling.
func pngColors(file *pal.Palette) color.Palette {
	shown := assets.NewPalette(file).Colors
	// Full-screen pictures show index 0, so its colour is kept under the transparency.
	shown[0] = file.Color(0)
	shown[0].A = 0
	colors := make(color.Palette, len(shown))
	for i, c := range shown {
		colors[i] = c
	}
	return colors
}

// paletteFinder chooses palettes by the rule of assets.FindPalette, for typed
// paths. It lists each folder once, however many sprites lie below it.
type paletteFinder struct {
	source   *Files
	chosen   *palette
	fallback *palette
	folders  map[string][]string // the names of each folder's PAL files
	files    map[string]*palette
}

// newPaletteFinder fails at once if a palette was chosen and is unusable.
func newPaletteFinder(files *Files, chosen string, kit fs.FS) (*paletteFinder, error) {
	f := &paletteFinder{source: files, fallback: lazyPalette(kit, kitPalette), folders: map[string][]string{}, files: map[string]*palette{}}
	f.fallback.isFallback = true
	if chosen == "" {
		return f, nil
	}
	f.chosen = lazyPalette(files, files.Locate(chosen))
	_, err := f.chosen.load()
	return f, err
}

func (f *paletteFinder) find(spritePath string) *palette {
	if f.chosen != nil {
		return f.chosen
	}
	folder := filepath.Dir(spritePath)
	if absolute, err := filepath.Abs(folder); err == nil && !strings.HasPrefix(folder, dataRoot) {
		folder = absolute
	}
	if own := f.in(folder, stem(spritePath)+".pal"); own != nil {
		return own
	}
	for {
		if shared := f.in(folder, "color.pal"); shared != nil {
			return shared
		}
		above := filepath.Dir(folder)
		if above == folder || folder == dataRoot {
			break
		}
		folder = above
	}
	if mounted := f.in(dataRoot, "color.pal"); mounted != nil {
		return mounted
	}
	return f.fallback
}

// in returns folder's palette called name, in that letter case or else in any,
// or nil.
func (f *paletteFinder) in(folder, name string) *palette {
	path := ""
	for _, candidate := range f.list(folder) {
		if candidate == name || path == "" && strings.EqualFold(candidate, name) {
			path = filepath.Join(folder, candidate)
		}
	}
	if path != "" && f.files[path] == nil {
		f.files[path] = lazyPalette(f.source, path)
	}
	return f.files[path]
}

func (f *paletteFinder) list(folder string) []string {
	names, listed := f.folders[folder]
	if listed {
		return names
	}
	// Folders above the user's own are often unreadable, and hold nothing of theirs.
	entries, _ := f.source.ReadDir(folder)
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), ".pal") {
			names = append(names, entry.Name())
		}
	}
	f.folders[folder] = names
	return names
}
