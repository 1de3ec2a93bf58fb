package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/splice"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const newMap = `format: 1
size: [60, 60]
start: [30, 30]
levels:
  - floor: dirt
`

// historyBytes bounds the texts that undo keeps.
const historyBytes = 256 << 20

// overlay is a mount of one file, which is the map as it is in the editor.
type overlay struct {
	name string
	text atomic.Pointer[[]byte]
}

func (o *overlay) Open(name string) (fs.File, error) {
	return fstest.MapFS{o.name: {Data: *o.text.Load()}}.Open(name)
}

// document is a map's text, and what the game's loader makes of it. The text always loads.
type document struct {
	path   string
	mounts *assets.FS
	game   *content.Game
	kitArt content.KitArt
	// supplies is what listSupplies gave when the game was opened.
	supplies string
	overlay  overlay

	raw    []byte
	text   *splice.Doc
	loaded *content.Map

	past, future [][]byte
	// saved is the text that holds no unsaved work. onDisk is what the file
	// held when it was last read or written, and nil if there was none.
	saved, onDisk []byte
}

func openDocument(mounts *assets.FS, path string) (*document, error) {
	d := &document{path: path, mounts: mounts}
	raw, err := readText(path)
	if err != nil {
		return nil, err
	}
	if d.onDisk = raw; raw == nil {
		raw = []byte(newMap)
	}
	d.raw, d.saved = raw, raw
	return d, d.reopen()
}

// reopen loads the text into a game that remembers nothing of its own files.
func (d *document) reopen() error {
	d.game = content.OpenAround(d.mounts, d.path)
	d.kitArt.Lend(d.game)
	// With the name of the game's folder, messages give the file's real path.
	below := d.game.Files.Mounts()
	d.overlay.name, d.game.Files = d.game.Start, d.game.Files.With(assets.Mount{Name: below[len(below)-1].Name, FS: &d.overlay})
	d.supplies = d.listSupplies()
	return d.load(d.raw)
}

// listSupplies returns a text that changes with the game's own art, sounds and definitions.
func (d *document) listSupplies() string {
	var list strings.Builder
	mounts := d.game.Files.Mounts()
	// The last mount is the overlay.
	own := assets.NewFS(mounts[len(mounts)-2])
	for _, folder := range []string{"art", "sounds", "protos"} {
		// What cannot be listed cannot be loaded either.
		_ = fs.WalkDir(own, folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !strings.EqualFold(name, d.overlay.name) {
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(&list, name, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return list.String()
}

// readText returns a file, or nil if there is none.
func readText(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New(path + " is not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The loader tells of a file that is too large.
	return io.ReadAll(io.LimitReader(file, yamldoc.MaxBytes+1))
}

// load makes a text the document's, unless the game would refuse it.
func (d *document) load(raw []byte) error {
	d.overlay.text.Store(&raw)
	loaded, err := d.game.LoadMap(d.game.Start)
	var text *splice.Doc
	if err == nil {
		text, err = splice.Parse(raw)
	}
	if err != nil {
		d.overlay.text.Store(new(d.raw))
		return err
	}
	d.raw, d.text, d.loaded = raw, text, loaded
	return nil
}

// change is load as a step that can be undone.
func (d *document) change(raw []byte) error {
	before := d.raw
	if bytes.Equal(raw, before) {
		return nil
	}
	if err := d.load(raw); err != nil {
		return err
	}
	d.past, d.future = append(d.past, before), nil
	if len(d.past)*len(raw) > historyBytes {
		d.past = d.past[1:]
	}
	return nil
}

// travel takes the last text of one stack, and leaves the present one on the other.
func (d *document) travel(from, to *[][]byte) error {
	before, last := d.raw, len(*from)-1
	if err := d.load((*from)[last]); err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, before)
	return nil
}

func (d *document) unsaved() bool { return !bytes.Equal(d.raw, d.saved) }

// changedOnDisk returns the file if another program has written it.
func (d *document) changedOnDisk() ([]byte, bool) {
	raw, err := readText(d.path)
	return raw, err == nil && raw != nil && !bytes.Equal(raw, d.onDisk)
}

func (d *document) reload(raw []byte) error {
	err := d.change(raw)
	if err == nil {
		d.saved, d.onDisk = raw, raw
	}
	return err
}

func (d *document) save() error {
	err := d.writeTo(d.path)
	if err == nil {
		d.saved, d.onDisk = d.raw, d.raw
	}
	return err
}

func (d *document) writeTo(path string) error {
	return safefile.WriteBytes(path, true, d.raw)
}
