package check

import (
	"path"
	"slices"
	"strconv"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// storey is a level of a map, or all of a map that could not be read. The zero storey is the world map.
type storey struct {
	*site
	level *content.Level
}

// arrival is a hex on which the player is put.
type arrival struct {
	hex iso.Hex
	// at is where the file says so. It is zero if that is only a guess at what a mistake meant.
	at   yamldoc.Place
	what string
}

// network is where all the ways of a game lead.
type network struct {
	storeys  []storey
	links    map[storey][]storey
	arrivals map[storey][]arrival
	// blurred holds the storeys on which someone arrives who knows where.
	blurred map[storey]bool
}

func (s *site) storeys() (all []storey) {
	if s.Map == nil {
		return []storey{{site: s}}
	}
	for _, level := range s.Map.Levels {
		all = append(all, storey{s, level})
	}
	return all
}

func (c *checker) checkWays() {
	n := &network{links: map[storey][]storey{}, arrivals: map[storey][]arrival{}, blurred: map[storey]bool{}}
	for _, s := range c.sites {
		n.storeys = append(n.storeys, s.storeys()...)
	}
	for _, way := range c.overland {
		c.follow(n, storey{}, way)
	}
	var entrances []storey
	for _, s := range c.sites {
		for _, way := range s.Ways {
			// A prefab that is never placed leads nowhere.
			if from := (storey{s, way.From}); slices.Contains(s.storeys(), from) {
				c.follow(n, from, way)
			}
		}
		if s == c.first || s == c.chosen {
			entrances = append(entrances, n.enter(s, content.Way{}, true)...)
		}
		if s.Map == nil || s.foreign {
			c.presumeLinks(n, s)
		}
	}
	if c.first != nil && (c.game != nil || !c.inGame) {
		c.checkOrphans(n, entrances)
	}
	for _, s := range c.sites {
		if s.Map != nil && !s.foreign {
			c.checkGround(n, s)
		}
	}
}

// presumeLinks joins a map whose ways are not all known to wherever it may lead.
func (c *checker) presumeLinks(n *network, s *site) {
	reach := s.storeys()
	if s.Map == nil {
		reach = append(reach, storey{})
		for _, other := range c.sites {
			if spelt(c.sources[s.File].read(), `(?i)`, path.Base(other.path), "") {
				reach = append(reach, other.storeys()...)
				n.blur(other.storeys())
			}
		}
	}
	for _, from := range s.storeys() {
		n.links[from] = append(n.links[from], reach...)
	}
}

func (n *network) blur(storeys []storey) {
	for _, s := range storeys {
		n.blurred[s] = true
	}
}

func (c *checker) follow(n *network, from storey, way content.Way) {
	target, sure := from.site, true
	switch {
	case way.Overland:
		n.links[from] = append(n.links[from], storey{})
		return
	case way.Target != "":
		target = c.site(way.Target)
	case !way.Map.Absent():
		// A misspelt map is one mistake, and the one that was meant is no orphan.
		var names []string
		for _, s := range c.sites {
			names = append(names, stem(s.path))
		}
		meant, found := yamldoc.Meant(stem(way.Map.Value), append(names, "world"))
		if !found {
			return
		}
		if meant == "world" {
			n.links[from] = append(n.links[from], storey{})
			return
		}
		target, sure = c.sites[slices.Index(names, meant)], false
	case from.site == nil:
		return
	case way.Level.Absent():
		way.Level = yamldoc.Field[string]{Value: strconv.Itoa(slices.Index(from.Map.Levels, from.level)), Set: true}
	}
	n.links[from] = append(n.links[from], n.enter(target, way, sure)...)
}

func stem(name string) string {
	base := path.Base(name)
	return base[:len(base)-len(path.Ext(base))]
}

// enter notes where a way arrives on a map, and returns the storeys that it may lead to.
func (n *network) enter(s *site, way content.Way, sure bool) []storey {
	storeys := s.storeys()
	if s.Map == nil {
		return storeys
	}
	switch number, err := s.Map.Level(way.Level.Value); {
	case way.Level.Absent() && !s.Start.Failed():
		storeys = storeys[s.Map.Start.Level:][:1]
	case way.Level.Set && err == nil:
		storeys = storeys[number:][:1]
	default:
		sure = false
	}
	a := arrival{way.Hex(), way.At.Place, "the arrival"}
	if way.At.Absent() {
		a = s.start()
	}
	if way.At.Failed() || way.At.Absent() && s.Start.Failed() || !s.Map.Grid.Contains(a.hex) {
		n.blur(storeys)
		return storeys
	}
	if !sure {
		a.at = yamldoc.Place{}
	}
	for _, storey := range storeys {
		n.arrivals[storey] = append(n.arrivals[storey], a)
	}
	return storeys
}

func (s *site) start() arrival {
	if s.Start.Set {
		return arrival{s.Map.Start.Hex, s.Start.Place, "the start"}
	}
	return arrival{s.Map.Start.Hex, yamldoc.Place{File: s.File, Line: 1, Column: 1}, "the map has no `start`, and its middle"}
}

func (c *checker) checkOrphans(n *network, entrances []storey) {
	lost := slices.ContainsFunc(c.doubts.refusals, func(r refusal) bool {
		return !r.mended() && (r.directlyUnder("to", "exits", "prefab", "world", "places", "encounters") || r.under("places", "encounters") && len(r.keys) == 3)
	})
	if _, sure := knowing(c.drafts); lost || !sure {
		return
	}
	next := func(s storey) []storey { return n.links[s] }
	reached := closure(next, entrances...)
	var nodes []storey
	if c.game != nil && c.game.Campaign.Overland != nil {
		nodes = append(nodes, storey{})
	}
	// A map's start comes before its other levels, so that a map which is lost whole is named once.
	for _, s := range c.sites {
		if s.Map != nil {
			nodes = append(nodes, s.storeys()[s.Map.Start.Level])
		}
	}
	for _, orphan := range heads(append(nodes, n.storeys...), next, reached) {
		switch {
		case orphan.site == nil && len(c.overland) == 0:
		case orphan.site == nil:
			c.addf(c.overland[0].Map.Place, "nothing leads to the world map, and so to this; give an exit `to: {map: world}`")
		case orphan.Map == nil:
		case orphan.level == orphan.Map.Levels[orphan.Map.Start.Level] && !slices.ContainsFunc(orphan.storeys(), func(s storey) bool { return reached[s] }):
			c.addf(yamldoc.Place{File: orphan.File, Line: 1, Column: 1}, "nothing leads to this map; name it in a `to`, or among the world's places or encounters")
		default:
			c.addf(orphan.level.Place, "nothing leads to level %s; name it in a `to`", orphan.name())
		}
	}
}

func (s storey) name() string {
	if s.level.Name != "" {
		return yamldoc.Quote(s.level.Name)
	}
	return strconv.Itoa(slices.Index(s.Map.Levels, s.level))
}
