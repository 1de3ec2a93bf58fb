package sim

import (
	"slices"

	"github.com/fio-rpg/fio/internal/content"
)

// TalkRecord is a conversation in progress. Lines go by their keys, and replies by their words.
type TalkRecord struct {
	Speaker string   `json:"speaker"`
	Line    string   `json:"line"`
	Replies []string `json:"replies,omitempty"`
	Trading bool     `json:"trading,omitzero"`
	Markup  int      `json:"markup,omitzero"`
	After   string   `json:"after,omitzero"`
}

func (w *World) recordTalk() *TalkRecord {
	t := w.talk
	if t == nil || t.Line == nil {
		return nil
	}
	r := &TalkRecord{Speaker: w.Object(t.Speaker).Key, Line: t.Line.Key, Trading: t.trading}
	for _, reply := range t.Replies {
		r.Replies = append(r.Replies, reply.Text)
	}
	if t.trading {
		if r.Markup = t.markup; t.after != nil {
			r.After = t.after.Key
		}
	}
	return r
}

// restoreTalk runs no effect again. If the speaker or the line is gone, the conversation is over.
func (w *World) restoreTalk(r *TalkRecord) {
	if r == nil {
		return
	}
	speaker := w.Object(w.stage.keyed[r.Speaker])
	if speaker.Proto == nil || speaker.Proto.Dialogue == nil {
		return
	}
	lines := map[string]*content.Line{}
	for _, line := range speaker.Proto.Dialogue.Lines {
		lines[line.Key] = line
	}
	line := lines[r.Line]
	if line == nil {
		return
	}
	w.talk = &Talk{Speaker: speaker.Entity, Line: line, dialogue: speaker.Proto.Dialogue, trading: r.Trading, markup: r.Markup, after: lines[r.After]}
	left := slices.Clone(r.Replies)
	for _, reply := range line.Replies {
		// Replies of the same words differ in their conditions.
		twins := slices.ContainsFunc(line.Replies, func(other content.Reply) bool { return other.Text == reply.Text && other.Condition != reply.Condition })
		if i := slices.Index(left, reply.Text); i >= 0 && (!twins || w.runFor(speaker.Entity, reply.Condition)) {
			w.talk.Replies, left = append(w.talk.Replies, reply), slices.Delete(left, i, i+1)
		}
	}
}
