package sim

import (
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sound"
)

// EventKind says what happened.
type EventKind uint8

// The events.
const (
	// Changed says that Object moved, turned or shows another frame.
	Changed EventKind = iota + 1
	// Looked says that the player looked at Object.
	Looked
	// NoWay says that the player cannot get where they were sent.
	NoWay
	// Obstructed says that the door Object cannot shut on whoever is in it.
	Obstructed
	// Entered says that the player is on another level, or elsewhere on this one.
	Entered
	// Leaving asks for the map that To names to be loaded and given to [World.Enter].
	Leaving
	// Stepped says that the person Object has put a foot down.
	Stepped
	// Swung says that the door or container Object has begun to open or shut.
	Swung
	// Locked says that Object will not open.
	Locked
	// Barred says that To cannot be gone to.
	Barred
	// Learned says that the player gained Experience.
	Learned
	// Advanced says that the player reached a new level of experience.
	Advanced
	// Appeared and Vanished say that Object has come to the level, or is gone.
	Appeared
	Vanished
	// Searching says that the player has their hands in Object.
	Searching
	// Rearranged says that what the player carries may have changed.
	Rearranged
	// These say what the player did with Count of Item.
	Took
	Dropped
	Loaded
	Unloaded
	Consumed
	// Unlocked and Secured say that the key Item has turned in Object, one way or the other.
	Unlocked
	Secured
	// Healed says that the drug Item restored Count hit points, and WoreOff that one of its effects ended.
	Healed
	WoreOff
	// These say why Item was not used: it does nothing to Object, the most doses are at work, or it only heals.
	Useless
	Sated
	Unhurt
	// Talked says that a conversation with Object has begun, moved on or ended.
	Talked
	// Narrated and Faulted carry the Text of a message from the game's code, and of an error in it.
	Narrated
	Faulted
	// Evaluated carries the Text of the value of an [Evaluate], or of its error.
	Evaluated
	// Spoke says that Object says Text aloud, and Sounded that the game's code plays Clip.
	Spoke
	Sounded
	// Received and Gave say that the game's code handed Count of Item one way or the other.
	Received
	Gave
	// Rested says that a rest restored Count hit points.
	Rested
	// Declined carries the Text of why the player did not get their way.
	Declined
	// FightBegan and FightEnded frame a fight, in which TurnBegan says that it is Object's turn.
	FightBegan
	FightEnded
	TurnBegan
	// Attacked says, on the action frame, that Object let fly with Count rounds of the weapon Item, which is nil for a natural one.
	Attacked
	// Struck says that Object lost Count hit points, which may be none, and Missed that an attack went past them.
	Struck
	Missed
	// Exploded says that Object's Item went off on the Strike's Hex.
	Exploded
	// Died says that Object, who may be the player, has begun to fall dead.
	Died
	// These say that Object, who is not the player, runs away, reloads Item, or takes the drug Item.
	Fled
	Reloaded
	Dosed
	// Fumbled says that the Strike's Mishap befell Object, whose weapon is Item.
	Fumbled
	// Shoved says that Object was knocked back from the Strike's Hex.
	Shoved
	// Shouted carries the Text that Object calls out in a fight.
	Shouted
	// Refused gives the Refusal of a command.
	Refused
	// Botched says that a try of Skill on Object came to nothing, and can be made again at once.
	Botched
)

// Event is something that happened in a tick.
type Event struct {
	Kind       EventKind
	Object     ecs.Entity
	To         *content.Destination
	Experience int
	Strike     Strike
	Refusal    Refusal
	Item       *content.Proto
	Text       string
	Clip       *sound.Clip
	Count      int
	Skill      rules.Value
}

func (w *World) tell(kind EventKind, object ecs.Entity) {
	w.events = append(w.events, Event{Kind: kind, Object: object})
}

func (w *World) tellOf(kind EventKind, object ecs.Entity, item *content.Proto, count int) {
	w.events = append(w.events, Event{Kind: kind, Object: object, Item: item, Count: count})
}

func (w *World) narrate(text string) { host{w}.Message(text) }

func (w *World) decline(why string) { w.events = append(w.events, Event{Kind: Declined, Text: why}) }

func (w *World) botch(skill rules.Value, o *Object) {
	w.events = append(w.events, Event{Kind: Botched, Object: o.Entity, Skill: skill})
}

func (w *World) refuse(why Refusal) {
	w.events = append(w.events, Event{Kind: Refused, Object: w.Actor(), Refusal: why})
}
