package archive

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/fio-rpg/fio/formats/dat"
)

// Choose returns the entries that match any pattern, or all if there is none.
// A pattern that is malformed (path.ErrBadPattern) or matches nothing is an error.
func Choose(entries []dat.Entry, patterns []string) ([]dat.Entry, error) {
	if len(patterns) == 0 {
		return entries, nil
	}
	wanted := make([]bool, len(entries))
	var problems []error
	for _, typed := range patterns {
		pattern, used := plain(typed), false
		for i, entry := range entries {
			if matches(pattern, plain(cmp.Or(entry.Path, entry.Name))) {
				wanted[i], used = true, true
			}
		}
		if _, err := path.Match(pattern, ""); err != nil && !used {
			return nil, fmt.Errorf("%s: %w", typed, err)
		}
		if !used {
			problems = append(problems, fmt.Errorf("nothing in the archive matches %s", typed))
		}
	}
	var chosen []dat.Entry
	for i, entry := range entries {
		if wanted[i] {
			chosen = append(chosen, entry)
		}
	}
	return chosen, errors.Join(problems...)
}

func plain(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ToLower(strings.ReplaceAll(name, `\`, "/"))), "/")
}

// matches tries the file's name, its path and the path of each folder above it.
func matches(pattern, name string) bool {
	match := func(name string) bool {
		ok, _ := path.Match(pattern, name) // Choose reports a malformed pattern.
		return ok || name == pattern
	}
	for above := name; above != "."; above = path.Dir(above) {
		if match(above) {
			return true
		}
	}
	return match(path.Base(name))
}
