package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/mount"
	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/sound"
)

func newACMCommand() *cobra.Command {
	command := &cobra.Command{Use: "acm", Short: "Convert and play ACM sounds"}
	command.AddCommand(newACMWAVCommand(), newACMPlayCommand())
	return command
}

func newACMWAVCommand() *cobra.Command {
	var source acmFlags
	var output string
	var force bool
	command := &cobra.Command{
		Use:     "wav FILE -o FILE",
		Short:   "Turn a sound into a WAV file",
		Example: "  fio acm wav master.dat/sound/sfx/door.acm -o door.wav",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			clip, err := source.read(command, args[0])
			if err != nil {
				return err
			}
			return safefile.Write(output, force, func(w io.Writer) error { return sound.EncodeWAV(w, clip) })
		},
	}
	source.addTo(command)
	addOutputFlags(command, &output, "write the WAV `FILE`", &force, "replace an existing file")
	return command
}

func newACMPlayCommand() *cobra.Command {
	var source acmFlags
	command := &cobra.Command{
		Use:   "play FILE",
		Short: "Play a sound",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			clip, err := source.read(command, args[0])
			if err != nil {
				return err
			}
			audio, err := platform.OpenAudio()
			if err != nil {
				return err
			}
			defer audio.Close()
			length := time.Duration(len(clip.Samples)/clip.Channels) * time.Second / time.Duration(clip.Rate)
			command.PrintErrf("Playing %s (%.1f s)\n", args[0], length.Seconds())
			audio.Play(clip, sound.Full())
			const deviceLag = 200 * time.Millisecond
			select {
			case <-time.After(length + deviceLag):
			case <-command.Context().Done():
			}
			return command.Context().Err()
		},
	}
	source.addTo(command)
	return command
}

type acmFlags struct{ channels int }

func (f *acmFlags) addTo(command *cobra.Command) {
	command.Flags().IntVar(&f.channels, "channels", 0, "read `N` channels, 1 or 2 (default: 2 under music/, 1 under sfx/ and speech/, else as the file says)")
}

// read decodes a file on the disk or in an archive.
func (f *acmFlags) read(command *cobra.Command, path string) (*sound.Clip, error) {
	if command.Flags().Changed("channels") && f.channels != 1 && f.channels != 2 {
		return nil, usageError("--channels must be 1 or 2")
	}
	archive, name, inside, err := mount.Inside(path)
	if err != nil {
		return nil, err
	}
	var file fs.File
	if inside {
		if file, err = archive.Open(name); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	} else {
		if name, err = filepath.Abs(path); err != nil {
			return nil, err
		}
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
	}
	defer file.Close()
	clip, err := sound.DecodeACM(file, name, f.channels)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return clip, command.Context().Err()
}
