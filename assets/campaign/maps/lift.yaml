format: 1
name: Number Two Lift
size: [40, 40]
levels:
  - floor: dirt
    objects:
      - {proto: waymark, id: way_out, at: [22, 24], to: {map: world}}
