package unpack

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
)

// source is one sprite's files.
type source struct {
	// path is the file, or the first file of a split set.
	path string
	// members holds the paths of a split set's files, with "" for absent ones.
	members [frm.Directions]string
}

func (s source) isSplit() bool { return s.members != [frm.Directions]string{} }

// files returns every path that the sprite is read from.
func (s source) files() []string {
	if !s.isSplit() {
		return []string{s.path}
	}
	return slices.DeleteFunc(s.members[:], func(path string) bool { return path == "" })
}

// gaps returns a warning if a split set is neither whole nor an .FR0 alone.
func (s source) gaps() string {
	var absent []string
	for n, member := range s.members {
		if member == "" {
			absent = append(absent, fmt.Sprintf(".FR%d", n))
		}
	}
	if len(absent) == 0 || len(absent) >= frm.Directions-1 {
		return ""
	}
	return "the split set lacks " + strings.Join(absent, ", ") + "; .FR0 stands in"
}

func (s source) open(files *Files) (*frm.File, error) {
	sprite, err := frm.Open(files, filepath.ToSlash(s.path))
	return sprite, plain(err)
}

// OpenSprite reads the sprite at a path that Locate gave.
func OpenSprite(files *Files, path string) (*frm.File, error) {
	if info, err := files.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder or an archive; name one sprite in it", path)
	}
	return source{path: path}.open(files)
}

// plain words a failure as "PATH: cause", without the name of the system call.
func plain(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", failure.Path, failure.Err)
	}
	return err
}

// finder collects sprites, each once however often and by whatever path it is met.
type finder struct {
	files    *Files
	sources  []source
	failures []error
	seen     map[string]bool
	walked   map[string]bool
	met      int
}

// findSources returns the sprites in paths, in order, searching folders.
func findSources(ctx context.Context, files *Files, paths []string) ([]source, []error) {
	f := &finder{files: files, seen: map[string]bool{}, walked: map[string]bool{}}
	for _, path := range paths {
		path = files.Locate(path)
		if info, err := f.files.Stat(path); err != nil || !info.IsDir() {
			f.addFile(path)
			continue
		}
		if met := f.met; f.addFolder(ctx, path) && f.met == met {
			f.fail(fmt.Errorf("%s: no .FRM or .FR0 to .FR5 files in this folder or below it", path))
		}
	}
	return f.sources, f.failures
}

func (f *finder) fail(err error) { f.failures = append(f.failures, plain(err)) }

func (f *finder) addFile(path string) {
	f.met++
	if _, err := f.files.Stat(path); err != nil {
		f.fail(err)
		return
	}
	s := source{path: path}
	if frm.IsMember(path) {
		var err error
		if s.members, err = frm.FindSet(f.files, filepath.ToSlash(path)); err != nil {
			f.fail(err)
			return
		}
		s.path = s.files()[0]
	}
	identity := realPath(filepath.Dir(path))
	for _, file := range s.files() {
		identity += "\x00" + filepath.Base(file)
	}
	if !f.seen[identity] {
		f.seen[identity] = true
		f.sources = append(f.sources, s)
	}
}

// addFolder searches folder, following links, and reports whether it saw all of
// it: false if a part was unreadable or had been searched before.
func (f *finder) addFolder(ctx context.Context, folder string) bool {
	identity := realPath(folder)
	if f.walked[identity] || ctx.Err() != nil {
		return false
	}
	f.walked[identity] = true
	entries, err := f.files.ReadDir(folder)
	if err != nil {
		f.fail(err)
	}
	sawAll := err == nil
	for _, entry := range entries {
		path, kind := filepath.Join(folder, entry.Name()), entry.Type()
		if kind&fs.ModeSymlink != 0 {
			if target, err := f.files.Stat(path); err == nil {
				kind = target.Mode().Type()
			}
		}
		switch {
		case kind.IsDir():
			sawAll = f.addFolder(ctx, path) && sawAll
		case !frm.IsMember(path) && !strings.EqualFold(filepath.Ext(path), ".frm"):
		case kind.IsRegular():
			f.addFile(path)
		default:
			f.met++
			f.fail(fmt.Errorf("%s: not a regular file, or a link to one", path))
		}
	}
	return sawAll
}

// realPath returns one spelling for all the paths that lead to a folder.
func realPath(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	return folder
}
