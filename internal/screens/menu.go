package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// The size of the buttons of menus and dialogs, and the distance from one to the next.
const (
	menuButtonWidth  = 180
	menuButtonHeight = 30
	menuPitch        = 35
)

// backdrop is the title picture, magnified until it covers the window.
type backdrop struct{ widgets.Tile }

func newBackdrop(t *theme, tint color.NRGBA) *backdrop {
	b := &backdrop{}
	b.Name, b.Viewport = "backdrop", &widgets.Viewport{}
	b.Stamp = widgets.StampOf(assets.Picture{Image: t.title}, image.Point{}).Tinted(tint)
	return b
}

func (b *backdrop) cover(frame image.Point) {
	size := b.Stamp.Bounds().Size()
	scale := max((frame.X-1)/max(size.X, 1), (frame.Y-1)/max(size.Y, 1)) + 1
	*b.Viewport = widgets.Viewport{Scale: scale, Origin: frame.Sub(size.Mul(scale)).Div(2)}
}

type mainMenu struct {
	shell    *Shell
	backdrop *backdrop
	panel    widgets.Panel
	logo     widgets.Icon
	title    *widgets.Label
	buttons  []*widgets.Button
}

func newMainMenu(s *Shell) *mainMenu {
	t := s.theme
	m := &mainMenu{shell: s, backdrop: newBackdrop(t, widgets.White()), title: t.newLabel(s.game.Title, paleAmber(), widgets.AlignCenter)}
	m.logo.Picture, m.title.Outline = assets.Picture{Image: t.logo}, true
	if s.play != nil && !s.play.dead() {
		m.buttons = append(m.buttons, s.newButton("continue", "Continue", "escape", func() { s.show(s.play) }))
	} else if _, saved := s.newestSave(""); saved {
		m.buttons = append(m.buttons, s.newButton("continue", "Continue", "", s.continueNewest))
	}
	m.buttons = append(m.buttons, s.newButton("new", "New game", "n", s.chooseCharacter))
	if s.saves != nil {
		m.buttons = append(m.buttons, s.newButton("load", "Load", "l", s.showLoadScreen))
	}
	m.buttons = append(m.buttons,
		s.newActionButton("options", "Options", settings.Options, s.showOptions),
		s.newActionButton("controls", "Controls", settings.Help, s.showControls),
		s.newButton("quit", "Quit", "q", s.leave),
	)
	m.panel.OnEvent = func(e widgets.Event) bool {
		enter := e.Kind == widgets.KeyDown && e.Key == "enter" && e.Modifiers == 0 && !e.Repeat
		if enter {
			m.buttons[0].OnClick()
		}
		return enter
	}
	s.inInterface(&m.panel, "main menu", zorder.HUD)
	m.panel.Add(&m.logo, m.title)
	for _, button := range m.buttons {
		m.panel.Add(button)
	}
	return m
}

func (*mainMenu) name() string                 { return "menu" }
func (m *mainMenu) parts() []widgets.Component { return []widgets.Component{m.backdrop, &m.panel} }
func (*mainMenu) tick()                        {}
func (m *mainMenu) pointer() *assets.Sprite    { return m.shell.theme.arrow }

func (m *mainMenu) layOut() {
	const titleHeight = 36
	area, logo := m.shell.area, m.logo.Picture.Bounds().Size()
	m.backdrop.cover(m.shell.size)
	middle := max(area.Dx()/5, logo.X/2+24)
	top := (area.Dy() - logo.Y - titleHeight - len(m.buttons)*menuPitch) / 2
	m.logo.At = image.Pt(middle-logo.X/2, top)
	top += logo.Y + titleHeight
	m.title.Rect = image.Rect(middle-logo.X/2, top-titleHeight+4, middle+logo.X/2, top)
	stack(m.buttons, middle, top)
}
