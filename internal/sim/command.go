package sim

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/iso"
)

// Verb says what a command asks for.
type Verb uint8

// The verbs. Go and Use cancel whatever the player was doing.
const (
	// Go walks to Hex, or next to it if something stands there.
	Go Verb = iota + 1
	// Use walks up to Target and opens it, shuts it or goes through it.
	Use
	// Look turns to Target and describes it.
	Look
	// RaiseSkill spends skill points on Skill.
	RaiseSkill
	// TakePerk takes a rank of Perk.
	TakePerk
	// Move takes Count of Item, or all of it for 0, to the pack or the slot of To.
	Move
	// TakeAll empties Target into the player's pack.
	TakeAll
	// Drop puts Count of Item, or all of it for 0, on the ground.
	Drop
	// Consume takes one dose of Item, or gives it to the companion Target.
	Consume
	// Load fills the gun at To with the rounds at Item.
	Load
	// Unload empties the gun at Item.
	Unload
	// SwapHands makes the other hand the active one.
	SwapHands
	// UseItem walks up to Target and uses Item on it.
	UseItem
	// Answer gives the reply whose index is Count or, if there is none, ends the conversation.
	Answer
	// Evaluate runs the code in Text.
	Evaluate
	// Rest lets Count minutes pass.
	Rest
	// UseSkill walks up to Target and uses Skill on it. Sneak needs no target, and is switched on or off.
	UseSkill
	// Trade strikes Deal.
	Trade
	// Travel crosses the world map to Goal.
	Travel
	// Avoid goes round an encounter that was seen in time.
	Avoid
	// Attack attacks Target in the Mode of [World.Attacks], at the part Aim, and begins a fight if none is on.
	Attack
	// StartFight begins a fight with the player's turn, EndTurn ends that, and EndFight asks for peace.
	StartFight
	EndTurn
	EndFight
	// Reload fills the gun in the active hand from the pack.
	Reload
	// OpenInventory pays, in a fight, for all that is done with items until the next tick.
	// Give it to [World.Do], and open nothing if that tells Refused.
	OpenInventory
	// SetDifficulty makes Count the game's [rules.Difficulty].
	SetDifficulty
	// Instruct gives Orders to the companion Target.
	Instruct
)

// Command is an order to the player.
type Command struct {
	Verb     Verb
	Hex      iso.Hex
	Goal     image.Point
	Target   ecs.Entity
	Run      bool
	Skill    rules.Value
	Perk     string
	Text     string
	Item, To Pocket
	Deal     *Deal
	Orders   Orders
	Mode     int
	Aim      rules.Location
	Count    int
}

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
}

// Order gives a command, which the next tick carries out.
func (w *World) Order(command Command) { w.orders = append(w.orders, command) }

func (w *World) tell(kind EventKind, object ecs.Entity) {
	w.events = append(w.events, Event{Kind: kind, Object: object})
}

func (w *World) obey(command Command) {
	if command.Verb == SetDifficulty {
		w.Sheet(w.player).Difficulty = rules.Difficulty(command.Count).Bounded()
		return
	}
	if command.Verb == Evaluate {
		w.evaluate(command.Text)
		return
	}
	if w.journey.Away {
		w.steer(command)
		return
	}
	target := w.Object(command.Target)
	switch {
	case w.handleParty(command), w.handleFight(command):
	case command.Verb == Go:
		w.sendPlayer(errand{goal: command.Hex, run: command.Run})
	case command.Verb == RaiseSkill, command.Verb == TakePerk:
		w.Improve(w.Sheet(w.player), command)
	case command.Verb == Rest:
		w.rest(command.Count)
	case command.Verb == Answer:
		w.answer(command.Count)
	case command.Verb == UseSkill:
		w.useSkill(command)
	case command.Verb == Trade:
		w.trade(command.Deal)
	case command.Verb == Move && w.theft.victim != 0:
		w.steal(command)
	case w.handleItems(command):
	case target.Stage != w.stage:
	case command.Verb == Look:
		if !w.walks.Has(w.player) && !w.gestures.Has(w.player) {
			w.turnPlayer(target.Hex)
		}
		w.tell(Looked, target.Entity)
		w.runFor(target.Entity, target.Proto.Hooks.Look)
	case command.Verb == Use && target.Proto.Dialogue != nil:
		w.hail(&target)
		// Stopping short of earshot allows for a step that they have begun.
		within := reach(&target) + earshot - 1
		if _, near := w.Route(target.Hex, within); !near {
			within++
		}
		w.sendPlayer(errand{goal: target.Hex, within: within, run: command.Run, target: target.Entity})
	case command.Verb == Use && target.Usable():
		w.sendPlayer(errand{goal: target.Hex, within: reach(&target), run: command.Run, target: target.Entity})
	}
}

