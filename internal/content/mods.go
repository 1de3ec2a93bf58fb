package content

import (
	"image"
	"path"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// modFile is a mod's game.yaml, which says only what differs.
type modFile struct {
	Title   text                        `yaml:"title" doc:"The mod's own name; the game keeps its title, and so its saves."`
	Start   text                        `yaml:"start" doc:"Another first map."`
	World   yamldoc.Field[modWorldSpec] `yaml:"world" doc:"Changes to the world map."`
	Timers  yamldoc.Table[text]         `yaml:"timers" doc:"Timers to add or replace, by name."`
	Endings []endingSpec                `yaml:"endings" doc:"Slides to add, or to put in place of those of the same name."`
	Patches []patchSpec                 `yaml:"patches" doc:"Changes to maps."`
}

type modWorldSpec struct {
	Legend     yamldoc.Table[terrainSpec]   `yaml:"legend" doc:"Terrains to add or replace, by character."`
	Grid       yamldoc.Field[yamldoc.Block] `yaml:"grid" doc:"A grid in place of the game's."`
	Places     yamldoc.Table[placeSpec]     `yaml:"places" doc:"Places to add or replace, by name."`
	Encounters yamldoc.Table[encounterSpec] `yaml:"encounters" doc:"Encounters to add or replace, by name."`
}

// patchSpec changes a level of a map that lies beneath the mod.
type patchSpec struct {
	Map    text   `yaml:"map,required" doc:"The path of the map."`
	Level  text   `yaml:"level" doc:"The level's name or number, by default 0."`
	Remove []text `yaml:"remove" doc:"The ids of objects to take away first."`
	contentsSpec
}

// modPatch is a patch with the rank of its mod.
type modPatch struct {
	patchSpec
	rank int
}

// rank is 0 for a file of the game itself, and counts the mods from 1.
func (g *Game) rank(file string) int {
	supplier, _ := g.Files.Supplier(file)
	return rankOf(g.Files, supplier)
}

func rankOf(files *assets.FS, mount assets.Mount) int {
	if !mount.Mod {
		return 0
	}
	mods := slices.DeleteFunc(files.Mounts(), func(m assets.Mount) bool { return !m.Mod })
	return 1 + slices.IndexFunc(mods, func(m assets.Mount) bool { return m.Name == mount.Name })
}

// unmodded returns the files without the mods, and those.
func unmodded(files *assets.FS) (*assets.FS, []assets.Mount) {
	var own, mods []assets.Mount
	for _, mount := range files.Mounts() {
		if mount.Mod {
			mods = append(mods, mount)
		} else {
			own = append(own, mount)
		}
	}
	return assets.NewFS(own...), mods
}

// withGame puts a game's mount over the others, but under the mods.
func withGame(mounts *assets.FS, game assets.Mount) *assets.FS {
	own, mods := unmodded(mounts)
	return own.With(game).With(mods...)
}

// applyMod works a mod's game.yaml, if it has one, into the game's.
func (g *Game) applyMod(mod assets.Mount, game *gameFile, problems *yamldoc.Problems) {
	files := assets.NewFS(mod)
	var file modFile
	if _, err := files.Stat(gameFileName); err != nil || !read(files, gameFileName, &file, problems) {
		return
	}
	if file.Start.Set {
		game.Start = file.Start
	}
	game.Timers = overlaid(game.Timers, distinct(file.Timers, problems), yamldoc.Fold)
	for _, slide := range file.Endings {
		same := func(old endingSpec) bool { return yamldoc.Fold(old.Name) == yamldoc.Fold(slide.Name) }
		if i := slices.IndexFunc(game.Endings, same); slide.Name != "" && i >= 0 {
			game.Endings[i] = slide
		} else {
			game.Endings = append(game.Endings, slide)
		}
	}
	if file.World.Set {
		file.World.Value.applyTo(&game.World, file.World.Place, problems)
	}
	for _, patch := range file.Patches {
		if !patch.Map.Set {
			continue
		}
		if name, ok := findFile(g.Files, ".", patch.Map, problems); ok {
			patch.Map.Value = yamldoc.Fold(name)
			g.patches = append(g.patches, modPatch{patch, rankOf(g.Files, mod)})
		}
	}
}

func (m modWorldSpec) applyTo(field *yamldoc.Field[overlandSpec], at yamldoc.Place, problems *yamldoc.Problems) {
	world := &field.Value
	if !field.Set {
		if !m.Grid.Set {
			problems.Addf(at, `the game has no world map, so this one needs a "legend", a "grid" and "places"`)
			return
		}
		field.Set, world.Legend.Set, world.Places.Set, world.Places.Place = true, true, true, at
	}
	if m.Grid.Set {
		world.Grid = m.Grid
	}
	world.Legend.Value = overlaid(world.Legend.Value, m.Legend, func(char string) string { return char })
	world.Places.Value = overlaid(world.Places.Value, distinct(m.Places, problems), yamldoc.Fold)
	world.Encounters = overlaid(world.Encounters, distinct(m.Encounters, problems), yamldoc.Fold)
}

// overlaid returns a table with more entries, each in the place of any of its name.
func overlaid[Spec any](table, more yamldoc.Table[Spec], fold func(string) string) yamldoc.Table[Spec] {
	places := map[string]int{}
	for i, entry := range table {
		places[fold(entry.Key)] = i
	}
	table = slices.Clone(table)
	for _, entry := range more {
		if i, taken := places[fold(entry.Key)]; taken {
			table[i] = entry
		} else {
			table = append(table, entry)
		}
	}
	return table
}

// linesOf returns a dialogue's lines. A mod whose first line is one of those beneath amends them.
func linesOf(dialogue *definition[yamldoc.Table[lineSpec], Dialogue]) yamldoc.Table[lineSpec] {
	own := dialogue.Value
	if dialogue.rank == 0 || dialogue.beneath == nil || len(own) == 0 {
		return own
	}
	beneath := linesOf(dialogue.beneath)
	if !slices.ContainsFunc(beneath, func(line yamldoc.Entry[lineSpec]) bool { return yamldoc.Fold(line.Key) == yamldoc.Fold(own[0].Key) }) {
		return own
	}
	return overlaid(beneath, own, yamldoc.Fold)
}

// applyPatches makes the mods' changes to the level in hand.
func (b *builder) applyPatches() {
	for _, patch := range b.game.patches {
		if patch.Map.Value != b.result.Path || b.result.Levels[b.levelNumber(patch.Level)] != b.level {
			continue
		}
		for _, id := range patch.Remove {
			b.remove(id)
		}
		b.addContents(patch.contentsSpec, scope{origin: origin{folder: path.Dir(b.result.Path), rank: patch.rank}})
	}
}

func (b *builder) remove(id text) {
	var ids []string
	for _, object := range b.level.Objects {
		ids = append(ids, yamldoc.Fold(object.ID))
	}
	i := slices.Index(ids, yamldoc.Fold(id.Value))
	if !id.Set {
		return
	} else if i < 0 {
		ids = slices.DeleteFunc(ids, func(id string) bool { return id == "" })
		b.problems.Addf(id.Place, "the level has no object %s to remove%s", yamldoc.Quote(id.Value), yamldoc.Hint(id.Value, ids))
		return
	}
	gone := b.level.Objects[i]
	delete(b.ids, ids[i])
	b.level.Objects = slices.Delete(b.level.Objects, i, i+1)
	b.level.Exits = slices.DeleteFunc(b.level.Exits, func(exit Exit) bool {
		return gone.Proto.Kind == WayOut && exit.OnStep && exit.Area.Min == image.Pt(gone.Hex.Col, gone.Hex.Row)
	})
}
