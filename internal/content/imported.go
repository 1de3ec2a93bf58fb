package content

import (
	"bytes"
	"fmt"
	"io"
	"path"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/fallout"
	"github.com/fio-rpg/fio/internal/mount"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const (
	importedFolder = "maps"
	// maxImportedBytes is far beyond any real MAP file.
	maxImportedBytes = 64 << 20
	// carriedLight is the radius of the light that the player has on a MAP.
	carriedLight = 4
)

// isImported reports whether a name is that of one of Fallout's map files.
func isImported(name string) bool {
	extension := yamldoc.Fold(path.Ext(name))
	return extension == ".map" || extension == ".sav"
}

// hasLists reports whether the mounts hold an install's lists of art.
func hasLists(mounts *assets.FS) bool { return checkRegular(mounts, "art/tiles/tiles.lst") == nil }

// openMounted opens a MAP file that is not on the disk by itself: one inside an
// archive, or one that the mounts supply.
func openMounted(mounts *assets.FS, target string) (*Game, error) {
	name := path.Clean(slashed(target))
	archive, inner, inside, err := mount.Inside(target)
	if err != nil {
		return nil, err
	}
	if inside {
		mounts, name = mounts.With(assets.Mount{Name: target[:max(len(target)-len(inner)-1, 0)], FS: archive}), inner
	}
	for _, start := range [...]string{name, path.Join(importedFolder, name)} {
		if checkRegular(mounts, start) == nil {
			return newGame(mounts, start), nil
		}
	}
	return nil, fmt.Errorf("%s: no such file, on the disk or in the mounts; name the install with --data", target)
}

// readMap decodes a map's file. A MAP file is first imported, so the places of
// its mistakes are lines of what `fio map import` would write.
func (g *Game) readMap(name string, into *mapFile, problems *yamldoc.Problems) error {
	if !isImported(name) {
		if !read(g.Files, name, into, problems) {
			return problems
		}
		return nil
	}
	shown := shownName(g.Files, name)
	text, err := g.importMap(name)
	if err != nil {
		return fmt.Errorf("%s: %w", shown, err)
	}
	if !yamldoc.Read(shown+" (imported)", bytes.NewReader(text), Format, into, problems) {
		return problems
	}
	return nil
}

func (g *Game) importMap(name string) ([]byte, error) {
	file, err := openRegular(g.Files, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxImportedBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxImportedBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxImportedBytes>>20)
	}
	return fallout.Import(path.Base(name), data, g.Files)
}

// carryingLight returns the player with a light, if they have none.
func carryingLight(player Proto) *Proto {
	if player.Light.Radius == 0 {
		player.Light = lightSpec{Radius: carriedLight}.light()
	}
	return &player
}
