# Grounds and roofs. The art is rendered by tools/forge/internal/grounds.
format: 1
grounds:
  water: {art: kit/grounds/water.frm, layer: 5, edge: ragged, blocks: true}   # banks lie over it
  pond: {art: kit/grounds/pond.frm, layer: 6, edge: ragged, blocks: true}
  dirt: {art: kit/grounds/dirt.frm, layer: 10, edge: soft, step: step_dirt}
  cave: {art: kit/grounds/cave.frm, layer: 12, edge: ragged, step: step_gravel}
  furrows: {art: kit/grounds/furrows.frm, layer: 15, edge: soft, step: step_dirt}
  gravel: {art: kit/grounds/gravel.frm, layer: 20, edge: soft, step: step_gravel}
  asphalt: {art: kit/grounds/asphalt.frm, layer: 30, edge: ragged, step: step_stone}
  pavement: {art: kit/grounds/pavement.frm, layer: 40, edge: straight, step: step_stone}
  sand: {art: kit/grounds/sand.frm, layer: 50, edge: soft, step: step_dirt}   # drifts lie over roads
  planks: {art: kit/grounds/planks.frm, layer: 60, edge: straight, step: step_wood}
  steel: {art: kit/grounds/steel.frm, layer: 70, edge: straight, step: step_metal}
roofs:
  tin: {art: kit/roofs/tin.frm}
  tarpaper: {art: kit/roofs/tarpaper.frm}
  thatch: {art: kit/roofs/thatch.frm}
