package content

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// defaultPlayer is the kit's person whom a map that names none is played with.
const defaultPlayer = "wanderer"

const defaultHour = 8

// LoadMap reads and checks a map, in YAML or a MAP file. The error lists every mistake in it.
func (g *Game) LoadMap(name string) (*Map, error) {
	b, _, err := g.buildMap(name, &yamldoc.Problems{})
	if err != nil {
		return nil, err
	}
	if err := b.problems.Err(); err != nil {
		return nil, err
	}
	if isImported(name) {
		b.result.Player, b.result.RoughStart = carryingLight(*b.result.Player), true
	}
	if b.result.Notes = b.notes; b.lacks != nil && (len(b.lacks.files) > 0 || b.lacks.unnamed) {
		b.result.Notes = append(b.result.Notes, b.lacks.summary())
	}
	return b.result, nil
}

// buildMap builds as much of a map as its mistakes allow. It fails only if the file cannot be read.
func (g *Game) buildMap(name string, problems *yamldoc.Problems) (*builder, *mapFile, error) {
	name = path.Clean(slashed(name))
	var file mapFile
	// Until the map has been read, protos/ has problems of its own.
	reading := crash.Go(func() *library { return newLibrary(g, &yamldoc.Problems{}) })
	err := g.readMap(name, &file, problems)
	known := (<-reading).Get()
	if err != nil {
		if errors.Is(checkRegular(g.Files, name), fs.ErrNotExist) {
			err = absentMap{err}
		}
		return nil, nil, err
	}
	problems.Add(known.problems)
	known.problems = problems
	b := &builder{library: known, ids: map[string]yamldoc.Place{}, outlines: map[string]*Map{yamldoc.Fold(name): nil}}
	if file.MissingArt == drawStandIns {
		b.lacks = newLacks(g)
	}
	b.mapFile, b.mapPath = file.File, yamldoc.Fold(name)
	top := scope{origin: b.define(file.definitions, origin{folder: path.Dir(name), rank: g.rank(name)})}
	b.result = &Map{
		Path:     yamldoc.Fold(name),
		Name:     cmp.Or(file.Name, spaced(strings.TrimSuffix(path.Base(name), path.Ext(name)))),
		HexOrder: file.DrawOrder == byHexNumber,
		lookup:   &lookup{library: b.library},
	}
	// Without a size, the other mistakes are still worth finding.
	size := file.Size.Or([2]int{MaxSide, MaxSide})
	b.result.Grid = iso.Grid{Cols: size[0], Rows: size[1]}
	levels := b.nameLevels(file.Levels)
	if levels != nil {
		b.outlines[b.result.Path] = b.result
	}
	for i, spec := range levels {
		b.buildLevel(b.result.Levels[i], spec, top)
	}
	b.result.StartHour = file.Start.Value.Hour.Or(defaultHour)
	b.result.Campaign = g.Campaign
	b.placePlayer(file)
	b.gatherRoster(!file.Player.Absent())
	b.checkUnused(file.definitions)
	return b, &file, nil
}

// absentMap is the error for a map that no mount has. It is fs.ErrNotExist.
type absentMap struct{ error }

func (e absentMap) Unwrap() []error { return []error{e.error, fs.ErrNotExist} }

// builder makes a Map from its file.
type builder struct {
	*library
	result *Map
	ids    map[string]yamldoc.Place
	// outlines holds the maps that exits lead to, and nil for those that cannot be read.
	outlines map[string]*Map
	// The level in hand, and what is placed last in it.
	level    *Level
	plan     wallPlan
	scatters []scatter
	rooms    int
	used     budget
	// nothing is the keys of an object that changes none of its prototype's.
	nothing protoSpec
}

// checkUnused finds the mistakes in definitions that nothing has named.
func (b *builder) checkUnused(file definitions) {
	for name := range names(file.Grounds) {
		b.ground(name, underAll())
	}
	for name := range names(file.Roofs) {
		b.roof(name, underAll())
	}
	for name := range names(file.Walls) {
		b.wallStyle(name)
	}
	for name := range names(file.Objects) {
		b.proto(name)
	}
	for name := range names(file.Dialogues) {
		b.dialogue(name)
	}
	for name := range names(file.Sounds) {
		b.sound(name)
	}
	b.level = &Level{}
	for name := range names(file.Prefabs) {
		if found := b.prefab(name); found != nil && !found.checked {
			found.checked = true
			b.addContents(found.contentsSpec, scope{origin: found.origin, prefabs: []*prefab{found}, nowhere: true})
		}
	}
}

