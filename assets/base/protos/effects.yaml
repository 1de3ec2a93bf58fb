# Effects. The art is rendered by tools/forge/internal/effects.
format: 1
objects:
  muzzle_flash:
    name: muzzle flash
    description: The part of the powder that did no work.
    kind: effect
    art: kit/effects/muzzle_flash.frm
    light: {radius: 4, intensity: 90, color: "#ffd890"}
  impact:
    name: impact
    description: Dust, sparks and a new hole.
    kind: effect
    art: kit/effects/impact.frm
  blood:
    name: blood
    description: Somebody was using that.
    kind: effect
    art: kit/effects/blood.frm
  explosion:
    name: explosion
    description: A ball of fire, rolling up into soot.
    kind: effect
    art: kit/effects/explosion.frm
    light: {radius: 8, intensity: 100, color: "#ffd8a0", flicker: true}
  fire:
    name: fire
    description: Whatever was spilled here burns well.
    kind: effect
    art: kit/effects/fire.frm
    loop: true
    light: {radius: 6, intensity: 100, color: "#ffbc78", flicker: true}
    sounds: {hum: fire_loop}
  smoke:
    name: smoke
    description: Something underneath is not quite out.
    kind: effect
    art: kit/effects/smoke.frm
    loop: true
