package screens

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// journalPage is one of the journal's tabs, and is also its button's name.
type journalPage string

const (
	questsPage journalPage = "quests"
	notesPage  journalPage = "notes"
	mapPage    journalPage = "local_map"
	restPage   journalPage = "rest"
)

// journalScreen shows quests, notes, a plan of the level and the clock.
type journalScreen struct {
	dialog
	play          *play
	page          journalPage
	window, glass widgets.Panel
	clock         *widgets.Label
	tabs, rests   []*widgets.Button
	back          *widgets.Button
	text          *widgets.Scroller
	entries       []journalEntry
	plan          widgets.Icon
	labels        planLabels
}

type journalEntry struct {
	*widgets.Label
	heading bool
}

func (p *play) showJournal(page journalPage, news string) {
	s, t, now := p.shell, p.shell.theme, p.world.Time()
	v := &journalScreen{
		play: p, page: page, text: s.newScroller("entries"), back: s.newButton("back", "Close", "escape", s.closeDialog),
		clock: t.newLabel(fmt.Sprintf("Day %d\n%02d:%02d", 1+now/(24*time.Hour), now/time.Hour%24, now/time.Minute%60), paleAmber(), widgets.AlignCenter),
	}
	s.inInterface(&v.dialog, "pip", zorder.Overlay)
	v.Modal, v.Shade, v.arrange, v.clock.Outline = true, color.NRGBA{A: 0x90}, v.layOut, true
	v.OnEvent = s.closesOn(settings.Journal)
	v.window.Skin, v.glass.Skin = t.window, t.glass
	v.window.Add(v.clock, &v.glass, v.back)
	v.labels = planLabels{shell: s, label: t.newLabel("", phosphor(), widgets.AlignCenter)}
	v.labels.Name, v.labels.label.Outline = "plan labels", true
	v.glass.Add(v.text, &v.plan, &v.labels)
	for i, tab := range [...]struct {
		page  journalPage
		title string
	}{{questsPage, "Quests"}, {notesPage, "Notes"}, {mapPage, "Map"}, {restPage, "Rest"}} {
		if tab.page == mapPage && p.world.Journey().Away {
			continue
		}
		button := s.newButton(string(tab.page), tab.title, widgets.Key(rune('1'+i)), func() { p.showJournal(tab.page, "") })
		button.Lit, v.tabs = tab.page == page, append(v.tabs, button)
		v.window.Add(button)
	}
	v.fill(news)
	v.Add(&v.window)
	s.setDialog(&v.dialog)
}

func (v *journalScreen) write(text string, tint color.NRGBA, heading bool) {
	label := v.play.shell.theme.newLabel(text, tint, widgets.AlignLeft)
	v.entries = append(v.entries, journalEntry{label, heading})
	v.text.Content.Add(label)
}

func (v *journalScreen) fill(news string) {
	quests, notes := v.play.world.Journal()
	switch v.page {
	case questsPage:
		v.fillQuests(quests)
	case notesPage:
		for _, note := range slices.Backward(notes) {
			v.write(note, phosphor(), true)
		}
		if notes == nil {
			v.write("You have written nothing down.", dimGreen(), true)
		}
	case mapPage:
		v.write(v.play.world.Stage().Map.Name, amber(), true)
	case restPage:
		v.fillRest(news)
	}
}

// fillQuests puts every open quest's latest step first, so that no history pushes one off the page.
func (v *journalScreen) fillQuests(quests []sim.Quest) {
	list := func(title string, heading, tint color.NRGBA, steps []string) {
		v.write(title, heading, true)
		for _, step := range steps {
			v.write(step, tint, false)
		}
	}
	latest := func(quest sim.Quest) int { return max(len(quest.Steps)-1, 0) }
	for _, quest := range quests {
		if !quest.Done {
			list(quest.Title, amber(), phosphor(), quest.Steps[latest(quest):])
		}
	}
	for _, quest := range quests {
		if !quest.Done && latest(quest) > 0 {
			list(quest.Title+" (earlier)", dimGreen(), dimGreen(), quest.Steps[:latest(quest)])
		}
	}
	for _, quest := range slices.Backward(quests) {
		if quest.Done {
			list(quest.Title+" (done)", dimGreen(), dimGreen(), quest.Steps)
		}
	}
	if quests == nil {
		v.write("Nobody has asked anything of you.", dimGreen(), true)
	}
}

