package content

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/rules"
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
	// Enemies names the teams that they attack on sight.
	Enemies []string
	// Stays never moves, and a Beast opens no doors.
	Stays, Beast bool
	// A Machine does not bleed, and cannot be treated.
	Machine bool
	// One of Taunts is called out on first fighting, and one of Pleas on running away.
	Taunts, Pleas []string
	body          *body
}

type temperSpec struct {
	Team       text                      `yaml:"team" doc:"Any word; attacking one member turns all on the map hostile, and 'player' makes a companion."`
	Hostile    flag                      `yaml:"hostile" doc:"They attack the player on sight."`
	Weapon     yamldoc.Field[weaponSpec] `yaml:"weapon" doc:"Teeth or claws, in place of the punch."`
	Experience number                    `yaml:"experience" range:"0..1000000" doc:"What the player's side earns for the kill, when the fight ends."`
	Flees      number                    `yaml:"flees" range:"0..100" doc:"The percentage of hit points below which they run away; 0, the default, never does."`
	Distance   number                    `yaml:"distance" range:"0..30" doc:"How many hexes off they like to stay with a gun."`
	Enemies    yamldoc.Field[[]string]   `yaml:"enemies" doc:"The teams that they attack on sight, and that fight back."`
	Stays      flag                      `yaml:"stays" doc:"They never move, fumble or are knocked back, as a turret or a sentry."`
	Beast      flag                      `yaml:"beast" doc:"They open no doors, and growl when a fight begins."`
	Machine    flag                      `yaml:"machine" doc:"They spark where others bleed, and First aid and Doctor do nothing for them."`
	Taunts     yamldoc.Field[[]string]   `yaml:"taunts" doc:"Lines, one of which floats over them when they first fight."`
	Pleas      yamldoc.Field[[]string]   `yaml:"pleas" doc:"Lines, one of which floats over them when they first run away."`
	Body       yamldoc.Field[bodySpec]   `yaml:"body" doc:"The parts that can be aimed at, in place of a person's."`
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
	t.Flees, t.Distance, t.Machine = spec.Flees.Or(t.Flees), spec.Distance.Or(t.Distance), spec.Machine.Or(t.Machine)
	t.Stays, t.Beast, t.Taunts, t.Pleas = spec.Stays.Or(t.Stays), spec.Beast.Or(t.Beast), spec.Taunts.Or(t.Taunts), spec.Pleas.Or(t.Pleas)
	if spec.Body.Set {
		t.body = l.body(spec.Body.Value)
	}
	if spec.Enemies.Set {
		t.Enemies = nil
	}
	for _, team := range spec.Enemies.Value {
		if team = yamldoc.Fold(team); team == "" || team == PlayerID || team == t.Team {
			l.problems.Addf(spec.Enemies.Place, `"enemies" names other teams; for the player's, use "hostile"`)
		}
		t.Enemies = append(t.Enemies, team)
	}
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

func (p *Proto) bodyName() string {
	if p.Title() == p.Name {
		return p.Name + "'s body"
	}
	return "dead " + p.Name
}

// Corpse returns what is left of a person.
func (p *Proto) Corpse() *Proto {
	body := *p.Holding("")
	body.Dead, body.Kind, body.Flat, body.Name, body.Description = true, Scenery, true, p.bodyName(), ""
	body.LivingName = p.Name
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
		if caliberOf(l.objects[key]) != weapon.Weapon.Caliber {
			continue
		}
		if round := l.proto(text{Value: key, Set: true}); round != nil {
			held.Contents = []Stack{{Proto: round, Count: weapon.Weapon.Capacity}}
			return []Stack{held, held.Contents[0]}
		}
	}
	return []Stack{held}
}

// weaponSight says how far a gun is good for.
type weaponSight uint8

func (weaponSight) Words() []string { return []string{"plain", "long", "scope"} }

func (s *weaponSight) UnmarshalText(text []byte) error { return choose(s, text, s.Words()...) }

// attack gives a blast to whatever is thrown and does other than normal damage.
func (s attackSpec) attack(damage rules.DamageType) Attack {
	const usualBlast = 2
	a := Attack{Kind: s.Kind, Cost: s.Cost, Range: cmp.Or(s.Range, 1), Rounds: cmp.Or(s.Rounds, 1)}
	if s.Kind == Throw && damage != rules.Normal {
		a.Blast = usualBlast
	}
	a.Blast = s.Blast.Or(a.Blast)
	return a
}
