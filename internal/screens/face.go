package screens

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const (
	faceHeight   = 100
	keptMessages = 100
)

// facePanel is the bar under the world.
type facePanel struct {
	widgets.Panel
	play                  *play
	logGlass, statusGlass widgets.Panel
	log                   widgets.List
	place, level, action  *widgets.Label
	buttons               []*widgets.Button
	run, look             *widgets.Button
	fittings              widgets.Group
}

func newFacePanel(p *play) *facePanel {
	s, t, g := p.shell, p.shell.theme, p.panel
	f := &facePanel{
		play:  p,
		log:   widgets.List{Font: t.font, Color: phosphor(), Limit: keptMessages},
		place: t.newLabel("", phosphor(), widgets.AlignCenter), level: t.newLabel("", dimGreen(), widgets.AlignCenter),
		action: t.newLabel("", amber(), widgets.AlignCenter),
		run:    s.newButton("run", "Run", "r", func() { g.alwaysRun = !g.alwaysRun }),
		look:   s.newButton("look", "Look", "l", func() { g.looking = !g.looking }),
	}
	f.buttons = []*widgets.Button{
		f.run, f.look,
		s.newButton("zoom_out", "Zoom -", "-", func() { g.zoom(-1) }), s.newButton("zoom_in", "Zoom +", "+", func() { g.zoom(1) }),
		s.newButton("center", "Find me", "home", g.centerOnPlayer), s.newButton("menu", "Menu", "escape", s.showPause),
	}
	s.inInterface(f, "face panel", zorder.HUD)
	f.Skin, f.logGlass.Skin, f.statusGlass.Skin, f.log.Name = t.plate, t.glass, t.glass, "message list"
	f.logGlass.Add(&f.log)
	f.statusGlass.Add(f.place, f.level, f.action)
	f.Add(&f.fittings, &f.logGlass, &f.statusGlass)
	for _, button := range f.buttons {
		f.Add(button)
	}
	return f
}

func (f *facePanel) showPlace(stage *sim.Stage) {
	f.place.Text, f.level.Text = stage.Map.Name, capitalised(stage.Level.Name)
}

// update shows the modes, and what a click would do.
func (f *facePanel) update() {
	g := f.play.panel
	f.run.Lit, f.look.Lit, f.action.Text = g.alwaysRun, g.looking, g.action()
}

func (f *facePanel) layOut(area image.Rectangle) {
	const (
		margin, gap               = 14, 6
		statusWidth, widestLog    = 150, 440
		buttonWidth, buttonHeight = 66, 24
		glassTop, glassHeight     = 8, 84
	)
	f.Rect = image.Rect(0, area.Max.Y-faceHeight, area.Max.X, area.Max.Y)
	fixed := gap + statusWidth + gap + 2*buttonWidth + 2
	logWidth := min(area.Dx()-2*margin-fixed, widestLog)
	left := f.fit(margin, area.Dx()-2*margin-fixed-logWidth, fixed+logWidth)

	f.logGlass.Rect = image.Rect(0, 0, logWidth, glassHeight).Add(image.Pt(left, f.Rect.Min.Y+glassTop))
	f.log.Rect = f.logGlass.Rect.Inset(9)
	f.log.Rect.Min.X += 2
	f.statusGlass.Rect = image.Rect(0, 0, statusWidth, glassHeight).Add(image.Pt(f.logGlass.Rect.Max.X+gap, f.logGlass.Rect.Min.Y))
	text, line := f.statusGlass.Rect.Inset(10), f.log.Font.Height()
	f.place.Rect = image.Rect(text.Min.X, text.Min.Y+4, text.Max.X, text.Min.Y+4+line)
	f.level.Rect, f.action.Rect = f.place.Rect.Add(image.Pt(0, line)), f.place.Rect.Add(image.Pt(0, 3*line))
	for i, button := range f.buttons {
		corner := image.Pt(f.statusGlass.Rect.Max.X+gap+i%2*(buttonWidth+2), f.Rect.Min.Y+12+i/2*(buttonHeight+2))
		button.Rect = image.Rect(0, 0, buttonWidth, buttonHeight).Add(corner)
	}
}

// fit fills the spare width of a wide panel with gauges and vents, on both
// sides of the controls, and returns where the controls start.
func (f *facePanel) fit(margin, spare, controls int) (left int) {
	const gap = 10
	var sides [2][]*assets.Image
	var widths [2]int
	pictures := f.play.shell.theme.fittings
	for i := 0; pictures[i%len(pictures)].Width+gap <= spare-widths[0]-widths[1]; i++ {
		sides[i%2] = append(sides[i%2], pictures[i%len(pictures)])
		widths[i%2] += pictures[i%len(pictures)].Width + gap
	}
	x := margin + (spare-widths[0]-widths[1])/2
	left = x + widths[0]
	f.fittings.Clear()
	for _, side := range sides {
		for _, picture := range side {
			f.fittings.Add(&widgets.Icon{Picture: assets.Picture{Image: picture}, At: image.Pt(x, f.Rect.Min.Y+(faceHeight-picture.Height)/2)})
			x += picture.Width + gap
		}
		x += controls + gap
	}
	return left
}
