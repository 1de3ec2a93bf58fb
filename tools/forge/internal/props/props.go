// Package props makes furniture, wrecks and other scenery.
//
// Each model stands on the origin and faces +x. Its prototype, with its
// footprint, is in assets/base/protos/props.yaml.
package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// quarterTurn takes a model that faces +x round to face -y.
const quarterTurn = -90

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
		{"water_pump", waterPump, turning},
		{"car_wreck", carWreck, turning},
		{"street_lamp", streetLamp, turning},
		{"utility_pole", utilityPole, turning},
		{"road_sign", roadSign, turning},
		{"dead_tree", deadTree, turning},
		{"cactus", cactus, turning},
		{"scrub", scrub, turning},
		{"dry_grass", dryGrass, turning},
		{"boulder", boulder, turning},
		{"rubble", rubble, turning},
		{"table", table, turning},
		{"chair", chair, turning},
		{"bed", bed, turning},
		{"shelf", shelf, turning},
		{"counter", counter, turning},
		{"stove", stove, turning},
		{"lantern", lantern, turning},
		{"terminal", terminal, turning},
		{"hatch", hatch, sunken},
		{"ladder", ladder, turning},
		{"litter", litter, turning},
		{"pebbles", pebbles, turning},
		{"rug", rug, turning},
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

// turning renders a model both ways. Round things gain a second look by it.
func turning(model sdf.Shape) sprite.Sprite {
	return twoWays(render.Model(model, render.Options{}), render.Model(model.RotZ(quarterTurn), render.Options{}))
}

// twoWays shows ahead in directions 0 to 2, and turned in 3 to 5.
func twoWays(ahead, turned *sprite.Picture) sprite.Sprite {
	return sprite.Sprite{Runs: [6][]sprite.Frame{0: sprite.Frames(ahead), 3: sprite.Frames(turned)}}
}