func (w *World) sendPlayer(task errand) {
	task.run = task.run && w.Sheet(w.player).Overload() == 0 && w.condition(w.player).lame() == 0
	if w.status.Intent = 0; task.run {
		w.setSneaking(false)
	}
	w.endGesture(w.player)
	if w.walks.Has(w.player) {
		// A new goal changes whether this step is the last.
		w.tell(Changed, w.player)
	}
	if w.send(w.player, task) {
		return
	}
	if task.target == 0 && !w.stage.Free(task.goal) {
		for task.within = 1; task.within <= 3; task.within++ {
			if w.send(w.player, task) {
				return
			}
		}
	}
	w.halt(w.player)
	w.tell(NoWay, w.player)
}

// reach returns how near its own hex one must stand to use an object.
func reach(o *Object) int {
	farthest := 0
	for h := range o.Proto.Covers(o.Hex, o.Facing) {
		farthest = max(farthest, o.Hex.Distance(h))
	}
	return farthest + 1
}

func (w *World) turnPlayer(toward iso.Hex) {
	if at := w.positions.Get(w.player); at.Hex != toward {
		at.Facing = at.Hex.DirectionTo(toward)
		w.tell(Changed, w.player)
	}
}

// finishErrand does what the player walked for. The range is checked now, as
// the walk may have been cut short or the target may have moved.
func (w *World) finishErrand(task errand) {
	here, target := w.positions.Get(w.player).Hex, w.Object(task.target)
	switch {
	case task.target == 0 && task.item.Name != "":
		w.turnPlayer(task.goal)
		w.applyItem(task.item, &target)
	case task.target == 0:
		if exit := w.stage.ExitAt(here); exit != nil {
			w.travel(&exit.To)
		}
	case w.status.Intent.IsSkill() && w.beside(&target):
		w.turnPlayer(target.Hex)
		w.reachFor(gesture{target: target.Entity})
	case w.status.Intent.IsSkill():
		w.tell(NoWay, w.player)
	case target.Proto != nil && target.Proto.Dialogue != nil && task.item.Name == "":
		w.beginTalk(&target)
	case target.Proto == nil || here.Distance(target.Hex) > reach(&target):
		w.tell(NoWay, w.player)
	case !w.spend(rules.UseSceneryCost):
	case task.item.Name == "" && (target.To != nil || w.bars(&target)):
		w.turnPlayer(target.Hex)
		w.operate(&target)
	default:
		w.turnPlayer(target.Hex)
		w.reachFor(gesture{target: target.Entity, item: task.item})
	}
}

func (w *World) travel(to *content.Destination) {
	if to.Barred == "" {
		w.endFight()
	}
	switch {
	case to.Barred != "":
		w.events = append(w.events, Event{Kind: Barred, To: to})
	case to.Overland:
		w.depart()
	case to.Map != "":
		w.events = append(w.events, Event{Kind: Leaving, To: to})
	case w.Enter(w.stage.Map, *to) != nil:
		w.tell(NoWay, w.player)
	default:
		w.tell(Entered, w.player)
	}
}

// Enter puts the player on a map, on the free hex nearest to a destination, and
// ends whatever they were doing. A map that was visited before is as it was left.
// After an error the player is where they were.
func (w *World) Enter(m *content.Map, to content.Destination) error {
	place := w.visit(m)
	spot := place.Start
	if w.stage != nil && w.stage.site == place && to.Map == "" {
		spot.Level = w.stage.Number
	}
	if to.Level != "" {
		var err error
		if spot.Level, err = place.Level(to.Level); err != nil {
			return fmt.Errorf("%s: %w", m.Path, err)
		}
	}
	if to.Hex != nil {
		spot.Hex = *to.Hex
	}
	stage := place.stages[spot.Level]
	w.markPlayer(false)
	arrival, ok := stage.nearestFree(spot.Hex)
	if !ok {
		w.markPlayer(true)
		return fmt.Errorf("%s: level %d has no free hex to stand on", m.Path, spot.Level)
	}
	w.endFight()
	w.walks.Detach(w.player)
	w.gestures.Detach(w.player)
	*ecs.Get[Pose](w.entities, w.player) = Pose{Art: w.Object(w.player).Proto.Art}
	at := w.positions.Get(w.player)
	w.stage, at.Stage, at.Hex, w.orders = stage, stage, arrival, w.orders[:0]
	if to.Facing != nil {
		at.Facing = *to.Facing
	}
	w.markPlayer(true)
	w.gather()
	w.plot.Arriving, w.plot.Stirred = stage.Level.OnEnter != nil, true
	w.review()
	return nil
}

// markPlayer takes or frees the player's hex, and the one they are stepping to.
func (w *World) markPlayer(taken bool) {
	if w.stage != nil {
		w.stage.set(w.positions.Get(w.player).Hex, occupied, taken)
		w.stage.set(w.nextStand(), occupied, taken)
	}
}

// nextStand returns the hex on which the player's step in hand ends.
func (w *World) nextStand() iso.Hex {
	if k := w.walks.Get(w.player); k != nil && k.claimed {
		return k.path[0]
	}
	return w.positions.Get(w.player).Hex
}
