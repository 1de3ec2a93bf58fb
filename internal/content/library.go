package content

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// KitPalette is the palette of art that has no other.
const KitPalette = "kit/color.pal"

const protosFolder = "protos"

// library holds the definitions that a map can name. Their art is loaded when
// they are first used.
type library struct {
	rosterShelves
	notes     []string
	game      *Game
	problems  *yamldoc.Problems
	grounds   shelf[groundSpec, Surface]
	roofs     shelf[roofSpec, Surface]
	walls     shelf[wallSpec, wallStyle]
	objects   shelf[definedSpec, Proto]
	prefabs   shelf[contentsSpec, prefab]
	sounds    shelf[text, sound.Clip]
	dialogues shelf[yamldoc.Table[lineSpec], Dialogue]
	sprites   map[artKey]*assets.Sprite
	palettes  nearestPalettes
	found     map[artKey]string
	cleared   map[clearKey]*assets.Sprite
	pictures  map[pictureKey]*assets.Sprite
	puppets   map[*assets.Sprite]*puppet
	dropped   *dropped
	own       ownFiles
	// mapFile is the map as messages name it, and mapPath as saves do.
	mapFile, mapPath string
	// lacks is nil unless the map does without what is missing.
	lacks *lacks
	// incomplete says that a file could not be read, and may define any name.
	incomplete bool
	// draft is nil in play.
	draft *Draft
}

// origin is what the paths in one file are relative to.
type origin struct {
	folder  string
	palette *assets.Palette
	// rank is 0 for the game's own files, and counts the mods from 1.
	rank int
	// kit says that the file is one of the kit's.
	kit bool
}

type artKey struct {
	origin
	name string
}

type prefab struct {
	contentsSpec
	origin
	checked bool
}

// shelf holds the definitions of one sort, by folded name.
type shelf[Spec, Made any] map[string]*definition[Spec, Made]

type definition[Spec, Made any] struct {
	// Entry may be shared with other libraries.
	*yamldoc.Entry[Spec]
	origin
	// beneath is the definition that this one hides.
	beneath *definition[Spec, Made]
	made    *Made
	// adopted says that it is no more than a file of that name.
	tried, adopted bool
}

func (s shelf[Spec, Made]) add(entries yamldoc.Table[Spec], from origin, problems *yamldoc.Problems) {
	lines := map[string]int{}
	for i := range entries {
		entry := &entries[i]
		if key := yamldoc.Fold(entry.Key); key != entry.Key {
			entry = new(*entry)
			entry.Key = key
		}
		checkName("name", entry.Key, entry.Place, problems)
		if first, repeated := lines[entry.Key]; repeated {
			problems.Addf(entry.Place, "the name %s is repeated; it is first on line %d", yamldoc.Quote(entry.Key), first)
			continue
		}
		lines[entry.Key] = entry.Line
		for other := s[entry.Key]; other != nil; other = other.beneath {
			if folder := filepath.Dir(entry.File); other.File != entry.File && filepath.Dir(other.File) == folder && filepath.Base(folder) == protosFolder {
				problems.Addf(entry.Place, "the name %s is repeated; it is first in %s:%d", yamldoc.Quote(entry.Key), filepath.Base(other.File), other.Line)
			}
		}
		s[entry.Key] = s[entry.Key].with(&definition[Spec, Made]{Entry: entry, origin: from})
	}
}

// with returns the pile of a name's definitions with one more, under those of later mods.
func (d *definition[Spec, Made]) with(more *definition[Spec, Made]) *definition[Spec, Made] {
	if d == nil || d.rank <= more.rank {
		more.beneath = d
		return more
	}
	d.beneath = d.beneath.with(more)
	return d
}

// find returns the definition of a name, or nil if it is not set or unknown.
func (s shelf[Spec, Made]) find(name text, sort string, l *library) *definition[Spec, Made] {
	if !name.Set || l.problems.Full() {
		return nil
	}
	found := s[yamldoc.Fold(name.Value)]
	if found == nil && !l.incomplete && !l.problems.Has(name.Place) {
		l.problems.Addf(name.Place, "unknown %s %s%s", sort, yamldoc.Quote(name.Value), yamldoc.Hint(name.Value, s.names(sort, l)))
	}
	return found
}

