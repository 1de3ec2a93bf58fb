# Grounds and roofs. The art is rendered by tools/forge/internal/grounds.
format: 1
grounds:
  dirt: {art: kit/grounds/dirt.frm, layer: 10, edge: soft}
  gravel: {art: kit/grounds/gravel.frm, layer: 20, edge: soft}
  asphalt: {art: kit/grounds/asphalt.frm, layer: 30, edge: ragged}
  pavement: {art: kit/grounds/pavement.frm, layer: 40, edge: straight}
  sand: {art: kit/grounds/sand.frm, layer: 50, edge: soft}   # drifts lie over roads
  planks: {art: kit/grounds/planks.frm, layer: 60, edge: straight}
roofs:
  tin: {art: kit/roofs/tin.frm}
