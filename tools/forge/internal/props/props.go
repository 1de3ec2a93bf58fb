// Package props makes furniture, wrecks and other scenery.
//
// Each model stands on the origin and faces +x. Its prototype, with its
// footprint, is in assets/base/protos/props*.yaml.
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
		{"fire_barrel", fireBarrel, burning(drumHeight)},
		{"crate_stack", crateStack, turning},
		{"tires", tires, turning},
		{"water_pump", waterPump, mirroring},
		{"car_wreck", carWreck, turning},
		{"street_lamp", streetLamp, mirroring},
		{"utility_pole", utilityPole, turning},
		{"road_sign", roadSign, turning},
		{"dead_tree", deadTree, reversing},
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
		{"rug", rug, lying},
		{"truck_wreck", truckWreck, turning},
		{"bus_wreck", busWreck, turning},
		{"burnt_car", burntCar, turning},
		{"cart", cart, turning},
		{"market_stall", marketStall, turning},
		{"tent", tent, turning},
		{"billboard", billboard, turning},
		{"shop_sign", shopSign, turning},
		{"fuel_pump", fuelPump, turning},
		{"hydrant", hydrant, turning},
		{"mailbox", mailbox, turning},
		{"bench", bench, turning},
		{"sandbags", sandbags, turning},
		{"road_barrier", roadBarrier, turning},
		{"scrap_heap", scrapHeap, turning},
		{"outhouse", outhouse, turning},
		{"well", well, turning},
		{"grave", grave, turning},
		{"clothesline", clothesline, turning},
		{"trough", trough, turning},
		{"generator", generator, turning},
		{"computer_bank", computerBank, turning},
		{"workbench", workbench, turning},
		{"still", potStill, turning},
		{"radio_set", radioSet, turning},
		{"vending_machine", vendingMachine, turning},
		{"sofa", sofa, turning},
		{"desk", desk, turning},
		{"bunk", bunk, turning},
		{"toilet", toilet, turning},
		{"bathtub", bathtub, turning},
		{"water_main", waterMain, turning},
		{"main_valve", mainValve, turning},
		{"great_pump", greatPump, turning},
		{"filter_tank", filterTank, oneWay},
		{"sentry_gun", sentryGun, swivelling},
		{"bedroll", bedroll, lying},
		{"water_tower", waterTower, oneWay},
		{"floor_lamp", floorLamp, oneWay},
		{"stool", stool, oneWay},
		{"manhole", manhole, lying},
		{"campfire", campfire, burning(0.2)},
		{"windmill", windmill, spinning},
		{"aqueduct", aqueduct, turning},
		{"aqueduct_end", aqueductEnd, turning},
		{"outfall", outfall, turning},
		{"rowboat", rowboat, turning},
		{"long_table", longTable, turning},
		{"bookcase", bookcase, restocked},
		{"notice_board", noticeBoard, turning},
		{"pigeonholes", pigeonholes, turning},
		{"seated_bones", seatedBones, turning},
		{"fountain", fountain, oneWay},
		{"statue", statue, turning},
		{"pillar", pillar, crumbling},
		{"breaker_panel", breakerPanel, turning},
		{"winch", winch, turning},
		{"headframe", headframe, turning},
		{"sand_drift", sandDrift, lying},
		{"tanker", tanker, turning},
		{"ore_cart", oreCart, turning},
		{"kiln", kiln, turning},
		{"brick_stack", brickStack, turning},
		{"flagpole", flagpole, oneWay},
		{"straw_dummy", strawDummy, turning},
		{"rifle_rack", rifleRack, turning},
		{"sawhorse", sawhorse, turning},
		container("crate", crate),
		container("footlocker", footlocker),
		container("locker", locker),
		container("fridge", fridge),
		container("safe", safe),
		container("cabinet", cabinet),
		container("dumpster", dumpster),
		container("ammo_box", ammoBox),
		varied("cactus", cactus, standing),
		varied("scrub", scrub, standing),
		varied("dry_grass", dryGrass, standing),
		varied("boulder", boulder, standing),
		varied("maize", maize, standing),
		varied("cabbages", cabbages, standing),
		varied("prickly_pear", pricklyPear, standing),
		varied("stump", stump, standing),
		varied("stalagmite", stalagmite, standing),
		varied("glow_fungus", glowFungus, standing),
		varied("cattle_skull", cattleSkull, standing),
		varied("rocks", rocks, standing),
		varied("oar_marker", oarMarker, standing),
		varied("reeds", reeds, standing),
		varied("pebbles", pebbles, strewn),
		varied("litter", litter, strewn),
		varied("brick_chips", brickChips, strewn),
		varied("straw", straw, strewn),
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
		asset.Asset{Name: "props/tire_tracks", Render: tireTracks},
		asset.Asset{Name: "props/ditch", Render: ditch},
		asset.Asset{Name: "props/footprints", Render: footprints},
		asset.Asset{Name: "props/blood_stain", Render: bloodStain},
		asset.Asset{Name: "props/scorch", Render: scorch},
		asset.Asset{Name: "props/pothole", Render: pothole},
	)
}
