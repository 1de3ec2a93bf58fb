package check

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// checkNames looks up the names that code spells out.
func (c *checker) checkNames() {
	haunts, companions := c.haunts()
	for _, m := range c.mentions(func(story.Mention) bool { return true }) {
		h := haunts[m.Place]
		var complain func(sites []*site) string
		switch m.Sort {
		case story.ID, story.AnyID:
			complain = func(sites []*site) string { return c.lookUpID(m, sites, companions) }
		case story.Item:
			complain = func(sites []*site) string { return c.lookUpItem(m, sites) }
		case story.Sound:
			complain = func(sites []*site) string { return c.lookUpSound(m, sites) }
		default:
			complain = func([]*site) string { return c.lookUpGlobal(m) }
		}
		if h.roams || m.Sort == story.AnyID {
			h = haunt{}
		}
		// Guarded code that several maps share may be meant for one of them.
		complaint := complain(h.sites)
		for _, s := range h.sure {
			if complaint == "" {
				complaint = complain([]*site{s})
			}
		}
		if complaint != "" {
			c.addf(m.Place, "%s", complaint)
		}
	}
}

// lookUpID returns what is wrong with an id on all of some maps or, with none, on every map.
func (c *checker) lookUpID(m story.Mention, sites []*site, companions map[string]*content.Object) string {
	id, where := yamldoc.Fold(m.Name), "the game"
	if len(sites) == 1 {
		where = sites[0].path
	} else if len(sites) > 1 {
		where = "the maps that this code runs on"
	}
	doubtful := c.doubts.unread
	if sites == nil {
		sites, doubtful = c.sites, c.doubts.text
	}
	if id == content.PlayerID {
		if slices.Contains([]string{"say", "dead"}, m.Function) {
			return ""
		}
		return fmt.Sprintf("%s cannot be given the player", m.Function)
	}
	var found []*content.Object
	known := slices.Collect(maps.Keys(companions))
	if companion := companions[id]; companion != nil {
		found = append(found, companion)
	}
	for _, s := range sites {
		if o, given := s.objects[id]; given {
			found = append(found, o)
		} else if s.Problems.Err() != nil && spelt(c.sources[s.File].read(), `(?i)\bid: *["']?`, id, `["']?\s*[,}\n]`) {
			return ""
		}
		known = slices.AppendSeq(known, maps.Keys(s.objects))
	}
	if found == nil {
		// An id inside a prefab is spelt in two places.
		if spelt(doubtful, `(?i)\bid: *["']?`, firstPart(id), `["']?\s*[,}\n]`) && len(sites) == len(c.sites) || c.lostPrefab(id, sites) {
			return ""
		}
		slices.Sort(known)
		return fmt.Sprintf("no object of %s has the id %s%s", where, yamldoc.Quote(m.Name), c.idHint(m.Name, slices.Compact(known)))
	}
	var complaint string
	for _, o := range found {
		if complaint = c.unfit(m, o); complaint == "" {
			break
		}
	}
	return complaint
}

func firstPart(id string) string {
	if dot := slices.Index([]byte(id), '.'); dot > 0 {
		return id[:dot]
	}
	return id
}

// lostPrefab reports whether an id may lie in a room or a prefab that a mistake kept off one of the maps.
func (c *checker) lostPrefab(id string, sites []*site) bool {
	return slices.ContainsFunc(sites, func(s *site) bool {
		return !s.Knows() && firstPart(id) != id || c.refused(s.File, func(r refusal) bool { return r.under("place") })
	})
}

func (c *checker) idHint(name string, known []string) string {
	for _, s := range c.sites {
		if _, there := s.objects[yamldoc.Fold(name)]; there {
			return fmt.Sprintf("; that one is on %s, and code reaches only the map in play", s.path)
		}
	}
	return yamldoc.Hint(name, known)
}

