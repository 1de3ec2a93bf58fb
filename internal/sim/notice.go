package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// witnessRange is how near the player must be for others to fight among themselves.
const witnessRange = 25

// Stealth is how hard the player is to notice.
type Stealth uint8

// The degrees of stealth. Clumsy is sneaking whose hidden roll has failed.
const (
	Openly Stealth = iota
	Clumsy
	Silent
)

func (w *World) temper(e ecs.Entity) *content.Temper { return &w.Object(e).Proto.Temper }

// living returns all on the level who can be fought, the player last.
func (w *World) living() []ecs.Entity {
	return slices.DeleteFunc(append(slices.Clone(w.stage.people), w.player), func(e ecs.Entity) bool { return !w.Alive(e) })
}

// opposed reports whether two people would fight each other.
func (w *World) opposed(a, b ecs.Entity) bool {
	if a == b || !w.Alive(a) || !w.Alive(b) {
		return false
	}
	if w.Allied(a) || w.Allied(b) {
		return w.Hostile(a) || w.Hostile(b)
	}
	hates := func(e, other ecs.Entity) bool {
		return slices.Contains(w.temper(e).Enemies, w.temper(other).Team) || w.condition(e).Foe == w.Object(other).Key
	}
	return (hates(a, b) || hates(b, a)) && w.hexOf(a).Distance(w.hexOf(w.player)) <= witnessRange
}

// foesOf returns whom a person might attack, the likeliest first: whoever is awake and at
// arm's length, then the enemy they remember, then the nearest.
func (w *World) foesOf(e ecs.Entity) []ecs.Entity { return w.appendFoes(nil, e, w.appendKnown(nil, e)) }

// appendKnown appends those among whom a person looks for foes.
func (w *World) appendKnown(known []ecs.Entity, e ecs.Entity) []ecs.Entity {
	switch {
	case len(w.temper(e).Enemies) > 0:
		return append(known, slices.DeleteFunc(w.living(), func(other ecs.Entity) bool { return w.fight == nil && other != w.player && w.Allied(other) })...)
	case w.fight == nil:
		return append(known, w.player)
	}
	return append(known, w.Fighters()...)
}

// appendFoes puts a person's foes among the known, the likeliest first, in an empty slice.
func (w *World) appendFoes(foes []ecs.Entity, e ecs.Entity, known []ecs.Entity) []ecs.Entity {
	for _, other := range known {
		if w.opposed(e, other) {
			foes = append(foes, other)
		}
	}
	rank := func(foe ecs.Entity) int {
		const tier = 4 * content.MaxSide
		gap := w.gap(e, w.hexOf(e), foe)
		return gap + tier*(4*bit(!w.conscious(foe))+2*bit(gap > 1)+bit(w.Object(foe).Key != w.condition(e).Foe))
	}
	slices.SortStableFunc(foes, func(a, b ecs.Entity) int { return cmp.Compare(rank(a), rank(b)) })
	return foes
}

// threat is how much a person is to be feared.
func (w *World) threat(e ecs.Entity) int {
	sheet := w.Sheet(e)
	return max(sheet.Get(rules.MeleeDamage), w.armsOf(e).weapon.Damage[1]) + sheet.Get(rules.ArmorClass)
}

// resent makes an attacker the enemy whom a person remembers, unless a worse one is in the fight.
func (w *World) resent(e, by ecs.Entity) {
	c := w.condition(e)
	strangers := !w.Allied(e) && !w.Allied(by) && !w.Hostile(e) && e != by && w.temper(e).Team != w.temper(by).Team
	if e == w.player || !strangers && !w.opposed(e, by) {
		return
	}
	c.Stung = !w.Allied(e)
	if !slices.ContainsFunc(w.Fighters(), func(old ecs.Entity) bool {
		return w.Object(old).Key == c.Foe && w.conscious(old) && w.threat(old) >= w.threat(by)
	}) {
		c.Foe = w.Object(by).Key
	}
}

func (w *World) stealthOf(e ecs.Entity) Stealth {
	return Stealth(bit(e == w.player) * (bit(w.status.Sneaking) + bit(w.Unseen())))
}

