package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// TrialKey leads from a [Shell.Try] back to the guest.
const TrialKey widgets.Key = "f5"

// Guest is a screen of another package that takes the main menu's place. It is the editor.
type Guest interface {
	// Parts returns what is in the frame's pixels, and over that what is at the interface's scale.
	Parts() (world, controls widgets.Component)
	// LayOut is given the frame in the interface's pixels, and the way from those to the frame's.
	LayOut(area image.Rectangle, ui widgets.Viewport)
	Tick()
	// Status is for scripts, and so are Locate and LocateHex, which are like the shell's.
	Status() string
	Locate(id string) (image.Point, error)
	LocateHex(iso.Hex) (image.Point, error)
	// Close is asked in place of quitting, which it may do later with [Shell.Dismiss].
	Close()
}

type guestScreen struct {
	Guest
	shell     *Shell
	dismissed bool
}

func (*guestScreen) name() string              { return "editor" }
func (g *guestScreen) layOut()                 { g.LayOut(g.shell.area, g.shell.ui) }
func (g *guestScreen) tick()                   { g.Tick() }
func (g *guestScreen) pointer() *assets.Sprite { return g.shell.theme.arrow }

func (g *guestScreen) parts() []widgets.Component {
	world, controls := g.Parts()
	g.shell.inInterface(controls, "controls", zorder.HUD)
	return []widgets.Component{world, controls}
}

// Host shows a guest, to which all ways out of play then lead.
func (s *Shell) Host(guest Guest) {
	s.guest = &guestScreen{Guest: guest, shell: s}
	s.showGuest()
}

func (s *Shell) showGuest() {
	s.AwaitLoading()
	s.play = nil
	s.show(s.guest)
}

func (s *Shell) hosting() bool { return s.guest != nil && s.screen == screen(s.guest) }

// Try starts a game on a map that the guest has made.
func (s *Shell) Try(m *content.Map) {
	s.load(func() (*sim.World, error) { return sim.New(m, s.seed) }).arrived = func() {
		s.play.tell("F5 goes back to the editor.")
	}
}

// endsTrial reports whether an event has led back to the guest.
func (s *Shell) endsTrial(e widgets.Event) bool {
	ends := s.guest != nil && !s.hosting() && e.Kind == widgets.KeyDown && e.Key == TrialKey && !e.Repeat
	if ends {
		s.showGuest()
	}
	return ends
}

// followGuest turns the main menu into the guest, and leaves quitting to it.
func (s *Shell) followGuest() {
	if s.guest == nil {
		return
	}
	if _, atMenu := s.screen.(*mainMenu); atMenu {
		s.showGuest()
	}
	if s.quit {
		s.quit = false
		s.Close()
	}
}

// Close is for the window's button. It reports false while there is something to ask first.
func (s *Shell) Close() bool {
	if s.guest == nil {
		return true
	}
	s.showGuest()
	s.guest.Close()
	return s.guest.dismissed
}

// Dismiss ends the run for the guest.
func (s *Shell) Dismiss() { s.guest.dismissed = true }

// Focus gives a component of the guest the keys first; nil takes them away.
func (s *Shell) Focus(component widgets.Component) { s.router.Focus(component) }

// Answer is a button of [Shell.Prompt]. Do may be nil.
type Answer struct {
	Name, Text string
	Key        widgets.Key
	Do         func()
}

// Prompt shows columns of text in a dialog, which each answer closes.
func (s *Shell) Prompt(name, heading string, columns []string, answers ...Answer) {
	var labels []*widgets.Label
	for _, text := range columns {
		labels = append(labels, s.theme.newLabel(text, phosphor(), widgets.AlignLeft))
	}
	var buttons []*widgets.Button
	for _, answer := range answers {
		buttons = append(buttons, s.newButton(answer.Name, answer.Text, answer.Key, func() {
			if s.closeDialog(); answer.Do != nil {
				answer.Do()
			}
		}))
	}
	s.setDialog(s.newDialog(name, heading, labels, buttons...))
}

// Look is the part of the interface's art that a guest draws with.
type Look struct {
	Font                          *widgets.Font
	Plate, Glass, Slot, Tag       widgets.Skin
	Button, Up, Down, Left, Right *widgets.ButtonStyle
	// Hex is the outline of a hex, with a frame for each mark of a scene.
	Hex                 *assets.Sprite
	Heading, Text, Hint color.NRGBA
}

// Look returns the interface's art.
func (s *Shell) Look() Look {
	t := s.theme
	return Look{
		Font: t.font, Plate: t.plate, Glass: t.glass, Slot: t.slot, Tag: t.tag, Hex: t.hex,
		Button: &t.button, Up: &t.arrowUp, Down: &t.arrowDown, Left: &t.arrowLeft, Right: &t.arrowRight,
		Heading: amber(), Text: phosphor(), Hint: dimGreen(),
	}
}
