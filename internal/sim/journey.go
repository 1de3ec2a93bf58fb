package sim

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const (
	// SquareSteps is the side of a square of the world map in steps, the unit of positions on it.
	SquareSteps = 24
	// travelMinutes pass in a tick of travel.
	travelMinutes = 3
	// sight is how many squares far a traveller sees.
	sight    = 2
	seenMark = "#"
)

// Journey is the player's state on the world map.
type Journey struct {
	// Away says that the player is on the world map, and their last map stands still.
	Away bool
	At   image.Point
	Leg  Leg
	// Route holds the ends of the legs that follow.
	Route []image.Point
	// Seen has a string for each row, with a mark for each square that was seen.
	Seen []string
	// Found holds the keys of the places that were found or revealed.
	Found []string
	// Meeting is the key of an encounter that holds the player up, and Wary says that they may avoid it.
	Meeting string
	Wary    bool
	// Passing is the path of the last encounter's map, which is forgotten on the next arrival.
	Passing string
}

// Square returns the square that the player is on.
func (j Journey) Square() image.Point { return j.At.Div(SquareSteps) }

// Sees reports whether a square has been explored.
func (j Journey) Sees(square image.Point) bool {
	return square.Y >= 0 && square.Y < len(j.Seen) && square.X >= 0 && square.X < len(j.Seen[square.Y]) && j.Seen[square.Y][square.X] == seenMark[0]
}

// Knows reports whether a place is on the player's map.
func (j Journey) Knows(place *content.Place) bool {
	return place.Known || slices.Contains(j.Found, place.Key)
}

// Middle returns the position at the middle of a square.
func Middle(square image.Point) image.Point {
	return square.Mul(SquareSteps).Add(image.Pt(SquareSteps/2, SquareSteps/2))
}

// Journey returns the state of travel. Its lists are never changed in place.
func (w *World) Journey() Journey { return w.journey }

// Overland returns the world map, or nil.
func (w *World) Overland() *content.Overland { return w.campaign().Overland }

// PlaceHere returns the place on the traveller's square, or nil.
func (w *World) PlaceHere() *content.Place {
	return w.findPlace(func(p content.Place) bool { return w.journey.Away && p.Square == w.journey.Square() })
}

func (w *World) findPlace(wanted func(content.Place) bool) *content.Place {
	if o := w.Overland(); o != nil {
		if i := slices.IndexFunc(o.Places, wanted); i >= 0 {
			return &o.Places[i]
		}
	}
	return nil
}

func (h host) Reveal(name string) error {
	if h.Overland() == nil {
		return errors.New("the game has no world map")
	}
	place := h.findPlace(func(p content.Place) bool { return p.Key == yamldoc.Fold(name) })
	if place == nil {
		return fmt.Errorf("the world has no place called %s", yamldoc.Quote(name))
	}
	h.discover(place, "You mark %s on your map.")
	return nil
}

func (w *World) discover(place *content.Place, news string) {
	if !w.journey.Knows(place) {
		w.journey.Found = append(slices.Clip(w.journey.Found), place.Key)
		w.narrate(fmt.Sprintf(news, place.Name))
	}
}

// depart takes the player to the world map: to the place that they leave, or else where they last were on it.
func (w *World) depart() {
	j := &w.journey
	// Entering where one stands ends whatever was in hand.
	if w.Enter(w.stage.Map, content.Destination{Hex: new(w.positions.Get(w.player).Hex)}) != nil {
		w.tell(NoWay, w.player)
		return
	}
	w.plot.Arriving, j.Away = false, true
	if place := w.findPlace(func(p content.Place) bool { return p.To.Map == w.stage.Map.Path }); place != nil {
		j.At = Middle(place.Square)
	} else if j.Seen == nil {
		j.At = Middle(w.Overland().Places[0].Square)
	}
	w.survey()
}

