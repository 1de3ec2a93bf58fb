package sim

import (
	"image"
	"math"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
)

// Leg is travel in a straight line. It is zero at a halt.
type Leg struct {
	From, Goal image.Point
	Steps      int
	// Effort is the time spent on the next step, in minutes times SquareSteps.
	Effort int
}

// Moving reports whether there is somewhere to go.
func (l Leg) Moving() bool { return l.From != l.Goal }

func (l Leg) length() int { return int(math.Sqrt(float64(squared(l.Goal.Sub(l.From))))) }

// after returns where a number of steps lead.
func (l Leg) after(steps int) image.Point {
	return l.From.Add(l.Goal.Sub(l.From).Mul(steps).Div(l.length()))
}

func squared(p image.Point) int { return p.X*p.X + p.Y*p.Y }

// passable reports whether one can go from a square to the next, and not between two corners that block.
func passable(o *content.Overland, from, to image.Point) bool {
	return from == to || to.In(image.Rectangle{Max: o.Size}) && !o.Terrain(to).Blocks &&
		(!o.Terrain(image.Pt(from.X, to.Y)).Blocks || !o.Terrain(image.Pt(to.X, from.Y)).Blocks)
}

func (l Leg) clear(o *content.Overland) bool {
	for step := range l.length() {
		if !passable(o, l.after(step).Div(SquareSteps), l.after(step+1).Div(SquareSteps)) {
			return false
		}
	}
	return true
}

// planRoute returns the ends of the legs that lead round whatever blocks to a goal, or as near to it as one can get.
func planRoute(o *content.Overland, from, goal image.Point) (route []image.Point) {
	if (Leg{From: from, Goal: goal}).clear(o) {
		return []image.Point{goal}
	}
	var marks []image.Point
	for _, square := range squaresToward(o, from.Div(SquareSteps), goal) {
		marks = append(marks, Middle(square))
	}
	if marks[len(marks)-1].Div(SquareSteps) == goal.Div(SquareSteps) {
		marks = append(marks, goal)
	}
	for i, mark := range marks {
		if i == len(marks)-1 || !(Leg{From: from, Goal: marks[i+1]}).clear(o) {
			route, from = append(route, mark), mark
		}
	}
	return route
}

// squaresToward returns the shortest run from a square to the reachable one that is nearest to a position.
func squaresToward(o *content.Overland, start, goal image.Point) []image.Point {
	const straight, diagonal = 10, 14
	// A slant from middle to middle brushes both corners.
	roomy := func(from, to image.Point) bool {
		return passable(o, from, to) && passable(o, from, image.Pt(from.X, to.Y)) && passable(o, from, image.Pt(to.X, from.Y))
	}
	cost, before, best := map[image.Point]int{start: 0}, map[image.Point]image.Point{}, start
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here == goal.Div(SquareSteps) || squared(Middle(here).Sub(goal)) < squared(Middle(best).Sub(goal)) {
			best = here
		}
		for i := range 9 {
			way := image.Pt(i%3-1, i/3-1)
			next, total := here.Add(way), cost[here]+straight+(diagonal-straight)*bit(squared(way) > 1)
			if known, seen := cost[next]; (!seen || total < known) && roomy(here, next) {
				cost[next], before[next], queue = total, here, append(queue, next)
			}
		}
	}
	squares := []image.Point{best}
	for ; best != start; best = before[best] {
		squares = append(squares, before[best])
	}
	slices.Reverse(squares)
	return squares
}
