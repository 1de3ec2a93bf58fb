package content

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"weak"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/artwork"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// namedArt is the art that a prototype names, kept so that one that is like it can cut it anew.
type namedArt struct {
	stand, walk, run, poses artSource
	cut                     cut
	// face is the portrait that it was given, as against one cropped from its art.
	face *assets.Sprite
}

type artSource struct {
	text
	origin
}

// loadArt gives a prototype the plain art that a spec names.
func (l *library) loadArt(p *Proto, spec protoSpec, from origin) {
	if spec.Poses.Absent() && spec.Art.Absent() && spec.Walk.Absent() && spec.Run.Absent() && !spec.given() {
		p.Art, p.Walk, p.Run = p.plain[0], p.plain[1], p.plain[2]
		return
	}
	named := &p.named
	if (!spec.Art.Absent() || !spec.Poses.Absent()) && l.isAnotherFigure(spec, from) {
		*named, p.dyes = namedArt{}, nil
	}
	if !spec.Poses.Absent() {
		named.poses, named.stand, named.walk, named.run = artSource{spec.Poses, from}, artSource{}, artSource{}, artSource{}
	}
	for source, name := range map[*artSource]text{&named.stand: spec.Art, &named.walk: spec.Walk, &named.run: spec.Run} {
		if !name.Absent() {
			*source = artSource{name, from}
		}
	}
	if !spec.Art.Absent() {
		p.artName = spec.Art.Value
		if l.isPoses(named.stand) {
			named.poses, named.stand = named.stand, artSource{}
		}
	}
	named.cut = l.recut(named.cut, spec.cutSpec)
	// What is never drawn is not missed.
	if p.Art, p.Walk, p.Run, p.undyed = nil, nil, nil, nil; !p.Hidden || l.lacks == nil {
		l.loadNamed(p)
	}
}

// isAnotherFigure reports whether a spec's art leaves no use for the poses, face and colours that it would inherit.
// An FRM may well be another pose of the same figure.
func (l *library) isAnotherFigure(spec protoSpec, from origin) bool {
	if spec.Art.Absent() {
		folder, _ := l.posesFolder(artSource{spec.Poses, from})
		return checkRegular(l.game.Files, path.Join(folder, "stand.frm")) != nil
	}
	return !strings.HasPrefix(yamldoc.Fold(path.Ext(spec.Art.Value)), ".fr")
}

func (l *library) isPoses(source artSource) bool {
	if extension := yamldoc.Fold(path.Ext(source.Value)); extension != "" {
		return false
	}
	file, ok := l.findArt(source.text, source.folder)
	return ok && !isUnpacked(l.game.Files, file) && l.drops().isFigure(l.game.Files, file)
}

func (l *library) loadNamed(p *Proto) {
	named := p.named
	var files map[string]text
	p.undyed, files = l.poses(named.poses, named.cut)
	load := func(source artSource, action string) *assets.Sprite {
		if source.Absent() {
			source = artSource{files[action], origin{folder: ".", palette: named.poses.palette}}
		}
		stand := files["stand"].Value
		if action != "stand" && source.Set && named.stand.Set && !p.Hidden {
			stand, _ = l.findArt(named.stand.text, named.stand.folder)
		}
		return l.objectArt(source.text, source.origin, stand, named.cut)
	}
	p.Art, p.Walk, p.Run = load(named.stand, "stand"), load(named.walk, "walk"), load(named.run, "run")
}

func (l *library) posesFolder(source artSource) (folder string, err error) {
	for _, folder = range [...]string{path.Join(source.folder, slashed(source.Value)), path.Clean(slashed(source.Value))} {
		if _, err = fs.ReadDir(l.game.Files, folder); err == nil {
			return folder, nil
		}
	}
	if found, ok := l.named(l.pictureFiles(), source.text); ok && found.figure {
		return found.path, nil
	}
	return folder, err
}

// poses lists a folder of actions. A figure has dozens, so each FRM is read only
// when it is shown.
func (l *library) poses(source artSource, c cut) (poses, map[string]text) {
	if !source.Set {
		return nil, nil
	}
	folder, err := l.posesFolder(source)
	if err != nil {
		l.problems.Addf(source.Place, "cannot use the folder %s: %v", yamldoc.Quote(source.Value), err)
		return nil, nil
	}
	entries, _ := fs.ReadDir(l.game.Files, folder)
	files, naming := map[string]text{}, dropped{sheetSuffix: sheetSuffix()}
	for _, entry := range entries {
		file, action := path.Join(folder, entry.Name()), naming.stem(entry.Name())
		isArt := slices.Contains([]string{".frm", ".fr0", ".png"}, yamldoc.Fold(path.Ext(file))) || entry.IsDir() && isUnpacked(l.game.Files, file)
		if other, taken := files[action]; isArt && (!taken || l.game.rank(file) >= l.game.rank(other.Value)) {
			files[action] = text{Value: file, Place: source.Place, Set: true}
		}
	}
	if !files["stand"].Set {
		l.problems.Addf(source.Place, "the folder %s has no stand.frm or stand.png", yamldoc.Quote(source.Value))
	}
	loaders, game := poses{}, l.game
	for _, action := range slices.Sorted(maps.Keys(files)) {
		file := files[action]
		if !isPNG(file.Value) && path.Ext(file.Value) != "" {
			loaders[action] = whileInUse(func() (*assets.Sprite, error) {
				sprite, _, err := game.sprite(file.Value, source.palette)
				return sprite, err
			})
		} else if art := l.objectArt(file, origin{folder: "."}, files["stand"].Value, c); art != nil {
			// A maker hears at once of a sheet that does not divide.
			loaders[action] = always(art)
		}
	}
	l.draft.noteFigure(source.text, files, loaders)
	return loaders, files
}

