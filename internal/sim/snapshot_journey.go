package sim

import "image"

// JourneyRecord is a [Journey], with its positions as pairs.
type JourneyRecord struct {
	Away    bool      `json:"away,omitzero"`
	At      [2]int    `json:"at,omitzero"`
	Leg     LegRecord `json:"leg,omitzero"`
	Route   [][2]int  `json:"route,omitempty"`
	Seen    []string  `json:"seen,omitempty"`
	Found   []string  `json:"found,omitempty"`
	Meeting string    `json:"meeting,omitzero"`
	Wary    bool      `json:"wary,omitzero"`
	Passing string    `json:"passing,omitzero"`
}

// LegRecord is a [Leg].
type LegRecord struct {
	From   [2]int `json:"from"`
	Goal   [2]int `json:"goal"`
	Steps  int    `json:"steps"`
	Effort int    `json:"effort"`
}

func (w *World) recordJourney() JourneyRecord {
	pair := func(p image.Point) [2]int { return [2]int{p.X, p.Y} }
	j := &w.journey
	r := JourneyRecord{
		Away: j.Away, At: pair(j.At), Leg: LegRecord{pair(j.Leg.From), pair(j.Leg.Goal), j.Leg.Steps, j.Leg.Effort},
		Seen: j.Seen, Found: j.Found, Meeting: j.Meeting, Wary: j.Wary, Passing: j.Passing,
	}
	for _, turn := range j.Route {
		r.Route = append(r.Route, pair(turn))
	}
	return r
}

func (w *World) restoreJourney(r JourneyRecord) {
	if w.Overland() == nil {
		return
	}
	point := func(p [2]int) image.Point { return w.onOverland(image.Pt(p[0], p[1])) }
	j := &w.journey
	*j = Journey{
		Away: r.Away, At: point(r.At), Leg: Leg{point(r.Leg.From), point(r.Leg.Goal), r.Leg.Steps, r.Leg.Effort},
		Seen: r.Seen, Found: r.Found, Meeting: r.Meeting, Wary: r.Wary, Passing: r.Passing,
	}
	for _, turn := range r.Route {
		j.Route = append(j.Route, point(turn))
	}
	if w.Meeting() == nil {
		j.Meeting, j.Wary = "", false
	}
}
