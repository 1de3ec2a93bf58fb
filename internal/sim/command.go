package sim

import (
	"image"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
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

// Order gives a command, which the next tick carries out.
func (w *World) Order(command Command) { w.orders = append(w.orders, command) }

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
		w.detain(target.Entity)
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
	if w.send(w.player, w.roundWalls(task)) {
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
// the walk may have been cut short or the target may have moved or gone.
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
	case w.Absent(task.target):
		w.tell(NoWay, w.player)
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
