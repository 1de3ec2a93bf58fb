package main

import (
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/manpage"
)

// newManCommand is for packaging, which runs where there may be no Go.
func newManCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man DIR",
		Short:  "Write the manual pages into a folder",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			root.Long += "\n\nThe player's manual is share/doc/fio-rpg/docs/manual.md, under the prefix that fio is installed in."
			// Its pages would tell of setting up what is installed with them.
			if completion, _, err := root.Find([]string{"completion"}); err == nil {
				completion.Hidden = true
			}
			for name, page := range manpage.Pages(root, time.Now()) {
				if err := os.WriteFile(filepath.Join(args[0], name), []byte(page), 0o644); err != nil {
					return err
				}
			}
			return nil
		},
	}
}
