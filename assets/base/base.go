// Package base embeds the kit that every game may use: art under kit/ and the
// prototypes that name it under protos/.
package base

import (
	"embed"
	"io/fs"
)

//go:embed kit protos
var files embed.FS

// FS returns the kit's files.
func FS() fs.FS { return files }
