package content

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Temper is how a person fights.
type Temper struct {
	// Team is in lower case. Whoever has none stands alone.
	Team    string
	Hostile bool
	// Natural, unless it is nil, replaces the punch.
	Natural    *Weapon
	Experience int
	// Flees is the percentage of hit points below which they run.
	Flees int
	// Distance is how far off they like to stay with a gun.
	Distance int
}

type temperSpec struct {
	Team       text                      `yaml:"team"`
	Hostile    flag                      `yaml:"hostile"`
	Weapon     yamldoc.Field[weaponSpec] `yaml:"weapon"`
	Experience number                    `yaml:"experience" range:"0..1000000"`
	Flees      number                    `yaml:"flees" range:"0..100"`
	Distance   number                    `yaml:"distance" range:"0..30"`
}

// temper changes only the keys that are given, so that a map can add to a prototype's.
func (l *library) temper(p *Proto, field yamldoc.Field[temperSpec]) {
	if !field.Set {
		return
	}
	if p.Kind != Person {
		l.problems.Addf(field.Place, `only a person takes "combat"`)
	}
	spec, t := field.Value, &p.Temper
	t.Team, t.Hostile, t.Experience = yamldoc.Fold(spec.Team.Or(t.Team)), spec.Hostile.Or(t.Hostile), spec.Experience.Or(t.Experience)
	t.Flees, t.Distance = spec.Flees.Or(t.Flees), spec.Distance.Or(t.Distance)
	if t.Hostile && t.Team == PlayerID {
		l.problems.Addf(field.Place, `nobody on the player's team can be "hostile"`)
	}
	if spec.Weapon.Set {
		if t.Natural = l.weapon(spec.Weapon); t.Natural.Capacity > 0 {
			l.problems.Addf(spec.Weapon.Place, "a natural weapon takes no ammunition")
		}
	}
}

// The kinds of attack.
const (
	Punch AttackKind = iota
	Swing
	Thrust
	Throw
	Single
	Burst
)

// Corpse returns what is left of a person.
func (p *Proto) Corpse() *Proto {
	body := *p.Holding("")
	body.Dead, body.Kind, body.Flat, body.Name, body.Description = true, Scenery, true, "dead "+p.Name, ""
	body.Blocks, body.BlocksShots, body.BlocksLight, body.Loop, body.Multihex = false, false, false, false, false
	body.Light, body.Dialogue, body.Hooks, body.Art = Light{}, nil, Hooks{}, cmp.Or(p.Pose("corpse"), body.Art)
	return &body
}

// armed returns a weapon as someone holds it: a gun is full, and has as many rounds again beside it.
func (l *library) armed(weapon *Proto) []Stack {
	held := Stack{Proto: weapon, Count: 1}
	if weapon.Weapon == nil || weapon.Weapon.Capacity == 0 {
		return []Stack{held}
	}
	for _, key := range slices.Sorted(maps.Keys(l.objects)) {
		if yamldoc.Fold(l.objects[key].Value.Ammo.Value.Caliber) != weapon.Weapon.Caliber {
			continue
		}
		if round := l.proto(text{Value: key, Set: true}); round != nil {
			held.Contents = []Stack{{Proto: round, Count: weapon.Weapon.Capacity}}
			return []Stack{held, held.Contents[0]}
		}
	}
	return []Stack{held}
}
