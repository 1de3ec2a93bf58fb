package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/screens"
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

func copySaves(to, from string) error {
	if _, err := os.Stat(from); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return os.CopyFS(to, os.DirFS(from))
}

// startRecording returns a recorder, and what ends its file.
func (f *playFlags) startRecording(shell *screens.Shell, savesDir string) (recorder *script.Recorder, finish func() error, err error) {
	if err := safefile.Check(f.record, f.force); err != nil {
		return nil, nil, err
	}
	saved, _ := os.ReadDir(savesDir)
	stale, _ := os.ReadDir(f.record + savesSuffix)
	if len(saved)+len(stale) > 0 {
		everything := func(string) bool { return true }
		if err := safefile.WriteFolder(f.record+savesSuffix, f.force, everything, func(draft string) error { return copySaves(draft, savesDir) }); err != nil {
			return nil, nil, fmt.Errorf("copying the saves for the recording: %w", err)
		}
	}
	// The file grows as play goes on, so that it outlives a crash.
	file, err := os.Create(f.record)
	if err != nil {
		return nil, nil, err
	}
	recorder = script.NewRecorder(file, shell, f.seed)
	return recorder, func() error { return errors.Join(recorder.Close(), file.Close()) }, nil
}
