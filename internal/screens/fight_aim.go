package screens

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// sights is how the player means to attack.
type sights struct {
	// raised makes the next click an attack, whoever it is on.
	raised bool
	// mode chooses from the attacks of weapon, and aimed asks for a part of the body.
	weapon *content.Proto
	mode   int
	aimed  bool
	// charging is whom the player is walking up to, to attack by hand.
	charging ecs.Entity
	// odds is the text for the prospect at target, kept until either changes.
	target   ecs.Entity
	prospect sim.Prospect
	odds     string
}

func (g *gamePanel) attack() content.Attack {
	world := g.play.world
	attacks := world.Attacks()
	if weapon := world.Stack(world.Wielded(world.Actor())).Proto; weapon != g.sights.weapon || g.sights.mode >= len(attacks) {
		g.sights.weapon, g.sights.mode, g.sights.aimed = weapon, 0, false
	}
	return attacks[g.sights.mode]
}

// nextMode goes through the weapon's attacks, each plain and then aimed.
func (g *gamePanel) nextMode() {
	if g.sights.aimed = sim.CanAim(g.attack()) && !g.sights.aimed; !g.sights.aimed {
		g.sights.mode = (g.sights.mode + 1) % len(g.play.world.Attacks())
	}
}

func (g *gamePanel) toggleSights() {
	g.sights.raised, g.looking, g.using = !g.sights.raised, false, sim.Pocket{}
}

// prospect weighs up an attack in the chosen mode. An aimed one has the torso's chance until its part is known.
func (g *gamePanel) prospect(target ecs.Entity) sim.Prospect {
	world := g.play.world
	g.attack()
	plain := world.Prospect(target, g.sights.mode, rules.Torso)
	if !g.sights.aimed {
		return plain
	}
	if plain.Cost += rules.AimCost; plain.Refusal == 0 && plain.Cost > world.Points(world.Actor()) {
		plain.Refusal = sim.TooFewPoints
	}
	return plain
}

// clickToAttack reports whether a click was an attack, or put the sights down.
func (g *gamePanel) clickToAttack(p *press) bool {
	raised, attacks := g.sights.raised, g.verbFor(p.subject) == sim.Attack
	if g.sights.raised = false; !attacks || p.button != widgets.LeftButton {
		return raised
	}
	switch world := g.play.world; {
	case !world.Alive(p.subject) && !world.Fighting():
		world.Order(sim.Command{Verb: sim.StartFight})
	case p.subject == 0:
	case g.outOfReach(p.subject):
		g.goal = sim.Command{Verb: sim.Go, Hex: world.Object(p.subject).Hex, Run: !world.Status().Sneaking}
		g.sights.charging, g.following = p.subject, true
		world.Order(g.goal)
	default:
		g.strike(p.subject)
	}
	return true
}

// outOfReach reports whether an attack by hand lacks only a walk.
func (g *gamePanel) outOfReach(target ecs.Entity) bool {
	return g.prospect(target).Refusal == sim.OutOfRange && g.attack().Kind < content.Throw
}

func (g *gamePanel) strike(target ecs.Entity) {
	switch refusal := g.prospect(target).Refusal; {
	case refusal != 0:
		g.play.refuse(refusal)
	case g.sights.aimed:
		g.play.showBodyParts(target)
	default:
		g.play.world.Order(sim.Command{Verb: sim.Attack, Target: target, Mode: g.sights.mode})
	}
}

// finishCharge attacks at the end of the walk, if the points have lasted.
func (g *gamePanel) finishCharge() {
	if target := g.sights.charging; target != 0 && !g.play.world.Busy() {
		if g.sights.charging = 0; g.prospect(target).Refusal == 0 {
			g.strike(target)
		}
	}
}

// showFight adds to the aim what a click would cost, and outlines the two sides.
func (g *gamePanel) showFight() {
	p, world := g.play, g.play.world
	p.outlineSides()
	p.showWatched()
	switch {
	case p.waiting():
		p.scene.PointAt(g.aim.hex, scene.NoMark)
	case g.aim.verb != sim.Attack:
	case !world.Alive(g.aim.subject) || g.aim.subject == world.Actor():
		p.scene.Outline(0, amber())
	default:
		p.tag.label.Text = g.odds(g.aim.subject)
	}
}

