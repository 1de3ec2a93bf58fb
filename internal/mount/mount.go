// Package mount turns paths on the disk into sources of files: folders,
// archives and whole Fallout installs.
//
// An archive's file stays open for as long as its mount is in use.
package mount

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/dat"
)

// Path mounts a folder, an archive or an install. The winning mount is last.
func Path(path string) ([]assets.Mount, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() && isInstall(path) {
		return install(path)
	}
	mount, err := Single(path)
	if err != nil {
		return nil, err
	}
	return []assets.Mount{mount}, nil
}

// Single mounts one folder, zip or DAT archive.
func Single(path string) (assets.Mount, error) {
	info, err := os.Stat(path)
	if err != nil {
		return assets.Mount{}, err
	}
	if info.IsDir() {
		return assets.Mount{Name: path, FS: os.DirFS(path)}, nil
	}
	archive, err := openArchive(path)
	if err != nil {
		return assets.Mount{}, err
	}
	return assets.Mount{Name: path, FS: archive}, nil
}

func openArchive(path string) (fs.FS, error) {
	if isZip(path) {
		return openZip(path)
	}
	return dat.Open(path)
}

// Inside opens the .dat or .zip file that a path leads into, such as
// master.dat/art/x.frm, and returns the rest of the path: "." for the archive
// itself. That name need not exist. ok is false for any other path.
func Inside(diskPath string) (fsys fs.FS, name string, ok bool, err error) {
	for end := range len(diskPath) + 1 {
		outer, inner := diskPath[:end], diskPath[end:]
		if inner != "" && inner[0] != '/' && inner[0] != '\\' || !strings.EqualFold(filepath.Ext(outer), ".dat") && !isZip(outer) {
			continue
		}
		if info, err := os.Stat(outer); err != nil || info.IsDir() {
			continue
		}
		archive, err := openArchive(outer)
		if err != nil {
			return nil, "", true, err
		}
		return archive, path.Clean("./" + strings.ReplaceAll(inner, `\`, "/")), true, nil
	}
	return nil, "", false, nil
}
