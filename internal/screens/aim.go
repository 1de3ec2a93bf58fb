package screens

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// A search can be long on a large map, so a still pointer asks for one only this often, in ticks.
const recheckTicks = 30

// aim is what the pointer is on, and what a click there would do.
type aim struct {
	verb    sim.Verb
	subject ecs.Entity
	hex     iso.Hex
	mark    scene.Mark
	checked int
}

// verbFor returns what a left click on an object does. Walls and scenery are
// walked to, so that one can go behind them.
func (g *gamePanel) verbFor(subject ecs.Entity) sim.Verb {
	o := g.play.world.Object(subject)
	switch {
	case g.looking:
		return sim.Look
	case o.Proto == nil:
		return sim.Go
	case o.Usable():
		return sim.Use
	case o.Proto.Kind == content.Person && subject != g.play.world.Player():
		return sim.Look
	}
	return sim.Go
}

func (g *gamePanel) hexAt(frame image.Point) iso.Hex {
	return iso.HexAt(g.camera.space().FromFrame(frame))
}

func (g *gamePanel) click(p *press, modifiers widgets.Modifiers) {
	world := g.play.world
	command := sim.Command{Verb: g.verbFor(p.subject), Hex: g.hexAt(p.from), Target: p.subject}
	if p.button == widgets.MiddleButton {
		return
	}
	if p.button == widgets.RightButton || command.Verb == sim.Look {
		g.looking = false
		world.Order(sim.Command{Verb: sim.Look, Target: p.subject})
		return
	}
	if command.Verb == sim.Use {
		command.Hex = world.Object(p.subject).Hex
	}
	// The view may have moved between two clicks, so the next hex counts as the same.
	again := world.Object(world.Player()).Walking && command.Verb == g.goal.Verb && command.Hex.Distance(g.goal.Hex) <= 1
	command.Run = again || g.alwaysRun != (modifiers&widgets.Shift != 0)
	world.Order(command)
	g.goal, g.following = command, true
}

func (g *gamePanel) updateAim() {
	p, router := g.play, g.play.shell.router
	at, _ := router.Pointer()
	subject, inWorld := scene.Subject(router.Hovered())
	if g.press != nil {
		subject = g.press.subject
	}
	next := aim{}
	if (inWorld || router.Hovered() == widgets.Component(g)) && (g.press == nil || !g.press.dragging) {
		next = aim{verb: g.verbFor(subject), subject: subject, hex: g.hexAt(at)}
	}
	if next.verb == sim.Go {
		next.mark, next.checked = g.aim.mark, g.aim.checked
		if next.hex != g.aim.hex || next.mark == scene.NoMark || p.world.Ticks()-next.checked >= recheckTicks {
			next.mark, next.checked = g.markFor(next.hex), p.world.Ticks()
		}
	}
	g.aim = next
	p.scene.PointAt(next.hex, next.mark)
	if next.verb == sim.Go {
		p.scene.Outline(0, amber())
	} else {
		p.scene.Outline(next.subject, amber())
	}
	p.tag.label.Text = p.nameOf(next.subject)
	p.face.update()
}

func (g *gamePanel) markFor(h iso.Hex) scene.Mark {
	switch world := g.play.world; {
	case !world.CanReach(h):
		return scene.Unreachable
	case world.Stage().ExitAt(h) != nil:
		return scene.WayOut
	}
	return scene.Reachable
}

func (g *gamePanel) pointer() *assets.Sprite {
	switch t := g.play.shell.theme; {
	case g.press != nil && g.press.dragging, g.edgeTicks > edgeDelay:
		return t.pan
	case g.aim.verb == sim.Use:
		return t.use
	case g.aim.verb == sim.Look:
		return t.look
	default:
		return t.arrow
	}
}

// action says what a click would do.
func (g *gamePanel) action() string {
	subject := g.play.world.Object(g.aim.subject)
	switch {
	case g.looking && subject.Proto == nil:
		return "Look at what?"
	case g.aim.verb == sim.Look:
		return "Look"
	case g.aim.verb == sim.Use && subject.To != nil:
		return "Go through"
	case g.aim.verb == sim.Use && subject.Open:
		return "Shut"
	case g.aim.verb == sim.Use:
		return "Open"
	case g.aim.mark == scene.WayOut:
		return "Leave"
	case g.aim.mark == scene.Reachable && g.alwaysRun:
		return "Run"
	case g.aim.mark == scene.Reachable:
		return "Walk"
	}
	return ""
}
