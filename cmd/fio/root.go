package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/version"
)

const (
	exitSuccess  = 0
	exitBadInput = 1
	exitBadUsage = 2
	// exitCrash is EX_SOFTWARE of sysexits.h.
	exitCrash = 70
)

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("failure already reported")

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   programName(),
		Short: "Play isometric role-playing games and convert their files",
		Long: `fio plays isometric role-playing games and converts their files.
With no command it runs "fio play". Installed, it also answers to fio-rpg.

The exit status is 0 for success, 1 for bad input, 2 for bad usage and 70 for a crash in play.`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("fio {{.Version}}\n")
	root.AddCommand(
		newPlayCommand(),
		newNewCommand(),
		newSchemaCommand(),
		newCheckCommand(),
		newFRMCommand(),
		newMapCommand(),
		newDATCommand(),
		newACMCommand(),
		newWhichCommand(),
		newBenchCommand(),
		newManCommand(),
	)
	addCompletions(root)
	return root
}

// programName is fio-rpg if the user has typed that, as beside the disk tester called fio.
func programName() string {
	if name := filepath.Base(os.Args[0]); name == "fio-rpg" {
		return name
	}
	return "fio"
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(withDefaultCommand(withNegativePoints(args)))
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := false
	prepare(root, &started)

	command, err := root.ExecuteContextC(ctx)
	_, misused := errors.AsType[badUsage](err)
	switch {
	case err == nil:
		return exitSuccess
	case errors.Is(err, errCrashed):
		return exitCrash
	case misused || !started:
		fmt.Fprintf(stderr, "fio: %s\nRun '%s --help' for usage.\n", strings.TrimSpace(err.Error()), command.CommandPath())
		return exitBadUsage
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "fio: interrupted")
	case !errors.Is(err, errReported):
		fmt.Fprintln(stderr, "fio:", err)
	}
	return exitBadInput
}

// withDefaultCommand makes "fio" and "fio --flag" mean "fio play", for the shell's completion too.
func withDefaultCommand(args []string) []string {
	if len(args) > 1 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd) {
		if strings.HasPrefix(args[1], "--v") {
			return args
		}
		return append([]string{args[0]}, withDefaultCommand(args[1:])...)
	}
	if len(args) > 0 && (!strings.HasPrefix(args[0], "-") || slices.Contains([]string{"-h", "--help", "-v", "--version"}, args[0])) {
		return args
	}
	return append([]string{"play"}, args...)
}

// prepare makes every command below parent set started when its RunE begins.
// Whatever cobra refuses before that (an unknown command or flag, a malformed
// value, the wrong number of arguments, a missing flag) is bad usage.
func prepare(parent *cobra.Command, started *bool) {
	for _, command := range parent.Commands() {
		prepare(command, started)
		if !command.Runnable() {
			command.RunE = requireSubcommand
		}
		action := command.RunE
		if action == nil {
			continue
		}
		command.RunE = func(command *cobra.Command, args []string) error {
			*started = true
			return action(command, args)
		}
	}
}

// requireSubcommand is the action of a command that only groups others, for
// which cobra would print help and succeed.
func requireSubcommand(group *cobra.Command, args []string) error {
	var names []string
	for _, command := range group.Commands() {
		names = append(names, command.Name())
	}
	choices := strings.Join(names, ", ")
	if len(args) == 0 {
		return usageError("%q needs a command: %s", group.CommandPath(), choices)
	}
	return usageError("unknown command %q for %q; its commands are %s", args[0], group.CommandPath(), choices)
}

type badUsage struct{ error }

// usageError is fmt.Errorf for a mistake in the command line that cobra cannot
// see. It gives exit status 2.
func usageError(format string, args ...any) error {
	return badUsage{fmt.Errorf(format, args...)}
}
