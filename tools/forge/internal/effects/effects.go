// Package effects makes the kit's effects.
package effects

import "github.com/fio-rpg/fio/tools/forge/internal/asset"

// Assets lists what the package makes.
func Assets() []asset.Asset { return nil }
