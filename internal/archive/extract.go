package archive

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/safefile"
)

// Extract writes entries into the output folder, each whole or not at all. It
// logs those that fail, goes on, and returns how many they were.
func Extract(ctx context.Context, archive *dat.Archive, entries []dat.Entry, options Options) (failures int, err error) {
	if err := os.MkdirAll(options.Output, 0o777); err != nil {
		return 0, err
	}
	// A root refuses to follow links that lead out of it.
	root, err := os.OpenRoot(options.Output)
	if err != nil {
		return 0, err
	}
	defer root.Close()

	progress := newProgress(options, "Extracting", len(entries))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, entry := range entries {
		if ctx.Err() != nil {
			break
		}
		workers.Go(func() error {
			err := extract(ctx, archive, entry, root, options.Force)
			if !errors.Is(err, context.Canceled) {
				progress.record(err)
			}
			return nil
		})
	}
	err = errors.Join(workers.Wait(), ctx.Err())
	progress.clear()
	summary := fmt.Sprintf("Extracted %s to %s", countFiles(progress.done), options.Output)
	if progress.failed > 0 {
		summary += fmt.Sprintf("; %d failed", progress.failed)
	}
	fmt.Fprintln(options.Log, summary)
	return progress.failed, err
}

func extract(ctx context.Context, archive *dat.Archive, entry dat.Entry, root *os.Root, force bool) error {
	if entry.Err != nil {
		return fmt.Errorf("%#q: %w", entry.Name, entry.Err)
	}
	name := filepath.FromSlash(entry.Path)
	if err := safefile.Check(filepath.Join(root.Name(), name), force); err != nil {
		return err
	}
	source, err := archive.Open(entry.Path)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := place(root, name, force, stoppable{ctx, source}); err != nil {
		return fmt.Errorf("cannot write %s: %w", filepath.Join(root.Name(), name), err)
	}
	return nil
}

// place differs from safefile.Write in that it replaces a link instead of
// writing through it, and does not wait for the disk after each of many files.
func place(root *os.Root, name string, force bool, content io.Reader) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(name), ".fio-"+rand.Text())
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer root.Remove(draft) //nolint:errcheck // After a rename there is nothing to remove.
	_, err = io.Copy(file, content)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if !force {
		// Unlike a rename, a link fails if the name was taken meanwhile. Not every disk has links.
		if err := root.Link(draft, name); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return root.Rename(draft, name)
}

type stoppable struct {
	ctx    context.Context
	source io.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.source.Read(p)
}
