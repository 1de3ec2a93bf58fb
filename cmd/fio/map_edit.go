package main

import (
	"context"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/editor"
	"github.com/fio-rpg/fio/internal/loop"
	"github.com/fio-rpg/fio/internal/script"
)

func newMapEditCommand() *cobra.Command {
	var f playFlags
	command := &cobra.Command{
		Use:   "edit MAP",
		Short: "Edit a map with the mouse",
		Long: `Edit a map in a window; F1 lists the keys. Saving changes only the edited lines.
A MAP that does not exist is made when it is first saved.`,
		Example: "  fio map edit mygame/maps/farm.yaml",
		Args:    cobra.MatchAll(needs("MAP"), cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			if !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(args[0]))) {
				return usageError("MAP is %q; name one map's .yaml file, which `fio map import` makes from a MAP file", args[0])
			}
			if err := f.check(command); err != nil {
				return err
			}
			return f.edit(command, args[0])
		},
	}
	// A mod would show what is not in the file, so there is only --data.
	f.data.data.addTo(command)
	f.addDisplayFlags(command)
	flags := command.Flags()
	flags.StringVar(&f.script, "script", "", "do the steps in `FILE`, then exit")
	flags.BoolVar(&f.force, "force", false, "let screenshots replace files")
	return command
}

func (f *playFlags) edit(command *cobra.Command, target string) error {
	mounts, err := f.data.mounts()
	if err != nil {
		return err
	}
	steps, err := f.readSteps(command)
	if err != nil {
		return err
	}
	shell, rescue, err := editor.Open(kitFiles().With(mounts...), target, uint64(f.seed))
	if err != nil {
		return err
	}
	options := loop.Options{Log: command.ErrOrStderr(), Keep: f.readSettings(shell, command.ErrOrStderr())}
	if steps != nil {
		options.Runner = steps.Run(shell, script.Options{Output: command.OutOrStdout(), Force: f.force})
	}
	display, closeDisplay, err := f.openDisplay(shell, filepath.Base(target)+" - fio map edit")
	if err != nil {
		return err
	}
	defer closeDisplay()
	ctx := command.Context()
	if !signal.Ignored(syscall.SIGHUP) {
		// The terminal may be closed under the window.
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	if caught := crash.Catch(func() { err = loop.Run(ctx, shell, display, options) }); caught != nil {
		err = announceCrash(command, caught)
	}
	// A script that fails has no work to lose.
	if err == nil || steps != nil && ctx.Err() == nil {
		return err
	}
	switch kept, failure := rescue(); {
	case failure != nil:
		command.PrintErrln("fio: the unsaved work is lost:", failure)
	case kept != "":
		command.PrintErrf("note: the unsaved work is in %s; edit the map again to restore it\n", kept)
	}
	return err
}
