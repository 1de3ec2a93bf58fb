package artwork

import (
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
)

// MaxFigureSide bounds the picture of a figure whose poses are acted out.
const MaxFigureSide = 512

// PortraitSide is the size of a portrait.
const PortraitSide = 150

// Puppet acts out poses with a figure's standing picture.
type Puppet struct {
	// Stand is that picture with a shadow under it, and turned to face west if it did not.
	Stand *assets.Sprite
}

// NewPuppet gives a figure in true colour a shadow, if it has none.
func NewPuppet(stand *assets.Sprite) Puppet {
	if first := stand.Frames(0)[0]; first.Image.Palette != nil || first.Shadow.Image != nil {
		return Puppet{Turned(stand)}
	}
	return Puppet{rework(Turned(stand), func(_ int, run []assets.Frame) []assets.Frame {
		run = slices.Clone(run)
		width := float64(run[0].Body.Bounds().Dx())
		shadow := pool(image.Point{}, width*0.45+2, width*0.18+2, color.NRGBA{A: 0x60})
		for i := range run {
			run[i].Shadow = shadow
		}
		return run
	})}
}

// Turned takes a figure that has one direction to face right, and mirrors it for the west.
func Turned(art *assets.Sprite) *assets.Sprite {
	if art.Frames(int(iso.E))[0].Image != art.Frames(int(iso.W))[0].Image {
		return art
	}
	return rework(art, func(direction int, run []assets.Frame) []assets.Frame {
		if forward(direction) > 0 {
			return run
		}
		run = slices.Clone(run)
		for i := range run {
			frame := &run[i]
			frame.Picture, frame.Body, frame.Step.X = mirrored(frame.Picture), mirrored(frame.Body), -frame.Step.X
		}
		return run
	})
}

// forward is 1 for a direction that faces right, and otherwise -1.
func forward(direction int) float64 {
	return math.Copysign(1, float64(iso.Direction(direction).Pixels().X))
}

// pool is an ellipse on the ground, with a soft rim.
func pool(centre image.Point, across, down float64, c color.NRGBA) assets.Picture {
	box := image.Rect(-int(across), -int(down), int(across)+1, int(down)+1).Add(centre)
	return paint(box, func(x, y int) color.NRGBA {
		depth := 1 - math.Hypot(float64(x-centre.X)/across, float64(y-centre.Y)/down)
		return color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(float64(c.A) * min(max(depth*4, 0), 1))}
	})
}

// stance is how a picture is bent out of standing.
type stance struct {
	// lean is the turn about the feet in degrees, forward, and squat the share of its height that it then loses.
	lean, squat float64
	// advance is in steps along the ground; sway (forward) and lift are in pixels.
	advance, sway, lift float64
	wash                color.NRGBA
}

