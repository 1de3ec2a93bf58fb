package check

import (
	"iter"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// code yields all the code of the game. That of protos/ comes once for each map that uses it.
func (c *checker) code() iter.Seq[*story.Code] {
	return func(yield func(*story.Code) bool) {
		for _, draft := range c.drafts {
			for _, code := range draft.Code {
				if !yield(code) {
					return
				}
			}
		}
	}
}

// mentions returns, in the order of files and lines, the mentions that suit.
func (c *checker) mentions(suits func(story.Mention) bool) []story.Mention {
	found := map[story.Mention]bool{}
	for code := range c.code() {
		for _, mention := range code.Mentions() {
			if suits(mention) {
				found[mention] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b story.Mention) int { return a.Compare(b.Place) })
}

// given returns the mentions that are arguments of some functions.
func (c *checker) given(functions ...string) []story.Mention {
	return c.mentions(func(m story.Mention) bool { return slices.Contains(functions, m.Function) })
}

// computes reports whether any code gives a function a name that only running it would tell.
func (c *checker) computes(function string) bool {
	for code := range c.code() {
		if code.Computes(function) {
			return true
		}
	}
	return false
}

func namesOf(mentions []story.Mention) (names []string) {
	for _, mention := range mentions {
		names = append(names, mention.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func foldedNames(mentions []story.Mention) map[string]bool {
	names := map[string]bool{}
	for _, mention := range mentions {
		names[yamldoc.Fold(mention.Name)] = true
	}
	return names
}

// codeOf returns a prototype's code, each with whether it runs whatever the state of the game.
func codeOf(p *content.Proto) map[*story.Code]bool {
	hooks := p.Hooks
	code := map[*story.Code]bool{hooks.Use: true, hooks.Look: true, hooks.Damage: true, hooks.Death: true, hooks.Skill: true}
	for _, hook := range hooks.Items {
		code[hook] = true
	}
	if p.Dialogue == nil {
		return code
	}
	sure := closure(func(line *content.Line) (next []*content.Line) {
		for _, reply := range line.Replies {
			if reply.Condition == nil && line.Instead == nil && reply.Go != nil {
				next = append(next, reply.Go)
			}
		}
		return next
	}, p.Dialogue.First)
	for _, line := range p.Dialogue.Lines {
		said := sure[line] && line.Instead == nil
		code[line.Effect] = said
		for i, detour := range line.Instead {
			code[detour.Condition] = sure[line] && i == 0
		}
		for _, reply := range line.Replies {
			code[reply.Condition], code[reply.Effect] = said, said && reply.Condition == nil
		}
	}
	return code
}

// haunt is where the code that has a mention can run.
type haunt struct {
	// sites holds the maps on which it may run, and sure those of them on which nothing guards it.
	sites, sure []*site
	// roams says that it goes with the player.
	roams bool
}

// haunts returns those of the mentions in the code of levels and of what is placed on them, and the ids of companions.
func (c *checker) haunts() (haunts map[yamldoc.Place]haunt, companions map[string]*content.Object) {
	haunts, companions = map[yamldoc.Place]haunt{}, map[string]*content.Object{}
	recruited := foldedNames(c.given("recruit"))
	note := func(s *site, code *story.Code, sure, roams bool) {
		for _, mention := range code.Mentions() {
			h := haunts[mention.Place]
			if h.roams = h.roams || roams; !slices.Contains(h.sites, s) {
				h.sites = append(h.sites, s)
			}
			if sure && !code.Branches() && !slices.Contains(h.sure, s) {
				h.sure = append(h.sure, s)
			}
			haunts[mention.Place] = h
		}
	}
	for s, level := range c.levels() {
		note(s, level.OnEnter, true, false)
		for _, trigger := range level.Triggers {
			note(s, trigger.Condition, true, false)
			note(s, trigger.Effect, trigger.Condition == nil, false)
		}
		for i, o := range level.Objects {
			code := codeOf(o.Proto)
			joins := recruited[yamldoc.Fold(o.ID)] || o.Proto.Temper.Team == content.PlayerID ||
				slices.ContainsFunc(slices.Collect(maps.Keys(code)), func(c *story.Code) bool { return c.Computes("recruit") })
			if joins = joins && o.Proto.Kind == content.Person; joins && o.ID != "" {
				companions[yamldoc.Fold(o.ID)] = &level.Objects[i]
			}
			note(s, o.If, true, false)
			for piece, sure := range code {
				note(s, piece, sure, joins || o.Proto.Kind == content.Item)
			}
		}
	}
	return haunts, companions
}

// levels yields those of the maps that could be read.
func (c *checker) levels() iter.Seq2[*site, *content.Level] {
	return func(yield func(*site, *content.Level) bool) {
		for _, s := range c.sites {
			for i := 0; s.Map != nil && i < len(s.Map.Levels); i++ {
				if !yield(s, s.Map.Levels[i]) {
					return
				}
			}
		}
	}
}
