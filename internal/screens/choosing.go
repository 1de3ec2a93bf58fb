package screens

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// prelude is a screen before the game: one window over the title picture.
type prelude struct {
	title    string
	backdrop *backdrop
	panel    widgets.Group
	window   *folio
}

func (s *Shell) showPrelude(name string, window *folio) {
	p := &prelude{title: name, window: window, backdrop: newBackdrop(s.theme, color.NRGBA{R: 0x90, G: 0x90, B: 0x90, A: 0xFF})}
	s.inInterface(&p.panel, name+" screen", zorder.HUD)
	p.panel.Add(window)
	s.show(p)
}

func (p *prelude) name() string               { return p.title }
func (p *prelude) parts() []widgets.Component { return []widgets.Component{p.backdrop, &p.panel} }
func (*prelude) tick()                        {}
func (p *prelude) pointer() *assets.Sprite    { return p.window.shell.theme.arrow }

func (p *prelude) layOut() {
	p.backdrop.cover(p.window.shell.size)
	p.window.layOut(p.window.shell.area)
}

func (s *Shell) newGameAs(hero content.Character) {
	// The game behind the menu is about to be dropped.
	s.autosaveOnArrival()
	s.begin(func(m *content.Map) (*sim.World, error) { return sim.NewAs(m, s.seed, hero) })
}

// shownCharacters is how many portraits fit side by side.
const shownCharacters = 3

// choosing is the window of ready-made characters.
type choosing struct {
	folio
	roster        *content.Roster
	chosen        int
	frames        []*portraitFrame
	story, talent *widgets.Label
	stats         [rules.StatCount]*entry
}

// portraitFrame is a button with a picture over it, which is dim unless the button is lit.
type portraitFrame struct {
	*widgets.Button
	theme   *theme
	frame   image.Rectangle
	picture *assets.Sprite
}

func (p *portraitFrame) Paint(c widgets.Canvas) {
	p.theme.slot.Draw(c, p.frame)
	if p.picture != nil {
		stamp := widgets.StampOf(assets.Picture{Image: p.picture.Frames(0)[0].Image}, image.Point{})
		if stamp.At = centered(stamp.Bounds().Size(), p.frame).Min; !p.Lit {
			stamp = stamp.Tinted(color.NRGBA{R: 0x78, G: 0x78, B: 0x78, A: 0xFF})
		}
		c.Draw(stamp.Cropped(p.frame.Inset(readoutRim)))
	}
	p.Button.Paint(c)
}

func (p *portraitFrame) Hit(at image.Point) bool { return at.In(p.frame.Union(p.Rect)) }

// Handle lets the picture stand for the button.
func (p *portraitFrame) Handle(e widgets.Event) bool {
	if e.At.In(p.frame) {
		e.At = p.Rect.Min
	}
	return p.Button.Handle(e)
}

// chooseCharacter begins a new game.
func (s *Shell) chooseCharacter() {
	m, err := s.first()
	if err != nil {
		s.showFailure(err)
		return
	}
	const headingHeight, footerHeight, storyTop = 20, 28, 212
	c := &choosing{roster: &m.Roster}
	inner := c.open(s)
	c.addCaption("Who are you?", widgets.AlignCenter, strip(inner, 0, headingHeight)).Color = paleAmber()
	c.addPortraits(strip(inner, headingHeight, storyTop-headingHeight-folioGap))
	c.addDetails(strip(inner, storyTop, inner.Dy()-storyTop-footerHeight-folioGap))
	show := func() { s.showPrelude("choose", &c.folio) }
	c.addButtons(strip(inner, inner.Dy()-footerHeight, footerHeight),
		s.newButton("back", "Back", "escape", func() { s.show(newMainMenu(s)) }),
		// A letter for a key would be typed into the name.
		s.newButton("edit", "Make your own", "", func() {
			made := newCreation(s, c.roster, c.roster.Characters[c.chosen], show)
			s.showPrelude("create", &made.folio)
			s.edit(made.name)
		}),
		s.newButton("start", "Start", "enter", func() { s.newGameAs(c.roster.Characters[c.chosen]) }),
	)
	c.choose(0)
	show()
}

