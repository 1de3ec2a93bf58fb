package screens

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// crossArm is how far the player's cross reaches from its middle.
const crossArm = 5

func wayBlue() color.NRGBA { return color.NRGBA{R: 0x70, G: 0xC8, B: 0xFF, A: 0xFF} }

// drawPlan returns the level from above, turned as the game shows it: walls,
// doors, ways out, obstacles and the player. It places the landmarks and their labels on that.
func (p *play) drawPlan(size image.Point, marks []landmark) *assets.Image {
	// The ground is drawn twice as deep as the game's view has it, which is nearly true.
	const stretch, margin, leastShrink = 2, 96, 4
	stage, player := p.world.Stage(), p.world.Object(p.world.Player())
	inks := map[iso.Hex]color.NRGBA{}
	built := image.Rect(0, 0, 1, 1).Add(player.Hex.Center())
	for _, e := range stage.Objects {
		switch o := p.world.Object(e); {
		case o.Proto == nil || o.Proto.Hidden:
			continue
		case o.To != nil:
			inks[o.Hex] = wayBlue()
		case o.Proto.Kind == content.Door:
			inks[o.Hex] = amber()
		case o.Proto.Kind == content.Wall && o.Proto.Blocks:
			inks[o.Hex] = phosphor()
		default:
			continue
		}
		built = built.Union(image.Rect(0, 0, 1, 1).Add(p.world.Object(e).Hex.Center()))
	}
	for _, mark := range marks {
		built = built.Union(image.Rect(0, 0, 1, 1).Add(mark.hex.Center()))
	}
	built = built.Inset(-margin)
	shrink := max(leastShrink, built.Dx()/size.X+1, built.Dy()*stretch/size.Y+1)
	corner := middleOf(built).Sub(image.Pt(size.X*shrink/2, size.Y*shrink/stretch/2))
	plan := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		h, shade := iso.HexAt(corner.Add(image.Pt(x*shrink, y*shrink/stretch))), dimGreen()
		switch ink, marked := inks[h]; {
		case marked:
			shade = ink
		case !stage.Map.Grid.Contains(h) || stage.Map.Grid.Border(h):
			continue
		case stage.ExitAt(h) != nil:
			shade = wayBlue()
			shade.A = 0x90
		case !stage.Free(h):
			shade.A = 0x80
		case stage.Level.Floor.At(h).Surface == nil:
			continue
		case stage.Level.Floor.At(h).Edge == content.Soft:
			shade.A = 0x10
		default:
			shade.A = 0x30
		}
		plan.SetNRGBA(x, y, shade)
	}
	pixel := func(h iso.Hex) image.Point {
		at := h.Center().Sub(corner)
		return image.Pt(at.X/shrink, at.Y*stretch/shrink)
	}
	for i := range marks {
		marks[i].at = pixel(marks[i].hex)
	}
	placeLabels(marks, p.shell.theme.font, plan.Rect, pixel(player.Hex))
	for _, arm := range [...]image.Rectangle{image.Rect(-crossArm, -1, crossArm+1, 2), image.Rect(-1, -crossArm, 2, crossArm+1)} {
		draw.Draw(plan, arm.Add(pixel(player.Hex)), image.NewUniform(alarm()), image.Point{}, draw.Src)
	}
	return &assets.Image{Width: size.X, Height: size.Y, Pix: plan.Pix}
}
