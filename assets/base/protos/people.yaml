# People. The art is rendered by tools/forge/internal/people.
format: 1
objects:
  wanderer:
    name: wanderer
    description: A long coat, a wide hat and everything else in one pack.
    kind: person
    poses: kit/people/wanderer
    portrait: kit/portraits/wanderer.frm
    light: {radius: 5, intensity: 60, color: "#fff0dc"}
  scout:
    name: scout
    description: Her poncho was yellow before the dust got to it, and still is.
    kind: person
    poses: kit/people/scout
    portrait: kit/portraits/scout.frm
    light: {radius: 5, intensity: 60, color: "#fff0dc"}
  settler:
    name: settler
    description: His overalls have been mended more often than washed.
    kind: person
    poses: kit/people/settler
    portrait: kit/portraits/settler.frm
  raider:
    name: raider
    description: He has armoured both shoulders and left the rest to luck.
    kind: person
    poses: kit/people/raider
    portrait: kit/portraits/raider.frm
  guard:
    name: guard
    description: Grey plates, a gas mask and no visible opinion.
    kind: person
    poses: kit/people/guard
    portrait: kit/portraits/guard.frm
  elder:
    name: elder
    description: She is bent nearly double, and has outlived everyone who mentioned it.
    kind: person
    poses: kit/people/elder
    portrait: kit/portraits/elder.frm
