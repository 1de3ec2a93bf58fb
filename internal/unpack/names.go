package unpack

import (
	"path/filepath"
	"strconv"
	"strings"
)

// stem returns the name of the file at path without its extension, or with it if
// what is left could not name a folder of its own.
func stem(path string) string {
	base := filepath.Base(path)
	name := strings.TrimSuffix(base, filepath.Ext(base))
	if strings.Trim(name, ".") == "" {
		return base
	}
	return name
}

// folderNames gives each source a folder name, all different even on a disk that
// ignores letter case. A name goes to the first whole file that wants it, or else
// to the first split set. After that a split set tries its name with the
// extension, and all others are numbered from NAME~2.
func folderNames(sources []source) []string {
	names := make([]string, len(sources))
	taken := map[string]bool{}
	claim := func(i int, name string) {
		if key := strings.ToLower(name); names[i] == "" && !taken[key] {
			names[i], taken[key] = name, true
		}
	}
	for i, s := range sources {
		if !s.isSplit() {
			claim(i, stem(s.path))
		}
	}
	for i, s := range sources {
		claim(i, stem(s.path))
	}
	for i, s := range sources {
		if s.isSplit() {
			claim(i, filepath.Base(s.path))
		}
		for number := 2; names[i] == ""; number++ {
			claim(i, stem(s.path)+"~"+strconv.Itoa(number))
		}
	}
	return names
}
