package check

import (
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const (
	gameFile     = "game.yaml"
	mapsFolder   = "maps"
	protosFolder = "protos"
)

// site is a map.
type site struct {
	*content.Draft
	path string
	// objects holds those that were placed, by folded id, and nil for an id whose object was not.
	objects map[string]*content.Object
	// foreign says that it comes from a MAP file, whose scripts move people, open ways and run lifts.
	foreign bool
}

// source is the text of a file, read when it is first needed.
type source struct {
	files   *assets.FS
	name    string
	text    []byte
	outline *yamldoc.Outline
}

func (s *source) read() []byte {
	if s.text == nil {
		s.text = content.Text(s.files, s.name)
	}
	return s.text
}

func (s *source) hasKey(key string) bool {
	return regexp.MustCompile(`(?mi)(^|^\{.*[ ,])["']?` + key + `["']? *:`).Match(s.read())
}

// keys returns those under which a place lies.
func (c *checker) keys(at yamldoc.Place) []string {
	s := c.sources[at.File]
	if s == nil {
		return nil
	}
	if s.outline == nil {
		s.outline = new(yamldoc.NewOutline(s.read()))
	}
	return s.outline.Keys(at)
}

func (c *checker) load(ctx context.Context, only string) error {
	drafter, mounts := content.NewDrafter(c.files, only), c.files.Mounts()
	// The maker's own mounts are the game's, or else the map's, and the mods.
	lowest, start := 0, only
	for i, mount := range mounts {
		files := assets.NewFS(mount)
		_, err := files.Stat(gameFile)
		if err == nil {
			c.sources[filepath.Join(mount.Name, gameFile)] = &source{files: files, name: gameFile}
		}
		if !mount.Mod && (err == nil || !c.inGame) {
			lowest, c.inGame = i, err == nil
		}
	}
	c.own = mounts[lowest:]
	var names []string
	if c.inGame || only == "" {
		draft, game, readable := drafter.Game()
		c.inGame, c.drafts, c.overland, start = true, append(c.drafts, draft), draft.Ways, game.Start
		if readable {
			c.game = game
		}
		// The later mount's spelling of a name is that of the file which is read.
		for _, mount := range slices.Backward(c.own) {
			names = append(names, c.lyingMaps(mount)...)
		}
	}
	for _, mount := range mounts[1:] {
		files := assets.NewFS(mount)
		entries, _ := files.ReadDir(protosFolder)
		for _, entry := range entries {
			c.sources[filepath.Join(mount.Name, protosFolder, entry.Name())] = &source{files: files, name: path.Join(protosFolder, entry.Name())}
		}
	}
	names = append(append(names, only, start), targets(c.overland)...)
	for ; len(names) > 0; names = names[1:] {
		if err := ctx.Err(); err != nil {
			return err
		}
		if name := names[0]; name != "" && c.site(name) == nil {
			names = append(names, targets(c.addSite(name, drafter.Map(name)).Ways)...)
		}
	}
	c.first, c.chosen = c.site(start), c.site(only)
	c.drafts = append(c.drafts, drafter.Unused(func(file string) bool {
		return slices.ContainsFunc(c.own, func(m assets.Mount) bool { return filepath.Dir(file) == filepath.Join(m.Name, protosFolder) })
	}))
	return nil
}

func (c *checker) site(name string) *site { return c.byPath[yamldoc.Fold(path.Clean(name))] }

func (c *checker) addSite(name string, draft *content.Draft) *site {
	text := &source{files: c.files, name: name}
	s := &site{Draft: draft, path: name, objects: map[string]*content.Object{}, foreign: draft.Imported || text.hasKey("fallout")}
	c.sites, c.drafts = append(c.sites, s), append(c.drafts, draft)
	c.byPath[yamldoc.Fold(path.Clean(name))], c.sources[draft.File] = s, text
	if s.Map == nil {
		return s
	}
	for id := range s.IDs() {
		s.objects[id] = nil
	}
	for _, level := range s.Map.Levels {
		level.Objects = slices.DeleteFunc(level.Objects, func(o content.Object) bool { return o.Proto == nil })
		for i, o := range level.Objects {
			if o.ID != "" {
				s.objects[yamldoc.Fold(o.ID)] = &level.Objects[i]
			}
		}
	}
	return s
}

func targets(ways []content.Way) (names []string) {
	for _, way := range ways {
		names = append(names, way.Target)
	}
	return names
}

// lyingMaps returns the maps in a mount, but not those of a game or a mod that is kept inside it.
func (c *checker) lyingMaps(mount assets.Mount) (names []string) {
	files := assets.NewFS(mount)
	holds := func(folder string, inner ...string) bool {
		return slices.ContainsFunc(inner, func(name string) bool { _, err := files.Stat(path.Join(folder, name)); return err == nil })
	}
	// The function below returns no error but SkipDir.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			c.addf(yamldoc.Place{File: filepath.Join(mount.Name, name), Line: 1, Column: 1}, "%v", err)
		case entry.IsDir() && name != "." && (hidden || yamldoc.Fold(name) == protosFolder || holds(name, gameFile, mapsFolder, protosFolder)):
			return fs.SkipDir
		case !entry.IsDir() && !hidden && isYAML(name) && isMap(&source{files: files, name: name}):
			names = append(names, name)
		}
		return nil
	})
	return names
}

// isMap reports whether a YAML file is meant as a map, however broken.
func isMap(s *source) bool {
	name := yamldoc.Fold(s.name)
	return name != gameFile && (strings.HasPrefix(name, mapsFolder+"/") && path.Base(name) != "sprite.yaml" || s.hasKey("levels"))
}
