package mount

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSettingsSize = 1 << 20

// line is some text, and the FILE:LINE that it came from.
type line struct{ text, place string }

// readLines returns what a file holds besides comments and blank lines. The
// path "" holds nothing.
func readLines(path string) ([]line, error) {
	if path == "" {
		return nil, nil
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxSettingsSize) {
		return nil, fmt.Errorf("%s is not a text file of at most 1 MiB", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	unmarked := encoding.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var lines []line
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1A", "").Replace(string(data))
	for i, text := range strings.Split(plain, "\n") {
		text, _, _ = strings.Cut(text, ";")
		if text = strings.TrimSpace(text); text != "" && text[0] != '#' {
			lines = append(lines, line{text, fmt.Sprintf("%s:%d", path, i+1)})
		}
	}
	return lines, nil
}

// readSettings returns the values in an INI file's [system] section, or before
// any section, by lower-case key.
func readSettings(path string) (map[string]line, error) {
	lines, err := readLines(path)
	settings := map[string]line{}
	wanted := true
	for _, l := range lines {
		if l.text[0] == '[' {
			wanted = strings.EqualFold(strings.Trim(l.text, "[] \t"), "system")
		} else if key, value, ok := strings.Cut(l.text, "="); ok && wanted {
			settings[strings.ToLower(strings.TrimSpace(key))] = line{strings.Trim(strings.TrimSpace(value), `"`), l.place}
		}
	}
	return settings, err
}
