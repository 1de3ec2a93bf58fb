package content

import (
	"cmp"
	"fmt"
	"slices"
	"unique"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/rules"
)

// Weight is in hundredths of a pound, so that single rounds add up.
type Weight int

// Pound is the unit of YAML and of the rules.
const Pound Weight = 100

// Goods is what a thing is as an item. Each block may be nil.
type Goods struct {
	Ref    ItemRef
	Weight Weight
	Value  int
	Weapon *Weapon
	Ammo   *Ammo
	// Armor is what wearing it does.
	Armor rules.Modifiers
	Drug  *Drug
	// Tool is what carrying it adds to the use of skills.
	Tool rules.Modifiers
	// Money is traded at its Value both ways.
	Money bool
}

// ItemRef names a sort of item on every map and in a save.
type ItemRef struct {
	Name string `json:"item"`
	// Map is the path of the map that defines it, or empty if protos/ does.
	Map string `json:"map,omitzero"`
}

// Weapon is something to attack with.
type Weapon struct {
	Skill rules.Value
	// Damage is the least and the most.
	Damage [2]int
	Type   rules.DamageType
	// Strength is the least that handles it well.
	Strength int
	Attacks  []Attack
	// Caliber is empty, and Capacity 0, unless it takes ammunition.
	Caliber  string
	Capacity int
	// Reach is for its attacks from afar, and Poison the dose that a wound gives the player.
	Reach  rules.Reach
	Poison int
	// Piercing cuts the damage threshold, and Heavy knocks back twice as far.
	Accurate, Piercing, Heavy bool
}

// Attack is one way of using a weapon.
type Attack struct {
	Kind                AttackKind
	Cost, Range, Rounds int
	// Blast, unless it is 0, is how many hexes its explosion reaches.
	Blast int
}

// AttackKind says how an attack is made.
type AttackKind uint8

// Words lists the names, in the order of the constants.
func (AttackKind) Words() []string {
	return []string{"punch", "swing", "thrust", "throw", "single", "burst"}
}

// UnmarshalText reads an attack's name.
func (k *AttackKind) UnmarshalText(text []byte) error { return choose(k, text, k.Words()...) }

func (k AttackKind) String() string { return k.Words()[k] }

// Ammo is one round.
type Ammo struct {
	Caliber string
	// ArmorClass and Resistance are added to the target's.
	ArmorClass, Resistance int
	// Damage is a multiplier and a divisor.
	Damage [2]int
}

// Drug is something to swallow or apply.
type Drug struct {
	Effects []DrugEffect
	// Doses, unless it is 0, is how many can be at work at once.
	Doses int
	// Addiction may be nil.
	Addiction *Addiction
}

// Addiction is the Chance in percent of a withdrawal, which begins After some minutes without a dose.
type Addiction struct {
	Chance, After int
	Change        rules.Modifiers
}

// DrugEffect heals After some minutes, and from then on changes values for as many as it Lasts.
type DrugEffect struct {
	After, Lasts int
	Heal         [2]int
	Change       rules.Modifiers
	// Poison and Radiation are how much of each it clears.
	Poison, Radiation int
}

// Takes reports whether the thing is a gun that another can be loaded into.
func (g *Goods) Takes(round *Proto) bool {
	return g.Weapon != nil && round != nil && round.Ammo != nil && round.Ammo.Caliber == g.Weapon.Caliber
}

// Weight returns that of the whole stack, with what is inside.
func (s Stack) Weight() Weight {
	// Counts inside counts could overflow, and nobody carries this much.
	const immovable = 1 << 30
	if s.Proto == nil {
		return 0
	}
	each := s.Proto.Weight
	for _, inner := range s.Contents {
		each += inner.Weight()
	}
	return min(min(each, immovable)*Weight(s.Count), immovable)
}

// Value returns that of the whole stack, with what is inside.
func (s Stack) Value() int {
	each := s.Proto.Value
	for _, inner := range s.Contents {
		each += inner.Value()
	}
	return each * s.Count
}

// Like reports whether two stacks can be one.
func (s Stack) Like(other Stack) bool {
	return s.Proto != nil && other.Proto != nil && s.Proto.Ref == other.Proto.Ref &&
		slices.EqualFunc(s.Contents, other.Contents, func(a, b Stack) bool { return a.Count == b.Count && a.Like(b) })
}

// Rounds returns what a gun is loaded with, or an empty stack.
func (s Stack) Rounds() Stack {
	if s.Proto != nil && len(s.Contents) > 0 && s.Proto.Takes(s.Contents[0].Proto) {
		return s.Contents[0]
	}
	return Stack{}
}

// Item returns what the Name of an [ItemRef] stands for on this map, or nil.
func (m *Map) Item(name string) *Proto {
	if proto := m.oneOffs[name]; proto != nil {
		return proto
	}
	proto, _ := m.Proto(name)
	return portable(proto)
}

// portable returns a thing as an item, since `contents` may name anything.
func portable(p *Proto) *Proto {
	if p == nil || p.Kind == Item {
		return p
	}
	return &Proto{Key: p.Key, Name: p.Name, Description: p.Description, Kind: Item, Art: p.Art, Icon: p.Icon, Flat: true, Goods: p.Goods}
}

// nameOneOff gives an item that its own line has changed a name to be carried under.
func (b *builder) nameOneOff(p *Proto, id string, at [2]int) {
	name := "#" + cmp.Or(id, fmt.Sprintf("%s at %d,%d", p.Key, at[0], at[1]))
	if b.result.oneOffs == nil {
		b.result.oneOffs = map[string]*Proto{}
	}
	if b.result.oneOffs[name] != nil {
		name = fmt.Sprintf("%s #%d", name, len(b.result.oneOffs))
	}
	p.Ref, b.result.oneOffs[name] = ItemRef{Name: name, Map: b.result.Path}, p
}

// Holding returns a person with the art for a grip, or bare-handed if they have none for it.
func (p *Proto) Holding(grip string) *Proto {
	bare := cmp.Or(p.bare, p)
	stand := bare.Pose(grip + "_stand")
	if stand == nil {
		return bare
	}
	armed := *bare
	armed.bare, armed.Grip, armed.Art = bare, grip, stand
	armed.Walk, armed.Run = cmp.Or(bare.Pose(grip+"_walk"), bare.Walk), cmp.Or(bare.Pose(grip+"_run"), bare.Run)
	return &armed
}

// Drawn returns the grip that [Proto.Holding] gave a person.
func (p *Proto) Drawn() string {
	if p.bare == nil {
		return ""
	}
	return p.Grip
}

// Action returns the name and the art of a pose, with the weapon in hand if there is art for that.
func (p *Proto) Action(action string) (string, *assets.Sprite) {
	if armed := p.Drawn() + "_" + action; p.Pose(armed) != nil {
		// Interning keeps the name off the heap, for each step of each walker.
		action = unique.Make(armed).Value()
	}
	return action, p.Pose(action)
}
