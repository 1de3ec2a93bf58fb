package content

import (
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Guards is what protects a door or a container.
type Guards struct {
	// Lock is added to the skill of whoever picks it.
	Lock int
	Trap *Trap
}

// Trap goes off once, unless it is disarmed.
type Trap struct {
	// Damage is the least and the most.
	Damage [2]int
	Poison int
	// Modifier is added to the skill of whoever looks for it or disarms it.
	Modifier int
}

type guardsSpec struct {
	Lock number                  `yaml:"lock" range:"-300..300" doc:"What is added to Lockpick against a door or a container; it does not make the thing 'locked'."`
	Trap yamldoc.Field[trapSpec] `yaml:"trap" doc:"A trap on a door or a container, which goes off once."`
}

type trapSpec struct {
	Damage   pair `yaml:"damage,required" range:"0..999" doc:"What it does before armour, as '[least, most]'."`
	Poison   int  `yaml:"poison" range:"0..100" doc:"The dose that it gives."`
	Modifier int  `yaml:"modifier" range:"-300..300" doc:"What is added to Traps to notice or disarm it."`
}

// guard gives a prototype the lock and the trap of a spec.
func (l *library) guard(p *Proto, spec guardsSpec) {
	if !spec.Lock.Set && !spec.Trap.Set {
		return
	}
	for _, key := range []yamldoc.Place{spec.Lock.Place, spec.Trap.Place} {
		if key.Line != 0 && !p.Kind.Opens() {
			l.problems.Addf(key, `only a door or a container has a "lock" or a "trap"`)
		}
	}
	p.Lock = spec.Lock.Or(p.Lock)
	if trap := spec.Trap.Value; spec.Trap.Set {
		p.Trap = &Trap{l.rising(trap.Damage), trap.Poison, trap.Modifier}
	}
}
