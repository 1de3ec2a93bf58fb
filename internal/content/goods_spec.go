package content

import (
	"math"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// definedSpec is an entry of `objects`. Unlike an object's own line, it can say what an item does.
type definedSpec struct {
	protoSpec
	Like   text                      `yaml:"like" words:"prototype" doc:"Another prototype, whose keys but 'name' are the defaults."`
	Weight yamldoc.Field[float64]    `yaml:"weight" range:"0..10000" doc:"What one piece or round weighs, in pounds to a hundredth."`
	Value  number                    `yaml:"value" range:"0..1000000" doc:"The price of one piece or round."`
	Weapon yamldoc.Field[weaponSpec] `yaml:"weapon" doc:"Makes the item a weapon."`
	Ammo   yamldoc.Field[ammoSpec]   `yaml:"ammo" doc:"Makes the item ammunition."`
	Armor  yamldoc.Table[int]        `yaml:"armor" range:"-999..999" words:"values" doc:"What wearing the item adds to values, such as '{armor_class: 7}'."`
	Drug   yamldoc.Field[drugSpec]   `yaml:"drug" doc:"Makes the item something to take."`
	Tool   yamldoc.Table[int]        `yaml:"tool" range:"0..300" words:"values" doc:"What carrying the item adds to the use of skills, such as '{lockpick: 20}'; only the best tool counts."`
	Money  flag                      `yaml:"money" doc:"The item is worth its 'value' to both sides of a trade."`
}

type weaponSpec struct {
	Skill    yamldoc.Field[rules.Value]  `yaml:"skill,required" words:"skills" doc:"The skill that it is used with."`
	Damage   pair                        `yaml:"damage,required" range:"0..999" doc:"What a hit does, as '[least, most]'."`
	Type     damageType                  `yaml:"type" doc:"The kind of damage; 'normal' by default."`
	Strength int                         `yaml:"strength" range:"1..10" doc:"The least strength that uses it without a penalty."`
	Attacks  yamldoc.Field[[]attackSpec] `yaml:"attacks,required" doc:"Its one or two ways of attacking."`
	Caliber  text                        `yaml:"caliber" doc:"Any word, which a gun shares with its ammunition."`
	Capacity number                      `yaml:"capacity" range:"1..999" doc:"How many rounds a gun holds."`
	Sight    weaponSight                 `yaml:"sight" doc:"'long' shoots well twice as far as 'plain', and 'scope' further still but badly within 8 hexes."`
	Poison   int                         `yaml:"poison" range:"0..100" doc:"The dose that a wound from it gives the player."`
	Accurate bool                        `yaml:"accurate" doc:"It adds 20 to the chance to hit."`
	Piercing bool                        `yaml:"piercing" doc:"Only a fifth of the target's damage threshold counts."`
	Heavy    bool                        `yaml:"heavy" doc:"It knocks back twice as far."`
}

type attackSpec struct {
	Kind   AttackKind `yaml:"kind,required" doc:"How the weapon is used."`
	Cost   int        `yaml:"cost,required" range:"1..99" doc:"The action points that it takes."`
	Range  int        `yaml:"range" range:"1..99" doc:"How many hexes it reaches; 1 by default."`
	Rounds int        `yaml:"rounds" range:"1..999" doc:"How many rounds it fires; 1 by default."`
	Blast  number     `yaml:"blast" range:"0..10" doc:"How many hexes its explosion reaches; by default 2 for a throw whose damage is not 'normal', and otherwise none."`
}

type ammoSpec struct {
	Caliber    string `yaml:"caliber,required,short" doc:"Any word, which it shares with the guns that fire it."`
	ArmorClass int    `yaml:"armor_class" range:"-100..100" doc:"What it adds to the target's armour class."`
	Resistance int    `yaml:"resistance" range:"-100..100" doc:"What it adds to the target's damage resistance."`
	Damage     pair   `yaml:"damage" range:"1..99" doc:"How it scales damage, as '[multiplier, divisor]'."`
}

type drugSpec struct {
	Effects   []drugEffectSpec             `yaml:"effects,required" doc:"What a dose does, and when."`
	Doses     int                          `yaml:"doses" range:"1..99" doc:"How many doses can be at work at once; any number by default."`
	Addiction yamldoc.Field[addictionSpec] `yaml:"addiction" doc:"The habit that it may form."`
}

type addictionSpec struct {
	Chance int                `yaml:"chance,required" range:"0..100" doc:"The chance in percent that a dose addicts."`
	After  int                `yaml:"after,required" range:"1..100000" doc:"The minutes from the last dose until withdrawal."`
	Change yamldoc.Table[int] `yaml:"change,required" range:"-999..999" words:"values" doc:"What withdrawal adds to values, for seven days."`
}

type drugEffectSpec struct {
	yamldoc.Place
	After     int                `yaml:"after" range:"0..100000" doc:"The minutes until it begins; at once by default."`
	Lasts     number             `yaml:"lasts" range:"1..100000" doc:"The minutes for which its 'change' holds."`
	Heal      pair               `yaml:"heal" range:"0..999" doc:"The hit points that it restores, as '[least, most]'."`
	Change    yamldoc.Table[int] `yaml:"change" range:"-999..999" words:"values" doc:"What it adds to values while it 'lasts'."`
	Poison    int                `yaml:"clear_poison" range:"0..100" doc:"How much poison it takes away."`
	Radiation int                `yaml:"clear_radiation" range:"0..10000" doc:"How much radiation it takes away."`
}

type damageType rules.DamageType

func (damageType) Words() []string {
	return []string{"normal", "laser", "fire", "plasma", "electrical", "emp", "explosion"}
}

func (d *damageType) UnmarshalText(text []byte) error { return choose(d, text, d.Words()...) }

// goods changes the figures that a definition gives.
func (l *library) goods(g Goods, entry yamldoc.Entry[definedSpec]) Goods {
	spec := entry.Value
	g.Ref, g.Value, g.Money = ItemRef{Name: entry.Key}, spec.Value.Or(g.Value), spec.Money.Or(g.Money)
	if spec.Weight.Set {
		g.Weight = Weight(math.Round(spec.Weight.Value * float64(Pound)))
	}
	if spec.Armor != nil {
		g.Armor = l.changes(spec.Armor)
	}
	if spec.Tool != nil {
		g.Tool = l.changes(spec.Tool)
	}
	if entry.File == l.mapFile {
		g.Ref.Map = l.mapPath
	}
	if spec.Weapon.Set {
		g.Weapon = l.weapon(spec.Weapon)
	}
	if ammo := spec.Ammo.Value; spec.Ammo.Set {
		g.Ammo = &Ammo{yamldoc.Fold(ammo.Caliber), ammo.ArmorClass, ammo.Resistance, ammo.Damage.Or([2]int{1, 1})}
	}
	if spec.Drug.Set {
		g.Drug = l.drug(spec.Drug.Value)
	}
	return g
}

func (l *library) weapon(field yamldoc.Field[weaponSpec]) *Weapon {
	spec := field.Value
	if spec.Skill.Set && !spec.Skill.Value.IsSkill() {
		l.problems.Addf(spec.Skill.Place, "%s is not a skill", spec.Skill.Value)
	}
	if spec.Caliber.Absent() != spec.Capacity.Absent() {
		l.problems.Addf(field.Place, `a gun needs both "caliber" and "capacity"`)
	}
	if count := len(spec.Attacks.Value); spec.Attacks.Set && count != 1 && count != 2 {
		l.problems.Addf(spec.Attacks.Place, "a weapon has 1 or 2 attacks, not %d", count)
	}
	w := &Weapon{
		Skill: spec.Skill.Value, Damage: l.rising(spec.Damage), Type: rules.DamageType(spec.Type), Strength: spec.Strength,
		Caliber: yamldoc.Fold(spec.Caliber.Value), Capacity: spec.Capacity.Value,
		Reach: rules.Ranged + rules.Reach(spec.Sight), Poison: spec.Poison, Accurate: spec.Accurate, Piercing: spec.Piercing, Heavy: spec.Heavy,
	}
	for _, attack := range spec.Attacks.Value {
		w.Attacks = append(w.Attacks, attack.attack(w.Type))
	}
	return w
}

func (l *library) drug(spec drugSpec) *Drug {
	d := &Drug{Doses: spec.Doses}
	if habit := spec.Addiction.Value; spec.Addiction.Set {
		d.Addiction = &Addiction{habit.Chance, habit.After, l.changes(habit.Change)}
	}
	for _, effect := range spec.Effects {
		if effect.Lasts.Absent() != (len(effect.Change) == 0) {
			l.problems.Addf(effect.Place, `"change" and "lasts" go together`)
		}
		d.Effects = append(d.Effects, DrugEffect{effect.After, effect.Lasts.Value, l.rising(effect.Heal), l.changes(effect.Change), effect.Poison, effect.Radiation})
	}
	return d
}

func (l *library) rising(bounds pair) [2]int {
	if bounds.Set && bounds.Value[0] > bounds.Value[1] {
		l.problems.Addf(bounds.Place, "the least comes first: [%d, %d]", bounds.Value[1], bounds.Value[0])
	}
	return bounds.Value
}

func (l *library) changes(table yamldoc.Table[int]) (changes rules.Modifiers) {
	for _, entry := range table {
		change := rules.Modifier{By: entry.Value}
		if err := change.Value.UnmarshalText([]byte(entry.Key)); err != nil {
			l.problems.Addf(entry.Place, "%v", err)
		}
		changes = append(changes, change)
	}
	return changes
}

// keyTo returns the name of the prototype that opens a lock, or nothing.
func (b *builder) keyTo(lock *Proto, key text) string {
	if key.Set && !lock.Kind.Opens() {
		b.problems.Addf(key.Place, `only a door or a container has a "key"`)
	}
	item := b.proto(key)
	if item == nil {
		return ""
	}
	if item.Kind != Item {
		b.problems.Addf(key.Place, "%s is not of `kind: item`", yamldoc.Quote(key.Value))
	}
	return item.Key
}
