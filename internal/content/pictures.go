package content

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/artwork"
	"github.com/fio-rpg/fio/internal/pack"
	"github.com/fio-rpg/fio/internal/unpack"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// cutSpec says how a prototype's PNG files are cut and placed.
type cutSpec struct {
	Sheet  yamldoc.Field[sheetGridSpec] `yaml:"sheet" doc:"The grid of a PNG sprite sheet whose file name gives none."`
	Anchor pair                         `yaml:"anchor" range:"-8192..8192" doc:"The pixel [x, y] of a PNG, or of a sheet's cell, that stands on the hex, by default the bottom middle of what is not transparent."`
	Height number                       `yaml:"height" range:"1..2048" doc:"Scales PNG art to this many pixels high; a person is about 64."`
}

type sheetGridSpec struct {
	Directions number            `yaml:"directions" range:"1..8" doc:"The number of rows, by default 1."`
	Frames     int               `yaml:"frames" range:"1..256" doc:"The number of columns, by default 1."`
	FPS        int               `yaml:"fps" range:"1..60" doc:"Frames a second, by default 10."`
	Rows       []artwork.Heading `yaml:"rows" doc:"The way that each row faces, from the top: n, ne, e, se, s, sw, w or nw."`
}

// cut is a cutSpec as a value that can be compared.
type cut struct {
	// rows has a byte for each heading.
	rows                string
	frames, fps, height int
	anchor              image.Point
	anchored            bool
}

func (s cutSpec) given() bool { return s.Sheet.Set || s.Anchor.Set || s.Height.Set }

// recut returns a cut with the keys of a spec changed.
func (l *library) recut(c cut, spec cutSpec) cut {
	if c.height = spec.Height.Or(c.height); spec.Anchor.Set {
		c.anchor, c.anchored = image.Pt(spec.Anchor.Value[0], spec.Anchor.Value[1]), true
	}
	if !spec.Sheet.Set {
		return c
	}
	grid := spec.Sheet.Value
	rows := grid.Rows
	if rows == nil {
		rows = artwork.UsualRows(grid.Directions.Value)
	}
	if count := grid.Directions; count.Set && count.Value != len(rows) {
		l.problems.Addf(count.Place, `"rows" must say which way each of the %d directions faces`, count.Value)
	}
	c.rows, c.frames, c.fps = "", grid.Frames, grid.FPS
	for _, heading := range rows {
		c.rows += string(rune(heading))
	}
	return c
}

// namedSheet returns the grid that a file's name gives.
func namedSheet(file string) (sheet artwork.Sheet) {
	if match := sheetSuffix().FindStringSubmatch(strings.TrimSuffix(file, path.Ext(file))); match != nil {
		directions, _ := strconv.Atoi(match[1])
		sheet.Frames, _ = strconv.Atoi(match[2])
		if sheet.Rows = artwork.UsualRows(directions); sheet.Rows == nil {
			sheet.Rows = make([]artwork.Heading, directions)
		}
	}
	return sheet
}

func isPNG(file string) bool { return yamldoc.Fold(path.Ext(file)) == ".png" }

func (g *Game) image(file string) (*assets.Image, error) {
	if err := checkRegular(g.Files, file); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	still, err := g.Sprites.Sprite(file, nil)
	if err != nil {
		return nil, err
	}
	return still.Frames(0)[0].Image, nil
}

// sheet loads a PNG with its grid. That of its name wins, since the files of one figure differ.
func (g *Game) sheet(file string, c cut) (sheet artwork.Sheet, err error) {
	sheet = namedSheet(file)
	if sheet.Rows == nil || len(sheet.Rows) == len(c.rows) {
		sheet.Rows = nil
		for _, heading := range c.rows {
			sheet.Rows = append(sheet.Rows, artwork.Heading(heading))
		}
	} else if artwork.UsualRows(len(sheet.Rows)) == nil {
		return sheet, fmt.Errorf("%s: %d directions have no usual order; give it with `sheet: {rows: [...]}`", file, len(sheet.Rows))
	}
	sheet.Frames, sheet.FPS = cmp.Or(sheet.Frames, c.frames), c.fps
	sheet.Image, err = g.image(file)
	return sheet, err
}

