package content

import (
	"image"

	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Trigger runs code when the player steps into an area.
type Trigger struct {
	// Area has columns for X and rows for Y.
	Area              image.Rectangle
	Condition, Effect *story.Code
	Once              bool
	// Place is where the map says so.
	Place yamldoc.Place
}

// Covers reports whether a hex is part of the trigger.
func (t *Trigger) Covers(h iso.Hex) bool { return image.Pt(h.Col, h.Row).In(t.Area) }

type triggerSpec struct {
	At   pair `yaml:"at,required" range:"-1000..1000" doc:"The area's first hex, as '[column, row]'."`
	Size pair `yaml:"size" range:"1..1000" doc:"The area's '[columns, rows]'; one hex by default."`
	If   text `yaml:"if" doc:"A condition without which it does nothing."`
	Do   text `yaml:"do,required" doc:"The code that runs."`
	Once bool `yaml:"once" doc:"It runs only the first time."`
}

func (b *builder) addTrigger(spec triggerSpec, in scope) {
	if !b.reserve(spec.At.Place) {
		return
	}
	if spec.Size.Absent() {
		spec.Size = pair{Value: [2]int{1, 1}, Set: true}
	}
	trigger := Trigger{b.area(spec.At, spec.Size, in), b.condition(spec.If), b.effect(spec.Do), spec.Once, spec.At.Place}
	if !trigger.Area.Empty() {
		b.level.Triggers = append(b.level.Triggers, trigger)
	}
}

// presence compiles the `if` of an object.
func (b *builder) presence(p *Proto, source text) *story.Code {
	if source.Set && (p.Kind == Door || p.Kind == WayOut || p.OnRoof) {
		b.problems.Addf(source.Place, `a door, an exit or a thing on a roof takes no "if"`)
	}
	return b.condition(source)
}

// Ghost returns an object as it is while its `if` does not hold.
func (p *Proto) Ghost() *Proto {
	ghost := *p
	ghost.Kind, ghost.Hidden, ghost.Dead, ghost.Light, ghost.Sounds = Effect, true, false, Light{}, Sounds{}
	ghost.Blocks, ghost.BlocksLight, ghost.BlocksShots, ghost.Dialogue, ghost.Hooks = false, false, false, nil, Hooks{}
	return &ghost
}
