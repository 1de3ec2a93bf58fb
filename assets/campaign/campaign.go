// Package campaign embeds the built-in game.
package campaign

import (
	"embed"
	"io/fs"
)

//go:embed game.yaml art maps protos
var files embed.FS

// FS returns the game's files, with game.yaml at the top.
func FS() fs.FS { return files }
