# People. The art is rendered by tools/forge/internal/people.
format: 1
objects:
  wanderer:
    name: wanderer
    description: A long coat, a wide hat and everything else in one pack.
    kind: person
    art: kit/people/wanderer/stand.frm
    walk: kit/people/wanderer/walk.frm
    run: kit/people/wanderer/run.frm
    light: {radius: 4, intensity: 40, color: "#fff0dc"}
  settler:
    name: settler
    description: His overalls have been mended more often than washed.
    kind: person
    art: kit/people/settler/stand.frm
    walk: kit/people/settler/walk.frm
    run: kit/people/settler/run.frm
