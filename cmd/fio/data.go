package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
)

func newWhichCommand() *cobra.Command {
	var data dataFlag
	command := &cobra.Command{
		Use:   "which [PATH...] --data PATH",
		Short: "Say which folder or archive supplies a file",
		Long: `Say which mount supplies each file, and which others it shadows.
With no PATH, list the mounts in the order in which they are searched.`,
		Example: "  fio which art/tiles/tiles.lst --data Fallout2",
		RunE: func(command *cobra.Command, names []string) error {
			if len(data) == 0 {
				return usageError("say where to look with --data PATH")
			}
			mounts, err := data.mounts()
			if err != nil {
				return err
			}
			if len(names) == 0 {
				for _, mount := range slices.Backward(mounts) {
					fmt.Fprintln(command.OutOrStdout(), mount.Name)
				}
			}
			var failure error
			for _, name := range names {
				if err := printSuppliers(command.OutOrStdout(), mounts, name); err != nil {
					command.PrintErrln("fio:", err)
					failure = errReported
				}
			}
			return failure
		},
	}
	data.addTo(command)
	return command
}

func printSuppliers(out io.Writer, mounts []assets.Mount, typed string) error {
	name := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	if !fs.ValidPath(name) {
		return fmt.Errorf("%s: give a path from the top of the mounts, such as art/tiles/tiles.lst", typed)
	}
	if _, err := assets.NewFS(mounts...).Stat(name); err != nil {
		return err
	}
	lead := typed + ":"
	for _, mount := range slices.Backward(mounts) {
		info, err := assets.NewFS(mount).Stat(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(out, lead, mount.Name)
		if lead = "  shadows"; info.IsDir() {
			lead = "  merged with"
		}
	}
	return nil
}