// whileInUse is [sync.OnceValues] for a sprite that may be freed while nothing holds it, and is then loaded again.
func whileInUse(load func() (*assets.Sprite, error)) func() (*assets.Sprite, error) {
	var lock sync.Mutex
	var last weak.Pointer[assets.Sprite]
	var failure error
	return func() (*assets.Sprite, error) {
		lock.Lock()
		defer lock.Unlock()
		sprite := last.Value()
		if sprite == nil && failure == nil {
			sprite, failure = load()
			last = weak.Make(sprite)
		}
		return sprite, failure
	}
}

func always(art *assets.Sprite) func() (*assets.Sprite, error) {
	return func() (*assets.Sprite, error) { return art, nil }
}

// puppet is what is acted out with one standing picture.
type puppet struct {
	artwork.Puppet
	walk, attack, hit, fall, portrait func() *assets.Sprite
}

func (l *library) puppet(stand *assets.Sprite) *puppet {
	if l.puppets[stand] == nil {
		p := artwork.NewPuppet(stand)
		l.puppets[stand] = &puppet{p, sync.OnceValue(p.Walk), sync.OnceValue(p.Attack), sync.OnceValue(p.Hit), sync.OnceValue(p.Fall), sync.OnceValue(p.Portrait)}
	}
	return l.puppets[stand]
}

// actOut gives a person the poses and the portrait that their art lacks.
func (l *library) actOut(p *Proto, at yamldoc.Place) {
	first := p.Art.Frames(0)[0].Image
	if p.poses["attack"] != nil && first.Palette != nil {
		return
	}
	if max(first.Width, first.Height) > artwork.MaxFigureSide {
		if first.Palette == nil {
			l.problems.Addf(at, `a person of %d x %d pixels is over the limit of %d a side; try "height: 64"`, first.Width, first.Height, artwork.MaxFigureSide)
		}
		return
	}
	acting, own := l.puppet(p.Art), p.poses
	// Poses are told apart by identity, so each sprite has one twin.
	twins := map[*assets.Sprite]*assets.Sprite{nil: nil, p.Art: acting.Stand}
	twin := func(art *assets.Sprite) *assets.Sprite {
		if _, made := twins[art]; !made {
			twins[art] = l.puppet(art).Stand
		}
		return twins[art]
	}
	p.poses = poses{}
	for action, load := range own {
		if p.poses[action] = load; first.Palette == nil {
			art, _ := load()
			if p.poses[action] = always(twin(art)); isLying(action) && art != nil {
				p.poses[action] = always(artwork.Turned(art))
			}
		}
	}
	if p.Art, p.Walk, p.Run = acting.Stand, twin(p.Walk), twin(p.Run); p.Walk == nil && p.Run == nil {
		p.Walk = acting.walk()
	}
	if p.Portrait == nil {
		p.Portrait = acting.portrait()
	}
	all := p.poses
	lacking := func(action string, act func() *assets.Sprite) func() *assets.Sprite {
		load := all[action]
		pose := sync.OnceValue(func() *assets.Sprite {
			if load != nil {
				if art, _ := load(); art != nil {
					return art
				}
			}
			return act()
		})
		all[action] = func() (*assets.Sprite, error) { return pose(), nil }
		return pose
	}
	lacking("attack", acting.attack)
	lacking("hit", acting.hit)
	fall := lacking("fall", acting.fall)
	lacking("get_up", func() *assets.Sprite { return artwork.Reversed(fall()) })
	die := lacking("die", func() *assets.Sprite { return artwork.Death(fall(), !p.Temper.Machine) })
	lacking("corpse", func() *assets.Sprite { return artwork.Ended(die()) })
}

// isLying reports whether an action touches the ground, where a shadow at the feet would be wrong.
func isLying(action string) bool {
	return slices.ContainsFunc([]string{"fall", "get_up", "die", "corpse", "down_hit"}, func(last string) bool { return strings.HasSuffix(action, last) })
}

// person is proto for the player, who may be no more than a picture.
func (l *library) person(name text) *Proto {
	entry := l.findPlaced(name, overAll())
	p := l.makeProto(entry)
	if p == nil || p.Kind == Person || !entry.adopted {
		return p
	}
	return l.derive(*p, protoSpec{Kind: yamldoc.Field[Kind]{Value: Person, Place: name.Place, Set: true}}, origin{})
}
