package check

import (
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// checkGround finds what stands in a wall, and what nobody can walk to.
func (c *checker) checkGround(n *network, s *site) {
	blurred := c.blurred(s)
	// Code can work these from afar, or bring them near.
	remote := foldedNames(c.given("talk", "go", "walk", "open", "shut", "recruit"))
	for number, here := range s.storeys() {
		footing, arrivals := sim.NewFooting(s.Map.Grid, here.level), n.arrivals[here]
		obstacles, walls := obstaclesOf(here.level)
		if number == s.Map.Start.Level && s.Start.Set && s.Map.Grid.Contains(s.Map.Start.Hex) {
			c.checkArrival(here, s.start(), obstacles, blurred)
			if arrivals == nil && !n.blurred[here] {
				arrivals = []arrival{s.start()}
			}
		}
		seen := map[iso.Hex]bool{}
		for _, a := range arrivals {
			if c.checkArrival(here, a, obstacles, blurred); !seen[a.hex] {
				seen[a.hex] = true
				footing.Arrive(a.hex)
			}
		}
		walkable := arrivals != nil && !blurred && !n.blurred[here]
		told := map[yamldoc.Place]bool{}
		for _, o := range here.level.Objects {
			switch wall := walls[o.Hex]; {
			case told[o.Place]:
			case wall != nil && takesRoom(o.Proto) && !c.openingLost(s):
				told[o.Place] = true
				c.addf(o.Place, "%s at hex %v is inside %s", o.Proto.Title(), o.Hex, wall.Proto.Title())
			case walkable && !remote[yamldoc.Fold(o.ID)] && o.Proto.Temper.Team != content.PlayerID && footing.Misses(o):
				told[o.Place] = true
				c.addf(o.Place, "%s at hex %v cannot be reached on foot", o.Proto.Title(), o.Hex)
			}
		}
		if walkable {
			c.checkAreas(here.level, footing)
		}
	}
}

func (c *checker) checkAreas(level *content.Level, footing *sim.Footing) {
	for _, exit := range level.Exits {
		if !footing.Enters(exit.Area) {
			c.addf(exit.Place, "the exit cannot be reached on foot")
		}
	}
	for _, trigger := range level.Triggers {
		if !footing.Enters(trigger.Area) {
			c.addf(trigger.Place, "the trigger cannot be reached on foot")
		}
	}
}

// openingLost reports whether a mistake may have left wall where a map means none.
func (c *checker) openingLost(s *site) bool {
	return c.refused(s.File, func(r refusal) bool { return r.under("doors", "doorways", "breaches") && r.shutsWay() })
}

// obstaclesOf returns what is in the way on each hex, and the walls among that.
func obstaclesOf(level *content.Level) (all, walls map[iso.Hex]*content.Object) {
	all, walls = map[iso.Hex]*content.Object{}, map[iso.Hex]*content.Object{}
	for i, o := range level.Objects {
		// One arrives beside a ladder by naming the ladder's own hex.
		if !sim.Obstructs(o) || o.To != nil {
			continue
		}
		for h := range o.Proto.Covers(o.Hex, o.Facing) {
			if all[h] = &level.Objects[i]; o.Proto.Kind == content.Wall {
				walls[h] = all[h]
			}
		}
	}
	return all, walls
}

// takesRoom reports whether a thing cannot be meant to hang on a wall.
func takesRoom(p *content.Proto) bool {
	return !p.Hidden && p.Kind != content.Wall && p.Kind != content.Door && (p.Blocks || p.Dead || p.Kind == content.Person)
}

func (c *checker) checkArrival(here storey, a arrival, obstacles map[iso.Hex]*content.Object, blurred bool) {
	switch o, ground := obstacles[a.hex], here.level.Floor.At(a.hex); {
	case a.at.Line == 0:
	case here.Map.Grid.Border(a.hex):
		c.addf(a.at, "%s, hex %v, is on the map's outermost row or column, where nobody can stand", a.what, a.hex)
	case o != nil && (o.Proto.Kind == content.Wall && !c.openingLost(here.site) || !blurred):
		c.addf(a.at, "%s, hex %v, is inside %s of %s:%d", a.what, a.hex, o.Proto.Title(), o.Place.File, o.Place.Line)
	case ground.Surface != nil && ground.Blocks && !blurred:
		c.addf(a.at, "%s, hex %v, is on %s, where nobody can stand", a.what, a.hex, ground.Key)
	}
}
