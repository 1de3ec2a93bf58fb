package dat

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// splitName returns the parts of a stored name, unless some system would take
// it for a path outside the archive.
func splitName(name string) ([]string, error) {
	if !utf8.ValidString(name) {
		name, _ = charmap.Windows1252.NewDecoder().String(name) // It replaces what it does not know.
	}
	name = strings.ReplaceAll(name, `\`, "/")
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
	switch {
	case strings.HasPrefix(name, "/"):
		return nil, errors.New("the name is an absolute path")
	case strings.Contains(name, ":"):
		return nil, errors.New("the name has a drive letter or a colon")
	case strings.ContainsFunc(name, unicode.IsControl):
		return nil, errors.New("the name has a control character")
	case slices.ContainsFunc(parts, func(part string) bool { return strings.Trim(part, ". ") == "" }):
		return nil, errors.New("the name leads out of its folder")
	case len(parts) == 0:
		return nil, errors.New("the name is empty")
	}
	return parts, nil
}

// storedName uses Windows-1252, as the game does, wherever that reads back the same.
func storedName(path string) string {
	name := strings.ReplaceAll(path, "/", `\`)
	if narrow, err := charmap.Windows1252.NewEncoder().String(name); err == nil && !utf8.ValidString(narrow) {
		return narrow
	}
	return name
}

// compareNames lowers A to Z alone, as the game's binary search does.
func compareNames(a, b string) int {
	lower := func(char byte) byte {
		if 'A' <= char && char <= 'Z' {
			return char + 'a' - 'A'
		}
		return char
	}
	for i := range min(len(a), len(b)) {
		if order := cmp.Compare(lower(a[i]), lower(b[i])); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }
