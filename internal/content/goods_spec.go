package content

import (
	"math"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// definedSpec is an entry of `objects`. Unlike an object's own line, it can say what an item does.
type definedSpec struct {
	protoSpec
	Like   text                      `yaml:"like"`
	Weight yamldoc.Field[float64]    `yaml:"weight" range:"0..10000"`
	Value  number                    `yaml:"value" range:"0..1000000"`
	Weapon yamldoc.Field[weaponSpec] `yaml:"weapon"`
	Ammo   yamldoc.Field[ammoSpec]   `yaml:"ammo"`
	Armor  yamldoc.Table[int]        `yaml:"armor" range:"-999..999"`
	Drug   yamldoc.Field[drugSpec]   `yaml:"drug"`
	Tool   yamldoc.Table[int]        `yaml:"tool" range:"0..300"`
	Money  flag                      `yaml:"money"`
}

type weaponSpec struct {
	Skill    yamldoc.Field[rules.Value]  `yaml:"skill,required"`
	Damage   pair                        `yaml:"damage,required" range:"0..999"`
	Type     damageType                  `yaml:"type"`
	Strength int                         `yaml:"strength" range:"1..10"`
	Attacks  yamldoc.Field[[]attackSpec] `yaml:"attacks,required"`
	Caliber  text                        `yaml:"caliber"`
	Capacity number                      `yaml:"capacity" range:"1..999"`
	Sight    weaponSight                 `yaml:"sight"`
	Poison   int                         `yaml:"poison" range:"0..100"`
	Accurate bool                        `yaml:"accurate"`
	Piercing bool                        `yaml:"piercing"`
	Heavy    bool                        `yaml:"heavy"`
}

type attackSpec struct {
	Kind   AttackKind `yaml:"kind,required"`
	Cost   int        `yaml:"cost,required" range:"1..99"`
	Range  int        `yaml:"range" range:"1..99"`
	Rounds int        `yaml:"rounds" range:"1..999"`
	Blast  number     `yaml:"blast" range:"0..10"`
}

type ammoSpec struct {
	Caliber    string `yaml:"caliber,required,short"`
	ArmorClass int    `yaml:"armor_class" range:"-100..100"`
	Resistance int    `yaml:"resistance" range:"-100..100"`
	Damage     pair   `yaml:"damage" range:"1..99"`
}

type drugSpec struct {
	Effects   []drugEffectSpec             `yaml:"effects,required"`
	Doses     int                          `yaml:"doses" range:"1..99"`
	Addiction yamldoc.Field[addictionSpec] `yaml:"addiction"`
}

type addictionSpec struct {
	Chance int                `yaml:"chance,required" range:"0..100"`
	After  int                `yaml:"after,required" range:"1..100000"`
	Change yamldoc.Table[int] `yaml:"change,required" range:"-999..999"`
}

type drugEffectSpec struct {
	yamldoc.Place
	After     int                `yaml:"after" range:"0..100000"`
	Lasts     number             `yaml:"lasts" range:"1..100000"`
	Heal      pair               `yaml:"heal" range:"0..999"`
	Change    yamldoc.Table[int] `yaml:"change" range:"-999..999"`
	Poison    int                `yaml:"clear_poison" range:"0..100"`
	Radiation int                `yaml:"clear_radiation" range:"0..10000"`
}

type damageType rules.DamageType

func (d *damageType) UnmarshalText(text []byte) error {
	return choose(d, text, "normal", "laser", "fire", "plasma", "electrical", "emp", "explosion")
}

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