// get returns what a name stands for, or nil if it is not set or has a problem.
func (s shelf[Spec, Made]) get(name text, sort string, l *library, build func(yamldoc.Entry[Spec], origin) *Made) *Made {
	found := s.find(name, sort, l)
	if found == nil {
		return nil
	}
	if !found.tried {
		found.tried, found.made = true, build(*found.Entry, found.origin)
	}
	return found.made
}

// newLibrary reads protos/*.yaml. Where two files define a name, the one from
// the later mount wins.
func newLibrary(game *Game, problems *yamldoc.Problems) *library {
	l := &library{
		game: game, problems: problems, sprites: map[artKey]*assets.Sprite{}, found: map[artKey]string{},
		cleared: map[clearKey]*assets.Sprite{}, pictures: map[pictureKey]*assets.Sprite{}, puppets: map[*assets.Sprite]*puppet{},
		draft: game.draft, palettes: nearestPalettes{},
		grounds: shelf[groundSpec, Surface]{}, roofs: shelf[roofSpec, Surface]{}, walls: shelf[wallSpec, wallStyle]{},
		objects: shelf[definedSpec, Proto]{}, prefabs: shelf[contentsSpec, prefab]{}, sounds: shelf[text, sound.Clip]{},
		dialogues: shelf[yamldoc.Table[lineSpec], Dialogue]{},
		own:       ownFiles{shelf[definedSpec, Proto]{}, shelf[groundSpec, Surface]{}, shelf[roofSpec, Surface]{}},
	}
	for _, mount := range game.Files.Mounts() {
		files := assets.NewFS(mount)
		if info, err := files.Stat(protosFolder); err == nil && !info.IsDir() {
			continue
		}
		entries, err := files.ReadDir(protosFolder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			problems.Addf(yamldoc.Place{File: path.Join(mount.Name, protosFolder), Line: 1, Column: 1}, "%v", err)
			l.incomplete = true
		}
		from := origin{folder: protosFolder, rank: rankOf(game.Files, mount), kit: isKit(game.Files, mount)}
		for _, entry := range entries {
			// Editors and archivers leave hidden files beside real ones.
			if !slices.Contains([]string{".yaml", ".yml"}, yamldoc.Fold(path.Ext(entry.Name()))) || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			if file, readable := game.protos.read(files, path.Join(protosFolder, entry.Name()), problems); readable {
				l.define(file, from)
			} else {
				l.incomplete = true
			}
		}
	}
	return l
}

func (l *library) define(file definitions, from origin) origin {
	if name, ok := l.findOptional(file.Palette, from.folder); ok {
		from.palette = l.palette(name, file.Palette.Place)
	}
	l.grounds.add(file.Grounds, from, l.problems)
	l.roofs.add(file.Roofs, from, l.problems)
	l.walls.add(file.Walls, from, l.problems)
	l.objects.add(file.Objects, from, l.problems)
	l.prefabs.add(file.Prefabs, from, l.problems)
	l.sounds.add(file.Sounds, from, l.problems)
	l.dialogues.add(file.Dialogues, from, l.problems)
	l.defineRoster(file.rosterSpec, from)
	return from
}

// find is findFile with a memory, since prefabs repeat their lines.
func (l *library) find(name text, folder string) (string, bool) {
	key := artKey{origin{folder: folder}, name.Value}
	if file, known := l.found[key]; known && file != "" {
		return file, true
	}
	if !name.Set || l.problems.Full() || l.problems.Has(name.Place) {
		return "", false
	}
	file, ok := findFile(l.game.Files, folder, name, l.problems)
	if ok {
		l.found[key] = file
	}
	return file, ok
}

// findOptional is find for a file that the map may do without.
func (l *library) findOptional(name text, folder string) (string, bool) {
	if l.lacks == nil || !name.Set {
		return l.find(name, folder)
	}
	key := artKey{origin{folder: folder}, name.Value}
	file, tried := l.found[key]
	if !tried {
		if file, _ = findFile(l.game.Files, folder, name, &yamldoc.Problems{}); file == "" {
			l.lacks.add(name.Value)
		}
		l.found[key] = file
	}
	return file, file != ""
}

func (l *library) palette(name string, at yamldoc.Place) *assets.Palette {
	palette, err := l.game.Sprites.Palette(name)
	if err != nil {
		l.problems.Addf(at, "%v", err)
	}
	return palette
}

