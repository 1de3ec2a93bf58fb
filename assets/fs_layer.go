package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

// timestampGrain is the coarsest that a disk records modification times. A
// folder changed more recently than this may change again without showing it.
const timestampGrain = 2 * time.Second

// layer finds names in one mount, whatever their letter case.
type layer struct {
	Mount

	mutex    sync.Mutex
	listings map[string]folderNames // by the folder's real path
}

// folderNames remembers the names in a folder for as long as it is unmodified.
type folderNames struct {
	modified  time.Time
	spellings map[string][]string // by folded name, in byte order
}

// match is a file or folder that really exists in a layer.
type match struct {
	layer *layer
	path  string
	info  fs.FileInfo
}

func newLayer(mount Mount) *layer {
	return &layer{Mount: mount, listings: map[string]folderNames{}}
}

// foldName goes through upper case so that letters with two lower-case forms,
// such as sigma, fold together as they do for strings.EqualFold.
func foldName(name string) string { return strings.ToLower(strings.ToUpper(name)) }

func (l *layer) failure(op, name string, err error) error {
	return &fs.PathError{Op: op, Path: name, Err: fmt.Errorf("in %s: %w", l.Name, err)}
}

// matches yields every spelling of name, the exact one first. It lists no folder
// until the exact spelling has been passed over.
func (l *layer) matches(name string) iter.Seq2[match, error] {
	return func(yield func(match, error) bool) {
		if name == "." {
			yield(l.root())
			return
		}
		for parent, err := range l.matches(path.Dir(name)) {
			if err != nil {
				yield(match{}, err)
				return
			}
			if parent.info.IsDir() && !l.yieldChildren(parent, path.Base(name), yield) {
				return
			}
		}
	}
}

func (l *layer) root() (match, error) {
	info, err := fs.Stat(l.FS, ".")
	if errors.Is(err, fs.ErrNotExist) {
		// Not wrapped: a missing mount must not pass for one missing file.
		err = errors.New("the mount itself does not exist")
	}
	return match{layer: l, path: ".", info: info}, err
}

// yieldChildren yields the spellings of base in parent, and reports whether the
// search should go on.
func (l *layer) yieldChildren(parent match, base string, yield func(match, error) bool) bool {
	try := func(spelling string) (exists, goOn bool) {
		name := path.Join(parent.path, spelling)
		info, err := fs.Stat(l.FS, name)
		if errors.Is(err, fs.ErrNotExist) {
			return false, true
		}
		return true, yield(match{layer: l, path: name, info: info}, err) && err == nil
	}
	exists, goOn := try(base)
	if !goOn {
		return false
	}
	spellings, err := l.spellings(parent, base)
	if err != nil {
		yield(match{}, err)
		return false
	}
	if exists && !slices.Contains(spellings, base) {
		return true // The mount ignores case itself, and has given its answer.
	}
	for _, spelling := range spellings {
		if spelling == base {
			continue
		}
		if _, goOn := try(spelling); !goOn {
			return false
		}
	}
	return true
}

// spellings returns the names in parent that equal base but for letter case.
func (l *layer) spellings(parent match, base string) ([]string, error) {
	modified := parent.info.ModTime()
	l.mutex.Lock()
	known, ok := l.listings[parent.path]
	l.mutex.Unlock()
	if ok && known.modified.Equal(modified) {
		return known.spellings[foldName(base)], nil
	}

	settled := !modified.IsZero() && time.Since(modified).Abs() > timestampGrain
	entries, err := fs.ReadDir(l.FS, parent.path)
	if err != nil {
		return nil, err
	}
	if !settled {
		var spellings []string
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), base) {
				spellings = append(spellings, entry.Name())
			}
		}
		return spellings, nil
	}
	fresh := folderNames{modified: modified, spellings: make(map[string][]string, len(entries))}
	for _, entry := range entries {
		key := foldName(entry.Name())
		fresh.spellings[key] = append(fresh.spellings[key], entry.Name())
	}
	l.mutex.Lock()
	l.listings[parent.path] = fresh
	l.mutex.Unlock()
	return fresh.spellings[foldName(base)], nil
}

// addEntries adds to merged, by folded name, what the folder name holds and
// merged lacks.
func (l *layer) addEntries(merged map[string]fs.DirEntry, name string) error {
	for found, err := range l.matches(name) {
		if err != nil {
			return err
		}
		if !found.info.IsDir() {
			continue
		}
		entries, err := fs.ReadDir(l.FS, found.path)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if key := foldName(entry.Name()); merged[key] == nil {
				merged[key] = entry
			}
		}
	}
	return nil
}
