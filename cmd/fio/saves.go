package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/adrg/xdg"

	"github.com/fio-rpg/fio/internal/content"
)

// savesFolder returns where saves go, and what to call when play is over.
func (f *playFlags) savesFolder(game *content.Game, target string) (dir string, done func(), err error) {
	switch {
	case f.saves != "":
		return f.saves, func() {}, nil
	case f.script != "":
		// A script must neither depend on the player's saves nor touch them.
		dir, err = os.MkdirTemp("", "fio-saves-")
		return dir, func() { _ = os.RemoveAll(dir) }, err
	}
	name := folderName(game.Title)
	if game.Title == "" {
		// A lone map has no title, and its file's name may be any other map's too.
		path, err := filepath.Abs(target)
		if err != nil {
			return "", nil, err
		}
		name = fmt.Sprintf("%s-%08x", folderName(filepath.Base(path)), crc32.ChecksumIEEE([]byte(path)))
	}
	return filepath.Join(xdg.DataHome, "fio", "saves", name), func() {}, nil
}

func folderName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "game"
	}
	return fmt.Sprintf("%.50s", strings.Join(words, "-"))
}
