package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/internal/fallout"
	"github.com/fio-rpg/fio/internal/mount"
	"github.com/fio-rpg/fio/internal/safefile"
)

// conversion is the flags of a command that makes one file of another.
type conversion struct {
	output string
	force  bool
}

// addTo makes a command write what convert returns for its one argument.
func (c *conversion) addTo(command *cobra.Command, input, output string, convert func(source string) ([]byte, error)) {
	addOutputFlags(command, &c.output, "write `"+output+"`", &c.force, "replace "+output+" if it exists")
	command.Args = cobra.MatchAll(needs(input), cobra.ExactArgs(1))
	command.RunE = func(command *cobra.Command, args []string) error {
		source, _ := os.Stat(args[0])
		if target, err := os.Stat(c.output); err == nil && os.SameFile(source, target) {
			return fmt.Errorf("%s is the input too; write to another file", c.output)
		}
		if err := safefile.Check(c.output, c.force); err != nil {
			return err
		}
		data, err := convert(args[0])
		if err != nil {
			return err
		}
		if err := command.Context().Err(); err != nil {
			return err
		}
		return safefile.WriteBytes(c.output, c.force, data)
	}
}

func newMapImportCommand() *cobra.Command {
	var data dataFlag
	command := &cobra.Command{
		Use:   "import FILE -o MAP",
		Short: "Turn a Fallout MAP file into a YAML map",
		Long: `Turn a Fallout MAP file into a YAML map, which "fio map export" turns back into
the same bytes. FILE may lie inside an archive or the mounts. Names and art come
from --data, or else from the folder or archive whose maps/ holds FILE.`,
		Example: "  fio map import maps/cave.map -o cave.yaml --data ~/games/fallout2",
	}
	data.addTo(command)
	new(conversion).addTo(command, "FILE", "MAP", func(source string) ([]byte, error) {
		mounts, err := data.mounts()
		if err != nil {
			return nil, err
		}
		content, home, err := readMAP(source, assets.NewFS(mounts...))
		if err != nil {
			return nil, err
		}
		if len(mounts) == 0 {
			mounts = home
		}
		text, err := fallout.Import(source, content, assets.NewFS(mounts...))
		if err != nil {
			return nil, err
		}
		if err := fallout.Verify(content, text); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		return text, nil
	})
	return command
}

// readMAP finds a file on the disk, in an archive or in the mounts. home is the
// tree whose maps/ folder holds it, if there is one.
func readMAP(source string, mounted *assets.FS) (content []byte, home []assets.Mount, err error) {
	archive, name, inside, err := mount.Inside(source)
	if err != nil {
		return nil, nil, err
	}
	var file fs.File
	if inside {
		home = []assets.Mount{{Name: source, FS: archive}}
		file, err = assets.NewFS(home...).Open(name)
	} else if file, err = os.Open(source); err == nil {
		whole, _ := filepath.Abs(source)
		if folder := filepath.Dir(whole); strings.EqualFold(filepath.Base(folder), "maps") {
			home = []assets.Mount{{Name: filepath.Dir(folder), FS: os.DirFS(filepath.Dir(folder))}}
		}
	} else if errors.Is(err, fs.ErrNotExist) {
		for _, name := range []string{source, path.Join("maps", source)} {
			if found, failure := mounted.Open(name); !errors.Is(failure, fs.ErrNotExist) && !errors.Is(failure, fs.ErrInvalid) {
				file, err = found, failure
				break
			}
		}
	}
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	content, err = io.ReadAll(io.LimitReader(file, fomap.MaxBytes+1))
	return content, home, err
}

func newMapExportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export MAP -o FILE",
		Short: "Turn a YAML map into a Fallout MAP file",
		Long: `Turn a YAML map that "fio map import" wrote, edited or not, into a Fallout MAP
file. Whatever a MAP cannot hold is refused, with its line and column.`,
		Example: "  fio map export cave.yaml -o data/maps/cave.map",
	}
	command.Flags().StringArray("data", nil, "ignore `PATH`; the YAML has all that is needed")
	new(conversion).addTo(command, "MAP", "FILE", func(source string) ([]byte, error) {
		file, err := os.Open(source)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return fallout.Export(source, file)
	})
	return command
}
