package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"path"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/archive"
)

const datPatternHelp = `A PATTERN is a file's name, its path or a folder's path, in any letter case,
with * and ? as wildcards. With no pattern every file is taken.`

func newDATCommand() *cobra.Command {
	command := &cobra.Command{Use: "dat", Short: "List, extract and pack DAT archives"}
	command.AddCommand(newDATListCommand(), newDATExtractCommand(), newDATPackCommand())
	return command
}

func newDATListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list FILE [PATTERN...]",
		Short: "List an archive's files",
		Long:  "Print a line for each file: its size, its packed size and its path.\n\n" + datPatternHelp,
		Args:  needs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			return withEntries(args[0], args[1:], func(_ *dat.Archive, entries []dat.Entry) error {
				out := bufio.NewWriter(command.OutOrStdout())
				for _, entry := range entries {
					name := entry.Path
					if entry.Err != nil {
						name = fmt.Sprintf("%#q (unusable: %v)", entry.Name, entry.Err)
					}
					fmt.Fprintf(out, "%10d %10d  %s\n", entry.Size, entry.PackedSize, name)
				}
				return out.Flush()
			})
		},
	}
}

func newDATExtractCommand() *cobra.Command {
	var options archive.Options
	command := &cobra.Command{
		Use:     "extract FILE -o DIR [PATTERN...]",
		Short:   "Write an archive's files into a folder",
		Long:    "Write an archive's files into a folder, and never outside it.\n\n" + datPatternHelp,
		Example: "  fio dat extract master.dat -o master art/tiles '*.msg'",
		Args:    needs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			options.Log, options.ProgressBar = command.ErrOrStderr(), isTerminal(command.ErrOrStderr())
			return withEntries(args[0], args[1:], func(opened *dat.Archive, entries []dat.Entry) error {
				failures, err := archive.Extract(command.Context(), opened, entries, options)
				if err == nil && failures > 0 {
					return errReported
				}
				return err
			})
		},
	}
	addOutputFlags(command, &options.Output, "write into the folder `DIR`", &options.Force, "replace existing files")
	return command
}

func newDATPackCommand() *cobra.Command {
	var options archive.Options
	command := &cobra.Command{
		Use:   "pack DIR -o FILE",
		Short: "Make a Fallout 2 archive of a folder's files",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			options.Log, options.ProgressBar = command.ErrOrStderr(), isTerminal(command.ErrOrStderr())
			return archive.Pack(command.Context(), args[0], options)
		},
	}
	addOutputFlags(command, &options.Output, "write the archive `FILE`", &options.Force, "replace an existing file")
	return command
}

// withEntries uses what the patterns choose, and then reports any that chose nothing.
func withEntries(file string, patterns []string, use func(*dat.Archive, []dat.Entry) error) error {
	opened, err := dat.Open(file)
	if err != nil {
		return err
	}
	defer opened.Close()
	entries, unmatched := archive.Choose(opened.Entries(), patterns)
	if errors.Is(unmatched, path.ErrBadPattern) {
		return usageError("%w", unmatched)
	}
	if unmatched != nil && len(entries) == 0 {
		return unmatched
	}
	if err = use(opened, entries); errors.Is(err, errReported) {
		return cmp.Or(unmatched, err)
	}
	return cmp.Or(err, unmatched)
}
