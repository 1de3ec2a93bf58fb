// Package items makes the kit's items.
package items

import "github.com/fio-rpg/fio/tools/forge/internal/asset"

// Assets lists what the package makes.
func Assets() []asset.Asset { return nil }
