format: 1
size: [30, 30]
start: [15, 15]
levels:
  - floor: sand
    objects:
      - {proto: raider, at: [12, 12], id: first}
      - {proto: raider, at: [18, 12], id: second}
      - {proto: hatch, at: [17, 17], id: road, to: {map: world}}
