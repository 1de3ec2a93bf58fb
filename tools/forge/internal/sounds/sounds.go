// Package sounds makes the kit's sounds.
package sounds

import "github.com/fio-rpg/fio/tools/forge/internal/asset"

// Assets lists what the package makes.
func Assets() []asset.Asset { return nil }
