// Package props makes furniture, wrecks and other scenery.
//
// Each model stands on the origin and faces +x. Its prototype, with its
// footprint, is in assets/base/protos/props.yaml.
package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// prop is a model and the way it becomes a sprite.
type prop struct {
	name  string
	model func() sdf.Shape
	draw  func(sdf.Shape) sprite.Sprite
}

func catalogue() []prop {
	return []prop{
		{"barrel", barrel, turning},
		{"barrel_rusty", rustyBarrel, turning},
		{"fire_barrel", fireBarrel, burning},
		{"crate", crate, turning},
		{"crate_stack", crateStack, turning},
		{"tires", tires, turning},
		{"water_pump", waterPump, mirroring},
		{"car_wreck", carWreck, turning},
		{"street_lamp", streetLamp, mirroring},
		{"utility_pole", utilityPole, turning},
		{"road_sign", roadSign, turning},
		{"dead_tree", deadTree, reversing},
		{"cactus", cactus, reversing},
		{"scrub", scrub, reversing},
		{"dry_grass", dryGrass, reversing},
		{"boulder", boulder, turning},
		{"rubble", rubble, mirroring},
		{"table", table, turning},
		{"chair", chair, turning},
		{"bed", bed, turning},
		{"shelf", shelf, turning},
		{"counter", counter, turning},
		{"stove", stove, turning},
		{"lantern", lantern, mirroring},
		{"terminal", terminal, turning},
		{"hatch", hatch, sunken},
		{"ladder", ladder, turning},
		{"litter", litter, lying},
		{"pebbles", pebbles, lying},
		{"rug", rug, lying},
	}
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, p := range catalogue() {
		assets = append(assets, asset.Asset{Name: "props/" + p.name, Render: func() sprite.Sprite { return p.draw(p.model()) }})
	}
	return append(assets,
		asset.Asset{Name: "props/stain", Render: stain},
		asset.Asset{Name: "props/road_line", Render: roadLine},
	)
}
