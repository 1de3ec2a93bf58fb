package sim

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Plot is what a game's own code and conversations remember.
type Plot struct {
	Variables story.Variables `json:"variables,omitempty"`
	// Said holds the replies that cannot be given again, and the triggers that are spent.
	Said map[string]bool `json:"said,omitempty"`
	// Known holds the people whom the player has talked to, and the levels that they have been on.
	Known  map[string]bool `json:"known,omitempty"`
	Quests []Quest         `json:"quests,omitempty"`
	Notes  []string        `json:"notes,omitempty"`
	// Arriving says that the level's hook for arrivals is yet to run.
	Arriving bool `json:"arriving,omitzero"`
	// Stirred says that the conditions of objects may have changed.
	Stirred bool `json:"stirred,omitzero"`
	// Going and Hailed name the object to go through, and to talk to, at the next tick.
	Going  string `json:"going,omitzero"`
	Hailed string `json:"hailed,omitzero"`
	Kills  int    `json:"kills,omitzero"`
}

func (p Plot) clone() Plot {
	clone := p
	clone.Variables, clone.Said, clone.Quests = story.Variables{}, map[string]bool{}, slices.Clone(p.Quests)
	maps.Copy(clone.Variables, p.Variables)
	maps.Copy(clone.Said, p.Said)
	clone.Known = map[string]bool{}
	maps.Copy(clone.Known, p.Known)
	return clone
}

// Variables returns the game's variables, which only its code may change.
func (w *World) Variables() story.Variables { return w.plot.Variables }

// Kills returns how many the player's side has killed.
func (w *World) Kills() int { return w.plot.Kills }

// host is the world as code sees it.
type host struct{ *World }

func (h host) Roll(sides int) int    { return 1 + h.roll(sides) }
func (h host) Reward(experience int) { h.reward(experience) }
func (h host) Message(text string)   { h.events = append(h.events, Event{Kind: Narrated, Text: text}) }

func (h host) Rating(name string) (int, error) {
	var value rules.Value
	if err := value.UnmarshalText([]byte(name)); err != nil {
		return 0, err
	}
	return h.Sheet(h.player).Get(value), nil
}

func (h host) item(name string) (*content.Proto, error) {
	proto, err := h.stage.Map.Proto(name)
	if err != nil || proto.Kind != content.Item {
		return nil, fmt.Errorf("there is no item called %s", yamldoc.Quote(name))
	}
	return proto, nil
}

func (h host) Count(name string) (count int, err error) {
	item, err := h.item(name)
	if err != nil {
		return 0, err
	}
	for _, stack := range h.Inventory(h.player).All() {
		if stack.Proto.Key == item.Key {
			count += stack.Count
		}
	}
	return count, nil
}

func (h host) Give(name string, count int) error {
	item, err := h.item(name)
	if err == nil && count > 0 {
		h.stock(h.player, content.Stack{Proto: item, Count: count})
		h.handed(Received, item, count)
	}
	return err
}

func (h host) Take(name string, count int) (bool, error) {
	if held, err := h.Count(name); err != nil || held < count || count == 0 {
		return err == nil && held >= count, err
	}
	item, err := h.item(name)
	for left := count; left > 0; {
		pocket, _ := h.Carried(func(s content.Stack) bool { return s.Proto.Key == item.Key && s.Count > 0 })
		left -= h.remove(pocket, left).Count
	}
	h.handed(Gave, item, count)
	return true, err
}

func (h host) handed(kind EventKind, item *content.Proto, count int) {
	h.reckon()
	h.tellOf(kind, h.player, item, count)
	h.tell(Rearranged, h.player)
}

func (h host) Wears(name string) (bool, error) {
	item, err := h.item(name)
	worn := h.Inventory(h.player).At(Body, 0).Proto
	return err == nil && worn != nil && worn.Key == item.Key, err
}

func (h host) Wounds() int { return h.Sheet(h.player).Wounds }

func (h host) Heal(points int) {
	if healed := h.Sheet(h.player).Heal(points); healed > 0 {
		h.narrate(fmt.Sprintf("Hit points restored: %d.", healed))
	}
}

func (h host) Hurt(points int) {
	if points > 0 {
		h.narrate(fmt.Sprintf("Hit points lost: %d.", points))
		h.wound(h.player, points, 0)
	}
}

func (h host) Wait(minutes int) { h.passTime(minutes * clockPerMinute) }
