package content

import (
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// ownFiles holds the files that stand in for definitions of the kit. The kit gains names in every
// release, and none may take over from a maker's file. They are kept apart because the kit itself,
// and whatever lies under a mod, must go on finding the kit's.
type ownFiles struct {
	objects shelf[definedSpec, Proto]
	grounds shelf[groundSpec, Surface]
	roofs   shelf[roofSpec, Surface]
}

// overAll is the origin of a name that no one file gives, and which so sees the files of every mod.
func overAll() origin { return origin{rank: math.MaxInt} }

// underAll is the origin of a name that must mean its definition, whatever files there are.
func underAll() origin { return origin{kit: true} }

// isKit reports whether a mount is the kit, which lies under all others.
func isKit(files *assets.FS, mount assets.Mount) bool {
	return mount.Name == files.Mounts()[0].Name && checkRegular(assets.NewFS(mount), KitPalette) == nil
}

// rival returns the file that a name means instead of the kit's definition, if there is one.
func (d *definition[Spec, Made]) rival(among func() drops, from origin) (drop, bool) {
	if d == nil || !d.kit || from.kit {
		return drop{}, false
	}
	if files := among()[d.Key]; len(files) > 0 && files[0].since <= from.rank {
		return files[0], true
	}
	return drop{}, false
}

// shelfOfPlaced returns where to look for the name of a thing that is placed.
func (l *library) shelfOfPlaced(name text, from origin) shelf[definedSpec, Proto] {
	if _, found := l.objects[yamldoc.Fold(name.Value)].rival(l.pictureFiles, from); found {
		return l.own.objects
	}
	return l.objects
}

// findPlaced is findProto where a bare picture would do, as it would not for an item.
func (l *library) findPlaced(name text, from origin) *protoDefinition {
	return l.findProtoOn(l.shelfOfPlaced(name, from), name)
}

func (l *library) placed(name text, from origin) *Proto { return l.makeProto(l.findPlaced(name, from)) }

// findLike returns what a definition is like. One that gives its model new art, or has another
// use for the picture of that name, cannot mean the picture.
func (l *library) findLike(entry *protoDefinition) *protoDefinition {
	spec, key := &entry.Value, yamldoc.Fold(entry.Value.Like.Value)
	known := l.objects[key]
	if extends(entry) {
		known = entry.beneath
	}
	reskins := spec.Art.Set || spec.Poses.Set || yamldoc.Fold(spec.Icon.Value) == key || yamldoc.Fold(spec.Portrait.Value) == key
	_, rivalled := known.rival(l.pictureFiles, entry.origin)
	switch picture := rivalled && !reskins; {
	case picture && extends(entry):
		// With nothing to extend, a definition takes the picture of its own name.
		return nil
	case picture:
		return l.findProtoOn(l.own.objects, spec.Like)
	case extends(entry):
		return known
	}
	return l.findProto(spec.Like)
}

// shelfOfSurface returns own if a name means a maker's texture and not the kit's ground or roof, and otherwise all.
func shelfOfSurface[Spec any](l *library, all, own shelf[Spec, Surface], name text, from origin) shelf[Spec, Surface] {
	key := yamldoc.Fold(name.Value)
	if file, found := all[key].rival(l.pictureFiles, from); found && (own[key] != nil || l.suitsSurface(file.path)) {
		return own
	}
	return all
}
