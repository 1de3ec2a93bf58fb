package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"image"
	"maps"
	"reflect"
	"strconv"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Snapshot is all that the future of a world depends on. Saves hold it as JSON,
// so a key's name and meaning never change, and a new key's absence must mean
// what it would have in an older save. Things are named, not numbered.
type Snapshot struct {
	Ticks int    `json:"ticks"`
	Dice  []byte `json:"dice"`
	// Maps holds those visited, in order; the game began on the first.
	Maps []MapRecord `json:"maps"`
	// Map and Level say where the player is.
	Map    string       `json:"map"`
	Level  string       `json:"level"`
	Player ObjectRecord `json:"player"`
	Plot   Plot         `json:"plot"`
	// Clock is the time in the game, in ticks.
	Clock int          `json:"clock,omitzero"`
	Doses []DoseRecord `json:"doses,omitempty"`

	Status Status        `json:"status,omitzero"`
	Fight  *FightRecord  `json:"fight,omitzero"`
	Rovers []RoverRecord `json:"rovers,omitempty"`
	// Figure names the player's prototype.
	Figure string `json:"figure,omitzero"`
	// Timers holds the clock at which each is due.
	Timers  map[string]int `json:"timers,omitempty"`
	Journey JourneyRecord  `json:"journey,omitzero"`
	Ended   bool           `json:"ended,omitzero"`
	Talk    *TalkRecord    `json:"talk,omitzero"`
}

// MapRecord is how a map differs from its file, by the names of its levels.
type MapRecord struct {
	Path   string                 `json:"path"`
	Levels map[string]LevelRecord `json:"levels,omitempty"`
}

// LevelRecord holds the objects of a level that have changed, by [Identity.Key].
type LevelRecord struct {
	Objects  map[string]ObjectRecord `json:"objects,omitempty"`
	Explored bool                    `json:"explored,omitzero"`
	// Gone holds the keys of objects that were taken away.
	Gone []string `json:"gone,omitempty"`
}

// ObjectRecord is the state of one object.
type ObjectRecord struct {
	At     [2]int        `json:"at"`
	Facing iso.Direction `json:"facing,omitzero"`
	// Action names the art that shows, unless that is the object's usual one.
	Action  string         `json:"action,omitzero"`
	Frame   int            `json:"frame,omitzero"`
	Offset  [2]int         `json:"offset,omitzero"`
	Open    bool           `json:"open,omitzero"`
	Locked  bool           `json:"locked,omitzero"`
	Swing   *time.Duration `json:"swing,omitzero"`
	Rest    int            `json:"rest,omitzero"`
	Walk    *WalkRecord    `json:"walk,omitzero"`
	Gesture *GestureRecord `json:"gesture,omitzero"`
	Sheet   *rules.Sheet   `json:"sheet,omitzero"`
	Items   ItemsRecord    `json:"items,omitzero"`

	// Present is for an object that has an `if`.
	Present bool `json:"present,omitzero"`

	Condition Condition `json:"condition,omitzero"`

	Tampering Tampering `json:"tampering,omitzero"`
}

// WalkRecord is a walk in progress.
type WalkRecord struct {
	Underway bool            `json:"underway,omitzero"`
	Goal     [2]int          `json:"goal"`
	Within   int             `json:"within,omitzero"`
	Run      bool            `json:"run,omitzero"`
	Target   string          `json:"target,omitzero"`
	Path     [][2]int        `json:"path,omitempty"`
	Claimed  bool            `json:"claimed,omitzero"`
	Clock    time.Duration   `json:"clock,omitzero"`
	Replans  int             `json:"replans,omitzero"`
	Using    content.ItemRef `json:"using,omitzero"`
}

// GestureRecord is an action in progress.
type GestureRecord struct {
	Clock    time.Duration   `json:"clock,omitzero"`
	Target   string          `json:"target,omitzero"`
	Using    content.ItemRef `json:"using,omitzero"`
	Backward bool            `json:"backward,omitzero"`
}

func pairOf(h iso.Hex) [2]int { return [2]int{h.Col, h.Row} }
func hexOf(p [2]int) iso.Hex  { return iso.Hex{Col: p[0], Row: p[1]} }

// name returns what a snapshot calls the level.
func (s *Stage) name() string { return cmp.Or(yamldoc.Fold(s.Level.Name), strconv.Itoa(s.Number)) }

// newKey returns what a snapshot calls an object: its id, or else its prototype
// and the hex that it began on. What can neither change nor be used needs none.
func (s *Stage) newKey(o content.Object) string {
	kind := o.Proto.Kind
	switch {
	case o.ID != "":
		return yamldoc.Fold(o.ID)
	case kind != content.Person && kind != content.Item && !kind.Opens() && o.To == nil && o.Contents == nil && !o.Proto.Dead &&
		o.Proto.Dialogue == nil && !o.Proto.Hooks.Interactive() && o.If == nil && !o.Locked:
		return ""
	}
	key := fmt.Sprintf("%s at %d,%d", o.Proto.Key, o.Hex.Col, o.Hex.Row)
	if s.keyCounts[key]++; s.keyCounts[key] > 1 {
		return fmt.Sprintf("%s #%d", key, s.keyCounts[key])
	}
	return key
}

