# Pipes, pumps and what guards them. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  water_main:   # lay one every four hexes
    name: water main
    description: Cast iron, as thick as a cow, and cold to the touch.
    art: kit/props/water_main.frm
    footprint: [1.0, 4.0]
  main_valve:
    name: gate valve
    description: Forty turns from open to shut, and each is a day's work.
    art: kit/props/main_valve.frm
    footprint: [1.0, 4.0]
  great_pump:
    name: great pump
    description: You feel it in your back teeth before you hear it.
    art: kit/props/great_pump.frm
    footprint: [2.9, 5.2]
    sounds: {hum: machine_loop}
  filter_tank:
    name: filter tank
    description: Nine tons of sand, doing their best.
    art: kit/props/filter_tank.frm
    footprint: [2.0, 2.0]
  sentry_gun:
    name: sentry gun
    description: Two barrels and one red eye.
    art: kit/props/sentry_gun.frm
