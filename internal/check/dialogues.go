package check

import (
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func (c *checker) checkDialogues() {
	seen := map[yamldoc.Place]bool{}
	for _, draft := range c.drafts {
		for _, d := range draft.Dialogues {
			if !seen[d.First.Place] && !c.torn(d) {
				seen[d.First.Place] = true
				c.checkDialogue(d)
			}
		}
	}
}

// torn reports whether a mistake may have cost a dialogue some of its links.
func (c *checker) torn(d *content.Dialogue) bool {
	return c.refused(d.First.Place.File, func(r refusal) bool {
		return len(r.keys) > 1 && r.keys[0] == "dialogues" && r.keys[1] == d.Key && !r.mended() &&
			!r.directlyUnder("say", "if", "do", "go", "fail", "check", "once", "barter", "markup")
	})
}

func (c *checker) checkDialogue(d *content.Dialogue) {
	reached := closure(following, d.First)
	for _, line := range heads(d.Lines, following, reached) {
		c.addf(line.Place, "the line %s cannot be reached; no `go` or `fail` leads to it from the first line, %s", yamldoc.Quote(line.Key), yamldoc.Quote(d.First.Key))
	}
	earlier := map[*content.Line][]*content.Line{}
	for _, line := range d.Lines {
		for _, next := range following(line) {
			earlier[next] = append(earlier[next], line)
		}
	}
	preceding := func(line *content.Line) []*content.Line { return earlier[line] }
	leavable := closure(preceding, slices.DeleteFunc(slices.Clone(d.Lines), func(line *content.Line) bool { return !ends(line) })...)
	// Seen backwards, the heads are the rings in which all the other lines end up.
	for _, line := range heads(d.Lines, preceding, leavable) {
		c.addf(line.Place, "the conversation cannot be left from the line %s; give it a reply without `go`", yamldoc.Quote(line.Key))
	}
}

// following returns the lines that can come after one, or in its place.
func following(line *content.Line) (next []*content.Line) {
	for _, detour := range line.Instead {
		next = append(next, detour.To)
	}
	for _, reply := range line.Replies {
		next = append(next, reply.Go, reply.Fail)
	}
	return slices.DeleteFunc(next, func(line *content.Line) bool { return line == nil })
}

// ends reports whether a reply of a line ends the conversation, or all of them can be off offer.
func ends(line *content.Line) bool {
	lasting := false
	for _, reply := range line.Replies {
		if reply.Go == nil || reply.Check != nil && reply.Fail == nil {
			return true
		}
		lasting = lasting || reply.Condition == nil && !reply.Once && reply.Check == nil
	}
	return !lasting
}
