// Package starter holds the small game that a maker begins with.
package starter

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/fio-rpg/fio/internal/schema"
)

//go:embed game
var game embed.FS

// gameFile makes a folder a game.
const gameFile = "game.yaml"

// maxTitle is the most characters that a folder's name gives a title.
const maxTitle = 40

// Files returns the game and its schemas, by their paths in its folder.
func Files(title string) (map[string][]byte, error) {
	files, err := schema.Files()
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(game, "game", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, "game/")], err = game.ReadFile(name)
		}
		return err
	})
	// Go's escapes are all YAML's too.
	files[gameFile] = bytes.Replace(files[gameFile], []byte("title: TITLE"), []byte("title: "+strconv.Quote(title)), 1)
	return files, err
}

// Title makes a title of a folder's name: "dry_country" gives "Dry Country".
func Title(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	words := strings.FieldsFunc(filepath.Base(dir), func(r rune) bool {
		return r == '_' || r == '-' || r == filepath.Separator || r == unicode.ReplacementChar || unicode.IsSpace(r) || !unicode.IsGraphic(r)
	})
	if len(words) == 0 {
		return "My Game"
	}
	for i, word := range words {
		letters := []rune(word)
		letters[0] = unicode.ToTitle(letters[0])
		words[i] = string(letters)
	}
	return strings.TrimSpace(fmt.Sprintf("%.*s", maxTitle, strings.Join(words, " ")))
}
