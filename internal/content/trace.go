package content

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// stroke is one laying of a surface.
type stroke struct {
	area  image.Rectangle
	place yamldoc.Place
}

// PlaceAt returns what laid the patch on a hex. It has no file unless the game is [Game.Traced].
func (c *Cover) PlaceAt(h iso.Hex) yamldoc.Place {
	for _, s := range slices.Backward(c.strokes) {
		if image.Pt(h.Col, h.Row).In(s.area) {
			return s.place
		}
	}
	return yamldoc.Place{}
}

// FindMap returns the path of a map that is typed with or without its folder and its ".yaml".
func (g *Game) FindMap(typed string) (string, error) {
	name, folder := path.Clean(slashed(typed)), path.Dir(g.Start)
	for _, file := range []string{name, name + ".yaml", path.Join(folder, name), path.Join(folder, name+".yaml")} {
		if checkRegular(g.Files, file) == nil {
			return file, nil
		}
	}
	var known []string
	// A folder that cannot be listed only costs the hint.
	entries, _ := fs.ReadDir(g.Files, folder)
	for _, entry := range entries {
		if stem, isMap := strings.CutSuffix(yamldoc.Fold(entry.Name()), ".yaml"); isMap {
			known = append(known, stem)
		}
	}
	return "", fmt.Errorf("the game has no map %s%s", yamldoc.Quote(typed), yamldoc.Hint(strings.TrimSuffix(path.Base(name), ".yaml"), known))
}
