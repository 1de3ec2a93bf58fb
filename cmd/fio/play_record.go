package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/script"
)

// savesSuffix names the folder beside a recording that has the saves it began
// with. They decide what the menus show and what loading gives.
const savesSuffix = ".saves"

// readSteps reads the script, if there is one, and takes from its header what no flag has said.
func (f *playFlags) readSteps(command *cobra.Command) (*script.Script, error) {
	if f.script == "" {
		return nil, nil
	}
	steps, err := readScript(f.script)
	if err != nil {
		return nil, err
	}
	if steps.Seed != nil && !command.Flags().Changed("seed") {
		f.seed = *steps.Seed
	}
	if command.Flags().Changed("size") {
		steps.Size = f.window.Size
	} else if steps.Size.X > 0 {
		f.window.Size.X, f.window.Size.Y = max(steps.Size.X, platform.MinWidth), max(steps.Size.Y, platform.MinHeight)
	}
	return steps, nil
}

// stockSaves copies a recording's saves into the temporary folder of its replay.
func (f *playFlags) stockSaves(steps *script.Script, dir string) error {
	if steps == nil || !steps.Recorded || f.saves != "" {
		return nil
	}
	return copySaves(dir, f.script+savesSuffix)
}

// copySaves links the files where it can, since a save is replaced and never changed.
func copySaves(to, from string) error {
	files, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := os.MkdirAll(to, 0o777); err != nil {
		return err
	}
	for _, file := range files {
		source, target := filepath.Join(from, file.Name()), filepath.Join(to, file.Name())
		if info, err := os.Stat(source); err != nil || !info.Mode().IsRegular() || file.Type().IsRegular() && os.Link(source, target) == nil {
			continue
		}
		save, err := os.ReadFile(source)
		if err == nil {
			err = os.WriteFile(target, save, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// startRecording records for the crash report and for --record, and returns what ends the recording.
func (s *session) startRecording(savesDir string) (finish func() error, err error) {
	var outputs []io.Writer
	closeFile := func() error { return nil }
	if s.record != "" {
		file, err := s.createRecording(savesDir)
		if err != nil {
			return nil, err
		}
		s.cleanups = append(s.cleanups, func() { _ = file.Close() })
		outputs, closeFile = append(outputs, file), file.Close
	}
	if err := s.beginReport(savesDir); err != nil {
		s.command.PrintErrln("fio: a crash would leave no report:", err)
	} else {
		outputs = slices.Insert(outputs, 0, io.Writer(s.report))
	}
	s.recorder = script.NewRecorder(io.MultiWriter(outputs...), s.shell, s.seed)
	return func() error { return errors.Join(s.recorder.Close(), closeFile()) }, nil
}

func (f *playFlags) createRecording(savesDir string) (*os.File, error) {
	if err := safefile.Check(f.record, f.force); err != nil {
		return nil, err
	}
	saved, _ := os.ReadDir(savesDir)
	stale, _ := os.ReadDir(f.record + savesSuffix)
	if len(saved)+len(stale) > 0 {
		everything := func(string) bool { return true }
		if err := safefile.WriteFolder(f.record+savesSuffix, f.force, everything, func(draft string) error { return copySaves(draft, savesDir) }); err != nil {
			return nil, fmt.Errorf("copying the saves for the recording: %w", err)
		}
	}
	// The file grows as play goes on, so that it outlives a crash.
	return os.Create(f.record)
}
