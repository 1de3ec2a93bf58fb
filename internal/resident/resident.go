// Package resident keeps embedded files from staying in the process's memory once they have been read.
package resident

import (
	"io/fs"
	"sync"
)

// Shedding returns embedded files whose pages go back to the system's file
// cache. Art and sound are decoded into the heap, so those pages are read once.
func Shedding(files fs.FS) fs.FS { return shedding{files, sync.OnceValue(constants)} }

type shedding struct {
	fs.FS
	constants func() []span
}

// span is a range of addresses.
type span struct{ start, end uintptr }

func (s shedding) Stat(name string) (fs.FileInfo, error) { return fs.Stat(s.FS, name) }

// Open gives back what earlier files took. Small ones are not worth the call.
func (s shedding) Open(name string) (fs.File, error) {
	const small = 32 << 10
	file, err := s.FS.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.Size() > small {
		for _, pages := range s.constants() {
			pages.shed()
		}
	}
	return file, nil
}
