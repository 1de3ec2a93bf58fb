// Package grounds makes grounds and roofs: textures that repeat over a block of
// squares and are cut into one floor tile for each.
package grounds

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// texel is one point of a ground: its linear colour and its height in units.
type texel struct {
	color  vec.V
	height float64
}

// texture gives the texel at a point of the model's ground plane.
type texture func(x, y float64) texel

// ground is a texture with things lying on it.
type ground struct {
	name    string
	squares int // the period, each way
	design  func(plane noise.Plane) (texture, []litter)
}

func all() []ground {
	return []ground{
		{"grounds/dirt", 24, dirt},
		{"grounds/sand", 16, sand},
		{"grounds/gravel", 12, gravel},
		{"grounds/asphalt", 16, asphalt},
		{"grounds/pavement", 12, pavement},
		{"grounds/planks", 9, planks},
		{"grounds/cave", 16, cave},
		{"grounds/steel", 12, steel},
		{"grounds/water", 14, water},
		{"grounds/pond", 8, pond},
		{"grounds/furrows", 10, furrows},
		{"roofs/tin", 9, tin},
		{"roofs/tarpaper", 9, tarpaper},
		{"roofs/thatch", 9, thatch},
	}
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, g := range all() {
		assets = append(assets, asset.Asset{Name: g.name, Render: g.render})
	}
	return assets
}

func (g ground) render() sprite.Sprite {
	block := period(g.squares)
	surface, things := g.design(block.plane())
	picture := newRelief(block, surface).picture()
	strew(picture, block, things)
	return sprite.Flat(block.tiles(picture)...)
}
