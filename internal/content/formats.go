package content

import (
	"bytes"
	"io/fs"
	"iter"
	"reflect"
	"slices"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Schemas describes the files of a game.
type Schemas struct{ Game, Map, Protos, Mod *yamldoc.Schema }

// Describe returns the schemas, which suggest the names that a kit's protos/ define.
func Describe(kit fs.FS) (Schemas, error) {
	vocabularies, err := kitNames(kit)
	if err != nil {
		return Schemas{}, err
	}
	vocabularies["values"], vocabularies["stats"], vocabularies["skills"] = valueWords(rules.Values()), valueWords(rules.Stats()), valueWords(rules.Skills())
	format := func(title, description string) yamldoc.Format {
		return yamldoc.Format{Title: title, Description: description, Newest: Format, Titles: titles(), Vocabularies: vocabularies}
	}
	return Schemas{
		Game:   yamldoc.SchemaOf[gameFile](format("game", "The game.yaml at the top of a game's folder.")),
		Map:    yamldoc.SchemaOf[mapFile](format("map", "A map, usually in maps/. Its definitions are for that map alone.")),
		Protos: yamldoc.SchemaOf[definitions](format("definitions", "A file of protos/, which every map can use.")),
		Mod:    yamldoc.SchemaOf[modFile](format("mod", "The game.yaml of a mod, which says only what differs.")),
	}, nil
}

// titles holds what makers call the structs whose Go names would mislead them.
func titles() map[reflect.Type]string {
	return map[reflect.Type]string{
		reflect.TypeFor[ambientSpec]():    "ambient light",
		reflect.TypeFor[contentsSpec]():   "prefab",
		reflect.TypeFor[coverSpec]():      "patch of roof",
		reflect.TypeFor[definedSpec]():    "prototype",
		reflect.TypeFor[drugEffectSpec](): "drug effect",
		reflect.TypeFor[floorSpec]():      "patch of floor",
		reflect.TypeFor[overlandSpec]():   "world",
		reflect.TypeFor[prefabSpec]():     "placing",
		reflect.TypeFor[protoSpec]():      "thing",
		reflect.TypeFor[runSpec]():        "wall",
		reflect.TypeFor[sheetGridSpec]():  "sprite sheet",
		reflect.TypeFor[temperSpec]():     "combat",
		reflect.TypeFor[wallSpec]():       "wall style",
	}
}

func valueWords(values iter.Seq[rules.Value]) (v yamldoc.Vocabulary) {
	for value := range values {
		v.Words = append(v.Words, value.String())
	}
	return v
}

func kitNames(kit fs.FS) (map[string]yamldoc.Vocabulary, error) {
	files, err := fs.Glob(kit, "protos/*.yaml")
	if err != nil {
		return nil, err
	}
	found, problems := map[string]yamldoc.Vocabulary{}, &yamldoc.Problems{}
	for _, name := range files {
		data, err := fs.ReadFile(kit, name)
		if err != nil {
			return nil, err
		}
		var file definitions
		yamldoc.Read(name, bytes.NewReader(data), Format, &file, problems)
		items := slices.DeleteFunc(slices.Clone(file.Objects), func(e yamldoc.Entry[definedSpec]) bool { return e.Value.Kind.Value != Item })
		for sort, defined := range map[string]iter.Seq[text]{
			"ground": names(file.Grounds), "roof": names(file.Roofs), "wall style": names(file.Walls), "prototype": names(file.Objects),
			"item": names(items), "sound": names(file.Sounds), "trait": names(file.Traits),
		} {
			words := found[sort].Words
			for name := range defined {
				words = append(words, name.Value)
			}
			slices.Sort(words)
			found[sort] = yamldoc.Vocabulary{Words: words, Open: true}
		}
	}
	return found, problems.Err()
}
