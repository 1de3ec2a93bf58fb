package dat

import (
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

// sortKey lowers A to Z alone, as the game's binary search does.
func sortKey(name string) string {
	key := []byte(name)
	for i, b := range key {
		if 'A' <= b && b <= 'Z' {
			key[i] += 'a' - 'A'
		}
	}
	return string(key)
}

func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }
