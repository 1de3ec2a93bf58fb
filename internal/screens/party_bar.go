package screens

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const (
	badgeWidth, badgeHeight = 48, 54
	badgeGap, gaugeHeight   = 4, 5
)

// partyBar shows the companions down the left of the view.
type partyBar struct {
	widgets.Group
	play    *play
	area    image.Rectangle
	open    *widgets.Button
	members []ecs.Entity
	// actor is whose hand the item panel shows.
	actor ecs.Entity
	// sights keeps how each of the others last meant to attack.
	sights map[ecs.Entity]sights
}

func newPartyBar(p *play) *partyBar {
	b := &partyBar{play: p, actor: p.world.Player(), sights: map[ecs.Entity]sights{}}
	b.open = p.shell.newActionButton("party", "Party", settings.Party, func() { p.showParty(b.first()) })
	p.shell.inInterface(b, "party bar", zorder.HUD)
	return b
}

// first returns the companion whose turn it is, or else the first who is here.
func (b *partyBar) first() ecs.Entity {
	world := b.play.world
	if world.Companion(world.Turn()) {
		return world.Turn()
	}
	return b.members[max(slices.IndexFunc(b.members, b.play.onLevel), 0)]
}

func (p *play) onLevel(e ecs.Entity) bool { return p.world.Object(e).Stage == p.world.Stage() }

func (b *partyBar) layOut(area image.Rectangle) {
	const buttonHeight = 22
	b.area = area
	if b.Clear(); len(b.members) == 0 {
		return
	}
	b.open.Rect = image.Rect(badgeGap, badgeGap, badgeGap+badgeWidth, badgeGap+buttonHeight)
	b.Add(b.open)
	top := b.open.Rect.Max.Y + badgeGap
	rows := max((area.Dy()-faceHeight-top)/(badgeHeight+badgeGap), 1)
	for i, e := range b.members {
		at := image.Pt(badgeGap+i/rows*(badgeWidth+badgeGap), top+i%rows*(badgeHeight+badgeGap))
		badge := b.play.newBadge(e, func() { b.play.showParty(e) })
		badge.Rect = image.Rect(0, 0, badgeWidth, badgeHeight).Add(at)
		b.Add(badge)
	}
}

func (b *partyBar) update() {
	world := b.play.world
	if party := world.Party(); !slices.Equal(party, b.members) {
		b.members = party
		b.layOut(b.area)
	}
	if actor := world.Actor(); actor != b.actor || actor != world.Player() {
		if g := b.play.panel; actor != b.actor {
			g.sights.raised, g.using.Owner = false, 0
			b.sights[b.actor], g.sights = g.sights, b.sights[actor]
		}
		b.actor = actor
		b.play.face.hand.refresh()
	}
}

// badge is a companion's portrait over a gauge of their health.
type badge struct {
	widgets.Button
	play    *play
	who     ecs.Entity
	picture *assets.Image
}

func (p *play) newBadge(e ecs.Entity, click func()) *badge {
	o := p.world.Object(e)
	b := &badge{Button: *p.shell.newButton("party_"+cmp.Or(o.ID, o.Proto.Key), "", "", click), play: p, who: e}
	b.Tip, b.picture = capitalised(o.Proto.Name), p.smallPortrait(o.Proto)
	return b
}

// smallPortrait falls back on the figure of someone who has no portrait.
func (p *play) smallPortrait(proto *content.Proto) *assets.Image {
	picture := proto.Art.Frames(int(iso.SE))[0].Body.Image
	if proto.Portrait != nil {
		picture = proto.Portrait.Frames(0)[0].Image
	}
	if p.shrunk[picture] == nil {
		p.shrunk[picture] = shrunkTo(cmp.Or(picture, &assets.Image{}), image.Pt(badgeWidth-6, badgeHeight-7-gaugeHeight))
	}
	return p.shrunk[picture]
}

func (b *badge) Paint(c widgets.Canvas) {
	p, t, sheet := b.play, b.play.shell.theme, b.play.world.Sheet(b.who)
	if sheet == nil {
		return
	}
	if p.world.Turn() == b.who {
		c.Draw(widgets.Fill(b.Rect.Inset(-2), phosphor()))
	}
	t.slot.Draw(c, b.Rect)
	inner := b.Rect.Inset(3)
	gauge := strip(inner, inner.Dy()-gaugeHeight, gaugeHeight)
	inner.Max.Y = gauge.Min.Y - 1
	c.Draw(widgets.StampOf(assets.Picture{Image: b.picture}, centered(b.picture.Bounds().Size(), inner).Min))
	var note string
	switch {
	case !p.onLevel(b.who):
		note = "Away"
		c.Draw(widgets.Fill(inner, color.NRGBA{A: 0x90}))
	case p.world.Orders(b.who).Wait:
		note = "Waits"
	}
	if p.shell.router.Hovered() == widgets.Component(b) {
		c.Draw(widgets.Fill(inner, hoverGlow()))
	}
	t.drawShadowed(c, note, image.Pt((inner.Min.X+inner.Max.X-t.font.Width(note))/2, inner.Max.Y-t.font.Height()), paleAmber())
	c.Draw(widgets.Fill(gauge, color.NRGBA{R: 0x14, G: 0x10, B: 0x0C, A: 0xFF}))
	tint, most := healthTint(sheet), max(sheet.Get(rules.HitPoints), 1)
	if tint == widgets.White() {
		tint = dimGreen()
	}
	gauge = gauge.Inset(1)
	gauge.Max.X = gauge.Min.X + (gauge.Dx()*max(sheet.Health(), 0)+most-1)/most
	c.Draw(widgets.Fill(gauge, tint))
}
