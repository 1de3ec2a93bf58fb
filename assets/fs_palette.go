package assets

import (
	"io/fs"
	"path"
	"strings"
)

// FindPalette returns the path in fsys of the palette for the art at artPath:
// NAME.pal beside it, or else the nearest color.pal in its folder or above. It
// ignores letter case even if fsys does not, and passes over folders that it
// cannot read.
func FindPalette(fsys fs.FS, artPath string) (palettePath string, ok bool) {
	layered, isLayered := fsys.(*FS)
	if !isLayered {
		layered = NewFS(Mount{FS: fsys})
	}
	artPath = withSlashes(artPath)
	if !fs.ValidPath(artPath) {
		return "", false
	}
	candidates := []string{strings.TrimSuffix(artPath, path.Ext(artPath)) + ".pal"}
	for above := artPath; above != "."; {
		above = path.Dir(above)
		candidates = append(candidates, path.Join(above, "color.pal"))
	}
	for _, candidate := range candidates {
		if found, err := layered.find("find", candidate); err == nil && !found.info.IsDir() {
			return found.path, true
		}
	}
	return "", false
}