func (v *journalScreen) fillRest(news string) {
	const day = 24 * time.Hour
	p := v.play
	sheet := p.world.Sheet(p.world.Player())
	rate, mending, whom := max(sheet.Get(rules.HealingRate), 1), timeToHeal(sheet), "Until healed"
	if mending == 0 {
		whom = "Until all are healed"
		for _, e := range p.world.Party() {
			mending = max(mending, timeToHeal(p.world.Sheet(e)))
		}
	}
	v.write(fmt.Sprintf("Hit points: %d of %d. Three hours of rest restore %d.", sheet.Health(), sheet.Get(rules.HitPoints), rate), phosphor(), true)
	v.write(news, amber(), true)
	until := func(hour time.Duration) time.Duration {
		return day - (p.world.Time().Truncate(time.Minute)+day-hour*time.Hour)%day
	}
	for _, choice := range [...]struct {
		name, title string
		span        time.Duration
	}{
		{"rest_minutes", "Ten minutes", 10 * time.Minute}, {"rest_hour", "One hour", time.Hour},
		{"rest_hours", "Three hours", sim.HealingTime}, {"rest_morning", "Until morning", until(8)},
		{"rest_evening", "Until evening", until(18)}, {"rest_midnight", "Until midnight", until(0)},
		{"rest_healed", whom, mending},
	} {
		if choice.span > 0 {
			button := p.shell.newButton(choice.name, choice.title, "", func() { p.rest(choice.span) })
			v.rests = append(v.rests, button)
			v.glass.Add(button)
		}
	}
}

func timeToHeal(sheet *rules.Sheet) time.Duration {
	rate, hurt := max(sheet.Get(rules.HealingRate), 1), sheet.Get(rules.HitPoints)-sheet.Health()
	return time.Duration((hurt+rate-1)/rate) * sim.HealingTime
}

func (p *play) rest(span time.Duration) {
	var heard, healed string
	began := p.world.Time()
	for _, event := range p.world.Do(sim.Command{Verb: sim.Rest, Count: int(span / time.Minute)}) {
		if event.Kind == sim.Rested && event.Count > 0 {
			healed = fmt.Sprintf(" Hit points restored: %d.", event.Count)
		}
		heard = cmp.Or(newsOf(event), heard)
		p.hearAside(event)
	}
	p.face.update()
	if p.dead() || p.world.Ended() || p.world.Fighting() {
		p.shell.closeDialog()
		return
	}
	news := "Time passes."
	if p.world.Time()-began < span {
		news = strings.TrimSpace("Your rest is interrupted. " + heard)
	}
	p.showJournal(restPage, news+healed)
}

// hearAside shows an event that came while the player was resting or travelling.
func (p *play) hearAside(event sim.Event) {
	switch event.Kind {
	case sim.Learned, sim.Advanced:
		p.announce(event)
	case sim.Changed:
		p.scene.Refresh(event.Object)
	default:
		p.followItems(event)
		p.hearStory(event)
	}
}

func (v *journalScreen) layOut(area image.Rectangle) {
	const width, height, margin, side, tabHeight, padding, indent = 608, 400, 22, 92, 28, 12, 12
	line := v.clock.Font.Height()
	v.Rect = area
	v.window.Rect = centered(image.Pt(width, height), area)
	inner := v.window.Rect.Inset(margin)
	column := image.Rect(inner.Min.X, inner.Min.Y, inner.Min.X+side, inner.Max.Y)
	v.clock.Rect = strip(column, 8, 2*line)
	for i, tab := range v.tabs {
		tab.Rect = strip(column, 48+i*(tabHeight+4), tabHeight)
	}
	v.back.Rect = strip(column, column.Dy()-tabHeight, tabHeight)
	v.glass.Rect = image.Rect(column.Max.X+8, inner.Min.Y, inner.Max.X, inner.Max.Y)
	page := v.glass.Rect.Inset(padding)

	v.text.LayOut(page, 0, line)
	bottom := 0
	for i, entry := range v.entries {
		left := indent
		if entry.heading {
			left, bottom = 0, bottom+min(i, 1)*line/2
		}
		entry.Rect = image.Rect(left, bottom, v.text.RowWidth(), bottom+entry.Measure(v.text.RowWidth()-left).Y)
		bottom = entry.Rect.Max.Y + 2
	}
	v.text.LayOut(page, bottom, line)
	stack(v.rests, (page.Min.X+page.Max.X)/2, page.Min.Y+6*line)
	if page.Min.Y += line; v.page == mapPage && v.plan.Picture.Image == nil {
		v.labels.marks = v.play.landmarks()
		v.plan.Picture.Image = v.play.drawPlan(page.Size(), v.labels.marks)
	}
	v.plan.At, v.labels.page = page.Min, page
}
