package content

import (
	"cmp"
	"maps"

	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Hooks is the code that an object runs. Any may be nil.
type Hooks struct {
	Use, Look, Damage, Death, Skill *story.Code
	// Read and Consume are for an item that is used by itself. Only Read leaves it in the pack.
	Read, Consume *story.Code
	// Items holds what using an item on the object does, by the item's prototype.
	Items map[string]*story.Code
}

// Interactive reports whether there is code for the player to set off by hand.
func (h Hooks) Interactive() bool { return h.Use != nil || h.Skill != nil || h.Items != nil }

// Usable reports whether an item can be used by itself.
func (p *Proto) Usable() bool { return p.Drug != nil || p.Hooks.Read != nil || p.Hooks.Consume != nil }

type hooksSpec struct {
	OnUse     text                `yaml:"on_use" doc:"Code that runs when it is used or talked to, before whatever usually happens."`
	OnLook    text                `yaml:"on_look" doc:"Code that runs after its description is shown."`
	OnSkill   text                `yaml:"on_skill" doc:"Code that runs after a skill is used on it, and can read 'used' and 'passed'."`
	OnItem    yamldoc.Table[text] `yaml:"on_item" words:"item" doc:"Code for each item that can be used on it, by the item's prototype."`
	OnRead    text                `yaml:"on_read" doc:"Code that runs when the player reads the item, which is kept."`
	OnConsume text                `yaml:"on_consume" doc:"Code that runs when the player uses the item up, after any 'drug'."`
	OnDamage  text                `yaml:"on_damage" doc:"Code that runs when the person is hurt and lives, unless another on_damage did it."`
	OnDeath   text                `yaml:"on_death" doc:"Code that runs when the person dies."`
}

// hooks returns those of a spec, and the inherited ones that it leaves alone.
func (l *library) hooks(h Hooks, spec hooksSpec) Hooks {
	h.Use, h.Look = cmp.Or(l.effect(spec.OnUse), h.Use), cmp.Or(l.effect(spec.OnLook), h.Look)
	h.Damage, h.Death = cmp.Or(l.effect(spec.OnDamage), h.Damage), cmp.Or(l.effect(spec.OnDeath), h.Death)
	h.Read, h.Consume = cmp.Or(l.effect(spec.OnRead), h.Read), cmp.Or(l.effect(spec.OnConsume), h.Consume)
	switch {
	case spec.OnRead.Set && spec.OnConsume.Set:
		l.problems.Addf(spec.OnConsume.Place, `an item has "on_read" or "on_consume", not both`)
	case spec.OnConsume.Set:
		h.Read = nil
	}
	if spec.OnSkill.Set {
		h.Skill = l.draft.noteCode(story.SkillHook(spec.OnSkill, l.problems))
	}
	if len(spec.OnItem) == 0 {
		return h
	}
	items := map[string]*story.Code{}
	maps.Copy(items, h.Items)
	for _, entry := range distinct(spec.OnItem, l.problems) {
		// Building the item could lead back here, and its name is all that is needed.
		l.findProto(text{Value: entry.Key, Place: entry.Place, Set: true})
		items[entry.Key] = l.effect(entry.Value)
	}
	h.Items = items
	return h
}
