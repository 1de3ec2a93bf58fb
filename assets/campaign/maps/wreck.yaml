format: 1
size: [40, 40]
levels:
  - floor: dirt
    objects: [{proto: waymark, id: way_out, at: [18, 18], to: {map: world}}]