func (s stance) apply(frame assets.Frame, direction int) assets.Frame {
	sin, cos := math.Sincos(s.lean * forward(direction) * math.Pi / 180)
	step, tall := iso.Direction(direction).Pixels(), 1-s.squat
	ground := image.Pt(int(float64(step.X)*s.advance), int(float64(step.Y)*s.advance))
	var box image.Rectangle
	old := frame.Body.Bounds()
	for _, corner := range [...]image.Point{old.Min, {old.Max.X, old.Min.Y}, {old.Min.X, old.Max.Y}, old.Max} {
		x, y := int(float64(corner.X)*cos-float64(corner.Y)*sin), int((float64(corner.X)*sin+float64(corner.Y)*cos)*tall)
		box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	wash := washed(s.wash)
	body := trimmed(paint(box, func(x, y int) color.NRGBA {
		u, v := float64(x), float64(y)/tall
		return wash(colorAt(frame.Body, int(math.Round(u*cos+v*sin)), int(math.Round(v*cos-u*sin))))
	}))
	body.At = body.At.Add(ground).Add(image.Pt(int(s.sway*forward(direction)), -int(s.lift)))
	bent := frameOf(body)
	bent.Shadow, bent.Step = frame.Shadow, frame.Step
	bent.Shadow.At = bent.Shadow.At.Add(ground)
	return bent
}

// act plays stances on the first frame of each direction.
func (p Puppet) act(frameTime time.Duration, actionFrame int, stances ...stance) *assets.Sprite {
	art := rework(p.Stand, func(direction int, run []assets.Frame) (acted []assets.Frame) {
		first := run[0]
		first.Step = image.Point{}
		for _, s := range stances {
			acted = append(acted, s.apply(first, direction))
		}
		return acted
	})
	art.FrameTime, art.ActionFrame = frameTime, actionFrame
	return art
}

// Walk bobs and rocks, unless the picture has frames of its own to play.
func (p Puppet) Walk() *assets.Sprite {
	if len(p.Stand.Frames(0)) > 1 {
		return rework(p.Stand, func(_ int, run []assets.Frame) []assets.Frame { return run })
	}
	return p.act(80*time.Millisecond, 0,
		stance{lean: 3, lift: 1}, stance{lean: 5, lift: 3}, stance{lean: 4, lift: 2}, stance{lean: 1, squat: 0.04},
		stance{lean: -1, lift: 1}, stance{lean: -3, lift: 3}, stance{lean: -2, lift: 2}, stance{lean: 1, squat: 0.04})
}

// Attack rears back and lunges.
func (p Puppet) Attack() *assets.Sprite {
	return p.act(60*time.Millisecond, 4,
		stance{lean: -4, advance: -0.05}, stance{lean: -9, advance: -0.12, squat: 0.04}, stance{lean: -11, advance: -0.15, squat: 0.06},
		stance{lean: 6, advance: 0.15, lift: 3}, stance{lean: 13, advance: 0.3, lift: 1}, stance{lean: 11, advance: 0.27},
		stance{lean: 6, advance: 0.16}, stance{lean: 2, advance: 0.07})
}

func flush(strength uint8) color.NRGBA { return color.NRGBA{R: 0xE0, G: 0x28, B: 0x18, A: strength} }

// Hit flinches and flushes red.
func (p Puppet) Hit() *assets.Sprite {
	return p.act(70*time.Millisecond, 0,
		stance{lean: -9, advance: -0.12, wash: flush(0xA0)}, stance{lean: -14, advance: -0.2, squat: 0.06, wash: flush(0x80)},
		stance{lean: -9, advance: -0.14, squat: 0.04, wash: flush(0x40)}, stance{lean: -3, advance: -0.05})
}

// Fall topples backward, to lie across the hex. A figure that is wider than high rolls on to its back.
func (p Puppet) Fall() *assets.Sprite {
	art := rework(p.Stand, func(direction int, run []assets.Frame) (fall []assets.Frame) {
		first := run[0]
		first.Step = image.Point{}
		box, turn := first.Body.Bounds(), -84.0
		if box.Dx() > box.Dy() {
			turn = -180
		}
		// The last frame lies with its middle just over the hex's centre.
		rest := stance{lean: turn, squat: 0.25}.apply(first, direction).Bounds()
		sway, lift := -float64(rest.Min.X+rest.Max.X)/2*forward(direction), float64(rest.Max.Y-rest.Dy()/3)
		for i, share := range [...]float64{0.06, 0.14, 0.28, 0.48, 0.74, 1, 0.93, 1} {
			frame := stance{
				lean: turn * share, squat: 0.25 * share, sway: sway * share, lift: lift * share, wash: flush(uint8(max(0xA0-0x38*i, 0))),
			}.apply(first, direction)
			if share > 0.5 {
				frame.Shadow = pool(image.Point{}, float64(rest.Dx())*0.55+1, float64(rest.Dy())*0.45+1, color.NRGBA{A: 0x50})
			}
			fall = append(fall, frame)
		}
		return fall
	})
	art.FrameTime, art.ActionFrame = 70*time.Millisecond, 0
	return art
}

// settled returns a run with its drift worked into its places.
func settled(run []assets.Frame) []assets.Frame {
	run = slices.Clone(run)
	for i := range run {
		f := &run[i]
		f.At, f.Body.At, f.Shadow.At, f.Step = f.At.Add(f.Drift), f.Body.At.Add(f.Drift), f.Shadow.At.Add(f.Drift), image.Point{}
	}
	return run
}

// Reversed plays an action backward.
func Reversed(art *assets.Sprite) *assets.Sprite {
	return rework(art, func(_ int, run []assets.Frame) []assets.Frame {
		run = settled(run)
		slices.Reverse(run)
		return run
	})
}

// Ended returns the last frame of an action.
func Ended(art *assets.Sprite) *assets.Sprite {
	return rework(art, func(_ int, run []assets.Frame) []assets.Frame { return settled(run)[len(run)-1:] })
}

// Death is a fall after which the body pales and a stain spreads, so that it is not taken for someone stunned.
// The stain is blood, or else a machine's oil.
func Death(fall *assets.Sprite, bleeds bool) *assets.Sprite {
	spilt := color.NRGBA{R: 0x14, G: 0x12, B: 0x10, A: 0xD8}
	if bleeds {
		spilt.R, spilt.G, spilt.B = 0x50, 0x0C, 0x08
	}
	return rework(fall, func(_ int, run []assets.Frame) []assets.Frame {
		const stages = 5
		run = settled(run)
		body := run[len(run)-1].Body
		box := body.Bounds()
		for stage := 1; stage <= stages; stage++ {
			share := float64(stage) / stages
			centre := image.Pt((box.Min.X+box.Max.X)/2, box.Max.Y-box.Dy()/3)
			stain := pool(centre, float64(box.Dx())*0.5*share+1, float64(box.Dx())*0.22*share+1, spilt)
			pale := washed(color.NRGBA{R: 0x38, G: 0x34, B: 0x34, A: uint8(0x50 * share)})
			run = append(run, frameOf(paint(box.Union(stain.Bounds()), func(x, y int) color.NRGBA {
				return over(pale(colorAt(body, x, y)), colorAt(stain, x, y))
			})))
		}
		return run
	})
}

// Portrait shows the head and shoulders, or all of a figure that is not upright.
func (p Puppet) Portrait() *assets.Sprite {
	const margin = 12
	body := p.Stand.Frames(int(iso.SE))[0].Body.Image
	if body == nil || body.Width == 0 {
		return nil
	}
	part := body.Bounds()
	if 4*body.Height > 5*body.Width {
		part = inked(body, image.Rect(0, 0, body.Width, (body.Height+1)/2))
	}
	side := max(part.Dx(), part.Dy(), 1)
	size := part.Size().Mul(PortraitSide - margin).Div(side)
	face := assets.Picture{Image: resized(Crop(body, part), size), At: image.Pt((PortraitSide-size.X)/2, PortraitSide-size.Y)}
	if part == body.Bounds() {
		face.At.Y /= 2
	}
	return assets.Still(paint(image.Rect(0, 0, PortraitSide, PortraitSide), func(x, y int) color.NRGBA {
		glow := max(1-math.Hypot(float64(x-PortraitSide/2), float64(y-PortraitSide/2))/PortraitSide*1.3, 0)
		return over(colorAt(face, x, y), color.NRGBA{R: uint8(20 + 64*glow), G: uint8(18 + 56*glow), B: uint8(16 + 44*glow), A: 0xFF})
	}).Image)
}
