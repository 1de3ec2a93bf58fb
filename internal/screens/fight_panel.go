package screens

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// fightPanel is combat's part of the face panel. The buttons that end a turn and a
// fight lie over others, whose keys go on working.
type fightPanel struct {
	widgets.Group
	play                             *play
	lamps                            pointLamps
	mode, reload, endTurn, endCombat *widgets.Button
	// caption describes the attack that shown holds.
	shown   attackChoice
	caption string
}

type attackChoice struct {
	kind  content.AttackKind
	aimed bool
	cost  int
}

func newFightPanel(p *play) *fightPanel {
	s := p.shell
	order := func(verb sim.Verb) func() {
		return func() {
			p.panel.sights.raised = false
			p.world.Order(sim.Command{Verb: verb})
		}
	}
	f := &fightPanel{
		play: p, lamps: pointLamps{play: p},
		mode:      s.newActionButton("weapon_mode", "Mode", settings.WeaponMode, p.panel.nextMode),
		reload:    s.newActionButton("reload", "Reload", settings.Reload, p.reload),
		endTurn:   s.newActionButton("end_turn", "End turn", settings.EndTurn, order(sim.EndTurn)),
		endCombat: s.newActionButton("end_combat", "End combat", settings.EndCombat, order(sim.EndFight)),
	}
	f.Name, f.lamps.Name = "fight panel", "action points"
	f.reload.Hidden, f.endTurn.Hidden, f.endCombat.Hidden = true, true, true
	f.Add(&f.lamps, f.mode, f.reload, f.endTurn, f.endCombat)
	return f
}

func (f *fightPanel) layOut(item, modes image.Rectangle) {
	const height, modeWidth, reloadWidth = 19, 44, 52
	f.lamps.rect = image.Rect(item.Min.X+2, item.Min.Y-9, item.Max.X-2, item.Min.Y)
	f.mode.Rect = image.Rect(item.Max.X-modeWidth, item.Min.Y, item.Max.X, item.Min.Y+height)
	f.reload.Rect = image.Rect(f.mode.Rect.Min.X-reloadWidth, item.Min.Y, f.mode.Rect.Min.X, item.Min.Y+height)
	f.endTurn.Rect, f.endCombat.Rect = faceCell(modes, 0, 0, 1), faceCell(modes, 1, 0, 1)
}

func (f *fightPanel) update() {
	p, hand := f.play, f.play.face.hand
	f.endTurn.Hidden, f.endCombat.Hidden = !p.world.Fighting(), !p.world.Fighting()
	f.mode.Hidden, f.reload.Hidden = !hand.armed(), !hand.holdsGun()
	if now := (attackChoice{p.panel.attack().Kind, p.panel.sights.aimed, p.panel.prospect(0).Cost}); now != f.shown {
		name := now.kind.String()
		if now.aimed {
			name = "aimed " + name
		}
		f.shown, f.caption = now, fmt.Sprintf("%s %d AP", capitalised(name), now.cost)
	}
	if hand.armed() {
		hand.verb = f.caption
	}
}

func (p *play) reload() {
	gun := p.face.hand.face.stack
	if _, found := p.world.RoundsFor(gun); found || p.world.Actor() != p.world.Player() {
		p.world.Order(sim.Command{Verb: sim.Reload})
	} else if gun.Rounds().Count >= gun.Proto.Weapon.Capacity {
		p.complain("It is fully loaded.")
	} else {
		p.complain("You have no rounds for it.")
	}
}

// payForInventory reports whether the inventory may open.
func (p *play) payForInventory() bool {
	if !p.world.Fighting() {
		return true
	}
	for _, event := range p.world.Do(sim.Command{Verb: sim.OpenInventory}) {
		if event.Kind == sim.Refused {
			p.refuse(event.Refusal)
			return false
		}
	}
	return true
}

// pointLamps shows the player's action points: green, yellow for those that a click would spend, and all red on another's turn.
type pointLamps struct {
	widgets.Node
	play *play
	rect image.Rectangle
}

func (l *pointLamps) Paint(c widgets.Canvas) {
	const off, green, yellow, red = 0, 1, 2, 3
	const fewest, pitch = 10, 9
	p := l.play
	points := 0
	if p.world.Fighting() {
		points = p.world.Points(p.world.Actor())
	}
	count, kept := min(max(points, fewest), l.rect.Dx()/pitch), points-p.panel.spending()
	left := l.rect.Min.X + (l.rect.Dx()-count*pitch)/2
	c.Draw(widgets.Fill(image.Rect(left-1, l.rect.Min.Y, left+count*pitch+1, l.rect.Max.Y), color.NRGBA{R: 0x14, G: 0x10, B: 0x0C, A: 0xFF}))
	for i := range count {
		lamp := off
		switch {
		case p.waiting():
			lamp = red
		case i < kept:
			lamp = green
		case i < points:
			lamp = yellow
		}
		c.Draw(widgets.StampOf(assets.Picture{Image: p.shell.theme.lamps[lamp]}, image.Pt(left+i*pitch+1, l.rect.Min.Y+1)))
	}
}
