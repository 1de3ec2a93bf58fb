format: 1
size: [30, 30]
start: [14, 14]
levels:
  - floor: sand
    objects: [{proto: settler, at: [14, 11], id: foe}]
