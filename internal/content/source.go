package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/mount"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const (
	gameFileName = "game.yaml"
	// spriteBudget is for sprites that nothing uses just now, such as the poses of the last fight.
	spriteBudget = 16 << 20
)

// Game is a set of files and the map in it on which play starts.
type Game struct {
	Title string
	// Start is the path of the first map.
	Start   string
	Files   *assets.FS
	Sprites *assets.Cache
	// Ambient, unless it is nil, replaces the ambient light of every level, from 0 to 100.
	Ambient  *int
	Campaign Campaign
	// Traced makes maps remember which line laid each floor and roof.
	Traced  bool
	patches []modPatch
	// clips keeps each sound once, so that a loop goes on from map to map.
	clips  sync.Map
	protos protoFiles
	// draft is the file that a [Drafter] is loading.
	draft *Draft
}

func newGame(files *assets.FS, start string) *Game {
	return &Game{Start: start, Files: files, Sprites: assets.NewCache(files, spriteBudget)}
}

// Sound loads a WAV or ACM file.
func (g *Game) Sound(name string) (*sound.Clip, error) {
	if clip, known := g.clips.Load(yamldoc.Fold(name)); known {
		return clip.(*sound.Clip), nil
	}
	file, err := g.Files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	clip, err := sound.Decode(file, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// Two maps may load at once, and must agree.
	first, _ := g.clips.LoadOrStore(yamldoc.Fold(name), clip)
	return first.(*sound.Clip), nil
}

// sprite loads art in a palette or, if that is nil, in the nearest one. guessed
// says that there was none, and that the kit's was taken.
func (g *Game) sprite(name string, palette *assets.Palette) (sprite *assets.Sprite, guessed bool, err error) {
	return g.spriteAmong(name, palette, nearestPalettes{})
}

// spriteAmong is sprite for one of many files.
func (g *Game) spriteAmong(name string, palette *assets.Palette, known nearestPalettes) (sprite *assets.Sprite, guessed bool, err error) {
	if !isPNG(name) && yamldoc.Fold(path.Ext(name)) != ".frm" && isUnpacked(g.Files, name) {
		sprite, err = g.unpacked(name)
		return sprite, false, err
	}
	// The kit keeps its own colours in a map that has a palette for other art.
	if palette == nil || strings.HasPrefix(yamldoc.Fold(name), path.Dir(KitPalette)+"/") {
		nearest := known.find(g.Files, name)
		guessed = nearest == "" && yamldoc.Fold(path.Ext(name)) != ".png"
		if palette, err = g.Sprites.Palette(cmp.Or(nearest, KitPalette)); err != nil {
			return nil, false, err
		}
	}
	if isBulky(name) {
		sprite, err = g.Sprites.Parted(name, palette)
	} else {
		sprite, err = g.Sprites.Sprite(name, palette)
	}
	return sprite, guessed, err
}

// nearestPalettes remembers, by folder, the palette of art that has none of its own name.
type nearestPalettes map[string]string

func (n nearestPalettes) find(files *assets.FS, art string) string {
	if own := strings.TrimSuffix(art, path.Ext(art)) + ".pal"; checkRegular(files, own) == nil {
		nearest, _ := assets.FindPalette(files, art)
		return nearest
	}
	nearest, known := n[path.Dir(art)]
	if !known {
		nearest, _ = assets.FindPalette(files, art)
		n[path.Dir(art)] = nearest
	}
	return nearest
}

// isBulky reports whether art is of the folders that are most of the kit, and that only a scene draws.
func isBulky(name string) bool {
	name = yamldoc.Fold(name)
	return slices.ContainsFunc([]string{"kit/people/", "kit/creatures/", "kit/walls/", "kit/props/", "kit/doors/"}, func(folder string) bool {
		return strings.HasPrefix(name, folder)
	})
}

// OpenGame opens the game whose game.yaml the files hold.
func OpenGame(files *assets.FS) (*Game, error) {
	game := newGame(files, "")
	var problems yamldoc.Problems
	game.load(&problems)
	return game, problems.Err()
}

// load reads game.yaml, and reports whether there was a document to decode.
func (g *Game) load(problems *yamldoc.Problems) bool {
	var spec gameFile
	own, mods := unmodded(g.Files)
	readable := read(own, gameFileName, &spec, problems)
	for i := 0; readable && i < len(mods); i++ {
		g.applyMod(mods[i], &spec, problems)
	}
	if spec.Start.Set {
		g.Start, _ = findFile(g.Files, ".", spec.Start, problems)
	}
	g.Title, g.Campaign = spec.Title.Value, g.loadCampaign(spec.campaignSpec, problems)
	return readable
}

// Open opens a game's folder, its game.yaml or a single map, on top of the
// mounts but under those that are mods. A map inside a game's folder sees that
// game's files, and a zip is as good as a folder.
func Open(mounts *assets.FS, target string) (*Game, error) {
	info, err := os.Stat(target)
	if err != nil || !info.IsDir() {
		if game, zipped, err := openZipped(mounts, target); zipped {
			return game, err
		}
	}
	if err != nil && isImported(target) {
		return openMounted(mounts, target)
	}
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		if !holdsGame(target) {
			return nil, fmt.Errorf("%s is not a game: it has no %s; to open one map, name its file", target, gameFileName)
		}
		return OpenGame(withGame(mounts, Folder(target)))
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", target)
	}
	folder, name := filepath.Dir(target), filepath.Base(target)
	if yamldoc.Fold(name) == gameFileName {
		return Open(mounts, folder)
	}
	if absolute, err := filepath.Abs(folder); err == nil && isImported(name) && yamldoc.Fold(filepath.Base(absolute)) == importedFolder && !hasLists(mounts) {
		// With no install mounted, the tree that the map lies in is the best there is.
		folder, name = filepath.Join(folder, ".."), path.Join(filepath.Base(absolute), name)
	}
	folder, name = insideGame(folder, name)
	files := withGame(mounts, Folder(folder))
	return openMap(files, name, holdsGame(folder)), nil
}

