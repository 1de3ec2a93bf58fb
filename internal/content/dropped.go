package content

import (
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/unpack"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// dropped is the files that can be used by name alone.
type dropped struct {
	pictures, sounds drops
	sheetSuffix      *regexp.Regexp
}

// drops holds, by folded name, the files of the last mount that has any of that name.
type drops map[string][]drop

type drop struct {
	path string
	// shown is the path with its mount's.
	shown string
	// figure says that it is a folder of poses.
	figure bool
	// since is the rank of the first mount that has a file of this name.
	since int
}

// sheetSuffix matches the ".6x8" that gives a sheet's directions and frames. Larger first numbers are sizes in pixels.
func sheetSuffix() *regexp.Regexp { return regexp.MustCompile(`(?i)\.([1-8])x([1-9]\d{0,3})$`) }

// stem returns the name that a file goes by.
func (d *dropped) stem(file string) string {
	name := path.Base(file)
	if extension := path.Ext(name); slices.Contains([]string{".png", ".wav", ".frm", ".fr0"}, yamldoc.Fold(extension)) {
		name = strings.TrimSuffix(name, extension)
	}
	return yamldoc.Fold(d.sheetSuffix.ReplaceAllString(name, ""))
}

// drops lists the folders when a name first needs it.
func (l *library) drops() *dropped {
	if l.dropped != nil {
		return l.dropped
	}
	l.dropped = &dropped{pictures: drops{}, sounds: drops{}, sheetSuffix: sheetSuffix()}
	for _, mount := range l.game.Files.Mounts() {
		own, files := &dropped{pictures: drops{}, sounds: drops{}, sheetSuffix: l.dropped.sheetSuffix}, assets.NewFS(mount)
		for _, folder := range [...]string{"art", "sounds"} {
			own.gather(files, folder, true, nil)
		}
		own.gather(files, ".", false, nil)
		own.gather(files, path.Dir(l.mapPath), false, nil)
		l.dropped.pictures.overlay(own.pictures, rankOf(l.game.Files, mount))
		l.dropped.sounds.overlay(own.sounds, rankOf(l.game.Files, mount))
	}
	return l.dropped
}

// overlay lays the files of one more mount over the rest.
func (d drops) overlay(more drops, rank int) {
	for name, files := range more {
		files[0].since = rank
		if beneath := d[name]; beneath != nil {
			files[0].since = beneath[0].since
		}
		d[name] = files
	}
}

// gather passes over what cannot be listed. above guards against links that lead round.
func (d *dropped) gather(files *assets.FS, folder string, deep bool, above []fs.FileInfo) {
	info, err := files.Stat(folder)
	if err != nil || slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }) {
		return
	}
	entries, _ := files.ReadDir(folder)
	for _, entry := range entries {
		file := path.Join(folder, entry.Name())
		switch extension := yamldoc.Fold(path.Ext(file)); {
		case strings.HasPrefix(entry.Name(), "."):
		case extension == ".png":
			d.pictures.add(d.stem(file), drop{path: file, shown: shownName(files, file)})
		case extension == ".wav":
			d.sounds.add(d.stem(file), drop{path: file, shown: shownName(files, file)})
		case entry.Type().IsRegular():
		case isUnpacked(files, file):
			d.pictures.add(d.stem(file), drop{path: file, shown: shownName(files, file)})
		case (deep || folder != ".") && d.isFigure(files, file):
			d.pictures.add(d.stem(file), drop{path: file, shown: shownName(files, file), figure: true})
		case deep:
			d.gather(files, file, true, append(slices.Clip(above), info))
		}
	}
}

func (d drops) add(name string, file drop) {
	if !slices.ContainsFunc(d[name], func(other drop) bool { return strings.EqualFold(other.path, file.path) }) {
		d[name] = append(d[name], file)
	}
}

// isUnpacked reports whether a folder is a sprite as `fio frm unpack` writes it.
func isUnpacked(files *assets.FS, folder string) bool {
	return checkRegular(files, path.Join(folder, unpack.ManifestName)) == nil
}

func (d *dropped) isFigure(files *assets.FS, folder string) bool {
	entries, _ := files.ReadDir(folder)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return d.stem(entry.Name()) == "stand" })
}

