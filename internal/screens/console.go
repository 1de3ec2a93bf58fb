package screens

import (
	"image"
	"image/color"
	"strings"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const (
	consoleName   = "console"
	longestTyping = 500
	consoleHelp   = `Anything that an "if" or a "do" can hold works here: give("rope", 2), heal(20), experience(500), unlock("door_id"), ` +
		`talk("person_id"), quest("Title"), complete("Title"), pass_time(60), end_game(). Up and Down recall what you typed.`
)

// console runs the Starlark that a maker types.
type console struct {
	dialog
	play  *play
	glass widgets.Panel
	log   widgets.List
	input *widgets.TextInput
	// recalled counts back through the lines that were typed.
	recalled int
}

// handleConsoleKey opens the console, if there is one.
func (s *Shell) handleConsoleKey(e widgets.Event) bool {
	if s.live == nil || !s.inGame() || s.dialog != nil || e.Key != "`" && e.Key != "f9" {
		return false
	}
	c := &console{play: s.play, input: s.newTextInput("code", "", longestTyping), log: widgets.List{Font: s.theme.font, Color: phosphor(), Limit: keptMessages}}
	s.inInterface(&c.dialog, consoleName, zorder.Overlay)
	c.Modal, c.Shade, c.arrange, c.OnEvent, c.glass.Skin = true, color.NRGBA{A: 0x30}, c.layOut, c.handleKey, s.theme.glass
	c.input.OnSubmit, c.input.OnChange = c.submit, func() {
		if c.input.Text == "`" {
			s.closeDialog()
		}
	}
	c.log.Append(`Type code, such as give("rope") or vars.met = True. vars lists the variables, help says more, and Esc closes.`)
	for _, line := range s.live.transcript {
		c.log.Append(line)
	}
	c.glass.Add(&c.log)
	c.Add(&c.glass, c.input)
	s.live.console = c
	s.setDialog(&c.dialog)
	s.edit(c.input)
	return true
}

// openConsole returns the console if it shows.
func (s *Shell) openConsole() *console {
	if c := s.live.console; c != nil && s.dialog == &c.dialog {
		return c
	}
	return nil
}

// resume shows the console over a reloaded game, or the rest of a half-typed line would be taken for the game's keys.
func (c *console) resume(p *play) {
	c.play = p
	p.shell.setDialog(&c.dialog)
	p.shell.router.Focus(c.input)
}

func (c *console) write(text string) {
	l := c.play.shell.live
	l.transcript = append(l.transcript[max(len(l.transcript)-keptMessages, 0):], text)
	c.log.Append(text)
}

func (c *console) submit() {
	s, source := c.play.shell, strings.TrimSpace(c.input.Text)
	if c.input.Text, c.recalled = "", 0; source == "" {
		return
	}
	s.live.typed = append(s.live.typed, source)
	c.write("> " + source)
	if strings.EqualFold(source, "help") {
		c.write(consoleHelp)
		s.edit(c.input)
		return
	}
	for _, event := range c.play.world.Do(sim.Command{Verb: sim.Evaluate, Text: source}) {
		if event.Kind == sim.Evaluated {
			c.write(event.Text)
			continue
		}
		if news := newsOf(event); news != "" {
			c.write(news)
		}
		c.play.follow(event)
	}
	c.play.face.update()
	switch {
	case s.dialog != &c.dialog:
	case c.play.world.Cued():
		// The game stands still behind the console.
		s.closeDialog()
	default:
		s.edit(c.input)
	}
}

func (c *console) handleKey(e widgets.Event) bool {
	typed := c.play.shell.live.typed
	switch {
	case e.Kind != widgets.KeyDown:
		return false
	case e.Key == "escape", e.Key == "f9":
		c.play.shell.closeDialog()
		return true
	case e.Key == "up":
		c.recalled = min(c.recalled+1, len(typed))
	case e.Key == "down":
		c.recalled = max(c.recalled-1, 0)
	default:
		return false
	}
	if c.input.Text = ""; c.recalled > 0 {
		c.input.Text = typed[len(typed)-c.recalled]
	}
	c.play.shell.edit(c.input)
	return true
}

func (c *console) layOut(area image.Rectangle) {
	const margin, height, fieldHeight, padding = 6, 170, 28, 11
	c.Rect = area
	bottom := area.Max.Y - faceHeight - margin
	c.input.Rect = image.Rect(margin, bottom-fieldHeight, area.Max.X-margin, bottom)
	c.glass.Rect = image.Rect(margin, c.input.Rect.Min.Y-height, area.Max.X-margin, c.input.Rect.Min.Y-2)
	c.log.Rect = c.glass.Rect.Inset(padding)
}
