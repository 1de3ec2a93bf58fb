format: 1
size: [30, 30]
start:
  at: [15, 15]
  contents: [pistol, knife, leather_jacket, {proto: pistol_rounds, count: 30}, {proto: pep_pills, count: 3}, {proto: scrip, count: 90}]
dialogues:
  trader:
    hello:
      say: Well?
      replies:
        - {say: Trade., barter: true, go: hello}
        - {say: Teach me., check: speech, do: experience(3000), go: hello, fail: hello}
        - {say: End it., do: end_game()}
        - {say: Come along., do: recruit("trader")}
levels:
  - floor: dirt
    on_enter: after(100, "bell")
    objects:
      - {proto: settler, at: [17, 13], id: trader, dialogue: trader, contents: [rope, {proto: scrip, count: 50}]}
      - {proto: locker, at: [13, 13], id: locker, contents: [spear, {proto: jerky, count: 4}]}
      - {proto: hatch, at: [17, 17], id: road, to: {map: world}}
      - {proto: rope, at: [13, 17]}
