package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/watch"
	"github.com/fio-rpg/fio/iso"
)

// startFlags say where a new game begins, in place of the game's own start.
type startFlags struct{ mapPath, level, at string }

func (f *startFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.mapPath, "map", "", "start at once on the game's map `PATH`")
	flags.StringVar(&f.level, "level", "", "start at once on the level of this `NAME` or number")
	flags.StringVar(&f.at, "at", "", "start at once on the hex `COLUMN,ROW`")
}

// destination returns nil if no flag is given.
func (f startFlags) destination(game *content.Game) (*content.Destination, error) {
	if f == (startFlags{}) {
		return nil, nil
	}
	to := &content.Destination{Level: f.level}
	if f.at != "" {
		at, ok := parseNumbers(f.at, ",", 2)
		if !ok {
			return nil, usageError("--at is %q; it must be COLUMN,ROW, such as 20,35", f.at)
		}
		to.Hex = &iso.Hex{Col: at[0], Row: at[1]}
	}
	var err error
	if to.Map = game.Start; f.mapPath != "" {
		if to.Map, err = game.FindMap(f.mapPath); err != nil {
			return nil, fmt.Errorf("--map: %w", err)
		}
	}
	return to, nil
}

func (f *playFlags) open(target string) (*content.Game, error) {
	game, err := f.data.open(target)
	if game != nil {
		game.Ambient, game.Traced = f.ambient.percent, f.watch
		if f.watch {
			f.kitArt.Lend(game)
		}
	}
	return game, err
}

// follow makes the shell reload the game whenever a file of its mounts changes.
func (f *playFlags) follow(shell *screens.Shell, game *content.Game, target string, mistakes error) (*watch.Watcher, error) {
	var paths []string
	for _, mount := range game.Files.Mounts() {
		paths = append(paths, mount.Name)
	}
	watcher, err := watch.Start(paths...)
	if err != nil {
		return nil, fmt.Errorf("--watch: %w", err)
	}
	shell.Follow(screens.Source{
		Changed: watcher.Changed(),
		Open:    func() (*content.Game, error) { return f.open(target) },
		Check: func(ctx context.Context, game *content.Game) error {
			report, err := checkGame(ctx, game)
			for _, problem := range report.Problems {
				err = errors.Join(err, errors.New(problem.String()))
			}
			return err
		},
	}, mistakes)
	return watcher, nil
}
