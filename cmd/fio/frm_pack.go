package main

import (
	"encoding/hex"
	"image/color"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/pack"
)

func newFRMPackCommand() *cobra.Command {
	var options pack.Options
	var data dataFlag
	var transparent string
	var fps int
	command := &cobra.Command{
		Use:   "pack DIR -o FILE",
		Short: "Turn PNG files into a sprite",
		Long: `Make a sprite of the folder DIR. What "fio frm unpack" wrote comes back byte for
byte. An output called NAME.fr0 is written as a split set.

The PNGs may be edited, resized and of any kind; new colours take the nearest
palette entry that does not cycle. Add and remove frames in sprite.yaml.
Without a sprite.yaml, PNGs called D-FFF.png give directions and frames, and
any others are the frames of one direction, in the order of their names.`,
		Example: "  fio frm pack png/walk -o art/critters/walk.frm",
		Args:    needsOneSprite("DIR"),
		RunE: func(command *cobra.Command, args []string) (err error) {
			if filepath.Ext(options.Output) == "" {
				return usageError("say where to write with -o FILE.frm, or -o FILE.fr0 for a split set")
			}
			if fps < 0 || fps > math.MaxUint16 {
				return usageError("--fps must be from 0 to %d, not %d", math.MaxUint16, fps)
			}
			if command.Flags().Changed("fps") {
				options.FPS = &fps
			}
			if options.Transparent, err = parseColorFlag("--transparent", transparent); err != nil {
				return err
			}
			if options.Files, err = spriteFiles(data); err != nil {
				return err
			}
			defer options.Files.Close()
			options.Kit = base.FS()
			result, err := pack.Run(command.Context(), args[0], options)
			if err != nil {
				return err
			}
			printNotes(command, result.Notes)
			command.PrintErrf("Packed %s (directions: %d, frames: %d)\n", strings.Join(result.Files, ", "), result.Directions, result.Frames)
			return nil
		},
	}
	flags := command.Flags()
	flags.StringVarP(&options.Output, "output", "o", "", "write the sprite to `FILE` (required)")
	flags.StringVar(&options.Palette, "palette", "", "map new colours to the PAL `FILE`")
	flags.BoolVar(&options.Cycling, "cycling", false, "let new colours map to the entries that cycle")
	flags.StringVar(&transparent, "transparent", "", "make the colour `RRGGBB` transparent")
	flags.IntVar(&fps, "fps", 0, "play `N` frames a second (default: as in sprite.yaml, or 10)")
	flags.BoolVar(&options.Force, "force", false, "replace existing files")
	data.addTo(command)
	return command
}

func needsOneSprite(argument string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return usageError("%q needs one %s, not %d", command.CommandPath(), argument, len(args))
		}
		return nil
	}
}

// parseColorFlag reads RRGGBB, and gives nil for a flag that was left out.
func parseColorFlag(flag, text string) (*color.NRGBA, error) {
	if text == "" {
		return nil, nil
	}
	rgb, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if err != nil || len(rgb) != 3 {
		return nil, usageError("%s must be six hex digits, such as 0000ff, not %q", flag, text)
	}
	return &color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: math.MaxUint8}, nil
}
