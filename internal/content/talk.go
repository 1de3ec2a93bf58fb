package content

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// maxReplies is how many replies a line may have, one for each number key.
const maxReplies = 9

// Dialogue is a conversation.
type Dialogue struct {
	Key string
	// Map is the path of the map that defines it, or empty for one from protos/.
	Map   string
	First *Line
	// Lines holds all of them, in the order of the file.
	Lines []*Line
	Place yamldoc.Place
}

// Line is what someone says, and what the player may answer.
type Line struct {
	Key, Text string
	// Instead holds other lines, of which the first whose condition holds is said in its place.
	Instead []Detour
	Effect  *story.Code
	Replies []Reply
	Place   yamldoc.Place
}

// Detour leads to another line on a condition.
type Detour struct {
	Condition *story.Code
	To        *Line
}

// Reply is something that the player may say.
type Reply struct {
	Text              string
	Condition, Effect *story.Code
	Once              bool
	// Place is where its words are written, which is the same for all the lines that share it by an alias.
	Place yamldoc.Place
	// Barter opens a trade, with prices raised by Markup percent. Go follows it.
	Barter bool
	Markup int
	// Check, if set, is rolled: a failure skips Effect and leads to Fail.
	Check *Check
	// Go and Fail are nil to end the conversation.
	Go, Fail *Line
}

// Check is a roll against a stat or a skill.
type Check struct {
	Value    rules.Value
	Modifier int
}

type lineSpec struct {
	Say     text                       `yaml:"say,required,short" doc:"What is said to the player."`
	Instead []detourSpec               `yaml:"instead" doc:"Other lines, of which the first whose condition holds is said in place of this one."`
	Do      text                       `yaml:"do" doc:"Code that runs when the line is said."`
	Replies yamldoc.Field[[]replySpec] `yaml:"replies" doc:"Up to 9 answers; with none on offer, the player can only leave."`
}

type detourSpec struct {
	If text `yaml:"if,required" doc:"The condition."`
	Go text `yaml:"go,required" doc:"The name of the line to say instead."`
}

type replySpec struct {
	Say    text   `yaml:"say,required,short" doc:"What the player says."`
	If     text   `yaml:"if" doc:"A condition without which it is not offered."`
	Do     text   `yaml:"do" doc:"Code that runs when it is chosen, unless its check fails."`
	Once   bool   `yaml:"once" doc:"It is offered only until it has been given."`
	Check  text   `yaml:"check" doc:"A skill or a stat to roll once, and perhaps a modifier, such as 'speech -10'."`
	Go     text   `yaml:"go" doc:"The name of the next line; without one the conversation ends."`
	Fail   text   `yaml:"fail" doc:"The name of the next line if the check fails."`
	Barter bool   `yaml:"barter" doc:"It opens a trade, which 'go' follows."`
	Markup number `yaml:"markup" range:"-50..1000" doc:"The percentage by which the trader's prices are raised."`
}

func (l *library) condition(source text) *story.Code {
	if !source.Set {
		return nil
	}
	return l.draft.noteCode(story.Condition(source, l.problems))
}

func (l *library) effect(source text) *story.Code {
	if !source.Set {
		return nil
	}
	return l.draft.noteCode(story.Effect(source, l.problems))
}

func (l *library) dialogue(name text) *Dialogue {
	return l.dialogues.get(name, "dialogue", l, func(entry yamldoc.Entry[yamldoc.Table[lineSpec]], _ origin) *Dialogue {
		if entry.Value = linesOf(l.dialogues[entry.Key]); len(entry.Value) == 0 {
			l.problems.Addf(entry.Place, "the dialogue %s has no lines", yamldoc.Quote(entry.Key))
			return nil
		}
		lines := map[string]*Line{}
		for _, line := range entry.Value {
			key := yamldoc.Fold(line.Key)
			if lines[key] != nil {
				l.problems.Addf(line.Place, "the line %s is repeated", yamldoc.Quote(line.Key))
			}
			lines[key] = &Line{Key: key, Text: line.Value.Say.Value, Place: line.Place}
		}
		dialogue := &Dialogue{Key: entry.Key, Place: entry.Place, First: lines[yamldoc.Fold(entry.Value[0].Key)]}
		for layer := l.dialogues[entry.Key]; layer != nil; layer = layer.beneath {
			// A mod's lines may lie over the map's own.
			if layer.File == l.mapFile {
				dialogue.Map = l.mapPath
			}
		}
		for _, line := range entry.Value {
			dialogue.Lines = append(dialogue.Lines, lines[yamldoc.Fold(line.Key)])
			l.fillLine(lines[yamldoc.Fold(line.Key)], line.Value, lines)
		}
		return l.draft.noteDialogue(dialogue)
	})
}

func (l *library) fillLine(line *Line, spec lineSpec, lines map[string]*Line) {
	find := func(name text) *Line {
		found := lines[yamldoc.Fold(name.Value)]
		if name.Set && found == nil {
			known := slices.Sorted(maps.Keys(lines))
			l.problems.Addf(name.Place, "unknown line %s%s", yamldoc.Quote(name.Value), yamldoc.Hint(name.Value, known))
			// One slip is one mistake, so the line that was meant counts as reached.
			meant, _ := yamldoc.Meant(name.Value, known)
			return lines[meant]
		}
		return found
	}
	line.Effect = l.effect(spec.Do)
	for _, detour := range spec.Instead {
		line.Instead = append(line.Instead, Detour{l.condition(detour.If), find(detour.Go)})
	}
	if len(spec.Replies.Value) > maxReplies {
		l.problems.Addf(spec.Replies.Place, "a line has at most %d replies", maxReplies)
	}
	for _, reply := range spec.Replies.Value {
		if reply.Fail.Set && reply.Check.Absent() {
			l.problems.Addf(reply.Fail.Place, `"fail" goes with a "check"`)
		}
		if reply.Markup.Set && !reply.Barter {
			l.problems.Addf(reply.Markup.Place, `"markup" goes with "barter"`)
		}
		line.Replies = append(line.Replies, Reply{
			Text: reply.Say.Value, Condition: l.condition(reply.If), Effect: l.effect(reply.Do), Once: reply.Once, Place: reply.Say.Place,
			Check: l.check(reply.Check), Go: find(reply.Go), Fail: find(reply.Fail), Barter: reply.Barter, Markup: reply.Markup.Value,
		})
	}
}

// check reads "speech" or "speech -20".
func (l *library) check(spec text) *Check {
	if !spec.Set {
		return nil
	}
	const widestModifier = 300
	check, name := &Check{}, spec.Value
	if sign := strings.IndexAny(name, "+-"); sign >= 0 {
		modifier, err := strconv.Atoi(strings.ReplaceAll(name[sign:], " ", ""))
		if err != nil || max(modifier, -modifier) > widestModifier {
			l.problems.Addf(spec.Place, `a check is a stat or a skill, and perhaps a modifier of up to %d, such as "speech -20"`, widestModifier)
			return nil
		}
		check.Modifier, name = modifier, strings.TrimSpace(name[:sign])
	}
	if err := check.Value.UnmarshalText([]byte(name)); err != nil {
		l.problems.Addf(spec.Place, "%v", err)
	} else if !check.Value.IsSkill() && !check.Value.IsStat() {
		l.problems.Addf(spec.Place, "%s is neither a stat nor a skill", yamldoc.Quote(name))
	}
	return check
}
