package screens

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const talkName = "talk"

// talkScreen shows one line of a conversation, and the replies to it.
type talkScreen struct {
	dialog
	play                           *play
	window, frame, speech, answers widgets.Panel
	portrait                       widgets.Icon
	name, line, news               *widgets.Label
	lines, list                    *widgets.Scroller
	rows                           []*replyRow
}

// hearStory shows what the game's own code and conversations did.
func (p *play) hearStory(event sim.Event) {
	switch event.Kind {
	case sim.Talked:
		p.showTalk("")
	case sim.Narrated, sim.Received, sim.Gave:
		p.tell(newsOf(event))
	case sim.Spoke:
		p.tellBy("[aloud] ", capitalised(p.nameOf(event.Object)), event.Text)
		p.scene.Float(event.Object, event.Text, color.NRGBA{R: 0xFF, G: 0xF4, B: 0xD8, A: 0xFF})
	case sim.Sounded:
		p.sound(event.Clip, event.Object)
	case sim.Faulted:
		p.tell("Script error: " + event.Text)
		p.shell.failure = errors.New(event.Text)
	}
}

// newsOf returns what the player should know of an event in a conversation, or "".
func newsOf(event sim.Event) string {
	goods := func() string {
		if event.Count == 1 {
			return event.Item.Name
		}
		return fmt.Sprintf("%s (%d)", event.Item.Name, event.Count)
	}
	switch event.Kind {
	case sim.Narrated, sim.Faulted:
		return event.Text
	case sim.Received:
		return "You get: " + goods() + "."
	case sim.Gave:
		return "You hand over: " + goods() + "."
	case sim.Learned:
		return fmt.Sprintf("You gain %d experience.", event.Experience)
	}
	return ""
}

// askedReply names a reply by its words and where it leads, since several lines may offer it.
type askedReply struct {
	text string
	next *content.Line
}

func (p *play) reply(index int) {
	if talk := p.world.Talk(); talk != nil && !p.world.Trading() && index >= 0 && index < len(talk.Replies) {
		given := talk.Replies[index]
		if p.shell.Transcript.Text("  > ", given.Text); given.Go != nil {
			p.asked[askedReply{given.Text, given.Go}] = true
		}
	}
	var news []string
	for _, event := range p.world.Do(sim.Command{Verb: sim.Answer, Count: index}) {
		if text := newsOf(event); text != "" {
			news = append(news, text)
		}
		if event.Kind != sim.Talked {
			p.follow(event)
		}
	}
	p.face.update()
	p.showTalk(strings.Join(news, " "))
}

func (p *play) showTalk(news string) {
	s, t, talk := p.shell, p.shell.theme, p.world.Talk()
	if talk == nil {
		s.closeDialog()
		return
	}
	if p.world.Trading() {
		p.showTrade()
		return
	}
	speaker := p.world.Object(talk.Speaker).Proto
	p.transcribeTalk(capitalised(speaker.Name), talk)
	v := &talkScreen{
		play: p, lines: s.newScroller("speech"), list: s.newScroller("replies"),
		name: t.newLabel(capitalised(speaker.Name), paleAmber(), widgets.AlignLeft),
		line: t.newLabel(talk.Line.Text, phosphor(), widgets.AlignLeft), news: t.newLabel(news, amber(), widgets.AlignLeft),
	}
	s.inInterface(&v.dialog, talkName, zorder.Overlay)
	v.Modal, v.Shade, v.arrange, v.OnEvent, v.name.Outline = true, color.NRGBA{A: 0x70}, v.layOut, v.handleKey, true
	v.window.Skin, v.frame.Skin, v.speech.Skin, v.answers.Skin = t.window, t.slot, t.glass, t.glass
	if v.frame.Hidden = speaker.Portrait == nil; !v.frame.Hidden {
		v.portrait.Picture = assets.Picture{Image: speaker.Portrait.Frames(0)[0].Image}
	}
	for _, reply := range talk.Replies {
		v.addRow(p.wording(reply))
		v.rows[len(v.rows)-1].asked = p.asked[askedReply{reply.Text, reply.Go}]
	}
	if len(v.rows) == 0 {
		v.addRow("[Done]")
	}
	v.frame.Add(&v.portrait)
	v.lines.Content.Add(v.line, v.news)
	v.speech.Add(v.lines)
	v.answers.Add(v.list)
	v.window.Add(v.name, &v.frame, &v.speech, &v.answers)
	v.Add(&v.window)
	s.setDialog(&v.dialog)
}

