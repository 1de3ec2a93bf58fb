package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

const (
	// earshot is how many hexes beyond arm's reach one can talk.
	earshot = 2
	// attention is how long a wanderer waits for a player who is coming over.
	attention = 20 * TicksPerSecond
	// maxDetours ends a ring of lines that each stand in for the next.
	maxDetours = 16
)

// Talk is a conversation in progress. It lasts only while the world stands still.
type Talk struct {
	Speaker ecs.Entity
	Line    *content.Line
	// Replies holds those that the player can give now.
	Replies  []content.Reply
	dialogue *content.Dialogue
	// During a trade, after is the line that follows it.
	trading bool
	markup  int
	after   *content.Line
}

// Talk returns the conversation in progress, or nil.
func (w *World) Talk() *Talk { return w.talk }

// detain makes a wanderer wait for the player, who is coming over.
func (w *World) detain(e ecs.Entity) {
	if habit := ecs.Get[wander](w.entities, e); habit != nil {
		habit.rest = max(habit.rest, attention)
		w.halt(e)
	}
}

func (w *World) beginTalk(o *Object) {
	if w.positions.Get(w.player).Hex.Distance(o.Hex) > reach(o)+earshot {
		w.tell(NoWay, w.player)
	} else if w.turnPlayer(o.Hex); !w.shuns(o) {
		w.runFor(o.Entity, o.Proto.Hooks.Use)
		w.converse(o)
	}
}

func (w *World) converse(o *Object) {
	here := w.positions.Get(w.player).Hex
	if o.Proto.Kind == content.Person && !o.Walking {
		w.positions.Get(o.Entity).Facing = o.Hex.DirectionTo(here)
		w.tell(Changed, o.Entity)
	}
	w.plot.Known[personKey(o.Proto.Name)] = true
	w.talk = &Talk{Speaker: o.Entity, dialogue: o.Proto.Dialogue}
	w.say(o.Proto.Dialogue.First)
}

// say moves the conversation to a line, or ends it for nil.
func (w *World) say(line *content.Line) {
	speaker := w.talk.Speaker
	defer w.tell(Talked, speaker)
	if line == nil {
		w.talk = nil
		return
	}
	for range maxDetours {
		i := slices.IndexFunc(line.Instead, func(d content.Detour) bool { return w.runFor(speaker, d.Condition) })
		if i < 0 {
			break
		}
		line = line.Instead[i].To
	}
	w.runFor(speaker, line.Effect)
	w.talk.Line, w.talk.Replies = line, nil
	for _, reply := range line.Replies {
		if !w.spent(reply) && w.runFor(speaker, reply.Condition) {
			w.talk.Replies = append(w.talk.Replies, reply)
		}
	}
}

// keysOf returns what [Plot.Said] calls a reply. They go by its words, so that a save survives reordered replies.
// A check has one try however many lines offer it. Any other reply has a key for each line that
// shares it by an alias, so that it stays spent while one of those keeps its name.
func (t *Talk) keysOf(reply content.Reply) (keys []string) {
	prefix := t.dialogue.Key + "/"
	if t.dialogue.Map != "" {
		prefix = t.dialogue.Map + ":" + prefix
	}
	if reply.Check != nil {
		return []string{prefix + reply.Text}
	}
	same := func(other content.Reply) bool { return other.Place == reply.Place }
	for _, line := range t.dialogue.Lines {
		if slices.ContainsFunc(line.Replies, same) {
			keys = append(keys, prefix+line.Key+"/"+reply.Text)
		}
	}
	return keys
}

func (w *World) spent(reply content.Reply) bool {
	return slices.ContainsFunc(w.talk.keysOf(reply), func(key string) bool { return w.plot.Said[key] })
}

// answer gives the reply of an index, and for any other number ends the conversation.
func (w *World) answer(index int) {
	switch {
	case w.talk == nil:
		return
	case w.talk.trading:
		w.talk.trading = false
		w.say(w.talk.after)
		return
	case index < 0 || index >= len(w.talk.Replies):
		w.say(nil)
		return
	}
	reply := w.talk.Replies[index]
	// A check that could be tried again would be no check.
	if reply.Once || reply.Check != nil {
		for _, key := range w.talk.keysOf(reply) {
			w.plot.Said[key] = true
		}
	}
	if reply.Check != nil && !w.passes(*reply.Check) {
		w.say(reply.Fail)
		return
	}
	w.runFor(w.talk.Speaker, reply.Effect)
	if reply.Barter && w.talk != nil {
		w.refillWares(w.talk.Speaker)
		w.talk.trading, w.talk.markup, w.talk.after = true, reply.Markup, reply.Go
		w.tell(Talked, w.talk.Speaker)
		return
	}
	w.say(reply.Go)
}

// Chance returns how many times in a hundred the player passes a check.
func (w *World) Chance(check content.Check) int {
	chance := w.Sheet(w.player).Get(check.Value) + check.Modifier
	if check.Value.IsStat() {
		chance *= 10
	}
	return min(max(chance, 0), 100)
}

func (w *World) passes(check content.Check) bool {
	return rules.Roll(host{w}, w.Chance(check), 0).Succeeded()
}