func names[Spec any](table yamldoc.Table[Spec]) iter.Seq[text] {
	return func(yield func(text) bool) {
		for _, entry := range table {
			if !yield(text{Value: entry.Key, Place: entry.Place, Set: true}) {
				return
			}
		}
	}
}

// nameLevels makes the empty levels first, so that exits can name later ones.
func (b *builder) nameLevels(field yamldoc.Field[[]levelSpec]) []levelSpec {
	specs := field.Value
	if field.Set && (len(specs) == 0 || len(specs) > maxLevels) {
		b.problems.Addf(field.Place, "a map has 1 to %d levels, not %d", maxLevels, len(specs))
		return nil
	}
	for _, spec := range specs {
		if _, err := strconv.Atoi(spec.Name.Value); err == nil {
			b.problems.Addf(spec.Name.Place, "a level's name cannot be a number; levels are numbered from 0 by their order")
		} else if _, err := b.result.Level(spec.Name.Value); err == nil && spec.Name.Set {
			b.problems.Addf(spec.Name.Place, "there is already a level called %s", yamldoc.Quote(spec.Name.Value))
		}
		ambient := spec.Light.Or(ambientSpec{Ambient: 100})
		if b.game.Ambient != nil {
			ambient.Ambient = *b.game.Ambient
		}
		b.result.Levels = append(b.result.Levels, &Level{
			Name: spec.Name.Value, Description: spec.Description, Ambient: ambient.Color.dimmed(ambient.Ambient),
			Experience: spec.Experience, Daylight: ambient.Daylight && b.game.Ambient == nil, Fade: ambient.Fade, Floor: Cover{grid: b.result.Grid}, Roof: Cover{grid: b.result.Grid},
		})
	}
	return specs
}

// Level returns the number of the level that has a name, or a number from 0.
func (m *Map) Level(name string) (int, error) {
	if number, err := strconv.Atoi(name); err == nil {
		if number < 0 || number >= len(m.Levels) {
			return 0, fmt.Errorf("there is no level %d; the map has levels 0 to %d", number, len(m.Levels)-1)
		}
		return number, nil
	}
	var names []string
	for i, level := range m.Levels {
		names = append(names, cmp.Or(yamldoc.Fold(level.Name), strconv.Itoa(i)))
	}
	if i := slices.Index(names, yamldoc.Fold(name)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("unknown level %s%s", yamldoc.Quote(name), yamldoc.Hint(name, names))
}

func (b *builder) levelNumber(name text) int {
	if !name.Set || len(b.result.Levels) == 0 || b.problems.Has(name.Place) {
		return 0
	}
	number, err := b.result.Level(name.Value)
	if err != nil {
		b.problems.Addf(name.Place, "%v", err)
	}
	return number
}

func (b *builder) placePlayer(file mapFile) {
	grid, start := b.result.Grid, file.Start.Value
	b.result.Start = Spot{
		Level: b.levelNumber(start.Level), Hex: iso.Hex{Col: grid.Cols / 2, Row: grid.Rows / 2},
		Facing: iso.Direction(start.Facing.Or(facing(iso.SE))),
	}
	b.result.Kit = b.outfit(start.outfitSpec)
	if start.At.Set {
		b.result.Start.Hex, _ = b.hex(start.At, scope{})
	}
	if file.Player.Absent() {
		file.Player = text{Value: defaultPlayer, Place: file.Place, Set: true}
	}
	if b.result.Player = b.person(file.Player); b.result.Player != nil && (b.result.Player.Kind != Person || b.result.Player.Multihex) {
		b.problems.Addf(file.Player.Place, "the player must be of `kind: person` and on one hex, and %s is not", yamldoc.Quote(file.Player.Value))
	}
}
