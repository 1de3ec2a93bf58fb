// Package base embeds the kit that every game may use: art and sound under kit/
// and the prototypes that name them under protos/.
package base

import (
	"embed"
	"io/fs"
)

//go:embed kit protos
var files embed.FS

// FS returns the kit's files. The bulkiest are stored as NAME.gz, and appear
// here as NAME with their real content.
func FS() fs.FS { return unzipped{files} }
