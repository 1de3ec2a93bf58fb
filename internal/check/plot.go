package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func (c *checker) checkVariables() {
	set := namesOf(c.mentions(func(m story.Mention) bool { return m.Sort == story.VariableSet }))
	for _, m := range c.mentions(func(m story.Mention) bool { return m.Sort == story.VariableRead }) {
		if _, found := slices.BinarySearch(set, m.Name); !found && !spelt(c.doubts.text, `vars\.`, m.Name, ` *[-+*/|]*=[^=]`) {
			c.addf(m.Place, "vars.%s is read but never set%s", m.Name, yamldoc.Guess(m.Name, set))
		}
	}
}

func (c *checker) checkQuests() {
	if c.computes("quest") {
		return
	}
	typed := func(function, title string) bool {
		return spelt(c.doubts.text, `\b`+function+`\( *\\?["'“‘]+`, title, `\\?["'”’]`)
	}
	beginnings, completed := c.given("quest"), namesOf(c.given("complete"))
	begun := namesOf(beginnings)
	var earlier []string
	for _, m := range beginnings {
		if slices.Contains(earlier, m.Name) {
			continue
		}
		if i := slices.IndexFunc(earlier, func(other string) bool { return alike(m.Name, other) }); i >= 0 {
			c.addf(m.Place, "%s begins a second quest, since a title must match exactly; did you mean %q?", yamldoc.Quote(m.Name), earlier[i])
		}
		earlier = append(earlier, m.Name)
	}
	for _, m := range c.given("started", "done", "complete") {
		if !slices.Contains(begun, m.Name) && !typed("quest", m.Name) {
			c.addf(m.Place, "the quest %s is never begun with quest()%s", yamldoc.Quote(m.Name), yamldoc.Guess(m.Name, begun))
		}
	}
	for _, m := range c.given("done") {
		if slices.Contains(begun, m.Name) && !slices.Contains(completed, m.Name) && !typed("complete", m.Name) && !c.meant(m.Name) && !c.computes("complete") {
			c.addf(m.Place, "the quest %s is never ended with complete()", yamldoc.Quote(m.Name))
		}
	}
}

// alike reports whether two titles differ only in case and punctuation, or by a slip in one long word.
func alike(a, b string) bool {
	const longWord = 5
	words := func(title string) []string {
		return strings.FieldsFunc(yamldoc.Fold(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	first, second := words(a), words(b)
	if strings.Join(first, "") == strings.Join(second, "") {
		return true
	}
	if len(first) != len(second) {
		return false
	}
	slips := 0
	for i, word := range first {
		other := second[i]
		if word == other {
			continue
		}
		distance := levenshtein.ComputeDistance(word, other)
		swapped := distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(word))), slices.Sorted(slices.Values([]rune(other))))
		if slips++; distance > 1 && !swapped || max(len(word), len(other)) < longWord || strings.ContainsFunc(word+other, unicode.IsDigit) {
			return false
		}
	}
	return slips == 1
}

// checkKeys finds locks whose key the player can never have.
func (c *checker) checkKeys() {
	if c.computes("give") {
		return
	}
	had := foldedNames(c.given("give"))
	var stock func(stacks ...content.Stack)
	stock = func(stacks ...content.Stack) {
		for _, stack := range stacks {
			if stock(stack.Contents...); stack.Proto != nil {
				had[stack.Proto.Key] = true
			}
		}
	}
	dress := func(o content.Outfit) { stock(content.Stack{Contents: o.Contents}, o.Held, o.Worn) }
	for s, level := range c.levels() {
		dress(s.Map.Kit)
		for _, character := range s.Map.Roster.Characters {
			dress(character.Outfit)
		}
		for _, o := range level.Objects {
			stock(content.Stack{Proto: o.Proto, Contents: o.Contents}, content.Stack{Contents: o.Proto.Wares})
		}
	}
	for _, level := range c.levels() {
		for _, o := range level.Objects {
			key := o.OpensWith
			if key == "" || had[key] || c.meant(key) || spelt(c.doubts.text, `(?i)(proto: *|holding: *|- |\[ *|, *|give\(\W*)`, key, `["'\\”’ ]*[]),}\n]`) {
				continue
			}
			c.addf(o.Place, "its key, %s, is nowhere; place it, put it in some `contents` or `wares`, or give() it", yamldoc.Quote(key))
		}
	}
}
