package screens

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

func (p *play) partName(e ecs.Entity, at rules.Location) string {
	return p.world.Object(e).Proto.Temper.Part(at).Name
}

// likeness shows a figure from the front, twice its size if that fits.
type likeness struct {
	widgets.Node
	picture *assets.Image
	rect    image.Rectangle
}

func (l *likeness) Paint(c widgets.Canvas) {
	at := centered(l.picture.Bounds().Size(), l.rect).Min
	c.Draw(widgets.StampOf(assets.Picture{Image: l.picture}, at))
}

func newLikeness(art *assets.Sprite, room image.Point) *likeness {
	small := art.Frames(int(iso.SE))[0].Body.Image
	if small == nil {
		small = &assets.Image{}
	}
	if 2*small.Width > room.X || 2*small.Height > room.Y {
		return &likeness{picture: shrunkTo(small, room)}
	}
	large := image.NewNRGBA(image.Rect(0, 0, 2*small.Width, 2*small.Height))
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.SetNRGBA(x, y, small.At(x/2, y/2))
		}
	}
	return &likeness{picture: &assets.Image{Width: large.Rect.Dx(), Height: large.Rect.Dy(), Pix: large.Pix}}
}

// showBodyParts asks where to aim. The target faces the player, so its right side is on the left.
func (p *play) showBodyParts(target ecs.Entity) {
	const rows, buttonWidth, glassWidth, gap = 4, 136, 140, 8
	s, mode := p.shell, p.panel.sights.mode
	var buttons []*widgets.Button
	for _, at := range [...]rules.Location{
		rules.Head, rules.RightArm, rules.Torso, rules.RightLeg, rules.Eyes, rules.LeftArm, rules.Groin, rules.LeftLeg,
	} {
		name := p.partName(target, at)
		if name == "" {
			continue
		}
		text := fmt.Sprintf("%s  %d%%", capitalised(name), p.world.Prospect(target, mode, at).Chance)
		buttons = append(buttons, s.newButton(strings.ReplaceAll(name, " ", "_"), text, widgets.Key(strconv.Itoa(len(buttons)+1)), func() {
			s.closeDialog()
			p.world.Order(sim.Command{Verb: sim.Attack, Target: target, Mode: mode, Aim: at})
		}))
	}
	d := s.newDialog("aim", "Aim at "+p.titleOf(target), nil, append(buttons, s.newButton("back", "Back", "escape", s.closeDialog))...)
	figure := newLikeness(p.world.Object(target).Proto.Art, image.Pt(glassWidth-12, rows*(menuPitch+gap)-20))
	d.plate.Skin, d.glass.Hidden = s.theme.window, false
	d.glass.Add(figure)
	d.arrange = func(area image.Rectangle) {
		inner := d.frameWindow(area, image.Pt(2*(buttonWidth+gap)+glassWidth+52, 288))
		for i, button := range buttons {
			side := (len(buttons) + 1) / 2
			corner := inner.Min.Add(image.Pt(i/side*(inner.Dx()-buttonWidth), (2*(i%side)+rows-side)*(menuPitch+gap)/2+gap/2))
			button.Rect = image.Rect(0, 0, buttonWidth, menuButtonHeight).Add(corner)
		}
		d.glass.Rect = image.Rect(0, 0, glassWidth, rows*(menuPitch+gap)-gap/2).Add(inner.Min).Add(image.Pt(buttonWidth+gap, 0))
		figure.rect = d.glass.Rect
		stack(d.buttons[len(buttons):], (inner.Min.X+inner.Max.X)/2, inner.Max.Y-menuButtonHeight)
	}
	s.setDialog(d)
}