// unfit returns why a function cannot be given an object, if it cannot.
func (c *checker) unfit(m story.Mention, o *content.Object) string {
	if o == nil {
		return ""
	}
	var lack string
	p := o.Proto
	switch m.Function {
	case "lock", "unlock":
		// A lock also bars a ladder or anything else that is used.
		if !p.Kind.Opens() && o.To == nil && p.Hooks.Use == nil {
			lack = "is neither a door nor a container"
		}
	case "open", "shut":
		if !p.Kind.Opens() {
			lack = "is neither a door nor a container"
		}
	case "talk":
		if p.Dialogue == nil && !c.flawed(o, "dialogue") {
			lack = `has no "dialogue"`
		}
	case "go":
		if o.To == nil && !c.flawed(o, "to") {
			lack = `has no "to"`
		}
	case "say":
	default:
		if p.Kind != content.Person && (!p.Dead || m.Sort != story.AnyID) {
			if lack = "is not a living person"; p.Kind == content.Scenery && !p.Dead {
				lack += "; a picture becomes one with `kind: person`"
			}
		} else if m.Function == "recruit" && !p.Blocks {
			lack = "does not block"
		}
	}
	if lack == "" {
		return ""
	}
	return fmt.Sprintf("%s cannot be given %s, which %s", m.Function, yamldoc.Quote(m.Name), lack)
}

// flawed reports whether a mistake may have cost an object the value of a key.
func (c *checker) flawed(o *content.Object, key string) bool {
	if key == "to" && slices.ContainsFunc(c.sites, func(s *site) bool { return s.Map == nil }) {
		return true
	}
	return slices.ContainsFunc(c.doubts.refusals, func(r refusal) bool {
		return r.under(key) && (r.File == o.Place.File && r.Line >= o.Place.Line || r.keys[0] == "objects") ||
			key == "dialogue" && (len(r.keys) == 0 || r.directlyUnder("dialogues"))
	})
}

// libraries returns the drafts in which to look for a definition, and false if it may be in a file that could not be read.
func (c *checker) libraries(name string, sites []*site) ([]*content.Draft, bool) {
	if sites == nil {
		drafts, sure := knowing(c.drafts)
		return drafts, sure && !spelt(c.doubts.unread, `(?i)\b`, name, ` *:`)
	}
	var drafts []*content.Draft
	for _, s := range sites {
		drafts = append(drafts, s.Draft)
	}
	return knowing(drafts)
}

func (c *checker) lookUpItem(m story.Mention, sites []*site) string {
	drafts, sure := c.libraries(m.Name, sites)
	var known []string
	var other bool
	for _, draft := range drafts {
		proto, defined := draft.Proto(m.Name)
		if defined && (proto == nil || proto.Kind == content.Item) {
			return ""
		}
		other, known = other || defined, slices.AppendSeq(known, draft.Protos())
	}
	switch slices.Sort(known); {
	case !sure:
		return ""
	case other:
		return fmt.Sprintf("%s is not of `kind: item`", yamldoc.Quote(m.Name))
	}
	return fmt.Sprintf("unknown item %s%s", yamldoc.Quote(m.Name), yamldoc.Guess(m.Name, slices.Compact(known)))
}

func (c *checker) lookUpSound(m story.Mention, sites []*site) string {
	drafts, sure := c.libraries(m.Name, sites)
	var known []string
	for _, draft := range drafts {
		known = slices.AppendSeq(known, draft.Sounds())
	}
	if slices.Sort(known); !sure {
		return ""
	}
	return unknown("sound", m.Name, slices.Compact(known))
}

// lookUpGlobal is for the names that mean the same on every map.
func (c *checker) lookUpGlobal(m story.Mention) string {
	var known []string
	switch {
	case m.Sort == story.Value:
		if err := new(rules.Value).UnmarshalText([]byte(m.Name)); err != nil {
			return err.Error()
		}
	case m.Sort != story.Timer && m.Sort != story.Place:
	case !c.inGame:
		return fmt.Sprintf("%s needs a game.yaml, and this map is in no game", m.Function)
	case c.game == nil:
	case m.Sort == story.Timer:
		return unknown("timer", m.Name, slices.Sorted(maps.Keys(c.game.Campaign.Timers)))
	case c.game.Campaign.Overland != nil:
		for _, place := range c.game.Campaign.Overland.Places {
			known = append(known, place.Key)
		}
		return unknown("place", m.Name, known)
	case !spelt(c.doubts.text, `(?mi)^`, "world", ` *:`):
		return `reveal needs a world map, and game.yaml has no "world"`
	}
	return ""
}

func unknown(sort, name string, known []string) string {
	if slices.Contains(known, yamldoc.Fold(name)) {
		return ""
	}
	return fmt.Sprintf("unknown %s %s%s", sort, yamldoc.Quote(name), yamldoc.Hint(name, known))
}
