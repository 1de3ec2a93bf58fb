package sim

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// maxReplans bounds how often one walk looks for another way, so that every walk ends.
const maxReplans = 32

// Art whose offsets lead nowhere glides: a hex in glideSteps frames.
const (
	glideSteps     = 4
	glideFrameTime = 80 * time.Millisecond
)

// Art that is off course would carry a walker ever further from its hex, so it
// may stray only this many pixels.
const maxStrayX, maxStrayY = 32, 16

// walker is a person on the way.
type walker struct {
	entity ecs.Entity
	proto  *content.Proto
	*Position
	*Pose
	*walk
}

type finishedWalk struct {
	errand
	arrived bool
}

type progress uint8

const (
	stepping progress = iota
	waiting
	arrived
	failed
)

func (w *World) moveWalker(e ecs.Entity) {
	if !w.walks.Has(e) {
		return
	}
	k := walker{e, w.Object(e).Proto, w.positions.Get(e), ecs.Get[Pose](w.entities, e), w.walks.Get(e)}
	before, facing := *k.Pose, k.Facing
	state := w.move(k)
	if state != stepping {
		*k.Pose, k.clock = Pose{Art: k.proto.Art}, 0
	}
	if *k.Pose != before || k.Facing != facing || state >= arrived {
		w.tell(Changed, e)
	}
	if state >= arrived {
		if e == w.player {
			w.finished = append(w.finished, finishedWalk{k.errand, state == arrived})
		}
		w.walks.Detach(e)
	}
}

type walkerTerms struct {
	Identity ecs.Ptr[Identity]
	Position ecs.Val[Position]
	Walk     ecs.Ptr[walk]
}

// mover is someone who acts in this tick.
type mover struct {
	key    string
	entity ecs.Entity
}

// inOrder sorts the movers by name, since a save does not keep the order of rows.
func (w *World) inOrder() []mover {
	slices.SortFunc(w.movers, func(a, b mover) int { return strings.Compare(a.key, b.key) })
	return w.movers
}

func (w *World) moveWalkers() {
	w.finished, w.movers = w.finished[:0], w.movers[:0]
	w.moveWalker(w.player)
	for e, row := range w.walkers.All() {
		if e != w.player && row.Position.Get().Stage == w.stage {
			w.movers = append(w.movers, mover{row.Identity.Get().Key, e})
		}
	}
	for _, next := range w.inOrder() {
		w.moveWalker(next.entity)
	}
	for _, walk := range w.finished {
		if walk.arrived {
			w.finishErrand(walk.errand)
		} else {
			w.tell(NoWay, w.player)
		}
	}
}

// move spends one tick on a walk. Each frame adds its offset, and the walker
// changes hex on reaching the step's length on either axis, keeping the rest.
func (w *World) move(k walker) progress {
	if state := w.beginStep(k); state != stepping {
		return state
	}
	art := cmp.Or(k.proto.Walk, k.proto.Run, k.proto.Art)
	if k.run {
		art = cmp.Or(k.proto.Run, art)
	}
	for k.clock -= Tick; k.clock <= 0; {
		frames := art.Frames(int(k.Facing))
		if k.Frame = (k.Frame + 1) % len(frames); k.Art != art {
			k.Art, k.Frame = art, 0
		}
		stride, lasts := frames[k.Frame].Step, art.FrameTime
		if !carries(frames, k.Facing) {
			stride, lasts = k.Facing.Pixels().Div(glideSteps), glideFrameTime/time.Duration(1+bit(k.run))
		}
		k.Offset, k.clock = k.Offset.Add(stride), k.clock+lasts
		for passes(k.Offset, k.Facing.Pixels()) {
			k.Stage.occupy(k.proto, k.Hex, false)
			k.Stage.occupy(k.proto, k.path[0], true)
			// A runner's stride is two hexes.
			if !k.run || len(k.path)%2 == 1 {
				w.tell(Stepped, k.entity)
			}
			caught := k.entity == w.player && k.Stage.catches(k.Hex, k.path[0])
			k.Hex, k.path, k.claimed, k.Offset = k.path[0], k.path[1:], false, k.Offset.Sub(k.Facing.Pixels())
			if k.underway = true; caught {
				k.path, k.target, k.item = nil, 0, content.ItemRef{}
			}
			if state := w.beginStep(k); state != stepping {
				return state
			}
		}
		k.Offset = image.Pt(min(max(k.Offset.X, -maxStrayX), maxStrayX), min(max(k.Offset.Y, -maxStrayY), maxStrayY))
	}
	return stepping
}

// beginStep claims the next hex, opening a door or finding another way if it must.
func (w *World) beginStep(k walker) progress {
	for !k.claimed {
		if len(k.path) == 0 {
			return arrived
		}
		next := k.path[0]
		switch {
		case k.Stage.fits(k.proto, k.Hex, next):
			if !w.payStep(k.entity) {
				return k.giveUp()
			}
			k.Facing, k.claimed = k.Hex.DirectionTo(next), true
			k.Stage.occupy(k.proto, next, true)
		case w.yields(w.companionOn(next), k):
			if state := w.pushPast(k); state != stepping {
				return state
			}
		case w.opensFor(k.entity, next):
			k.Facing = k.Hex.DirectionTo(next)
			if door := w.Object(k.Stage.doors[next]); !door.Open {
				if k.entity == w.player && w.baulksAt(&door) || w.fight != nil && k.entity != w.Actor() || !w.spend(rules.UseSceneryCost) {
					return k.giveUp()
				}
				if k.entity == w.player {
					w.operate(&door)
				} else {
					w.toggleDoor(door.Entity)
				}
			}
			return waiting
		default:
			if k.replans++; k.replans > maxReplans || k.entity != w.player || !w.plan(k.entity, k.Hex, k.walk) {
				return failed
			}
		}
	}
	return stepping
}

// giveUp ends a walk where it is, and forgets what it was for.
func (k walker) giveUp() progress {
	k.errand = errand{goal: k.goal}
	return arrived
}

// passes reports whether an offset has reached a step on an axis that the step uses.
func passes(offset, step image.Point) bool {
	return offset.X*step.X >= step.X*step.X || step.Y != 0 && offset.Y*step.Y >= step.Y*step.Y
}

// carries reports whether a cycle of frames gets on in a direction.
func carries(frames []assets.Frame, facing iso.Direction) bool {
	cycle, step := frames[0].Step.Add(frames[len(frames)-1].Drift), facing.Pixels()
	return cycle.X*step.X >= len(frames)*4
}
