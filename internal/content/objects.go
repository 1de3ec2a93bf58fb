package content

import (
	"cmp"
	"reflect"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

type protoDefinition = definition[definedSpec, Proto]

func (l *library) findProto(name text) *protoDefinition { return l.findProtoOn(l.objects, name) }

func (l *library) findProtoOn(on shelf[definedSpec, Proto], name text) *protoDefinition {
	l.adoptProto(on, name)
	return on.find(name, "proto", l)
}

func (l *library) proto(name text) *Proto { return l.makeProto(l.findProto(name)) }

func (l *library) makeProto(entry *protoDefinition) *Proto {
	if entry == nil {
		return nil
	} else if entry.tried {
		return entry.made
	}
	spec, base := entry.Value, Proto{Blocks: true, BlocksShots: true}
	if like := l.model(entry); like != nil {
		base = *like
	} else if (spec.Like.Absent() || extends(entry) && l.findLike(entry) == nil) && spec.Art.Absent() && spec.Poses.Absent() && l.lacks == nil && !spec.Hidden.Value {
		if found, ok := l.named(l.pictureFiles(), text{Value: entry.Key, Place: entry.Place}); ok {
			spec.protoSpec = found.under(spec.protoSpec, entry.Place, entry.folder)
		} else if spec.Like.Absent() {
			l.problems.Addf(entry.Place, `%s needs "art", or another prototype that it is "like"`, yamldoc.Quote(entry.Key))
		} else {
			l.problems.Addf(spec.Like.Place, `"like" leads round in a ring: no earlier file defines %s`, yamldoc.Quote(entry.Key))
		}
	}
	if base.Key != entry.Key {
		base.Name = spaced(entry.Key)
	}
	base.Key, base.Place, base.Goods = entry.Key, entry.Place, l.goods(base.Goods, *entry.Entry)
	entry.tried, entry.made = true, l.derive(base, spec.protoSpec, entry.origin)
	return entry.made
}

// extends reports whether a definition is like the one of its own name that it hides.
func extends(entry *protoDefinition) bool { return yamldoc.Fold(entry.Value.Like.Value) == entry.Key }

// model returns the prototype that a definition is like.
func (l *library) model(entry *protoDefinition) *Proto {
	first := l.findLike(entry)
	for found, steps := first, 1; found != nil; steps++ {
		if steps > maxLikeDepth {
			l.problems.Addf(entry.Value.Like.Place, `"like" leads round in a ring, or through more than %d prototypes`, maxLikeDepth)
			return nil
		}
		if extends(found) {
			found = found.beneath
		} else {
			found = l.objects[yamldoc.Fold(found.Value.Like.Value)]
		}
	}
	return l.makeProto(first)
}

// caliberOf returns the caliber that a definition, or one that it extends, gives as ammunition.
func caliberOf(entry *protoDefinition) string {
	for !entry.Value.Ammo.Set && extends(entry) && entry.beneath != nil {
		entry = entry.beneath
	}
	return yamldoc.Fold(entry.Value.Ammo.Value.Caliber)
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
	l.guard(&p, spec.guardsSpec)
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
	l.loadArt(p, spec, from)
	p.named.face = cmp.Or(l.portrait(spec.Portrait, from), p.named.face)
	p.Icon, p.Portrait = cmp.Or(l.objectArt(spec.Icon, from, "", cut{}), p.Icon), p.named.face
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
	if p.Kind == Person && p.Art != nil && !p.StandIn && !p.Hidden && !p.Flat {
		l.actOut(p, cmp.Or(spec.Kind.Place, p.named.stand.Place, p.named.poses.Place))
	}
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
		p.Name, p.Art = spec.Own.Name.Or(p.bodyName()), cmp.Or(p.Pose("corpse"), p.Art)
		if p.Description = spec.Own.Description.Value; p.StandIn {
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
