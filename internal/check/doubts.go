package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// doubts is what the loader's refusals may have kept from the checker, which
// must then not blame something else for the lack.
type doubts struct {
	// text is that of the files with refusals, and unread that of the maps of which nothing is known.
	text, unread []byte
	refusals     []refusal
}

// refusal is one of the loader's problems, and the keys that it lies under.
type refusal struct {
	yamldoc.Problem
	keys []string
}

func (c *checker) gatherRefusals() {
	// A way to a broken map only repeats that map's first problem.
	echoes := map[yamldoc.Place]bool{}
	for _, draft := range c.drafts {
		for _, way := range draft.Ways {
			if target := c.site(way.Target); target != nil && target.Problems.Err() != nil && isMap(c.sources[target.File]) {
				echoes[way.Map.Place] = true
			}
		}
	}
	seen := map[string]bool{}
	for _, draft := range c.drafts {
		for _, problem := range draft.Problems.List() {
			if echoes[problem.Place] {
				continue
			}
			problem.Message += c.pathHint(problem)
			c.found, c.doubts.refusals = append(c.found, problem), append(c.doubts.refusals, refusal{problem, c.keys(problem.Place)})
			if s := c.sources[problem.File]; s != nil && !seen[problem.File] {
				seen[problem.File], c.doubts.text = true, append(c.doubts.text, s.read()...)
			}
		}
		if draft.Problems.Full() {
			c.addf(yamldoc.Place{File: draft.File, Line: 1, Column: 1}, "stopped after %d mistakes", yamldoc.MaxProblems)
		}
	}
	for _, s := range c.sites {
		if s.Map == nil {
			c.doubts.unread = append(c.doubts.unread, c.sources[s.File].read()...)
		}
	}
}

// spelt reports whether a text has a name between two patterns.
func spelt(text []byte, before, name, after string) bool {
	pattern, err := regexp.Compile(before + regexp.QuoteMeta(name) + after)
	return err == nil && pattern.Match(text)
}

func didYouMean(name string) string { return "; did you mean " + strconv.Quote(name) + "?" }

// meant reports whether a problem that is already found is a slip for a name.
func (c *checker) meant(name string) bool {
	hint := didYouMean(name)
	return slices.ContainsFunc(c.found, func(p yamldoc.Problem) bool { return strings.HasSuffix(p.Message, hint) })
}

// refused reports whether the loader refused something in a file, of which matters says so.
func (c *checker) refused(file string, matters func(r refusal) bool) bool {
	return slices.ContainsFunc(c.doubts.refusals, func(r refusal) bool { return r.File == file && matters(r) })
}

func (r refusal) under(keys ...string) bool {
	return slices.ContainsFunc(r.keys, func(key string) bool { return slices.Contains(keys, key) })
}

func (r refusal) directlyUnder(keys ...string) bool {
	return len(r.keys) > 0 && slices.Contains(keys, r.keys[len(r.keys)-1])
}

// mended reports whether the loader read on as if the right word had been typed.
func (r refusal) mended() bool {
	return strings.HasPrefix(r.Message, "unknown key") && strings.Contains(r.Message, "did you mean")
}

// shutsWay reports whether the mistake may have left something in the way that is not meant to be.
func (r refusal) shutsWay() bool {
	switch {
	case r.mended(), r.under("dialogues", "triggers", "world", "endings"):
		return false
	case r.under("start"):
		return r.directlyUnder("start", "at", "level")
	}
	return r.directlyUnder("doors", "doorways", "breaches", "rooms", "walls", "levels", "blocks", "if", "kind", "on_roof", "footprint", "path", "prefab", "to") ||
		r.under("doors") && r.directlyUnder("at") || r.under("floors") && !r.directlyUnder("size") && !strings.HasPrefix(r.Message, "hex ")
}

// blurred reports whether it is unsure where one can walk on a map.
func (c *checker) blurred(s *site) bool {
	return slices.ContainsFunc(s.Problems.List(), func(p yamldoc.Problem) bool { return refusal{p, c.keys(p.Place)}.shutsWay() })
}

// knowing returns the drafts whose definitions are all known, or false if some may be missing.
func knowing(drafts []*content.Draft) ([]*content.Draft, bool) {
	known := slices.DeleteFunc(slices.Clone(drafts), func(d *content.Draft) bool { return !d.Knows() })
	return known, len(known) > 0
}