// sprite loads art, or returns nil if the name is not set or has a problem.
func (l *library) sprite(name text, from origin) *assets.Sprite {
	key := artKey{from, name.Value}
	if sprite, tried := l.sprites[key]; tried || !name.Set {
		return sprite
	}
	file, ok := l.findArt(name, from.folder)
	if !ok {
		return nil
	}
	sprite, guessed, err := l.game.spriteAmong(file, from.palette, l.palettes)
	switch {
	case err != nil && l.lacks != nil:
		l.lacks.add(name.Value)
	case err != nil:
		l.problems.Addf(name.Place, "%v", err)
	case guessed && l.notes == nil:
		l.notes = append(l.notes, fmt.Sprintf("%v: %s has no palette, and gets the kit's; name one with `palette:`", name.Place, yamldoc.Quote(name.Value)))
	}
	// A broken file is one mistake, however many objects use it.
	l.sprites[key] = sprite
	return sprite
}

func (l *library) ground(name text, user origin) *Surface {
	on := shelfOfSurface(l, l.grounds, l.own.grounds, name, user)
	l.adoptGround(on, name)
	return on.get(name, "ground", l, func(entry yamldoc.Entry[groundSpec], from origin) *Surface {
		spec := entry.Value
		ground := Surface{Key: entry.Key, Layer: spec.Layer, Blocks: spec.Blocks, Step: l.sound(spec.Step)}
		return l.surface(ground, spec.roofSpec, from, func() *assets.Sprite { return l.lacks.Floor(slashed(spec.Art.Or(entry.Key))) })
	})
}

func (l *library) roof(name text, user origin) *Surface {
	on := shelfOfSurface(l, l.roofs, l.own.roofs, name, user)
	l.adoptRoof(on, name)
	return on.get(name, "roof", l, func(entry yamldoc.Entry[roofSpec], from origin) *Surface {
		return l.surface(Surface{Key: entry.Key}, entry.Value, from, func() *assets.Sprite { return l.lacks.Roof() })
	})
}

func (l *library) surface(surface Surface, spec roofSpec, from origin, standIn func() *assets.Sprite) *Surface {
	art := spec.Art
	surface.Art, surface.Edge = l.tiles(art, from), spec.Edge
	switch {
	case surface.Art != nil:
	case l.lacks != nil:
		surface.Art, surface.StandIn = standIn(), true
	case art.Absent() && !l.problems.Has(spec.Place):
		l.problems.Addf(spec.Place, `"art" is missing`)
		return nil
	default:
		return nil
	}
	frames := surface.Art.Frames(0)
	surface.Period = int(math.Sqrt(float64(len(frames))))
	if surface.Edge == WholeTile && l.lacks != nil {
		// Tiles made for another engine are taken as they come.
		return &surface
	}
	if surface.Period*surface.Period != len(frames) {
		l.problems.Addf(art.Place, "%s has %d frames; tiles come 1, 4, 9, 16 and so on to a file", yamldoc.Quote(art.Value), len(frames))
		return nil
	}
	for _, frame := range frames {
		if tile := frame.Image; tile.Width > iso.TileWidth || tile.Height > iso.TileHeight {
			l.problems.Addf(art.Place, "%s is %d x %d pixels; a tile is %d x %d", yamldoc.Quote(art.Value), tile.Width, tile.Height, iso.TileWidth, iso.TileHeight)
			return nil
		}
	}
	return &surface
}

func (l *library) prefab(name text) *prefab {
	return l.prefabs.get(name, "prefab", l, func(entry yamldoc.Entry[contentsSpec], from origin) *prefab {
		return &prefab{contentsSpec: entry.Value, origin: from}
	})
}

func (l *library) sound(name text) *sound.Clip {
	l.adoptSound(name)
	return l.sounds.get(name, "sound", l, func(entry yamldoc.Entry[text], from origin) *sound.Clip {
		file, ok := l.findSound(entry.Value, from.folder)
		if !ok {
			return nil
		}
		clip, err := l.game.Sound(file)
		if err != nil {
			l.problems.Addf(entry.Value.Place, "%v", err)
		}
		return clip
	})
}

func spaced(key string) string { return strings.ReplaceAll(key, "_", " ") }

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }
