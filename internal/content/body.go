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
	Torso    yamldoc.Field[partSpec] `yaml:"torso"`
	LeftLeg  yamldoc.Field[partSpec] `yaml:"left_leg"`
	RightLeg yamldoc.Field[partSpec] `yaml:"right_leg"`
	LeftArm  yamldoc.Field[partSpec] `yaml:"left_arm"`
	RightArm yamldoc.Field[partSpec] `yaml:"right_arm"`
	Groin    yamldoc.Field[partSpec] `yaml:"groin"`
	Head     yamldoc.Field[partSpec] `yaml:"head"`
	Eyes     yamldoc.Field[partSpec] `yaml:"eyes"`
}

type partSpec struct {
	Name      text                          `yaml:"name,required,short"`
	Criticals yamldoc.Field[[]criticalSpec] `yaml:"criticals"`
}

type criticalSpec struct {
	Damage int        `yaml:"damage,required" range:"100..1000"`
	Does   []harmWord `yaml:"does"`
}

type harmWord uint8

func (h *harmWord) UnmarshalText(text []byte) error {
	return choose(h, text, "bypass", "knock_down", "knock_out", "cripple", "blind", "daze", "kill")
}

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
