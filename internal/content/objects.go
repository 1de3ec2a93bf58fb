package content

import (
	"cmp"
	"io/fs"
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func (l *library) proto(name text) *Proto {
	return l.objects.get(name, "proto", l, func(entry yamldoc.Entry[definedSpec], from origin) *Proto {
		spec, base := entry.Value, Proto{Blocks: true, BlocksShots: true}
		if like := l.model(spec.Like); like != nil {
			base = *like
		} else if spec.Like.Absent() && spec.Art.Absent() && spec.Poses.Absent() && l.lacks == nil && !spec.Hidden.Value {
			l.problems.Addf(entry.Place, `%s needs "art", or another prototype that it is "like"`, yamldoc.Quote(entry.Key))
		}
		base.Key, base.Place, base.Name, base.Goods = entry.Key, entry.Place, spaced(entry.Key), l.goods(base.Goods, entry)
		return l.derive(base, spec.protoSpec, from)
	})
}

// model returns the prototype that a definition is like.
func (l *library) model(name text) *Proto {
	steps := 0
	for found := l.objects.find(name, "proto", l); found != nil; found = l.objects[yamldoc.Fold(found.Value.Like.Value)] {
		if steps++; steps > MaxLikeDepth {
			l.problems.Addf(name.Place, `"like" leads round in a ring, or through more than %d prototypes`, MaxLikeDepth)
			return nil
		}
	}
	return l.proto(name)
}

// derive returns a prototype with the keys of a spec changed, or nil if its art
// or its kind is unknown.
func (l *library) derive(p Proto, spec protoSpec, from origin) *Proto {
	if spec.Kind.Set {
		p.Kind = spec.Kind.Value
		p.Flat = p.Kind == Decal || p.Kind == Item || p.Kind == WayOut
		p.Blocks, p.BlocksLight, p.Loop = !p.Flat && p.Kind != Effect, p.Kind == Door || p.Kind == Wall, p.Kind == Person
		p.BlocksShots = p.Blocks
	}
	p.Name, p.Description = spec.Name.Or(p.Name), spec.Description.Or(p.Description)
	p.Blocks, p.BlocksLight = spec.Blocks.Or(p.Blocks), spec.BlocksLight.Or(p.BlocksLight)
	p.Flat, p.Loop, p.Footprint = spec.Flat.Or(p.Flat), spec.Loop.Or(p.Loop), spec.Footprint.Or(p.Footprint)
	p.Multihex, p.Grip = spec.Multihex.Or(p.Multihex), yamldoc.Fold(spec.Grip.Or(p.Grip))
	p.Hidden, p.BlocksShots = spec.Hidden.Or(p.Hidden), spec.BlocksShots.Or(p.BlocksShots)
	p.Runs, p.Translucent = spec.Runs.Or(p.Runs), spec.Translucent.Or(p.Translucent)
	if p.Kind == Wall {
		p.Runs = cmp.Or(p.Runs, Column)
	}
	if spec.Footprint.Set && (p.Kind == Person || p.Kind == Door) {
		l.problems.Addf(spec.Footprint.Place, `a person or a door stands on one hex, and takes no "footprint"`)
	}
	if spec.Multihex.Value && p.Kind == Door {
		l.problems.Addf(spec.Multihex.Place, `a door cannot be "multihex"`)
	}
	if spec.Light.Set {
		p.Light = spec.Light.Value.light()
	}
	p.Sounds = Sounds{
		Open: cmp.Or(l.sound(spec.Sounds.Open), p.Sounds.Open), Shut: cmp.Or(l.sound(spec.Sounds.Shut), p.Sounds.Shut),
		Hum: cmp.Or(l.sound(spec.Sounds.Hum), p.Sounds.Hum),
	}
	l.characterise(&p, spec.Character)
	p.Dialogue = cmp.Or(l.dialogue(spec.Dialogue), p.Dialogue)
	p.Hooks = l.hooks(p.Hooks, spec.hooksSpec)
	p.Guards = l.guarded(&p, spec.guardsSpec).Guards
	l.temper(&p, spec.Combat)
	l.dress(&p, spec, from)
	if p.Art == nil || spec.Kind.Failed() {
		return nil
	}
	return &p
}

func (s *protoSpec) changesNothing() bool { return reflect.ValueOf(s).Elem().IsZero() }

// dress gives a prototype the art that a spec names.
func (l *library) dress(p *Proto, spec protoSpec, from origin) {
	p.Art, p.Walk, p.Run = p.plain[0], p.plain[1], p.plain[2]
	if !spec.Poses.Absent() {
		var files map[string]text
		p.undyed, files = l.poses(spec.Poses, from)
		p.Art, p.Walk, p.Run = l.sprite(files["stand"], from), l.sprite(files["walk"], from), l.sprite(files["run"], from)
	}
	if !spec.Art.Absent() {
		p.Art, p.artName = nil, spec.Art.Value
		// What is never drawn is not missed.
		if !p.Hidden || l.lacks == nil {
			p.Art = l.sprite(spec.Art, from)
		}
	}
	p.Walk, p.Run = cmp.Or(l.sprite(spec.Walk, from), p.Walk), cmp.Or(l.sprite(spec.Run, from), p.Run)
	p.Icon, p.Portrait = cmp.Or(l.sprite(spec.Icon, from), p.Icon), cmp.Or(l.sprite(spec.Portrait, from), p.Portrait)
	p.plain, p.StandIn = [...]*assets.Sprite{p.Art, p.Walk, p.Run}, p.Art == nil && l.lacks != nil && !p.Hidden
	l.dye(p, spec)
	switch {
	case p.StandIn:
		p.Art, p.Loop = l.lacks.artFor(p), p.Kind == Person && !p.Flat
	case p.Art == nil && p.Hidden:
		p.Art = assets.Still(&assets.Image{})
	default:
		p.Art, p.Walk, p.Run = l.seenThrough(p.Art, p.Translucent), l.seenThrough(p.Walk, p.Translucent), l.seenThrough(p.Run, p.Translucent)
	}
}

// poses lists a folder of actions. A figure has dozens, so each is read only
// when it is first shown.
func (l *library) poses(folder text, from origin) (poses, map[string]text) {
	if !folder.Set {
		return nil, nil
	}
	found := path.Join(from.folder, slashed(folder.Value))
	entries, err := fs.ReadDir(l.game.Files, found)
	if err != nil {
		found = path.Clean(slashed(folder.Value))
		entries, err = fs.ReadDir(l.game.Files, found)
	}
	loaders, files := poses{}, map[string]text{}
	for _, entry := range entries {
		extension := yamldoc.Fold(path.Ext(entry.Name()))
		if extension != ".frm" && extension != ".fr0" && extension != ".png" {
			continue
		}
		action, file := strings.TrimSuffix(yamldoc.Fold(entry.Name()), extension), path.Join(found, entry.Name())
		files[action] = text{Value: path.Join(slashed(folder.Value), entry.Name()), Place: folder.Place, Set: true}
		game := l.game
		loaders[action] = sync.OnceValues(func() (*assets.Sprite, error) {
			sprite, _, err := game.sprite(file, from.palette)
			return sprite, err
		})
	}
	if err != nil {
		l.problems.Addf(folder.Place, "cannot use the folder %s: %v", yamldoc.Quote(folder.Value), err)
	} else if loaders["stand"] == nil {
		l.problems.Addf(folder.Place, "the folder %s has no stand.frm or stand.png", yamldoc.Quote(folder.Value))
	}
	return loaders, files
}

// posed returns a person as the map shows them: holding something, or dead.
func (b *builder) posed(p Proto, spec objectSpec) *Proto {
	for _, key := range []yamldoc.Place{spec.Holding.Place, spec.Dead.Place} {
		if key.Line != 0 && p.Kind != Person {
			b.problems.Addf(key, `only a person can be "holding" something, or "dead"`)
			return &p
		}
	}
	if held := b.proto(spec.Holding); held != nil && held.Kind != Item {
		b.problems.Addf(spec.Holding.Place, "%s is not of `kind: item`", yamldoc.Quote(spec.Holding.Value))
	} else if held != nil {
		p = *new(p).Holding(held.Grip)
	}
	if p.Dead = spec.Dead.Value; p.Dead {
		p.Kind, p.Flat, p.Blocks, p.Loop, p.Light, p.Dialogue = Scenery, true, false, false, Light{}, nil
		p.Name, p.Art = spec.Name.Or(p.bodyName()), cmp.Or(p.Pose("corpse"), p.Art)
		if p.Description = spec.Description.Value; p.StandIn {
			p.Art = b.lacks.Person(p.Name, true)
		}
	}
	return &p
}

// hoisted returns a thing as it is on a roof: out of reach, and in nobody's way.
func hoisted(p Proto) *Proto {
	return &Proto{Key: p.Key, Name: p.Name, Description: p.Description, Art: p.Art, Loop: p.Loop, Sounds: p.Sounds, Hidden: p.Hidden, OnRoof: true}
}

func (s lightSpec) light() Light {
	return Light{Radius: s.Radius, Color: s.Color.dimmed(s.Intensity.Or(100)), Flicker: s.Flicker}
}
