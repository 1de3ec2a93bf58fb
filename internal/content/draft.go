package content

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Draft is as much of a file as could be loaded, mistakes and all. It is for checking, and cannot be played.
type Draft struct {
	// File is its name in messages.
	File string
	// Map is nil for game.yaml, for protos/, and for a map of which too little could be read. Its objects may lack prototypes.
	Map *Map
	// Start is where the map gives its start, and is absent or failed as that is.
	Start yamldoc.Field[[2]int]
	// Imported says that the map is a MAP file.
	Imported bool
	Problems *yamldoc.Problems
	// These hold all that the loader met, whether or not it came to be placed.
	Code      []*story.Code
	Dialogues []*Dialogue
	Ways      []Way
	Figures   []Figure

	library *library
	builder *builder
}

// Way is a `to`, a place of the world or an encounter, as it was typed.
type Way struct {
	// From is nil for a way from the world map.
	From *Level
	// Map and Level are the names given, and Target is the path of the map if it was found.
	Map, Level yamldoc.Field[string]
	Target     string
	At         yamldoc.Field[[2]int]
	Overland   bool
}

// Hex returns where the way arrives, if At is set.
func (w Way) Hex() iso.Hex { return iso.Hex{Col: w.At.Value[0], Row: w.At.Value[1]} }

// Figure is a folder of poses.
type Figure struct {
	Folder yamldoc.Field[string]
	// Poses reads the file of each action, and has nil for one that the loader has refused.
	Poses map[string]func() (*assets.Sprite, error)
}

// Drafter loads a game's files as drafts, one at a time.
type Drafter struct {
	game   *Game
	drafts []*Draft
}

// NewDrafter returns a drafter for files that need not hold a game.yaml.
func NewDrafter(files *assets.FS, start string) *Drafter {
	return &Drafter{game: newGame(files, start)}
}

func (d *Drafter) begin(name string) *Draft {
	draft := &Draft{File: shownName(d.game.Files, name), Problems: &yamldoc.Problems{}}
	d.game.draft, d.drafts = draft, append(d.drafts, draft)
	return draft
}

// Game loads game.yaml, and reports whether it could be read at all. It comes before the maps.
func (d *Drafter) Game() (draft *Draft, game *Game, readable bool) {
	own, _ := unmodded(d.game.Files)
	draft = d.begin(gameFileName)
	draft.File = shownName(own, gameFileName)
	readable = d.game.load(draft.Problems)
	return draft, d.game, readable
}

// Map loads a map as [Game.LoadMap] does, and then the items and sounds that its code names.
func (d *Drafter) Map(name string) *Draft {
	draft := d.begin(name)
	b, file, err := d.game.buildMap(name, draft.Problems)
	if _, listed := errors.AsType[*yamldoc.Problems](err); err != nil && !listed {
		draft.Problems.Addf(yamldoc.Place{File: draft.File, Line: 1, Column: 1}, "%v", err)
	}
	if err != nil {
		return draft
	}
	draft.library, draft.builder, draft.Imported = b.library, b, isImported(name)
	if draft.Start = file.Start.Value.At; file.Start.Failed() || file.Start.Value.Level.Failed() || draft.Problems.Has(file.Start.Value.Level.Place) {
		draft.Start = pair{Place: file.Start.Place}
	}
	if draft.loadMentioned(); !b.stopped() && len(b.result.Levels) > 0 {
		draft.Map = b.result
	}
	return draft
}

// Unused loads the definitions of protos/ that no draft so far has used, in the files that are wanted.
func (d *Drafter) Unused(wanted func(file string) bool) *Draft {
	used := map[yamldoc.Place]bool{}
	for _, draft := range d.drafts {
		if draft.library != nil {
			draft.library.eachShelf(func(at yamldoc.Place, tried bool) bool { used[at] = used[at] || tried; return false })
		}
	}
	draft := d.begin(protosFolder)
	draft.library = newLibrary(d.game, draft.Problems)
	b := &builder{library: draft.library, result: &Map{Grid: iso.Grid{Cols: MaxSide, Rows: MaxSide}}, ids: map[string]yamldoc.Place{}, outlines: map[string]*Map{}}
	b.checkUnused(b.eachShelf(func(at yamldoc.Place, _ bool) bool { return !used[at] && wanted(at.File) }))
	draft.loadMentioned()
	return draft
}

