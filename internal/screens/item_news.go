package screens

import (
	"fmt"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/sound"
)

// followItems shows and sounds an event about items. It returns what there is
// to say of it, which is in the message list unless it is a refusal.
func (p *play) followItems(event sim.Event) (text string, refused bool) {
	switch event.Kind {
	case sim.Appeared:
		p.scene.Show(event.Object)
		p.hearing.enter(p.world)
	case sim.Vanished:
		p.scene.Forget(event.Object)
		p.hearing.enter(p.world)
	case sim.Searching:
		p.showLoot(event.Object)
	case sim.Rearranged:
		p.panel.using = sim.Pocket{}
		p.face.hand.refresh()
		p.scene.Refresh(p.world.Player())
		overloaded := p.world.Sheet(p.world.Player()).Overload() > 0
		if overloaded && !p.overloaded {
			text = "You carry too much to run."
		}
		p.overloaded = overloaded
	case sim.Declined:
		return event.Text, true
	case sim.Useless:
		return "You find no use there for " + event.Item.Title() + ".", true
	case sim.Sated:
		return "More would do nothing for now.", true
	case sim.Unhurt:
		return "You are not hurt.", true
	default:
		var clip *sound.Clip
		// Taking all would play it many times over.
		if text, clip = p.itemNews(event); clip != nil && (event.Kind != sim.Took || p.tookAt != p.shell.ticks) {
			p.tookAt = p.shell.ticks
			p.sound(clip, p.world.Player())
		}
	}
	if text != "" {
		p.tell(text)
	}
	return text, false
}

func (p *play) itemNews(event sim.Event) (string, *sound.Clip) {
	if event.Item == nil {
		return "", nil
	}
	art, name := &p.shell.theme.items, event.Item.Name
	things := event.Item.Title()
	if event.Count > 1 {
		things = fmt.Sprintf("%s x%d", name, event.Count)
	}
	switch event.Kind {
	case sim.Took:
		return "You take " + things + ".", art.pickUp
	case sim.Dropped:
		return "You drop " + things + ".", art.drop
	case sim.Loaded:
		return "You load " + things + ".", art.reload
	case sim.Unloaded:
		return "You unload " + things + ".", art.reload
	case sim.Consumed:
		return "You use " + things + ".", art.pickUp
	case sim.Unlocked:
		return "You unlock " + p.titleOf(event.Object) + " with " + things + ".", art.turnKey
	case sim.Secured:
		return "You lock " + p.titleOf(event.Object) + ".", art.turnKey
	case sim.Healed:
		return fmt.Sprintf("Hit points regained from %s: %d.", event.Item.Title(), event.Count), nil
	case sim.WoreOff:
		return "An effect of " + event.Item.Title() + " wears off.", nil
	}
	return "", nil
}
