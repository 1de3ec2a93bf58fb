package screens

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// makerNotice shows over the game what is wrong with its files, and where the thing
// under the pointer is defined. It is never hit.
type makerNotice struct {
	widgets.Node
	shell            *Shell
	news, provenance *widgets.Label
	shade            color.NRGBA
	// mistakes is the text of those that stand, and ticksLeft is how long good news stays.
	mistakes  string
	ticksLeft int
	pointed   target
	world     *sim.World
}

func newMakerNotice(s *Shell) *makerNotice {
	n := &makerNotice{shell: s, news: s.theme.newLabel("", widgets.White(), widgets.AlignLeft), provenance: s.theme.newLabel("", paleAmber(), widgets.AlignLeft)}
	s.inInterface(n, "notice", zorder.Debug)
	return n
}

// tell shows mistakes until the next call or, if there are none, good news for a moment.
// fatal ones have kept the files from being used.
func (n *makerNotice) tell(mistakes error, fatal bool) {
	const shownLines = 6
	if mistakes == nil {
		n.news.Text, n.mistakes, n.ticksLeft, n.shade = "Reloaded.", "", 2*sim.TicksPerSecond, color.NRGBA{R: 0x10, G: 0x48, B: 0x18, A: 0xE8}
		if n.shell.ticks == 0 {
			n.news.Text, n.ticksLeft = "Watching the files. Save one to see the change; the ` key opens the console.", 3*n.ticksLeft
		}
		return
	}
	heading, lines := "The game runs, but these need mending:", strings.Split(mistakes.Error(), "\n")
	if n.shade = (color.NRGBA{R: 0x60, G: 0x44, B: 0x08, A: 0xE8}); fatal {
		heading, n.shade = "The files cannot be used until these are mended:", color.NRGBA{R: 0x70, G: 0x14, B: 0x10, A: 0xE8}
	}
	if len(lines) > shownLines {
		lines = append(lines[:shownLines], fmt.Sprintf("... and %d more, which are on the terminal", len(lines)-shownLines))
	}
	n.news.Text, n.mistakes, n.ticksLeft = heading+"\n"+strings.Join(lines, "\n"), mistakes.Error(), 0
	fmt.Fprintln(n.shell.Log, n.mistakes)
}

func (n *makerNotice) tick() {
	if n.ticksLeft--; n.ticksLeft == 0 {
		n.news.Text = ""
	}
	s := n.shell
	at, present := s.router.Pointer()
	p, playing := s.screen.(*play)
	var pointed target
	if playing = playing && present && s.dialog == nil; playing {
		pointed, playing = p.panel.targetAt(at)
	}
	switch {
	case !playing:
		n.provenance.Text = ""
	case pointed != n.pointed || p.world != n.world || n.provenance.Text == "":
		n.pointed, n.world, n.provenance.Text = pointed, p.world, provenance(p.world, pointed)
	}
}

// provenance returns the hex of a target, and a line for each thing there with its place in the files.
func provenance(world *sim.World, pointed target) string {
	var text strings.Builder
	add := func(what string, at yamldoc.Place) {
		if at.File != "" {
			fmt.Fprintf(&text, "\n%s: %s:%d", what, at.File, at.Line)
		}
	}
	if o := world.Object(pointed.subject); o.Proto != nil {
		fmt.Fprintf(&text, "%s at %v", strings.TrimSpace(o.Proto.Name+" "+bracketed(o.ID)), o.Hex)
		add("placed", world.PlaceOf(o.Entity))
		add("proto "+o.Proto.Key, o.Proto.Place)
		if o.Proto.Dialogue != nil {
			add("dialogue "+o.Proto.Dialogue.Key, o.Proto.Dialogue.Place)
		}
		return text.String()
	}
	h, level := pointed.hex, world.Stage().Level
	fmt.Fprintf(&text, "hex %v", h)
	// The pointer passes through decals and markers.
	for _, o := range level.Objects {
		if o.Hex == h && o.Proto.Kind != content.Person {
			add(o.Proto.Name, o.Place)
		}
	}
	if ground := level.Floor.At(h); ground.Surface != nil {
		add("ground "+ground.Key, level.Floor.PlaceAt(h))
	}
	if roof := level.Roof.At(h); roof.Surface != nil {
		add("roof "+roof.Key, level.Roof.PlaceAt(h))
	}
	if exit := world.Stage().ExitAt(h); exit != nil {
		add("exit", exit.Place)
	}
	for _, trigger := range level.Triggers {
		if trigger.Covers(h) {
			add("trigger", trigger.Place)
		}
	}
	for _, lamp := range level.Lamps {
		if lamp.Hex.Distance(h) <= 1 {
			add("light", lamp.Place)
		}
	}
	return text.String()
}

func bracketed(id string) string {
	if id == "" {
		return ""
	}
	return "(id: " + id + ")"
}

func (n *makerNotice) Paint(c widgets.Canvas) {
	const padding = 5
	area, top := n.shell.area, 0
	if n.news.Text != "" {
		n.news.Rect = image.Rect(0, 0, area.Dx()-2*padding, n.news.Measure(area.Dx()-2*padding).Y).Add(image.Pt(padding, padding))
		c.Draw(widgets.Fill(n.news.Rect.Inset(-padding), n.shade))
		n.news.Paint(c)
		top = n.news.Rect.Max.Y + padding
	}
	if n.provenance.Text != "" {
		size := n.provenance.Measure(area.Dx() - 4*padding)
		n.provenance.Rect = image.Rectangle{Max: size}.Add(image.Pt(area.Max.X-size.X-2*padding, top+2*padding))
		c.Draw(widgets.Fill(n.provenance.Rect.Inset(-padding), color.NRGBA{A: 0xD0}))
		n.provenance.Paint(c)
	}
}
