package mount

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
)

const modsOrder = "mods/mods_order.txt"

func isInstall(dir string) bool {
	return first(dir, "fallout2.cfg", "fallout.cfg", "master.dat", "critter.dat", "patch000.dat", modsOrder) != ""
}

// source is a folder or an archive of an install.
type source struct {
	path string
	// missing sources are mounted empty, so that they are named when a file is not found.
	missing bool
}

// install mounts a game's folder in the order in which the game searches it.
func install(dir string) ([]assets.Mount, error) {
	sources, err := installSources(dir)
	if err != nil {
		return nil, err
	}
	var mounts []assets.Mount
	for i, s := range sources {
		switch {
		case s.path == "" || slices.Contains(sources[i+1:], s):
		case s.missing:
			mounts = append(mounts, assets.Mount{Name: s.path + " (missing)", FS: embed.FS{}})
		default:
			mount, err := Single(s.path)
			if err != nil {
				return nil, err
			}
			mounts = append(mounts, mount)
		}
	}
	return mounts, nil
}

func installSources(dir string) ([]source, error) {
	settings, err := readSettings(first(dir, "fallout2.cfg", "fallout.cfg"))
	if err != nil {
		return nil, err
	}
	master, err := mainArchive(dir, settings["master_dat"], "master.dat")
	if err != nil {
		return nil, err
	}
	critter, err := mainArchive(dir, settings["critter_dat"], "critter.dat")
	if err != nil {
		return nil, err
	}
	patches, err := patchArchives(dir)
	if err != nil {
		return nil, err
	}
	mods, err := listedMods(dir)
	if err != nil {
		return nil, err
	}
	archives := []source{{path: filepath.Clean(dir)}, master, {path: find(dir, "f2_res.dat")}, critter, {path: find(dir, "sfall.dat")}}
	loose := []source{
		{path: findSetting(dir, cmp.Or(settings["critter_patches"].text, "data"))},
		{path: findSetting(dir, cmp.Or(settings["master_patches"].text, "data"))},
	}
	// The sfall extension lifts loose files above the patches.
	if first(dir, "ddraw.ini", "sfall.dat", "mods") != "" {
		return slices.Concat(archives, patches, mods, loose), nil
	}
	return slices.Concat(archives, loose, patches), nil
}

func mainArchive(dir string, setting line, usual string) (source, error) {
	if found := findSetting(dir, cmp.Or(setting.text, usual)); found != "" {
		return source{path: found}, nil
	}
	if setting.text != "" {
		return source{}, fmt.Errorf("%s: the archive %s is missing from %s", setting.place, setting.text, dir)
	}
	return source{path: filepath.Join(dir, usual), missing: true}, nil
}

func patchArchives(dir string) ([]source, error) {
	entries, err := os.ReadDir(dir)
	pattern := regexp.MustCompile(`(?i)^patch\d{3}\.dat$`)
	var patches []source
	for _, entry := range entries {
		if pattern.MatchString(entry.Name()) {
			patches = append(patches, source{path: filepath.Join(dir, entry.Name())})
		}
	}
	slices.SortStableFunc(patches, func(a, b source) int { return strings.Compare(strings.ToLower(a.path), strings.ToLower(b.path)) })
	return patches, err
}

func listedMods(dir string) ([]source, error) {
	order := find(dir, modsOrder)
	lines, err := readLines(order)
	if err != nil {
		return nil, err
	}
	var mods []source
	for _, l := range lines {
		folder := filepath.Dir(order)
		found := find(folder, l.text)
		if found == "" {
			return nil, fmt.Errorf("%s: the mod %s is missing from %s; put ; before the line to go without it", l.place, l.text, folder)
		}
		mods = append(mods, source{path: found})
	}
	return mods, nil
}

// findSetting also takes an absolute path. If that is left over from another
// machine, its last part is looked for in dir.
func findSetting(dir, value string) string {
	value = strings.ReplaceAll(value, `\`, "/")
	if !path.IsAbs(value) && strings.Index(value, ":") != 1 {
		return find(dir, value)
	}
	if _, err := os.Stat(value); err == nil {
		return filepath.Clean(value)
	}
	return find(dir, path.Base(value))
}

func first(dir string, names ...string) string {
	for _, name := range names {
		if found := find(dir, name); found != "" {
			return found
		}
	}
	return ""
}

// find returns the real path of name in dir, whatever its case and slashes, or "".
func find(dir, name string) string {
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		if _, err := os.Lstat(filepath.Join(dir, part)); err != nil {
			entries, _ := os.ReadDir(dir) // What cannot be listed is not found.
			i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
			if i < 0 {
				return ""
			}
			part = entries[i].Name()
		}
		dir = filepath.Join(dir, part)
	}
	return dir
}