func (w *World) aware(e, foe ecs.Entity) bool {
	o, there := w.Object(e), w.hexOf(foe)
	sight, gap := w.sight(&o, there, w.stealthOf(foe)), w.gap(e, o.Hex, foe)
	if gap > sight {
		return false
	}
	seen := w.stage.clear(o.Hex, there)
	if seen && gap <= w.armsOf(e).attack(0).Range {
		return true
	}
	if !seen && w.fight == nil {
		return false
	}
	path, found := w.chase(e, foe)
	return found && len(path) <= sight*(1+bit(seen))
}

// sight returns how far off a person notices someone who stands towards a hex.
func (w *World) sight(o *Object, toward iso.Hex, stealth Stealth) int {
	perception := w.perception(o.Entity)
	if w.fight != nil {
		return perception * (3 + 2*bit(slices.Contains(w.fight.order, o.Entity)))
	}
	turn := (o.Hex.DirectionTo(toward) + iso.Directions + 1 - o.Facing) % iso.Directions
	twelfths := [...]int{Openly: 12, Clumsy: 8, Silent: 3}[stealth]
	return perception * (1 + bit(turn <= 2)) * twelfths / 12
}

// farthestSight returns the most that [World.sight] gives a person as things stand: ahead, of someone who does not hide.
func (w *World) farthestSight(e ecs.Entity) int {
	o := w.Object(e)
	return w.sight(&o, o.Hex.Step(o.Facing), Openly)
}

// Watched yields the free hexes round the player on which an enemy would notice them sneaking,
// each with the best stealth that fails there. A hex comes once for each enemy who sees it.
func (w *World) Watched() iter.Seq2[iso.Hex, Stealth] {
	return func(yield func(iso.Hex, Stealth) bool) {
		for _, e := range w.stage.people {
			o := w.Object(e)
			if w.fight != nil || o.Hex.Distance(w.hexOf(w.player)) > 2*witnessRange || !w.Hostile(e) || !w.conscious(e) || w.afraid(e) {
				continue
			}
			girth := bit(o.Proto.Multihex)
			reach := w.sight(&o, o.Hex.Step(o.Facing), Clumsy) + girth
			for row := o.Hex.Row - reach; row <= o.Hex.Row+reach; row++ {
				for col := o.Hex.Col - reach; col <= o.Hex.Col+reach; col++ {
					h := iso.Hex{Col: col, Row: row}
					gap := o.Hex.Distance(h) - girth
					if !w.stage.Free(h) || gap > w.sight(&o, h, Clumsy) || !w.stage.clear(o.Hex, h) {
						continue
					}
					if !yield(h, Clumsy+Stealth(bit(gap <= w.sight(&o, h, Silent)))) {
						return
					}
				}
			}
		}
	}
}

// Unwatched reports whether it is the turn of someone who is on their way far from the player, or behind walls.
func (w *World) Unwatched() bool {
	const near = 16
	if w.fight == nil || w.fight.blow != nil || w.Turn() == w.Actor() || !w.walks.Has(w.Turn()) {
		return false
	}
	here, there := w.hexOf(w.player), w.hexOf(w.Turn())
	return here.Distance(there) > near || !w.stage.clear(here, there)
}

func (s *Stage) noteLamp(e ecs.Entity, proto *content.Proto) {
	if proto.Light.Radius > 0 {
		s.lamps = append(s.lamps, e)
	}
}

// darkness goes by the level's light and the lamps that reach a hex, which fade as they are drawn.
func (w *World) darkness(h iso.Hex) int {
	ambient := w.Ambient()
	light := int(max(ambient.R, ambient.G, ambient.B))
	shine := func(e ecs.Entity) {
		o := w.Object(e)
		if o.Stage != w.stage {
			return
		}
		lamp := w.Lamp(e)
		whole := lamp.Radius + 1
		if near := whole - o.Hex.Distance(h); lamp.Radius > 0 && near > 0 && w.stage.unbroken(o.Hex, h, opaque|opaqueDoor) {
			light += int(max(lamp.Color.R, lamp.Color.G, lamp.Color.B)) * near * near * (3*whole - 2*near) / (whole * whole * whole)
		}
	}
	shine(w.player)
	for _, e := range w.stage.lamps {
		if light < 0xFF {
			shine(e)
		}
	}
	return max(0xFF-light, 0) << 8
}
