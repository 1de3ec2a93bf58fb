// Package watch tells when the files of a game change on the disk.
package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// maxFolders bounds what is watched, as the system does.
const maxFolders = 4000

// settle is how long the files must be left alone, since one save is often several writes and renames.
const settle = 40 * time.Millisecond

// Watcher watches folders and not files, so a file that is replaced by renaming stays watched.
type Watcher struct {
	notify  *fsnotify.Watcher
	changed chan struct{}
}

// Start watches each folder with all below it, and the folder that holds each file.
// Paths that are not on the disk are left out.
func Start(paths ...string) (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	w := &Watcher{notify, make(chan struct{}, 1)}
	for _, path := range paths {
		switch info, missing := os.Stat(path); {
		case missing != nil:
		case info.IsDir():
			err = errors.Join(err, w.addTree(path))
		default:
			err = errors.Join(err, notify.Add(filepath.Dir(path)))
		}
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot watch files: %w", err), notify.Close())
	}
	go w.listen()
	return w, nil
}

// Changed holds a value once files have changed and settled.
func (w *Watcher) Changed() <-chan struct{} { return w.changed }

// Close stops watching.
func (w *Watcher) Close() error { return w.notify.Close() }

func (w *Watcher) addTree(root string) error {
	folders := len(w.notify.WatchList())
	// The trailing dot leads through a root that is a link.
	return filepath.WalkDir(root+string(filepath.Separator)+".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			// What cannot be read holds nothing that the game can load.
			return nil //nolint:nilerr // See above.
		case entry.Name() != "." && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		case folders >= maxFolders:
			return fmt.Errorf("%s holds more than the limit of %d folders; give the game one of its own", root, maxFolders)
		}
		folders++
		if err := w.notify.Add(path); err != nil && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
}

func (w *Watcher) listen() {
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if w.matters(event) {
				quiet = time.After(settle)
			}
		case err := <-w.notify.Errors:
			// Any of the events that were lost may have mattered.
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				quiet = time.After(settle)
			}
		case <-quiet:
			select {
			case w.changed <- struct{}{}:
			default:
			}
		}
	}
}

// matters leaves out editors' drafts and backups, and what fio itself writes.
func (w *Watcher) matters(event fsnotify.Event) bool {
	name := strings.ToLower(filepath.Base(event.Name))
	if event.Op == fsnotify.Chmod || strings.HasPrefix(name, ".") {
		return false
	}
	if info, err := os.Stat(event.Name); err == nil && info.IsDir() {
		// A folder too many goes unwatched, but is still loaded now.
		_ = w.addTree(event.Name)
		return true
	}
	extension := filepath.Ext(name)
	folderGone := extension == "" && event.Has(fsnotify.Rename|fsnotify.Remove)
	return folderGone || name == "font.txt" || strings.HasPrefix(extension, ".fr") ||
		slices.Contains([]string{".yaml", ".yml", ".png", ".pal", ".wav", ".acm", ".zip", ".dat", ".map", ".pro", ".lst", ".msg"}, extension)
}
