package main

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/scene"
)

func newMapCommand() *cobra.Command {
	command := &cobra.Command{Use: "map", Short: "Edit and draw maps, find what is on them, and convert Fallout's"}
	command.AddCommand(newMapRenderCommand(), newMapPickCommand(), newMapEditCommand())
	command.AddCommand(newMapImportCommand(), newMapExportCommand())
	return command
}

// stillFlags say which level to show, and how.
type stillFlags struct {
	data    gameFlags
	ambient ambientFlag
	level   string
	noRoofs bool
}

func (f *stillFlags) addTo(command *cobra.Command) {
	f.data.addTo(command)
	f.ambient.addTo(command)
	command.Flags().StringVar(&f.level, "level", "0", "show level `N`, counted from 0, or the level of that name")
	command.Flags().BoolVar(&f.noRoofs, "no-roofs", false, "leave the roofs out")
}

func (f *stillFlags) open(command *cobra.Command, target string) (scene.Still, error) {
	if target == "" {
		return scene.Still{}, usageError("MAP is empty; name a map's file or a game's folder")
	}
	game, err := f.data.open(target)
	if err != nil {
		return scene.Still{}, err
	}
	game.Ambient = f.ambient.percent
	m, err := game.LoadMap(game.Start)
	if err != nil {
		return scene.Still{}, err
	}
	printNotes(command, m.Notes)
	level, err := m.Level(f.level)
	if err != nil {
		return scene.Still{}, fmt.Errorf("%s: %w", target, err)
	}
	still := scene.NewStill(m, level)
	if f.noRoofs {
		still.HideRoofs()
	}
	return still, nil
}

func newMapRenderCommand() *cobra.Command {
	var shown stillFlags
	var output, viewText string
	var force bool
	command := &cobra.Command{
		Use:   "render MAP -o FILE",
		Short: "Draw a map into a PNG file",
		Long: `Draw one level of a map at rest, without the player or the interface.
Without --view the picture is the box round the map's floor.`,
		Example: "  fio map render town.yaml -o town.png --view 3600,900,1280,720",
		Args:    cobra.MatchAll(needs("MAP"), cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			numbers, ok := parseNumbers(viewText, ",", 4)
			given := command.Flags().Changed("view")
			if given && (!ok || numbers[2] < 1 || numbers[3] < 1) {
				return usageError("--view is %q; it must be X,Y,W,H in world pixels, with W and H from 1", strings.TrimSpace(viewText))
			}
			if err := safefile.Check(output, force); err != nil {
				return err
			}
			still, err := shown.open(command, args[0])
			if err != nil {
				return err
			}
			view := still.Floor()
			if given {
				view = image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1]))
			}
			picture, err := still.Render(view)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if err := command.Context().Err(); err != nil {
				return err
			}
			encoder := png.Encoder{CompressionLevel: png.BestSpeed}
			return safefile.Write(output, force, func(w io.Writer) error { return encoder.Encode(w, picture) })
		},
	}
	shown.addTo(command)
	flags := command.Flags()
	flags.StringVar(&viewText, "view", "", "draw only the world pixels `X,Y,W,H`")
	addOutputFlags(command, &output, "write the PNG `FILE`", &force, "replace FILE if it exists")
	return command
}

func newMapPickCommand() *cobra.Command {
	var shown stillFlags
	command := &cobra.Command{
		Use:   "pick MAP X,Y...",
		Short: "Name the objects seen at points of a map",
		Long: `Print a line for each world pixel: the id of the object seen there, or "-" if
there is no object or it has no id.`,
		Example: "  fio map pick town.yaml 4016,1790 -120,2400",
		Args:    needs("MAP"),
		RunE: func(command *cobra.Command, args []string) error {
			var points []image.Point
			for _, text := range args[1:] {
				numbers, ok := parseNumbers(text, ",", 2)
				if !ok {
					return usageError("%q is not a point; write X,Y in world pixels", strings.TrimSpace(text))
				}
				points = append(points, image.Pt(numbers[0], numbers[1]))
			}
			if points == nil {
				return usageError("%q needs at least one X,Y", command.CommandPath())
			}
			still, err := shown.open(command, args[0])
			if err != nil {
				return err
			}
			out := bufio.NewWriter(command.OutOrStdout())
			for _, point := range points {
				object, _ := still.Pick(point)
				fmt.Fprintln(out, cmp.Or(object.ID, "-"))
			}
			return out.Flush()
		},
	}
	shown.addTo(command)
	return command
}
