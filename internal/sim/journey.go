package sim

import (
	"errors"
	"fmt"
	"image"
	"math"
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
	Away bool        `json:"away,omitzero"`
	At   image.Point `json:"at,omitzero"`
	Leg  Leg         `json:"leg,omitzero"`
	// Seen has a string for each row, with a mark for each square that was seen.
	Seen []string `json:"seen,omitempty"`
	// Found holds the keys of the places that were found or revealed.
	Found []string `json:"found,omitempty"`
	// Meeting is the key of an encounter that holds the player up, and Wary says that they may avoid it.
	Meeting string `json:"meeting,omitzero"`
	Wary    bool   `json:"wary,omitzero"`
	// Passing is the path of the last encounter's map, which is forgotten on the next arrival.
	Passing string `json:"passing,omitzero"`
}

// Leg is travel in a straight line. It is zero at a halt.
type Leg struct {
	From  image.Point `json:"from"`
	Goal  image.Point `json:"goal"`
	Steps int         `json:"steps"`
	// Effort is the time spent on the next step, in minutes times SquareSteps.
	Effort int `json:"effort"`
}

// Moving reports whether there is somewhere to go.
func (l Leg) Moving() bool { return l.From != l.Goal }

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
		host{w}.Message(fmt.Sprintf(news, place.Name))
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

// steer carries out a command on the world map, where no others apply.
func (w *World) steer(command Command) {
	switch j := &w.journey; {
	case command.Verb == Avoid && j.Wary:
		j.Meeting, j.Wary = "", false
	case command.Verb == Travel && j.Meeting == "":
		j.Leg = Leg{From: j.At, Goal: w.onOverland(command.Goal)}
	}
}

// trek is a tick on the world map. Time passes only on the move.
func (w *World) trek() {
	o, j, sheet := w.Overland(), &w.journey, w.Sheet(w.player)
	if !j.Leg.Moving() || j.Meeting != "" || sheet.Health() <= 0 {
		return
	}
	before := w.Time() / HealingTime
	w.passTime(travelMinutes * clockPerMinute)
	if w.Time()/HealingTime > before && sheet.Health() > 0 {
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
	line, from := j.Leg.Goal.Sub(j.Leg.From), j.Square()
	length := int(math.Sqrt(float64(line.X*line.X + line.Y*line.Y)))
	j.Leg.Steps = min(max(j.Leg.Steps, 0)+1, length)
	next := j.Leg.From.Add(line.Mul(j.Leg.Steps).Div(length))
	if terrain := w.Overland().Terrain(next.Div(SquareSteps)); terrain.Blocks && next.Div(SquareSteps) != from {
		j.Leg = Leg{}
		host{w}.Message("You cannot cross the " + terrain.Name + ".")
		return
	}
	if j.At = next; next == j.Leg.Goal {
		j.Leg = Leg{}
	}
	if j.Square() != from {
		w.survey()
		w.rollEncounter()
	}
}

func (w *World) restoreJourney(j Journey) {
	if w.journey = j; w.Overland() == nil {
		w.journey.Away = false
		return
	}
	w.journey.At, w.journey.Leg.From, w.journey.Leg.Goal = w.onOverland(j.At), w.onOverland(j.Leg.From), w.onOverland(j.Leg.Goal)
	if w.Meeting() == nil {
		w.journey.Meeting, w.journey.Wary = "", false
	}
}
