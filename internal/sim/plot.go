package sim

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Plot is what a game's own code and conversations remember.
type Plot struct {
	Variables story.Variables `json:"variables,omitempty"`
	// Said holds the replies that cannot be given again.
	Said   map[string]bool `json:"said,omitempty"`
	Quests []Quest         `json:"quests,omitempty"`
	Notes  []string        `json:"notes,omitempty"`
	// Arriving says that the level's hook for arrivals is yet to run.
	Arriving bool `json:"arriving,omitzero"`
}

func (p Plot) clone() Plot {
	clone := Plot{Variables: story.Variables{}, Said: map[string]bool{}, Quests: slices.Clone(p.Quests), Notes: p.Notes, Arriving: p.Arriving}
	maps.Copy(clone.Variables, p.Variables)
	maps.Copy(clone.Said, p.Said)
	return clone
}

// Variables returns the game's variables, which only its code may change.
func (w *World) Variables() story.Variables { return w.plot.Variables }

// run runs code and returns a condition's truth. An error is told, and counts as false.
func (w *World) run(code *story.Code) bool {
	truth, err := code.Run(host{w})
	if err != nil {
		w.events = append(w.events, Event{Kind: Faulted, Text: err.Error()})
	}
	return truth
}

// resume is the story's part in the start of a tick.
func (w *World) resume() {
	w.talk, w.theft = nil, theft{}
	if w.plot.Arriving {
		w.plot.Arriving = false
		w.run(w.stage.Level.OnEnter)
	}
}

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

func (h host) SetLocked(id string, locked bool) error {
	e, found := h.Find(id)
	if !found || !h.entities.Alive(e) {
		return fmt.Errorf("no object of this map has the id %s%s", yamldoc.Quote(id), yamldoc.Hint(id, h.IDs()))
	}
	ecs.Get[Identity](h.entities, e).Locked = locked
	return nil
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