// named returns the file of a name, and reports a name that two files have.
func (l *library) named(among drops, name text) (drop, bool) {
	files := among[l.drops().stem(name.Value)]
	if len(files) == 0 || strings.ContainsAny(name.Value, `/\`) {
		return drop{}, false
	}
	if len(files) > 1 && !l.problems.Has(name.Place) {
		l.problems.Addf(name.Place, "%s could be %s or %s; rename one, or give its path", yamldoc.Quote(name.Value), files[0].shown, files[1].shown)
	}
	return files[0], true
}

// adopt defines a name that nothing defines as the file that has it, if there is one.
func (s shelf[Spec, Made]) adopt(name text, among func() drops, l *library, define func(file text, found drop) Spec) {
	key := yamldoc.Fold(name.Value)
	if !name.Set || s[key] != nil || among()[key] == nil {
		return
	}
	if found, ok := l.named(among(), name); ok {
		// The dot keeps a file at the top from being taken for a name again.
		name.Value = "./" + found.path
		s[key] = &definition[Spec, Made]{
			Entry: &yamldoc.Entry[Spec]{Key: key, Place: name.Place, Value: define(name, found)}, origin: origin{folder: "."}, adopted: true,
		}
	}
}

func (l *library) pictureFiles() drops { return l.drops().pictures }
func (l *library) soundFiles() drops   { return l.drops().sounds }

func (l *library) adoptProto(on shelf[definedSpec, Proto], name text) {
	on.adopt(name, l.pictureFiles, l, func(file text, found drop) definedSpec {
		return definedSpec{protoSpec: found.under(protoSpec{}, file.Place, ".")}
	})
}

// under returns the spec of a file in folder with the drop as its art, and the defaults that suit that.
func (d drop) under(spec protoSpec, at yamldoc.Place, folder string) protoSpec {
	top := "./"
	if folder != "." {
		top = strings.Repeat("../", 1+strings.Count(folder, "/"))
	}
	spec.Art = text{Value: top + d.path, Place: at, Set: true}
	if spec.Loop.Absent() && spec.Kind.Absent() {
		spec.Loop = flag{Value: !isPNG(d.path) || namedSheet(d.path).Frames > 1 || spec.Sheet.Value.Frames > 1, Set: true}
	}
	if spec.Kind.Absent() && d.figure {
		spec.Kind = yamldoc.Field[Kind]{Value: Person, Place: at, Set: true}
	}
	return spec
}

// placedProto returns the prototype that an object's line names. A bare picture is cut as the line
// says from the start, since uncut it may be too large.
func (b *builder) placedProto(spec *objectSpec, in scope) *Proto {
	key := yamldoc.Fold(spec.Proto.Value)
	if known := b.shelfOfPlaced(spec.Proto, in.origin)[key]; spec.Proto.Set && spec.Own.given() && (known == nil || known.adopted) {
		if found, ok := b.named(b.pictureFiles(), spec.Proto); ok {
			base := Proto{Key: key, Name: spaced(key), Place: spec.Place, Blocks: true, BlocksShots: true, Goods: Goods{Ref: ItemRef{Name: key}}}
			return b.derive(base, found.under(protoSpec{cutSpec: spec.Own.cutSpec}, spec.Proto.Place, in.folder), in.origin)
		}
	}
	return b.placed(spec.Proto, in.origin)
}

// droppedLayer puts a ground that is only a file over those of the kit.
const droppedLayer = 100

func (l *library) adoptGround(on shelf[groundSpec, Surface], name text) {
	on.adopt(name, l.pictureFiles, l, func(file text, _ drop) groundSpec {
		return groundSpec{roofSpec: roofSpec{Art: file}, Layer: droppedLayer}
	})
}

func (l *library) adoptRoof(on shelf[roofSpec, Surface], name text) {
	on.adopt(name, l.pictureFiles, l, func(file text, _ drop) roofSpec { return roofSpec{Art: file} })
}

func (l *library) adoptSound(name text) {
	// A sound is no more than its file, so a maker's can replace the kit's for everybody.
	key := yamldoc.Fold(name.Value)
	if _, found := l.sounds[key].rival(l.soundFiles, overAll()); found {
		delete(l.sounds, key)
	}
	l.sounds.adopt(name, l.soundFiles, l, func(file text, _ drop) text { return file })
}

// names lists, in order, the definitions of a sort and the files that can stand for one.
func (s shelf[Spec, Made]) names(sort string, l *library) []string {
	names := slices.Collect(maps.Keys(s))
	switch sort {
	case "proto":
		names = slices.AppendSeq(names, maps.Keys(l.pictureFiles()))
	case "sound":
		names = slices.AppendSeq(names, maps.Keys(l.soundFiles()))
	case "ground", "roof":
		for name, files := range l.pictureFiles() {
			if l.suitsSurface(files[0].path) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// suitsSurface reports whether a PNG has the shape of a texture or a tile.
func (l *library) suitsSurface(name string) bool {
	file, err := openRegular(l.game.Files, name)
	if err != nil {
		return false
	}
	defer file.Close()
	size, err := png.DecodeConfig(file)
	return err == nil && (size.Width == size.Height || size.Width == iso.TileWidth && size.Height == iso.TileHeight)
}
