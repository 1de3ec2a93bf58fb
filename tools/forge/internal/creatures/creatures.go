// Package creatures makes the kit's creatures.
package creatures

import "github.com/fio-rpg/fio/tools/forge/internal/asset"

// Assets lists what the package makes.
func Assets() []asset.Asset { return nil }