// eachShelf returns the definitions that keep accepts.
func (l *library) eachShelf(keep func(at yamldoc.Place, tried bool) bool) definitions {
	return definitions{
		Grounds: l.grounds.filter(keep), Roofs: l.roofs.filter(keep), Walls: l.walls.filter(keep), Objects: l.objects.filter(keep),
		Prefabs: l.prefabs.filter(keep), Sounds: l.sounds.filter(keep), Dialogues: l.dialogues.filter(keep),
	}
}

func (s shelf[Spec, Made]) filter(keep func(at yamldoc.Place, tried bool) bool) (kept yamldoc.Table[Spec]) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if keep(s[name].Place, s[name].tried) {
			kept = append(kept, *s[name].Entry)
		}
	}
	return kept
}

func (d *Draft) loadMentioned() {
	// An item may bring more code.
	for done := 0; len(d.Code[done:]) > 0; done++ {
		for _, mention := range d.Code[done].Mentions() {
			name := text{Value: mention.Name, Place: mention.Place, Set: true}
			switch mention.Sort {
			case story.Item:
				d.Proto(mention.Name)
			case story.Sound:
				if d.library.adoptSound(name); d.library.sounds[yamldoc.Fold(name.Value)] != nil {
					d.library.sound(name)
				}
			}
		}
	}
}

// Knows reports whether every file of definitions could be read, so that a name that is not found is unknown.
func (d *Draft) Knows() bool { return d.library != nil && !d.library.incomplete }

// Proto returns a prototype, which is nil if it has a mistake, and whether it is defined.
func (d *Draft) Proto(name string) (proto *Proto, defined bool) {
	d.library.adoptProto(d.library.objects, text{Value: name, Place: yamldoc.Place{File: d.File, Line: 1, Column: 1}, Set: true})
	found := d.library.objects[yamldoc.Fold(name)]
	return d.library.makeProto(found), found != nil
}

// Protos returns the names of the prototypes.
func (d *Draft) Protos() iter.Seq[string] { return maps.Keys(d.library.objects) }

// Sounds returns the names of the sounds.
func (d *Draft) Sounds() iter.Seq[string] {
	return slices.Values(d.library.sounds.names("sound", d.library))
}

// IDs returns the folded ids that a map gives, even to objects that could not be placed.
func (d *Draft) IDs() iter.Seq[string] { return maps.Keys(d.builder.ids) }

// Text returns a file as a clean one would read, or nil.
func Text(files *assets.FS, name string) []byte {
	file, err := openRegular(files, name)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, _ := yamldoc.ReadText(name, file, &yamldoc.Problems{})
	return text
}

// The rest is how the loader fills a draft. In play there is none.

func (d *Draft) noteCode(code *story.Code) *story.Code {
	if d != nil && code != nil {
		d.Code = append(d.Code, code)
	}
	return code
}

func (d *Draft) noteDialogue(dialogue *Dialogue) *Dialogue {
	if d != nil {
		d.Dialogues = append(d.Dialogues, dialogue)
	}
	return dialogue
}

func (d *Draft) noteFigure(folder text, files map[string]text, loaders poses) {
	if d == nil {
		return
	}
	figure := Figure{folder, poses{}}
	for action := range files {
		figure.Poses[action] = loaders[action]
	}
	d.Figures = append(d.Figures, figure)
}

func (b *builder) noteWay(spec destinationSpec, in scope) {
	if b.draft == nil {
		return
	}
	way := Way{From: b.level, Map: spec.Map, Level: spec.Level, At: spec.At, Overland: yamldoc.Fold(spec.Map.Value) == worldMap}
	if spec.Map.Set && !way.Overland {
		way.Target, _ = findFile(b.game.Files, in.folder, spec.Map, &yamldoc.Problems{})
	}
	// The maps of an install are not the game's to mend.
	if !isImported(way.Target) {
		b.draft.Ways = append(b.draft.Ways, way)
	}
}
