package content

import (
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Part is a part of a body. One without a name cannot be aimed at.
type Part struct {
	Name      string
	Criticals rules.Criticals
}

// Part returns what the prototype has at a location: a person's part, unless it has a body of its own.
func (t *Temper) Part(at rules.Location) Part {
	if t.body == nil {
		return Part{at.String(), at.Criticals()}
	}
	return t.body[at]
}

type body [rules.Eyes + 1]Part

type bodySpec struct {
	Torso    yamldoc.Field[partSpec] `yaml:"torso" doc:"The torso, which every body has."`
	LeftLeg  yamldoc.Field[partSpec] `yaml:"left_leg" doc:"A part that is hit and crippled as a left leg."`
	RightLeg yamldoc.Field[partSpec] `yaml:"right_leg" doc:"A part that is hit and crippled as a right leg."`
	LeftArm  yamldoc.Field[partSpec] `yaml:"left_arm" doc:"A part that is hit and crippled as a left arm."`
	RightArm yamldoc.Field[partSpec] `yaml:"right_arm" doc:"A part that is hit and crippled as a right arm."`
	Groin    yamldoc.Field[partSpec] `yaml:"groin" doc:"A part that is as hard to hit as the groin."`
	Head     yamldoc.Field[partSpec] `yaml:"head" doc:"A part that is as hard to hit as the head."`
	Eyes     yamldoc.Field[partSpec] `yaml:"eyes" doc:"A part that is hit and blinded as the eyes."`
}

type partSpec struct {
	Name      text                          `yaml:"name,required,short" doc:"What the player reads on aiming at it."`
	Criticals yamldoc.Field[[]criticalSpec] `yaml:"criticals" doc:"Its 1 to 6 critical hits, mildest first, in place of a person's."`
}

type criticalSpec struct {
	Damage int        `yaml:"damage,required" range:"100..1000" doc:"The damage in percent, in steps of 50."`
	Does   []harmWord `yaml:"does" doc:"What else it does; 'bypass' ignores armour, and 'daze' costs a turn."`
}

type harmWord uint8

func (harmWord) Words() []string {
	return []string{"bypass", "knock_down", "knock_out", "cripple", "blind", "daze", "kill"}
}

func (h *harmWord) UnmarshalText(text []byte) error { return choose(h, text, h.Words()...) }

func (l *library) body(spec bodySpec) *body {
	b := &body{rules.Torso: {rules.Torso.String(), rules.Torso.Criticals()}}
	for i, field := range [...]yamldoc.Field[partSpec]{spec.Torso, spec.LeftLeg, spec.RightLeg, spec.LeftArm, spec.RightArm, spec.Groin, spec.Head, spec.Eyes} {
		if !field.Set {
			continue
		}
		name, given := field.Value.Name, field.Value.Criticals
		if b[i] = (Part{name.Value, rules.Location(i).Criticals()}); name.Set && name.Value == "" {
			l.problems.Addf(name.Place, "a part needs a name; leave out one that the body lacks")
		}
		switch count, most := len(given.Value), len(b[i].Criticals); {
		case !given.Set:
		case count == 0 || count > most:
			l.problems.Addf(given.Place, "a part has 1 to %d criticals, not %d", most, count)
		default:
			for severity := range most {
				b[i].Criticals[severity] = given.Value[min(severity, count-1)].effect()
			}
		}
	}
	return b
}

func (c criticalSpec) effect() rules.CriticalEffect {
	var harm rules.Harm
	for _, word := range c.Does {
		harm |= 1 << word
	}
	return rules.Certain(c.Damage/50, harm)
}
