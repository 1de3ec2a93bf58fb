package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// mourningTicks is how long the world goes on after the player's death, so that they are seen to fall.
const mourningTicks = 2 * sim.TicksPerSecond

// death is the screen that ends a game, over the place where it ended.
type death struct {
	play   *play
	notice *dialog
	// road is the world map, for a death on it.
	road *worldScreen
}

func (p *play) dead() bool { return p.world.Sheet(p.world.Player()).Health() <= 0 }

func (p *play) mourn() {
	if !p.dead() {
		return
	}
	if p.mourned++; p.mourned >= mourningTicks {
		p.shell.show(newDeath(p))
	}
}

func newDeath(p *play) *death {
	s := p.shell
	p.scene.Outline(0, amber())
	p.scene.PointAt(p.panel.aim.hex, scene.NoMark)
	p.face.action.Text = ""
	var buttons []*widgets.Button
	if _, saved := s.newestSave(""); saved {
		buttons = append(buttons,
			s.newButton("continue", "Load the last save", "", s.continueNewest),
			s.newActionButton("load", "Load", settings.Load, s.showLoadScreen))
	}
	buttons = append(buttons, s.newButton("main_menu", "Main menu", "escape", func() { s.show(newMainMenu(s)) }))
	epitaph := s.theme.newLabel("The wind covers your tracks, and then it covers you.", phosphor(), widgets.AlignCenter)
	notice := s.newDialog("death", "You have died", []*widgets.Label{epitaph}, buttons...)
	notice.Shade = color.NRGBA{R: 0x30, A: 0x70}
	road, _ := s.screen.(*worldScreen)
	return &death{p, notice, road}
}

func (*death) name() string              { return "death" }
func (*death) tick()                     {}
func (d *death) pointer() *assets.Sprite { return d.play.shell.theme.arrow }

func (d *death) parts() []widgets.Component {
	if d.road != nil {
		return append(d.road.parts(), d.notice)
	}
	return []widgets.Component{d.play.panel, d.play.face, d.notice}
}

func (d *death) layOut() {
	area := d.play.shell.area
	if d.road != nil {
		d.road.layOut()
		d.notice.layOut(area)
		return
	}
	d.play.layOut()
	// The notice keeps above the body, which lies low in the view.
	camera := &d.play.panel.camera
	camera.lookAt(d.play.scene.Anchor(d.play.world.Player()).Sub(image.Pt(0, camera.viewport.Clip.Dy()/(4*camera.zoom))))
	d.notice.layOut(image.Rect(0, 0, area.Dx(), max((area.Dy()-faceHeight)/2, 240)))
	d.notice.Rect = area
}