// survey explores the squares in sight, and finds the places on those next to the player.
func (w *World) survey() {
	o, j := w.Overland(), &w.journey
	here := j.Square()
	seen := make([]string, o.Size.Y)
	for y := range seen {
		var row strings.Builder
		for x := range o.Size.X {
			if d := image.Pt(x, y).Sub(here); j.Sees(image.Pt(x, y)) || d.X*d.X+d.Y*d.Y <= sight*sight+1 {
				row.WriteString(seenMark)
			} else {
				row.WriteByte('.')
			}
		}
		seen[y] = row.String()
	}
	j.Seen = seen
	for i := range o.Places {
		if o.Places[i].Square.Sub(here).In(image.Rect(-1, -1, 2, 2)) {
			w.discover(&o.Places[i], "You find %s.")
		}
	}
}

func (w *World) onOverland(at image.Point) image.Point {
	size := w.Overland().Size.Mul(SquareSteps)
	return image.Pt(min(max(at.X, 0), size.X-1), min(max(at.Y, 0), size.Y-1))
}

// steer carries out a command on the world map, where nothing is in reach but what the player carries.
func (w *World) steer(c Command) {
	j := &w.journey
	if w.Sheet(w.player).Health() <= 0 {
		return
	}
	switch own := c.Item.Owner == w.player; {
	case c.Verb == Avoid && j.Wary:
		j.Meeting, j.Wary = "", false
	case j.Meeting != "":
	case c.Verb == Travel:
		w.setOut(w.onOverland(c.Goal))
	case c.Verb == Rest:
		w.rest(c.Count)
	case c.Verb == RaiseSkill, c.Verb == TakePerk:
		w.Improve(w.Sheet(w.player), c)
	case c.Verb == Drop:
		w.decline("You would never find it again out here.")
	case c.Verb == SwapHands, own && (c.Verb == Consume || c.Verb == Unload), own && c.To.Owner == w.player && (c.Verb == Move || c.Verb == Load):
		w.handleItems(c)
	}
}

func (w *World) setOut(goal image.Point) {
	o, j := w.Overland(), &w.journey
	j.Route = planRoute(o, j.At, goal)
	if terrain := o.Terrain(goal.Div(SquareSteps)); terrain.Blocks {
		w.narrate("You cannot cross the " + terrain.Name + ".")
	} else if j.Route[len(j.Route)-1] != goal {
		w.narrate("There is no way there.")
	}
	j.turn()
}

// turn starts the route's next leg, or halts.
func (j *Journey) turn() {
	for len(j.Route) > 0 && j.Route[0] == j.At {
		j.Route = j.Route[1:]
	}
	if len(j.Route) == 0 {
		j.halt()
		return
	}
	j.Leg, j.Route = Leg{From: j.At, Goal: j.Route[0], Effort: j.Leg.Effort}, j.Route[1:]
}

func (j *Journey) halt() { j.Leg, j.Route = Leg{}, nil }

// trek is a tick on the world map. Time passes only on the move.
func (w *World) trek() {
	o, j, sheet := w.Overland(), &w.journey, w.Sheet(w.player)
	if !j.Leg.Moving() || j.Meeting != "" || sheet.Health() <= 0 {
		return
	}
	before := w.Time() / HealingTime
	for end := w.clock + travelMinutes*clockPerMinute; w.clock < end; {
		if w.passUntilNews(end - w.clock); sheet.Health() <= 0 || w.ended {
			return
		}
	}
	if w.Time()/HealingTime > before {
		sheet.Heal(sheet.Rested(rules.Time(HealingTime/time.Minute) * rules.Minute))
	}
	j.Leg.Effort += travelMinutes * SquareSteps
	for j.Leg.Moving() && j.Meeting == "" && j.Leg.Effort >= o.Terrain(j.Square()).Minutes {
		j.Leg.Effort -= o.Terrain(j.Square()).Minutes
		w.stride()
	}
}

func (w *World) stride() {
	j := &w.journey
	j.Leg.Steps = min(max(j.Leg.Steps, 0)+1, j.Leg.length())
	from, next := j.Square(), j.Leg.after(j.Leg.Steps)
	// The land may have changed since a saved route was planned.
	if !passable(w.Overland(), from, next.Div(SquareSteps)) {
		j.halt()
		return
	}
	if j.At = next; next == j.Leg.Goal {
		j.turn()
	}
	if j.Square() != from {
		w.survey()
		w.rollEncounter()
	}
}