// cutOut loads a PNG as an object's art. The pose stand, unless it is empty, sets
// the scale and, if its cells are as large, the anchor.
func (g *Game) cutOut(file, stand string, c cut) (*assets.Sprite, error) {
	sheet, err := g.sheet(file, c)
	if err != nil {
		return nil, err
	}
	model := sheet
	if other, err := g.sheet(stand, c); isPNG(stand) && err == nil {
		model = other
	}
	fit := model.Fit(c.height)
	if model.Cell() != sheet.Cell() {
		fit.Anchor = sheet.Fit(0).Anchor
	} else if c.anchored {
		fit.Anchor = c.anchor
	}
	art, err := sheet.Cut(fit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return art, nil
}

// unpacked loads a folder that `fio frm unpack` wrote.
func (g *Game) unpacked(folder string) (*assets.Sprite, error) {
	name := path.Join(folder, unpack.ManifestName)
	file, err := openRegular(g.Files, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var problems yamldoc.Problems
	text, ok := yamldoc.ReadText(shownName(g.Files, name), file, &problems)
	if !ok {
		return nil, &problems
	}
	return pack.Art(shownName(g.Files, name), text, func(picture string) (*assets.Image, error) { return g.image(path.Join(folder, picture)) })
}

// findArt returns the file or folder that a path or a bare name stands for.
func (l *library) findArt(name text, folder string) (string, bool) {
	if !name.Set {
		return "", false
	}
	typed := slashed(name.Value)
	extension := yamldoc.Fold(path.Ext(typed))
	if strings.HasPrefix(extension, ".fr") {
		return l.findOptional(name, folder)
	}
	for _, file := range [...]string{path.Join(folder, typed), path.Clean(typed)} {
		if checkRegular(l.game.Files, file) == nil {
			return l.findOptional(name, folder)
		}
		if isUnpacked(l.game.Files, file) || path.Base(typed) != typed && l.drops().isFigure(l.game.Files, file) {
			return file, true
		}
	}
	if found, ok := l.named(l.pictureFiles(), name); ok {
		return found.path, true
	}
	if extension != "" || path.Base(typed) != typed || l.lacks != nil || !errors.Is(checkRegular(l.game.Files, typed), fs.ErrNotExist) {
		return l.findOptional(name, folder)
	}
	if !l.problems.Has(name.Place) {
		l.problems.Addf(name.Place, "there is no picture %s in art/ or beside the map%s", yamldoc.Quote(name.Value),
			yamldoc.Hint(name.Value, slices.Sorted(maps.Keys(l.pictureFiles()))))
	}
	return "", false
}

// pictureKey is a PNG as it is prepared for one use.
type pictureKey struct {
	file, stand, use string
	cut
}

// prepared is sprite with PNG files made fit for a use.
func (l *library) prepared(name text, from origin, key pictureKey, prepare func(file string) (*assets.Sprite, error)) *assets.Sprite {
	if _, tried := l.sprites[artKey{from, name.Value}]; tried && yamldoc.Fold(path.Ext(name.Value)) == ".frm" {
		return l.sprite(name, from)
	}
	file, ok := l.findArt(name, from.folder)
	if !ok {
		return nil
	} else if !isPNG(file) {
		return l.sprite(name, from)
	}
	key.file = file
	art, tried := l.pictures[key]
	if !tried {
		var err error
		if art, err = prepare(file); err != nil && l.lacks != nil {
			l.lacks.add(name.Value)
		} else if err != nil {
			l.problems.Addf(name.Place, "%v", err)
		}
		l.pictures[key] = art
	}
	return art
}

// objectArt loads what stands on a hex.
func (l *library) objectArt(name text, from origin, stand string, c cut) *assets.Sprite {
	return l.prepared(name, from, pictureKey{stand: stand, cut: c}, func(file string) (*assets.Sprite, error) { return l.game.cutOut(file, stand, c) })
}

// reworked loads the whole of a picture, and changes it if it is a PNG.
func (l *library) reworked(name text, from origin, use string, change func(*assets.Image) *assets.Sprite) *assets.Sprite {
	return l.prepared(name, from, pictureKey{use: use}, func(file string) (*assets.Sprite, error) {
		img, err := l.game.image(file)
		if err != nil {
			return nil, err
		}
		return change(img), nil
	})
}

func (l *library) portrait(name text, from origin) *assets.Sprite {
	return l.reworked(name, from, "portrait", func(img *assets.Image) *assets.Sprite {
		return assets.Still(artwork.Within(img, artwork.PortraitSide))
	})
}

// tiles loads the art of a ground or a roof.
func (l *library) tiles(name text, from origin) *assets.Sprite {
	return l.reworked(name, from, "tiles", func(img *assets.Image) *assets.Sprite {
		if artwork.IsTile(img) {
			return assets.Still(img)
		}
		return artwork.Tiles(img)
	})
}

// findSound returns the file that a path or a bare name stands for.
func (l *library) findSound(name text, folder string) (string, bool) {
	if errors.Is(checkRegular(l.game.Files, path.Join(folder, slashed(name.Value))), fs.ErrNotExist) && !strings.ContainsAny(name.Value, `/\`) {
		if found, ok := l.named(l.soundFiles(), name); ok {
			return found.path, true
		}
	}
	return l.find(name, folder)
}