// remember notes how a level begins, so that a snapshot can leave out what still is so.
func (w *World) remember(stage *Stage) {
	for _, e := range stage.Objects {
		if key := w.Object(e).Key; key != "" {
			stage.keyed[key] = e
			// A wanderer's first rest is rolled, and would not be the same again.
			if !ecs.Has[wander](w.entities, e) {
				stage.pristine[key] = w.record(e)
			}
		}
	}
}

// Snapshot returns the state of the world, without commands that are yet to be carried out.
func (w *World) Snapshot() Snapshot {
	// Writing out a PCG cannot fail.
	dice, _ := w.dice.MarshalBinary()
	s := Snapshot{Ticks: w.ticks, Dice: dice, Map: w.stage.Map.Path, Level: w.stage.name(), Player: w.record(w.player), Plot: w.plot.clone()}
	s.Clock, s.Doses, s.Status = w.clock, w.recordDoses(), w.status
	s.Timers, s.Journey, s.Ended, s.Talk = maps.Clone(w.timers), w.recordJourney(), w.ended, w.recordTalk()
	s.Figure, s.Fight = w.Object(w.player).Proto.Key, w.recordFight()
	s.Rovers = w.recordRovers()
	for _, place := range w.sites {
		levels := map[string]LevelRecord{}
		for _, stage := range place.stages {
			if record := w.recordLevel(stage); !reflect.ValueOf(record).IsZero() {
				levels[stage.name()] = record
			}
		}
		s.Maps = append(s.Maps, MapRecord{place.Path, levels})
	}
	return s
}

func (w *World) recordLevel(stage *Stage) (level LevelRecord) {
	level.Explored, level.Gone = stage.explored, stage.gone()
	for key, e := range stage.keyed {
		if w.rover(e) != nil {
			continue
		}
		record := w.record(e)
		if first, known := stage.pristine[key]; known && reflect.DeepEqual(record, first) {
			continue
		}
		if level.Objects == nil {
			level.Objects = map[string]ObjectRecord{}
		}
		level.Objects[key] = record
	}
	return level
}

func (w *World) record(e ecs.Entity) ObjectRecord {
	o := w.Object(e)
	r := ObjectRecord{At: pairOf(o.Hex), Facing: o.Facing, Frame: o.Frame, Offset: [2]int{o.Offset.X, o.Offset.Y}, Open: o.Open, Locked: o.Locked}
	r.Sheet, r.Items, r.Tampering = w.recordSheet(&o), w.recordItems(&o), w.tampering(e)
	r.Condition, r.Present = w.Condition(e), ecs.Has[presence](w.entities, e) && !w.Absent(e)
	if s := w.swings.Get(e); s != nil {
		r.Swing = new(s.clock)
	}
	if habit := ecs.Get[wander](w.entities, e); habit != nil {
		r.Rest = habit.rest
	}
	if k := w.walks.Get(e); k != nil {
		r.Walk = &WalkRecord{
			Goal: pairOf(k.goal), Within: k.within, Run: k.run, Target: w.Object(k.target).Key,
			Claimed: k.claimed, Underway: k.underway, Clock: k.clock, Replans: k.replans, Using: k.item,
		}
		for _, h := range k.path {
			r.Walk.Path = append(r.Walk.Path, pairOf(h))
		}
	}
	g := w.gestures.Get(e)
	switch {
	case g != nil:
		r.Action, r.Gesture = g.action, &GestureRecord{Clock: g.clock, Target: w.Object(g.target).Key, Using: g.item, Backward: g.backward}
	case o.Art == o.Proto.Art:
	case o.Art == o.Proto.Walk:
		r.Action = "walk"
	case o.Art == o.Proto.Run:
		r.Action = "run"
	}
	return r
}

// pose returns what a record shows, as far as the prototype's art still allows.
func (r ObjectRecord) pose(proto *content.Proto) Pose {
	art := proto.Pose(r.Action)
	switch r.Action {
	case "walk":
		art = proto.Walk
	case "run":
		art = proto.Run
	}
	art = cmp.Or(art, proto.Art)
	last := len(art.Frames(int(r.Facing))) - 1
	if r.Open && r.Swing == nil {
		r.Frame = last
	}
	offset := image.Pt(min(max(r.Offset[0], -maxStrayX), maxStrayX), min(max(r.Offset[1], -maxStrayY), maxStrayY))
	return Pose{Art: art, Frame: min(max(r.Frame, 0), last), Offset: offset}
}

// Hash sums up a [World.Snapshot].
func (w *World) Hash() uint64 {
	sum := fnv.New64a()
	// A snapshot holds nothing that JSON cannot, and a hash takes every write.
	_ = json.NewEncoder(sum).Encode(w.Snapshot())
	return sum.Sum64()
}
