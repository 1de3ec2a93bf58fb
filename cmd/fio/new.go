package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/starter"
)

func newNewCommand() *cobra.Command {
	var title string
	var force bool
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small game to make your own",
		Long: `Write a small, commented game into the folder DIR. It has a conversation, a lock,
a trade, a fight, a quest with an ending, and a script that plays it through.`,
		Example: `  fio new mygame
  fio new dry --title "Dry Country"`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New(`"fio new" needs one folder's name, such as mygame; put a name with spaces in quotes`)
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			dir := filepath.Clean(args[0])
			if !command.Flags().Changed("title") {
				title = starter.Title(dir)
			} else if strings.TrimSpace(title) == "" || !utf8.ValidString(title) {
				return usageError("--title is %q; it must be some text", title)
			}
			if err := starter.Create(dir, title, force); errors.Is(err, starter.ErrNotEmpty) {
				return fmt.Errorf("%w; choose another, or let --force replace the files of the same names", err)
			} else if err != nil {
				return err
			}
			if strings.HasPrefix(dir, "-") {
				dir = "./" + dir
			}
			_, err := fmt.Fprintf(command.OutOrStdout(), `Wrote the game %q. Now type:

  cd %s
  fio play . --watch

Edit maps/waystation.yaml while it runs, and each save shows at once. Later:

  fio check .                            lists every mistake
  fio play . --script playthrough.txt    plays it to the end by itself
`, title, shellWord(dir))
			return err
		},
	}
	command.Flags().StringVar(&title, "title", "", "call the game `TEXT` (default: from the folder's name)")
	command.Flags().BoolVar(&force, "force", false, "write into a folder that is not empty, replacing files of the same names")
	return command
}
