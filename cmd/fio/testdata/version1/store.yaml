format: 1
size: [40, 40]
start:
  at: [20, 20]
  contents: [pistol, {proto: pistol_rounds, count: 14}, leather_jacket, {proto: pep_pills, count: 3}]
levels:
  - floor: dirt
    exits: [{at: [22, 21], to: {map: world}}]
    objects:
      - {proto: raider, at: [17, 23], id: body, dead: true, contents: [key, knife]}
      - {proto: rope, at: [23, 24], id: rope}
      - proto: barrel
        at: [24, 18]
        id: bell
        on_use: |
          vars.password = "tallow"
          quest("The fort", "Go east.")
          note("The bell rang.")
          reveal("fort")
          after(1000, "echo")