func openMap(files *assets.FS, name string, inGame bool) *Game {
	if inGame {
		// One map can still be tried while game.yaml is broken, though without the world round it.
		if game, err := OpenGame(files); err == nil {
			game.Title, game.Start = "", name
			return game
		}
	}
	return newGame(files, name)
}

// openZipped opens a zip's game, or a map such as game.zip/maps/farm.yaml. zipped is false for any other path.
func openZipped(mounts *assets.FS, target string) (game *Game, zipped bool, err error) {
	end := strings.Index(strings.ToLower(slashed(target))+"/", ".zip/") + len(".zip")
	if end < len(".zip") || end > len(target) {
		return nil, false, nil
	}
	archive, name, zipped, err := mount.Inside(target)
	if !zipped || err != nil {
		return nil, zipped, err
	}
	own := assets.Mount{Name: target[:end], FS: archive}
	files, inGame := withGame(mounts, own), checkRegular(assets.NewFS(own), gameFileName) == nil
	switch {
	case name != "." && yamldoc.Fold(name) != gameFileName:
		return openMap(files, name, inGame), true, nil
	case !inGame:
		return nil, true, fmt.Errorf("%s is not a game: it has no %s at its top, or in a folder that holds everything; a mod goes after --mod", own.Name, gameFileName)
	}
	game, err = OpenGame(files)
	return game, true, err
}

// Folder mounts a folder of the disk.
func Folder(dir string) assets.Mount { return assets.Mount{Name: dir, FS: os.DirFS(dir)} }

func holdsGame(folder string) bool {
	_, err := assets.NewFS(Folder(folder)).Stat(gameFileName)
	return err == nil
}

// insideGame returns the nearest game's folder at or above a file, and the
// file's path from there. If there is none it returns its arguments.
func insideGame(folder, name string) (root, inner string) {
	absolute, err := filepath.Abs(folder)
	for root, inner = folder, name; err == nil; {
		if holdsGame(root) {
			return root, inner
		}
		if filepath.Dir(absolute) == absolute {
			break
		}
		root, inner, absolute = filepath.Join(root, ".."), path.Join(filepath.Base(absolute), inner), filepath.Dir(absolute)
	}
	return folder, name
}

// FindMap returns the path of a map that is typed with or without its folder and its ".yaml".
func (g *Game) FindMap(typed string) (string, error) {
	name, folder := path.Clean(slashed(typed)), path.Dir(g.Start)
	for _, file := range []string{name, name + ".yaml", path.Join(folder, name), path.Join(folder, name+".yaml")} {
		if checkRegular(g.Files, file) == nil {
			return file, nil
		}
	}
	var known []string
	// A folder that cannot be listed only costs the hint.
	entries, _ := fs.ReadDir(g.Files, folder)
	for _, entry := range entries {
		if stem, isMap := strings.CutSuffix(yamldoc.Fold(entry.Name()), ".yaml"); isMap {
			known = append(known, stem)
		}
	}
	return "", fmt.Errorf("the game has no map %s%s", yamldoc.Quote(typed), yamldoc.Hint(strings.TrimSuffix(path.Base(name), ".yaml"), known))
}

// OpenAround is Open for a map whose file and folder need not exist yet.
func OpenAround(mounts *assets.FS, target string) *Game {
	folder, name := filepath.Dir(target), filepath.Base(target)
	for filepath.Dir(folder) != folder {
		if _, err := os.Stat(folder); err == nil {
			break
		}
		folder, name = filepath.Dir(folder), path.Join(filepath.Base(folder), name)
	}
	folder, name = insideGame(folder, name)
	return openMap(withGame(mounts, Folder(folder)), name, holdsGame(folder))
}
