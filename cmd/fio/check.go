package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/check"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/mount"
)

func newCheckCommand() *cobra.Command {
	var flags gameFlags
	var asJSON bool
	command := &cobra.Command{
		Use:   "check [PATH]",
		Short: "Find the mistakes in a game, a mod or a map",
		Long: `Load a game, a mod or a map as playing would, and print every problem as
file:line:column: message. The exit status is 1 if there is any.
With --mod and no PATH, the mods are checked over the built-in game.`,
		Example: "  fio check mygame\n  fio check mygame/maps/town.yaml --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			target := strings.Join(args, "")
			if target == "" && len(flags.mods) == 0 {
				return usageError("%q needs PATH: a game, a mod or a map", command.CommandPath())
			}
			report, err := checkPath(command, flags, target)
			if err != nil {
				return err
			}
			write := writeProblems
			if asJSON {
				write = writeProblemsAsJSON
			}
			if err := write(command.OutOrStdout(), report); err != nil {
				return err
			}
			if len(report.Problems) > 0 {
				return errReported
			}
			return nil
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON list of objects with file, line, column and message")
	return command
}

func checkPath(command *cobra.Command, flags gameFlags, target string) (check.Report, error) {
	if isMod(target) {
		command.PrintErrf("note: %s is checked as a mod; for one of another game, say: fio check GAME --mod %[1]s\n", target)
		flags.mods, target = append([]string{target}, flags.mods...), ""
	}
	// A game comes back beside the mistakes of its game.yaml, which the check finds again.
	switch game, err := flags.open(target); {
	case game == nil:
		return check.Report{}, err
	case err != nil:
		return check.Game(command.Context(), game.Files)
	default:
		return checkGame(command.Context(), game)
	}
}

// checkGame checks a game that has opened, which without a title is one map.
func checkGame(ctx context.Context, game *content.Game) (check.Report, error) {
	if game.Title == "" {
		return check.Map(ctx, game.Files, game.Start)
	}
	return check.Game(ctx, game.Files)
}

// isMod reports whether a folder or a zip is laid out as a game, but cannot be meant as one.
func isMod(target string) bool {
	mounted, err := mount.Single(target)
	if target == "" || err != nil {
		return false
	}
	files := assets.NewFS(mounted)
	holds := func(name string) bool { _, err := files.Stat(name); return err == nil }
	if !holds("game.yaml") {
		return !holds("game.yml") && slices.ContainsFunc([]string{"maps", "protos", "art", "sounds"}, holds)
	}
	says := func(key string) bool {
		return regexp.MustCompile(`(?mi)^` + key + ` *:`).Match(content.Text(files, "game.yaml"))
	}
	return says("patches") || !says("start") && !says("title") && (says("world") || says("timers") || says("endings"))
}

func writeProblems(w io.Writer, report check.Report) error {
	out := bufio.NewWriter(w)
	for _, problem := range report.Problems {
		fmt.Fprintln(out, problem)
	}
	switch {
	case len(report.Problems) > 0:
	case report.Maps == 1:
		fmt.Fprintln(out, "no problems in 1 map")
	default:
		fmt.Fprintf(out, "no problems in %d maps\n", report.Maps)
	}
	return out.Flush()
}

func writeProblemsAsJSON(w io.Writer, report check.Report) error {
	type entry struct {
		File    string `json:"file"`
		Line    int    `json:"line"`
		Column  int    `json:"column"`
		Message string `json:"message"`
	}
	entries := []entry{}
	for _, p := range report.Problems {
		entries = append(entries, entry{p.File, p.Line, p.Column, p.Message})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(entries)
}