// outlineSides marks the fighters, and those nearby who have yet to join in.
func (p *play) outlineSides() {
	const nearby = 20
	world := p.world
	if p.scene.ClearRims(); !world.Fighting() || p.dead() {
		return
	}
	p.scene.Rim(world.Player(), phosphor())
	here := world.Object(world.Player()).Hex
	for _, e := range world.Stage().People() {
		switch {
		case !world.Alive(e), here.Distance(world.Object(e).Hex) > nearby && !slices.Contains(world.Fighters(), e):
		case world.Hostile(e):
			p.scene.Rim(e, enemyRed())
		case world.Allied(e):
			p.scene.Rim(e, phosphor())
		}
	}
}

func (g *gamePanel) odds(target ecs.Entity) string {
	s := &g.sights
	if next := g.prospect(target); target != s.target || next != s.prospect {
		s.target, s.prospect = target, next
		switch name := g.play.nameOf(target); {
		case g.outOfReach(target):
			s.odds = fmt.Sprintf("%s: walk up, then %d AP", name, next.Cost)
		case next.Refusal == 0:
			s.odds = fmt.Sprintf("%s: %d%%, %d AP", name, next.Chance, next.Cost)
		case next.Refusal == sim.TooFewPoints:
			s.odds = fmt.Sprintf("%s: needs %d AP", name, next.Cost)
		default:
			s.odds = name + "\n" + next.Refusal.String()
		}
	}
	return s.odds
}

// waiting reports whether someone else has the turn.
func (p *play) waiting() bool { return p.world.Fighting() && p.world.Turn() != p.world.Actor() }

// spending returns the action points that a click would take in a fight.
func (g *gamePanel) spending() int {
	switch world := g.play.world; {
	case !world.Fighting() || g.play.waiting():
	case g.aim.verb == sim.Attack && world.Alive(g.aim.subject):
		return g.prospect(g.aim.subject).Cost
	case g.aim.verb == sim.Go && !world.Object(world.Actor()).Walking:
		return g.aim.cost
	}
	return 0
}

// fightAction says what a click would do in a fight. It is empty if the fight makes no difference.
func (g *gamePanel) fightAction() string {
	switch {
	case g.play.waiting():
		return "Wait for your turn"
	case g.aim.verb == sim.Attack && g.play.world.Alive(g.aim.subject):
		return "Attack"
	case g.sights.raised && !g.play.world.Fighting():
		return "Begin a fight"
	case g.sights.raised:
		return "Attack whom?"
	}
	return ""
}

// paintWalkCost writes on the hex cursor, in the interface's pixels.
func (g *gamePanel) paintWalkCost(c widgets.Canvas) {
	s, cost, tint := g.play.shell, g.spending(), paleAmber()
	if g.aim.verb != sim.Go || cost == 0 || s.dialog != nil {
		return
	}
	if cost > g.play.world.Points(g.play.world.Actor()) {
		tint = enemyRed()
	}
	text := strconv.Itoa(min(cost, 99))
	at := g.camera.space().ToFrame(image.Rectangle{Min: g.aim.hex.Center()}).Min.Sub(s.ui.Origin).Div(s.ui.Scale)
	// The arrow hangs below its point, so the number stands above the hex's middle.
	s.theme.drawShadowed(c, text, at.Sub(image.Pt(s.theme.font.Width(text)/2, s.theme.font.Height()+6)), tint)
}

// watchTurn eases the view until whoever acts, or is being attacked, is well inside it, unless the player has panned since the turn began.
func (g *gamePanel) watchTurn() {
	const ease, inside = 0.12, 0.32
	actor := g.play.world.Turn()
	if actor == 0 || !g.following || g.press != nil || g.play.world.Unwatched() {
		return
	}
	c := &g.camera
	focus := g.play.scene.Anchor(actor)
	if target := g.play.world.Target(); target != 0 {
		focus = g.play.scene.Anchor(target)
	}
	off := vectorOf(focus.Sub(image.Pt(0, eyeLevel))).plus(c.center.times(-1))
	slack := vectorOf(c.viewport.Clip.Size()).times(inside / float64(c.zoom))
	beyond := vector{off.x - min(max(off.x, -slack.x), slack.x), off.y - min(max(off.y, -slack.y), slack.y)}
	c.pan(beyond.times(ease * float64(c.zoom)))
}
