package main

import (
	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/unpack"
)

func newFRMCommand() *cobra.Command {
	command := &cobra.Command{Use: "frm", Short: "Inspect and convert FRM sprites"}
	command.AddCommand(newFRMInfoCommand(), newFRMUnpackCommand(), newFRMPackCommand(), newFRMGIFCommand())
	return command
}

func newFRMInfoCommand() *cobra.Command {
	var asJSON bool
	var data dataFlag
	command := &cobra.Command{
		Use:   "info PATH...",
		Short: "Describe sprites",
		Long: `Describe each sprite: its timing, and the frames and shift of each direction.
Any file of a split set (NAME.FR0 to NAME.FR5) stands for the whole set.
Folders and archives are searched to any depth, and a path may lead into an archive.`,
		Args: needs("PATH"),
		RunE: func(command *cobra.Command, paths []string) error {
			files, err := spriteFiles(data)
			if err != nil {
				return err
			}
			defer files.Close()
			infos, failures := unpack.Describe(command.Context(), files, paths)
			if err := command.Context().Err(); err != nil {
				return err
			}
			write := unpack.WriteText
			if asJSON {
				write = unpack.WriteJSON
			}
			if err := write(command.OutOrStdout(), infos); err != nil {
				return err
			}
			for _, failure := range failures {
				command.PrintErrln("fio:", failure)
			}
			if len(failures) > 0 {
				return errReported
			}
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array, with every frame")
	data.addTo(command)
	return command
}

func newFRMUnpackCommand() *cobra.Command {
	var options unpack.Options
	var data dataFlag
	command := &cobra.Command{
		Use:   "unpack PATH... -o DIR",
		Short: "Turn sprites into PNG files",
		Long: `Write each sprite as DIR/NAME/sprite.yaml and an indexed PNG per frame,
DIR/NAME/D-FFF.png (direction and frame, from 0). Folders and archives are
searched to any depth, and a path may lead into an archive.
Any file of a split set (NAME.FR0 to NAME.FR5) stands for the whole set.

The palette is --palette, or else NAME.pal beside the sprite, or else the nearest
color.pal in its folder or above, or else that of --data, or else fio's own.`,
		Example: "  fio frm unpack art/critters -o png --palette color.pal",
		Args:    needs("PATH"),
		RunE: func(command *cobra.Command, paths []string) error {
			files, err := spriteFiles(data)
			if err != nil {
				return err
			}
			defer files.Close()
			options.Files = files
			options.Kit = base.FS()
			options.Log = command.ErrOrStderr()
			options.ProgressBar = isTerminal(options.Log)
			summary, err := unpack.Run(command.Context(), paths, options)
			if err == nil && summary.Failures > 0 {
				return errReported
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.Palette, "palette", "", "take the colours from the PAL `FILE`")
	flags.BoolVar(&options.Sheet, "sheet", false, "write one sheet.png per sprite instead of a PNG per frame")
	addOutputFlags(command, &options.Output, "write into the folder `DIR`", &options.Force, "replace sprites that were unpacked before")
	data.addTo(command)
	return command
}

// spriteFiles reads paths from the disk and archives, or else from the mounts.
func spriteFiles(data dataFlag) (*unpack.Files, error) {
	if len(data) == 0 {
		return &unpack.Files{}, nil
	}
	mounts, err := data.mounts()
	return &unpack.Files{Data: assets.NewFS(mounts...)}, err
}
