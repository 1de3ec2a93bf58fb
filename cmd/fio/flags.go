package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/assets/campaign"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/mount"
	"github.com/fio-rpg/fio/internal/resident"
)

// dataFlag holds the paths given with --data.
type dataFlag []string

func (d *dataFlag) addTo(command *cobra.Command) {
	command.Flags().StringArrayVar((*[]string)(d), "data", nil, "mount the folder, zip, archive or Fallout install at `PATH`; repeatable, and later mounts win")
}

// mounts opens the paths. The winning mount is last.
func (d dataFlag) mounts() ([]assets.Mount, error) {
	var all []assets.Mount
	for _, path := range d {
		mounts, err := mount.Path(path)
		if err != nil {
			return nil, fmt.Errorf("--data: %w", err)
		}
		all = append(all, mounts...)
	}
	return all, nil
}

// gameFlags are the flags of every command that opens a game.
type gameFlags struct {
	data dataFlag
	mods []string
}

func (g *gameFlags) addTo(command *cobra.Command) {
	g.data.addTo(command)
	command.Flags().StringArrayVar(&g.mods, "mod", nil, "lay the folder or zip at `PATH` over the game; repeatable, and later mods win")
}

// paths lists all that the flags mount.
func (g gameFlags) paths() []string { return slices.Concat(g.data, g.mods) }

// mounts opens the paths. The winning mount is last.
func (g gameFlags) mounts() ([]assets.Mount, error) {
	all, err := g.data.mounts()
	if err != nil {
		return nil, err
	}
	for i, path := range g.mods {
		if slices.Contains(g.mods[i+1:], path) {
			continue
		}
		mod, err := mount.Single(path)
		if err != nil {
			return nil, fmt.Errorf("--mod: %w", err)
		}
		mod.Mod = true
		all = append(all, mod)
	}
	return all, nil
}

// open opens a game or a map over the kit and --data, and under the mods. With no
// target it opens the built-in game, which --data then lies over.
func (g gameFlags) open(target string) (*content.Game, error) {
	files := kitFiles()
	if target == "" {
		files = files.With(assets.Mount{Name: "(built-in game)", FS: campaign.FS()})
	}
	mounts, err := g.mounts()
	if err != nil {
		return nil, err
	}
	files = files.With(mounts...)
	if target == "" {
		return content.OpenGame(files)
	}
	return content.Open(files, target)
}

func kitFiles() *assets.FS {
	return assets.NewFS(assets.Mount{Name: "(built-in kit)", FS: resident.Shedding(base.FS())})
}

// parseNumbers reads count whole numbers of up to 32 bits.
func parseNumbers(text, separator string, count int) ([]int, bool) {
	var numbers []int
	for part := range strings.SplitSeq(text, separator) {
		n, err := strconv.ParseInt(strings.TrimSpace(part), 10, 32)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, int(n))
	}
	return numbers, len(numbers) == count
}

// withNegativePoints hides the sign of points such as -120,40 from the flag
// parser, behind a space that parseNumbers drops.
func withNegativePoints(args []string) []string {
	point := regexp.MustCompile(`^-[\d.]+ *, *[-+]?[\d.]+$`)
	args = slices.Clone(args)
	for i, arg := range args {
		if point.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	return args
}

// needs demands at least one argument, by the name that the usage line gives it.
func needs(argument string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError("%q needs at least one %s", command.CommandPath(), argument)
		}
		return nil
	}
}
