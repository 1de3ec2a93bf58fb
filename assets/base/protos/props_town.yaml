# Wrecks, and what stands in streets and yards. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  truck_wreck:
    name: wrecked truck
    description: The load was never delivered, and nobody has complained.
    art: kit/props/truck_wreck.frm
    footprint: [2.3, 5.9]
  bus_wreck:
    name: wrecked bus
    description: Somebody has put in a stove and made it the end of the line.
    art: kit/props/bus_wreck.frm
    footprint: [2.8, 9.9]
  burnt_car:
    name: burnt-out car
    description: The fire took everything that was not steel.
    art: kit/props/burnt_car.frm
    footprint: [2.0, 4.5]
  cart:
    name: handcart
    description: It was built for a mule, and the mule was eaten.
    art: kit/props/cart.frm
    footprint: [1.8, 3.2]
  water_tower:
    name: water tower
    description: The rust line shows how full it was in a better year.
    art: kit/props/water_tower.frm
    footprint: [2.9, 2.9]
  windmill:
    name: windmill
    description: It lifts a cupful a turn and squeals for every one.
    art: kit/props/windmill.frm
    loop: true
    footprint: [1.5, 1.5]
  market_stall:
    name: market stall
    description: The prices are not written down, so that they can be fitted to you.
    art: kit/props/market_stall.frm
    footprint: [1.8, 2.9]
  tent:
    name: tent
    description: There is more patch than canvas on the weather side.
    art: kit/props/tent.frm
    footprint: [3.2, 2.8]
  billboard:
    name: billboard
    description: It recommends a cold drink to a road with nobody on it.
    art: kit/props/billboard.frm
    footprint: [0.6, 4.2]
  shop_sign:
    name: shop sign
    description: One word, spelled correctly, which inspires confidence.
    art: kit/props/shop_sign.frm
  fuel_pump:
    name: fuel pump
    description: The dial stopped partway through somebody's last gallon.
    art: kit/props/fuel_pump.frm
  hydrant:
    name: hydrant
    description: Every newcomer tries the valve once.
    art: kit/props/hydrant.frm
  mailbox:
    name: mailbox
    description: Wasps have the only current address.
    art: kit/props/mailbox.frm
  bench:
    name: bench
    description: It faces the spot where the bus used to stop.
    art: kit/props/bench.frm
    footprint: [0.7, 2.1]
  sandbags:
    name: sandbags
    description: Filled in a hurry with the one thing there is plenty of.
    art: kit/props/sandbags.frm
    footprint: [0.8, 2.5]
  road_barrier:
    name: road barrier
    description: Two tons of concrete, still closing the lane.
    art: kit/props/road_barrier.frm
    footprint: [0.7, 2.4]
  scrap_heap:
    name: scrap heap
    description: Its owner knows every piece and will miss any of them.
    art: kit/props/scrap_heap.frm
    footprint: [2.2, 2.4]
  outhouse:
    name: outhouse
    description: It stands downwind on most days.
    art: kit/props/outhouse.frm
    footprint: [1.3, 1.3]
  well:
    name: well
    description: A dropped stone takes three seconds to bring good news.
    art: kit/props/well.frm
    footprint: [1.6, 1.7]
  grave:
    name: grave
    description: The stones are there to discourage the dogs.
    art: kit/props/grave.frm
    footprint: [1.8, 0.9]
  clothesline:
    name: clothesline
    description: Everything on it dries in ten minutes and is dusty in twenty.
    art: kit/props/clothesline.frm
    footprint: [0.4, 3.8]
  trough:
    name: trough
    description: Half a boiler, holding four inches of green water.
    art: kit/props/trough.frm
    footprint: [1.0, 2.1]
  campfire:
    name: campfire
    description: The stones were black long before tonight.
    art: kit/props/campfire.frm
    loop: true
    light: {radius: 7, intensity: 100, color: "#ff9a48", flicker: true}
    sounds: {hum: fire_loop}
