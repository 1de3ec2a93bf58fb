package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// tell adds to the message list.
func (p *play) tell(text string) {
	p.face.log.Append(text)
	p.shell.Transcript.Text("[message] ", text)
}

// tellBy is [play.tell] for what someone says, or what describes them.
func (p *play) tellBy(label, name, text string) {
	p.face.log.Append(name + ": " + text)
	p.shell.Transcript.Text(label+name+": ", text)
}

// tellBlow is [play.tell] for the course of a fight.
func (p *play) tellBlow(text string) {
	p.face.log.Append(text)
	p.shell.Transcript.Blow(text)
}

func (p *play) transcribePlace() {
	name, level := p.placeName()
	if level != "" {
		name += ", " + level
	}
	p.shell.Transcript.Place(name)
}

func (p *play) transcribeTalk(speaker string, talk *sim.Talk) {
	t := p.shell.Transcript
	p.transcribeJournal()
	t.Text("\n"+speaker+": ", talk.Line.Text)
	for i, reply := range talk.Replies {
		t.Text(fmt.Sprintf("  %d. %s", i+1, strings.TrimSuffix(p.wording(reply), reply.Text)), reply.Text)
	}
}

// journalMark is how much of the journal a transcript has dealt with: the steps of each quest, and the notes.
type journalMark struct {
	steps []int
	notes int
}

func markJournal(world *sim.World) journalMark {
	quests, notes := world.Journal()
	mark := journalMark{notes: len(notes)}
	for _, quest := range quests {
		mark.steps = append(mark.steps, len(quest.Steps))
	}
	return mark
}

// transcribeJournal writes what the journal has gained, which it never loses.
func (p *play) transcribeJournal() {
	t, mark := p.shell.Transcript, &p.transcribed
	if t == nil {
		return
	}
	quests, notes := p.world.Journal()
	for i, quest := range quests {
		if i == len(mark.steps) {
			mark.steps = append(mark.steps, 0)
		}
		for ; mark.steps[i] < len(quest.Steps); mark.steps[i]++ {
			t.Text("[journal] "+quest.Title+": ", quest.Steps[mark.steps[i]])
		}
	}
	for ; mark.notes < len(notes); mark.notes++ {
		t.Text("[note] ", notes[mark.notes])
	}
}

// timeAction counts a tick of the world as long as it lasts at the default speed, unless the world waits for the player.
func (p *play) timeAction() {
	if t := p.shell.Transcript; t != nil && (p.world.Busy() || p.waiting()) {
		t.Act(sim.Tick / time.Duration(p.fightPace()))
	}
}

func (s *Shell) countInput(e widgets.Event) {
	if e.Kind == widgets.PointerDown || e.Kind == widgets.KeyDown && !e.Repeat {
		s.Transcript.Input()
	}
}