// wording puts the odds before a reply that will be rolled for.
func (p *play) wording(reply content.Reply) string {
	if reply.Barter && reply.Check == nil {
		return "[Trade] " + reply.Text
	}
	if reply.Check == nil {
		return reply.Text
	}
	return fmt.Sprintf("[%s %d%%] %s", valueTitle(reply.Check.Value), p.world.Chance(*reply.Check), reply.Text)
}

func (v *talkScreen) addRow(text string) {
	s, index := v.play.shell, len(v.rows)
	number := strconv.Itoa(index + 1)
	row := &replyRow{
		Button: s.newButton("reply"+number, "", widgets.Key(number), func() { v.play.reply(index) }),
		number: s.theme.newLabel(number+".", dimGreen(), widgets.AlignLeft), text: s.theme.newLabel(text, phosphor(), widgets.AlignLeft),
		shell: s,
	}
	v.rows = append(v.rows, row)
	v.list.Content.Add(row)
}

func (v *talkScreen) handleKey(e widgets.Event) bool {
	leaves := e.Kind == widgets.KeyDown && e.Key == "escape" && !e.Repeat
	if leaves {
		v.play.reply(-1)
	}
	return leaves
}

func (v *talkScreen) layOut(area image.Rectangle) {
	const width, height, margin, gap, face, padding = 608, 368, 22, 6, 162, 11
	line := v.line.Font.Height()
	v.Rect = area
	v.window.Rect = centered(image.Pt(width, height), area)
	inner := v.window.Rect.Inset(margin)
	v.frame.Rect = image.Rect(0, 0, face, face).Add(inner.Min)
	v.portrait.At = centered(v.portrait.Picture.Bounds().Size(), v.frame.Rect).Min
	v.frame.Viewport = &widgets.Viewport{Clip: v.frame.Rect}
	left := inner.Min.X
	if !v.frame.Hidden {
		left += face + gap
	}
	v.name.Rect = image.Rect(left+4, inner.Min.Y+1, inner.Max.X, inner.Min.Y+1+line)
	v.speech.Rect = image.Rect(left, inner.Min.Y+18, inner.Max.X, inner.Min.Y+face)
	v.answers.Rect = image.Rect(inner.Min.X, inner.Min.Y+face+gap, inner.Max.X, inner.Max.Y)

	// A scroller's width is known once it has a place.
	v.lines.LayOut(v.speech.Rect.Inset(padding), 0, line)
	across := v.lines.RowWidth()
	v.line.Rect = image.Rect(0, 0, across, v.line.Measure(across).Y)
	v.news.Rect = image.Rect(0, 0, across, v.news.Measure(across).Y).Add(image.Pt(0, v.line.Rect.Max.Y+gap))
	v.lines.LayOut(v.speech.Rect.Inset(padding), v.news.Rect.Max.Y, line)

	v.list.LayOut(v.answers.Rect.Inset(padding-2), 0, line)
	bottom := 0
	for _, row := range v.rows {
		bottom = row.layOut(bottom, v.list.RowWidth())
	}
	v.list.LayOut(v.answers.Rect.Inset(padding-2), bottom, line)
}

// replyRow is a button that looks like a numbered line of text.
type replyRow struct {
	*widgets.Button
	number, text *widgets.Label
	shell        *Shell
	asked        bool
}

// Shortcut keeps a tooltip from covering the reply above: the row shows its key already.
func (*replyRow) Shortcut() widgets.Key { return "" }

func (r *replyRow) layOut(top, width int) (bottom int) {
	const indent, padding = 18, 2
	r.text.Rect = image.Rect(indent, 0, width, r.text.Measure(width-indent).Y).Add(image.Pt(0, top+padding))
	r.number.Rect = image.Rect(padding, r.text.Rect.Min.Y, indent, r.text.Rect.Max.Y)
	r.Rect = image.Rect(0, top, width, r.text.Rect.Max.Y+padding)
	return r.Rect.Max.Y
}

func (r *replyRow) Paint(c widgets.Canvas) {
	if r.text.Color = phosphor(); r.asked {
		r.text.Color = dimGreen()
	}
	if r.shell.router.Hovered() == widgets.Component(r) {
		r.text.Color = paleAmber()
		c.Draw(widgets.Fill(r.Rect, color.NRGBA{R: 0x40, G: 0xA0, B: 0x50, A: 0x38}))
	}
	r.number.Paint(c)
	r.text.Paint(c)
}