func (c *choosing) addPortraits(row image.Rectangle) {
	const side, pitch, nameHeight = 158, 178, 26
	s, count := c.shell, min(len(c.roster.Characters), shownCharacters)
	for i := range count {
		frame := image.Rect(0, 0, side, side).Add(image.Pt(row.Min.X+(row.Dx()-count*pitch+pitch-side)/2+i*pitch, row.Min.Y))
		button := s.newButton("", "", "", func() { c.choose(c.chosen/shownCharacters*shownCharacters + i) })
		button.Rect = strip(frame, side+2, nameHeight)
		c.frames = append(c.frames, &portraitFrame{Button: button, theme: s.theme, frame: frame})
		c.Add(c.frames[i])
	}
	all := len(c.roster.Characters)
	previous := s.newPictureButton("previous", &s.theme.arrowLeft, func() { c.choose((c.chosen + all - 1) % all) })
	next := s.newPictureButton("next", &s.theme.arrowRight, func() { c.choose((c.chosen + 1) % all) })
	arrow := image.Rect(0, 0, arrowSide, arrowSide).Add(image.Pt(0, row.Min.Y+(side-arrowSide)/2))
	previous.Key, previous.Rect = "left", arrow.Add(image.Pt(row.Min.X+glassRim, 0))
	next.Key, next.Rect = "right", arrow.Add(image.Pt(row.Max.X-glassRim-arrowSide, 0))
	c.Add(previous, next)
}

func (c *choosing) addDetails(row image.Rectangle) {
	const storyWidth, statsWidth = 300, 130
	t, paper, glass := c.shell.theme, row, row
	paper.Max.X, glass.Min.X = row.Min.X+storyWidth, row.Min.X+storyWidth+folioGap
	c.story, c.talent = t.newLabel("", ink(), widgets.AlignLeft), t.newLabel("", chosenTint(true), widgets.AlignLeft)
	c.story.Rect = c.addPane(t.paper, paper).Inset(glassRim)
	room := c.addPane(t.glass, glass).Inset(glassRim / 2)
	c.talent.Rect = image.Rect(room.Min.X+statsWidth+3*glassRim, room.Min.Y+2, room.Max.X, room.Max.Y)
	room.Max.X = room.Min.X + statsWidth
	c.Add(c.story, c.talent)
	for stat := range rules.Stats() {
		pitch := room.Dy() / rules.StatCount
		c.stats[stat] = t.newEntry(stat.String(), valueTitle(stat), strip(room, int(stat)*pitch, pitch), func() {})
		c.Add(c.stats[stat])
	}
}

func (c *choosing) choose(index int) {
	c.chosen = index
	for i, frame := range c.frames {
		shown := index/shownCharacters*shownCharacters + i
		if frame.Hidden = shown >= len(c.roster.Characters); !frame.Hidden {
			character := &c.roster.Characters[shown]
			frame.Name, frame.Text, frame.picture, frame.Lit = character.Key, character.Sheet.Name, character.Figure.Portrait, shown == index
		}
	}
	character := &c.roster.Characters[index]
	for stat := range rules.Stats() {
		c.stats[stat].amount = strconv.Itoa(character.Sheet.Get(stat))
	}
	var lines []string
	for _, skill := range character.Sheet.Tags {
		lines = append(lines, valueTitle(skill)+" "+valueAmount(skill, character.Sheet.Get(skill)))
	}
	lines = append(lines, "")
	for _, trait := range c.roster.Traits {
		if character.Sheet.HasTrait(trait.Key) {
			lines = append(lines, trait.Name)
		}
	}
	c.story.Text, c.talent.Text = strings.TrimSpace(character.Story+belongings(character.Outfit)), strings.Join(lines, "\n")
}

// belongings is a last paragraph for a character's story, or "".
func belongings(outfit content.Outfit) string {
	var names []string
	for _, stack := range append([]content.Stack{outfit.Held, outfit.Worn}, outfit.Contents...) {
		if stack.Proto != nil && !slices.Contains(names, stack.Proto.Name) {
			names = append(names, stack.Proto.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "\n\nBrings: " + strings.Join(names, ", ") + "."
}
