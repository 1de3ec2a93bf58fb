package main

import (
	"fmt"
	"image/gif"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/pack"
	"github.com/fio-rpg/fio/internal/preview"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/unpack"
)

const largestGIFScale = 16

type gifFlags struct {
	preview.Options
	data                        dataFlag
	output, palette, background string
	directions                  []string
	force                       bool
}

func newFRMGIFCommand() *cobra.Command {
	var g gifFlags
	command := &cobra.Command{
		Use:   "gif FILE -o FILE",
		Short: "Preview a sprite as an animated GIF",
		Long: `Play a sprite with its offsets, speed and colour cycling. Its directions are
shown side by side. The palette is found as for "fio frm unpack".`,
		Example: "  fio frm gif master.dat/art/critters/walk.frm -o walk.gif --direction se --scale 2",
		Args:    needsOneSprite("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := g.parse(); err != nil {
				return err
			}
			return g.write(command, args[0])
		},
	}
	flags := command.Flags()
	flags.StringVar(&g.palette, "palette", "", "take the colours from the PAL `FILE`")
	flags.StringSliceVarP(&g.directions, "direction", "d", nil, "show the directions in `LIST`: 0 to 5, ne, e, se, sw, w, nw or all (default: each with its own frames)")
	_ = command.RegisterFlagCompletionFunc("direction", oneOf("ne", "e", "se", "sw", "w", "nw")) // The flag exists.
	flags.IntVar(&g.Scale, "scale", 1, "enlarge `N` times")
	flags.BoolVar(&g.InPlace, "in-place", false, "keep a walk on the spot")
	flags.StringVar(&g.background, "background", "", "fill with the colour `RRGGBB` (default: transparent)")
	addOutputFlags(command, &g.output, "write the GIF to `FILE`", &g.force, "replace an existing file")
	g.data.addTo(command)
	return command
}

func (g *gifFlags) parse() (err error) {
	if g.Scale < 1 || g.Scale > largestGIFScale {
		return usageError("--scale must be from 1 to %d, not %d", largestGIFScale, g.Scale)
	}
	for _, word := range g.directions {
		switch direction, ok := pack.ParseDirection(strings.TrimSpace(word)); {
		case ok:
			g.Directions = append(g.Directions, direction)
		case strings.EqualFold(word, "all"):
			g.Directions = append(g.Directions, 0, 1, 2, 3, 4, 5)
		default:
			return usageError("--direction takes 0 to 5, ne, e, se, sw, w, nw or all, not %q", word)
		}
	}
	g.Background, err = parseColorFlag("--background", g.background)
	return err
}

func (g *gifFlags) write(command *cobra.Command, typed string) error {
	if err := safefile.Check(g.output, g.force); err != nil {
		return err
	}
	files, err := spriteFiles(g.data)
	if err != nil {
		return err
	}
	defer files.Close()
	path := files.Locate(typed)
	sprite, err := unpack.OpenSprite(files, path)
	if err != nil {
		return err
	}
	palette, isFallback, err := unpack.FindPalette(files, base.FS(), g.palette, path)
	if err != nil {
		return err
	}
	if isFallback {
		printNotes(command, []string{"no palette found; using fio's own, so other games' art will show the wrong colours (give --palette FILE)"})
	}
	animation, err := preview.GIF(command.Context(), sprite, palette, g.Options)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return safefile.Write(g.output, g.force, func(w io.Writer) error { return gif.EncodeAll(w, animation) })
}
