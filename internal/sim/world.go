// Package sim is the game's state and its rules of motion.
//
// It advances by a fixed tick, takes commands as values and draws on one seeded
// generator, so the same seed and commands give the same [World.Hash].
package sim

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// TicksPerSecond and Tick give the fixed rate of the simulation.
const (
	TicksPerSecond = 60
	Tick           = time.Second / TicksPerSecond
)

// World is one game in progress. Maps that the player has left stand still.
type World struct {
	entities  *ecs.World
	objects   *ecs.Query[objectTerms]
	walkers   *ecs.FullQuery[walkerTerms]
	wanderers *ecs.FullQuery[wandererTerms]
	swingers  *ecs.FullQuery[swingerTerms]
	positions *ecs.Component[Position]
	walks     *ecs.Component[walk]
	doors     *ecs.Component[door]
	swings    *ecs.Component[swing]

	gesturers *ecs.FullQuery[gesturerTerms]
	gestures  *ecs.Component[gesture]

	inventories *ecs.Component[Inventory]
	// clock is the time in the game, in ticks.
	clock int
	doses []dose

	status Status
	theft  theft
	// timers holds the clock at which each is due.
	timers  map[string]int
	journey Journey
	ended   bool
	// smarting is set while an on_damage hook runs.
	smarting bool

	// rovers holds all who were ever recruited, in that order.
	rovers []*rover

	sites  []*site
	stage  *Stage
	player ecs.Entity
	dice   rand.PCG
	ticks  int
	plot   Plot
	talk   *Talk
	fight  *fight
	fists  *content.Weapon
	orders []Command
	events []Event
	// finished holds the walks that ended in this tick, whose errands are done after all have moved.
	finished []finishedWalk
	movers   []mover
	route    []iso.Hex
	lookout  lookout
}

// site is a map that has been visited.
type site struct {
	*content.Map
	stages []*Stage
	finder *iso.PathFinder
	ids    map[string]ecs.Entity
}

type objectTerms struct {
	Identity ecs.Val[Identity]
	Position ecs.Val[Position]
	Pose     ecs.Val[Pose]
	Door     ecs.Option[door]
	Walk     ecs.OptionPtr[walk]
}

// Object is a copy of what there is to know about one object.
type Object struct {
	Entity ecs.Entity
	Identity
	Position
	Pose
	// Open is for a door, and Walking for a person.
	Open, Walking bool
	// Arriving says that a walker is on the last step of the way, and Underway past the first.
	Arriving, Underway bool
}

// Usable reports whether a [Use] command would do something with the object.
func (o *Object) Usable() bool {
	if o.Proto == nil || o.Proto.Hidden {
		return false
	}
	return o.To != nil && o.Proto.Kind != content.WayOut || o.Proto.Kind.Opens() || o.Proto.Kind == content.Item || o.Proto.Dead ||
		o.Proto.Dialogue != nil || o.Proto.Hooks.Use != nil
}

// AtRest returns a world that holds a map as its file describes it, without a
// player. It is for looking at, and must not be advanced.
func AtRest(m *content.Map, level int) *World {
	w := newWorld()
	w.stage = w.visit(m).stages[level]
	return w
}

// New starts a game on a map.
func New(m *content.Map, seed uint64) (*World, error) { return NewAs(m, seed, m.Roster.Characters[0]) }

// NewAs starts a game on a map with a character that the player chose or made.
func NewAs(m *content.Map, seed uint64, hero content.Character) (*World, error) {
	w := newWorld()
	w.dice.Seed(seed, 0)
	w.spawnPlayer(m)
	*w.Sheet(w.player) = hero.Sheet.Clone()
	w.dressPlayer(hero.Figure)
	w.equip(m.Kit)
	w.equip(hero.Outfit)
	w.reckon()
	start := m.Start.Hex
	if m.RoughStart {
		start = w.visit(m).stages[m.Start.Level].roomyStart(start)
	}
	return w, w.Enter(m, content.Destination{Hex: &start})
}

func (w *World) spawnPlayer(m *content.Map) {
	w.player = w.entities.Spawn(
		ecs.With(Identity{ID: content.PlayerID, Key: content.PlayerID, Proto: m.Player}),
		ecs.With(Position{Facing: m.Start.Facing}),
		ecs.With(Pose{Art: m.Player.Art}),
		ecs.With(character{new(m.Roster.Characters[0].Sheet.Clone()), &Condition{}}),
	)
}

func newWorld() *World {
	entities := ecs.NewWorld()
	return &World{
		plot:      Plot{}.clone(),
		fists:     newFists(),
		entities:  entities,
		objects:   ecs.NewQuery[objectTerms](entities),
		walkers:   ecs.NewFullQuery[walkerTerms](entities),
		wanderers: ecs.NewFullQuery[wandererTerms](entities),
		swingers:  ecs.NewFullQuery[swingerTerms](entities),
		positions: ecs.ComponentOf[Position](entities),
		walks:     ecs.ComponentOf[walk](entities),
		doors:     ecs.ComponentOf[door](entities),
		swings:    ecs.ComponentOf[swing](entities),
		gesturers: ecs.NewFullQuery[gesturerTerms](entities),
		gestures:  ecs.ComponentOf[gesture](entities),

		inventories: ecs.ComponentOf[Inventory](entities),
	}
}

// Stage returns the level that the player is on.
func (w *World) Stage() *Stage { return w.stage }

// Player returns the player's entity, which is zero in a world at rest.
func (w *World) Player() ecs.Entity { return w.player }

// Ticks returns how often the world has advanced.
func (w *World) Ticks() int { return w.ticks }

// Object returns an object's state. Its Proto is nil if there is no such object.
func (w *World) Object(e ecs.Entity) Object {
	row, ok := w.objects.Get(e)
	if !ok {
		return Object{}
	}
	door, _ := row.Door.Get()
	k := row.Walk.Get()
	return Object{e, row.Identity.Get(), row.Position.Get(), row.Pose.Get(), door.open, k != nil, k != nil && len(k.path) == 1, k != nil && k.underway}
}

// Find returns the object of the present map that has an id, in any letter case.
func (w *World) Find(id string) (ecs.Entity, bool) {
	if id = yamldoc.Fold(id); id == content.PlayerID {
		return w.player, w.player != 0
	}
	e, ok := w.stage.site.ids[id]
	return e, ok
}

// IDs returns the ids of the present map, in order.
func (w *World) IDs() []string { return slices.Sorted(maps.Keys(w.stage.site.ids)) }

// Advance carries out the commands given since the last tick, moves everything
// on, and returns what happened. The events are valid until the next call.
func (w *World) Advance() []Event {
	w.events = w.events[:0]
	w.resume()
	w.ringTimers()
	for _, command := range w.orders {
		w.obey(command)
	}
	w.orders = w.orders[:0]
	if w.journey.Away {
		w.trek()
		w.ticks++
		return w.events
	}
	w.live()
	w.stroll()
	w.showWeapon()
	w.tendParty()
	w.wage()
	stage, from := w.stage, w.positions.Get(w.player).Hex
	w.moveWalkers()
	w.trip(stage, from)
	w.playGestures()
	w.swingDoors()
	w.ticks++
	return w.takeNote()
}

// Do carries a command out at once, without a tick, and returns what happened.
// The events are valid until the next call of Do or Advance.
func (w *World) Do(command Command) []Event {
	w.events = w.events[:0]
	w.obey(command)
	return w.takeNote()
}

// roll returns a number below sides. Only PCG's raw output is fixed across Go releases.
func (w *World) roll(sides int) int { return int(w.dice.Uint64() % uint64(sides)) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
