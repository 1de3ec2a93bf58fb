// Forge renders the art of assets/base from 3D models. See docs/forge.md.
package main

import (
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/creatures"
	"github.com/fio-rpg/fio/tools/forge/internal/effects"
	"github.com/fio-rpg/fio/tools/forge/internal/grounds"
	"github.com/fio-rpg/fio/tools/forge/internal/items"
	"github.com/fio-rpg/fio/tools/forge/internal/people"
	"github.com/fio-rpg/fio/tools/forge/internal/portraits"
	"github.com/fio-rpg/fio/tools/forge/internal/props"
	"github.com/fio-rpg/fio/tools/forge/internal/sounds"
	"github.com/fio-rpg/fio/tools/forge/internal/ui"
	"github.com/fio-rpg/fio/tools/forge/internal/walls"
)

func main() { asset.Main(assets()) }

func assets() []asset.Asset {
	return slices.Concat(
		grounds.Assets(), walls.Assets(), props.Assets(), people.Assets(), creatures.Assets(),
		items.Assets(), portraits.Assets(), effects.Assets(), ui.Assets(), sounds.Assets(),
	)
}
