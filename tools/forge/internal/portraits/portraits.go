// Package portraits makes the kit's portraits.
package portraits

import "github.com/fio-rpg/fio/tools/forge/internal/asset"

// Assets lists what the package makes.
func Assets() []asset.Asset { return nil }
