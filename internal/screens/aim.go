package screens

import (
	"cmp"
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
	verb sim.Verb
	target
	mark    scene.Mark
	checked int
	// cost is the action points of the walk, in a fight.
	cost int
}

// verbFor returns what a left click on an object does. Walls and scenery are
// walked to, so that one can go behind them.
func (g *gamePanel) verbFor(subject ecs.Entity) sim.Verb {
	o := g.play.world.Object(subject)
	switch {
	case g.skill.IsSkill():
		return sim.UseSkill
	case g.using.Owner != 0:
		return sim.UseItem
	case g.looking:
		return sim.Look
	case g.sights.raised, g.play.world.Hostile(subject):
		return sim.Attack
	case o.Proto == nil, subject == g.play.world.Actor():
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

// target is what a point of the frame stands for.
type target struct {
	subject ecs.Entity
	hex     iso.Hex
}

// targetAt returns what the pointer is on, and whether that is in the world. A
// roof stands for the floor under it.
func (g *gamePanel) targetAt(frame image.Point) (target, bool) {
	hovered := g.play.shell.router.Hovered()
	subject, inScene := scene.Subject(hovered)
	if !inScene && hovered != widgets.Component(g) {
		return target{}, false
	}
	// A plain click on the player does nothing, so it is meant for what they stand in front of.
	inTheWay := subject == g.play.world.Player() && g.verbFor(subject) == sim.Go
	if proto := g.play.world.Object(subject).Proto; proto == nil || proto.Kind == content.Wall || inTheWay {
		// The search takes dozens of picks, so a still pointer repeats it only now and then.
		if now := (glance{frame, g.camera.space(), g.play.world.Ticks() / recheckTicks}); now != g.glance {
			g.glance, g.glimpsed = now, g.usableAround(frame)
		}
		subject = cmp.Or(g.glimpsed, subject)
	}
	return target{subject, g.hexAt(frame.Add(image.Pt(0, scene.Rise(hovered)*g.camera.zoom)))}, true
}

// glance is where and when [gamePanel.usableAround] was asked.
type glance struct {
	frame  image.Point
	view   widgets.Space
	period int
}

// widestGap is how far a click may be from each side of a thing, in world pixels.
const widestGap = 16

// withinUsable reports whether a point is in the box of a usable object that shows near it.
// Nearly every point is not, and this one walk of the scene then spares dozens.
func (g *gamePanel) withinUsable(frame image.Point) bool {
	p, at, walk := g.play, g.camera.space().FromFrame(frame), &g.nearby
	for walk.Start(p.scene, image.Rectangle{Min: frame, Max: frame}.Inset(-(widestGap+1)*g.camera.zoom)); !walk.Done(); walk.Next() {
		if e, _ := scene.Subject(walk.Current()); e != 0 && at.In(p.scene.BoundsOf(e)) {
			if o := p.world.Object(e); o.Usable() {
				return true
			}
		}
	}
	return false
}

// usableAround returns a usable object that shows on two opposite sides of a
// point, so that a click between the rungs of a ladder is not lost.
func (g *gamePanel) usableAround(frame image.Point) ecs.Entity {
	if !g.withinUsable(frame) {
		return 0
	}
	return g.pickAround(frame)
}

func (g *gamePanel) pickAround(frame image.Point) ecs.Entity {
	nearest := func(way image.Point) ecs.Entity {
		for step := 1; step <= widestGap; step++ {
			e, _ := scene.Subject(g.play.shell.router.Pick(frame.Add(way.Mul(step * g.camera.zoom))))
			if o := g.play.world.Object(e); e != 0 && o.Usable() {
				return e
			}
		}
		return 0
	}
	for _, way := range [...]image.Point{{X: 1}, {Y: 1}} {
		if e := nearest(way); e != 0 && e == nearest(way.Mul(-1)) {
			return e
		}
	}
	return 0
}

func (g *gamePanel) click(p *press, modifiers widgets.Modifiers) {
	world := g.play.world
	g.sights.charging = 0
	command := sim.Command{Verb: g.verbFor(p.subject), Target: p.subject}
	if p.button == widgets.MiddleButton || g.clickWithSkill(p) || g.clickToAttack(p) {
		return
	}
	if command.Item, g.using = g.using, (sim.Pocket{}); command.Verb == sim.UseItem && (p.subject == 0 || p.button == widgets.RightButton) {
		return
	}
	if p.button == widgets.RightButton || command.Verb == sim.Look {
		g.looking = false
		world.Order(sim.Command{Verb: sim.Look, Target: p.subject})
		return
	}
	command.Hex = g.inSight(p.hex)
	if command.Verb != sim.Go {
		command.Hex = world.Object(p.subject).Hex
	}
	// The view may have moved between two clicks, so the next hex counts as the same.
	again := world.Object(world.Actor()).Walking && command.Verb == g.goal.Verb && command.Hex.Distance(g.goal.Hex) <= 1
	command.Run = again || g.runsUnasked() != (modifiers&widgets.Shift != 0)
	world.Order(command)
	g.goal, g.following = command, true
}

// runsUnasked reports whether a plain click runs. "Always run" gives way to a sneak, which running would end.
func (g *gamePanel) runsUnasked() bool {
	return g.play.shell.Settings.AlwaysRun && !g.play.world.Status().Sneaking
}

// inSight moves a goal onto the map and, unless it is a way out, out of the darkest
// of the margin, where the player could not be seen.
func (g *gamePanel) inSight(h iso.Hex) iso.Hex {
	stage := g.play.world.Stage()
	within := func(margin int) iso.Hex {
		hexes := image.Rect(0, 0, stage.Map.Grid.Cols-1, stage.Map.Grid.Rows-1).Inset(margin)
		return iso.Hex{Col: min(max(h.Col, hexes.Min.X), hexes.Max.X), Row: min(max(h.Row, hexes.Min.Y), hexes.Max.Y)}
	}
	if edge := within(0); stage.ExitAt(edge) != nil {
		return edge
	}
	return within(stage.Level.Fade / 2)
}

func (g *gamePanel) updateAim() {
	p, router := g.play, g.play.shell.router
	at, _ := router.Pointer()
	var next aim
	if g.press != nil && !g.press.dragging {
		next = aim{verb: g.verbFor(g.press.subject), target: g.press.target}
	} else if pointed, inWorld := g.targetAt(at); inWorld && g.press == nil {
		next = aim{verb: g.verbFor(pointed.subject), target: pointed}
	}
	if next.verb == sim.Go {
		next.mark, next.checked, next.cost = g.aim.mark, g.aim.checked, g.aim.cost
		if next.hex != g.aim.hex || next.mark == scene.NoMark || p.world.Ticks()-next.checked >= recheckTicks {
			next.mark, next.checked = g.markFor(next.hex), p.world.Ticks()
			if p.world.Fighting() {
				next.cost, _ = p.world.WalkCost(next.hex)
			}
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
	g.showFight()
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
	case g.play.waiting():
		return t.wait
	case g.aim.verb == sim.Attack:
		return t.fight.aim
	case g.aim.verb == sim.Use && g.talks():
		return t.talk
	case g.aim.verb == sim.Use && g.aimsAtItem():
		return t.items.take
	case g.aim.verb == sim.Use, g.aim.verb == sim.UseItem, g.aim.verb == sim.UseSkill:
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
	case g.fightAction() != "":
		return g.fightAction()
	case g.itemAction(&subject) != "":
		return g.itemAction(&subject)
	case g.looking && subject.Proto == nil:
		return "Look at what?"
	case g.aim.verb == sim.Look:
		return "Look"
	case g.aim.verb == sim.Use && g.talks():
		return "Talk"
	case g.aim.verb == sim.Use && subject.Proto != nil && subject.Proto.Kind == content.Scenery && subject.To == nil && !subject.Proto.Dead:
		return "Use"
	case g.aim.verb == sim.Use && subject.To != nil:
		return "Go through"
	case g.aim.verb == sim.Use && subject.Open:
		return "Shut"
	case g.aim.verb == sim.Use:
		return "Open"
	case g.aim.mark == scene.WayOut:
		return "Leave"
	case g.aim.mark == scene.Reachable && g.runsUnasked():
		return "Run"
	case g.aim.mark == scene.Reachable:
		return "Walk"
	}
	return ""
}

// talks reports whether the pointer is on someone to talk to.
func (g *gamePanel) talks() bool {
	proto := g.play.world.Object(g.aim.subject).Proto
	return proto != nil && proto.Kind == content.Person && proto.Dialogue != nil
}

func (g *gamePanel) aimsAtItem() bool {
	proto := g.play.world.Object(g.aim.subject).Proto
	return proto != nil && proto.Kind == content.Item
}

// itemAction says what a click would do with an item, or to one. It is empty if that is nothing.
func (g *gamePanel) itemAction(subject *sim.Object) string {
	switch {
	case g.skill.IsSkill():
		return valueTitle(g.skill)
	case g.using.Owner != 0 && subject.Proto == nil:
		return "Use it on what?"
	case g.using.Owner != 0:
		return "Use it on this"
	case g.aim.verb != sim.Use || subject.Proto == nil || subject.To != nil:
		return ""
	case subject.Searchable():
		return "Search"
	case subject.Proto.Kind == content.Item:
		return "Take"
	}
	return ""
}
