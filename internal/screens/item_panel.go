package screens

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// itemPanel is the part of the face panel that shows the active hand. A click uses what is in it.
type itemPanel struct {
	widgets.Button
	face            itemFace
	play            *play
	inventory, swap *widgets.Button
	// verb says what a click does.
	verb string
}

func newItemPanel(p *play) *itemPanel {
	s := p.shell
	panel := &itemPanel{
		play:      p,
		inventory: s.newActionButton("inventory", "Inventory", settings.Inventory, p.showInventory),
		swap:      s.newActionButton("swap_hands", "Swap", settings.SwapHands, func() { p.world.Order(sim.Command{Verb: sim.SwapHands}) }),
	}
	panel.Button = *s.newButton("item", "", "", panel.use)
	panel.refresh()
	return panel
}

func (i *itemPanel) layOut(places faceItems) {
	i.Rect, i.face.rect, i.inventory.Rect, i.swap.Rect = places.panel, places.panel, places.inventory, places.swap
}

func (i *itemPanel) pocket() sim.Pocket {
	return i.play.world.Wielded(i.play.world.Actor())
}

func (i *itemPanel) refresh() {
	i.face.show(i.play.world.Stack(i.pocket()))
	if i.face.caption = "Right hand"; i.pocket().Slot == sim.LeftHand {
		i.face.caption = "Left hand"
	}
	switch item, world := i.face.stack.Proto, i.play.world; {
	case world.Actor() != world.Player():
		// Their portrait is lit too, so there need be room for no more than a short name.
		i.face.caption = fmt.Sprintf("%.7s", capitalised(i.play.nameOf(world.Actor())))
	case i.holdsGun():
		// The Reload button takes the room.
		i.face.caption = strings.TrimSuffix(i.face.caption, " hand")
	case i.armed():
	case item.Usable():
		i.verb = useVerb(item)
	default:
		i.verb = "Use on..."
	}
}

// armed reports whether the hand is for attacking, as an empty one is.
func (i *itemPanel) armed() bool {
	return i.face.stack.Proto == nil || i.face.stack.Proto.Weapon != nil
}

func (i *itemPanel) holdsGun() bool {
	item := i.face.stack.Proto
	return item != nil && item.Weapon != nil && item.Weapon.Capacity > 0
}

func (i *itemPanel) use() {
	p, held := i.play, i.face.stack
	switch item := held.Proto; {
	case i.armed():
		p.panel.toggleSights()
	case item.Usable():
		p.world.Order(sim.Command{Verb: sim.Consume, Item: i.pocket()})
	case p.panel.using == i.pocket():
		p.panel.using = sim.Pocket{}
	default:
		p.panel.using = i.pocket()
	}
}

// Handle takes Escape while an item or an attack waits for its target, and a right click for the next mode.
func (i *itemPanel) Handle(e widgets.Event) bool {
	if g := i.play.panel; e.Kind == widgets.KeyDown && e.Key == "escape" && (g.using.Owner != 0 || g.sights.raised || g.skill.IsSkill()) {
		g.using, g.sights.raised, g.skill = sim.Pocket{}, false, 0
		return true
	}
	if e.Kind == widgets.PointerDown && e.Button == widgets.RightButton && i.armed() {
		i.play.panel.nextMode()
		return true
	}
	return i.Button.Handle(e)
}

func (i *itemPanel) Paint(c widgets.Canvas) {
	s := i.play.shell
	var glow color.NRGBA
	if s.router.Hovered() == widgets.Component(i) || i.play.panel.using == i.pocket() || i.play.panel.sights.raised {
		glow = hoverGlow()
	}
	i.face.paint(c, s.theme, glow, faintTan())
	s.theme.drawShadowed(c, i.verb, image.Pt(i.Rect.Min.X+6, i.Rect.Max.Y-3-s.theme.font.Height()), amber())
}
