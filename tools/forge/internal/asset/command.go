package asset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

const maxZoom = 8

// job is one run of the command.
type job struct {
	kit, preview string
	zoom         int
	list, refit  bool
}

// Main runs the forge's command line on the assets, and exits if that fails.
func Main(assets []Asset) {
	if Command(assets).Execute() != nil {
		os.Exit(1)
	}
}

// Command returns the forge's command line for the assets.
func Command(assets []Asset) *cobra.Command {
	var j job
	command := &cobra.Command{
		Use:   "forge [NAME|PREFIX...]",
		Short: "Render fio's art",
		Long: "Forge renders the named assets, or all of them, against the kit's palette.\n" +
			"A run without names fits a new palette if the kit has none, or with --refit.",
		SilenceUsage: true,
		RunE: func(command *cobra.Command, names []string) error {
			return j.run(assets, names, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	flags := command.Flags()
	flags.StringVar(&j.kit, "kit", "assets/base/kit", "folder to write to")
	flags.StringVar(&j.preview, "preview", "", "write a contact sheet to this PNG file, and leave the kit alone")
	flags.IntVar(&j.zoom, "zoom", 1, "enlarge the contact sheet")
	flags.BoolVar(&j.refit, "refit", false, "fit a new palette to the whole kit, or to the contact sheet")
	flags.BoolVar(&j.list, "list", false, "print the assets' names")
	return command
}

func (j job) run(assets []Asset, names []string, out, progress io.Writer) (err error) {
	if j.zoom < 1 || j.zoom > maxZoom {
		return fmt.Errorf("--zoom is %d; it must be from 1 to %d", j.zoom, maxZoom)
	}
	if j.refit && j.preview == "" && len(names) > 0 {
		return fmt.Errorf("--refit with names needs --preview; to refit %s, give no names", PaletteFile)
	}
	if len(names) > 0 {
		if assets, err = Select(assets, names...); err != nil {
			return err
		}
	}
	if j.list {
		for _, a := range assets {
			fmt.Fprintln(out, a.Name)
		}
		return nil
	}
	if _, err := os.Stat(j.kit); err != nil {
		return fmt.Errorf("find the kit (run from the repository's root, or give --kit): %w", err)
	}
	var shared *pal.Palette
	if !j.refit {
		if shared, err = LoadPalette(os.DirFS(j.kit)); err != nil && (len(names) > 0 || !errors.Is(err, fs.ErrNotExist)) {
			return err
		}
	}
	art, sharing := drawAll(assets, progress)
	if shared == nil {
		if shared, err = palette.Fit(sharing...); err != nil {
			return err
		}
	}
	if j.preview != "" {
		return writeSheet(j.preview, j.zoom, assets, art, shared)
	}
	return j.writeKit(assets, art, shared)
}

// drawAll renders every asset. Sharing lists those that use the shared palette.
func drawAll(assets []Asset, progress io.Writer) (art, sharing []sprite.Sprite) {
	for i, a := range assets {
		start := time.Now()
		art = append(art, a.draw())
		if !a.OwnPalette {
			sharing = append(sharing, art[i])
		}
		fmt.Fprintf(progress, "[%d/%d] %s %.1fs\n", i+1, len(assets), a.Name, time.Since(start).Seconds())
	}
	return art, sharing
}

// writeKit encodes everything before it writes anything, so that one bad asset
// cannot leave the kit split between two palettes.
func (j job) writeKit(assets []Asset, art []sprite.Sprite, shared *pal.Palette) error {
	colors, err := paletteFile(PaletteFile, shared)
	if err != nil {
		return err
	}
	files := []File{colors}
	for i, a := range assets {
		made, err := a.encode(art[i], shared)
		if err != nil {
			return err
		}
		files = append(files, made...)
	}
	for _, file := range files {
		if file, err = file.stored(); err != nil {
			return err
		}
		if err := writeFile(filepath.Join(j.kit, filepath.FromSlash(file.Name)), file.Data); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(path, 0o644)
}
