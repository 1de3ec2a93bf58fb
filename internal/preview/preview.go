// Package preview plays an FRM sprite as an animated GIF.
package preview

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
)

const (
	tick = 10 * time.Millisecond // a GIF's unit of time
	// shortestDelay is in ticks. Browsers slow anything shorter down to 10.
	shortestDelay = 2
	// longestRepeat bounds the wait for the frames and the colours to loop together.
	longestRepeat = 12 * time.Second
	gap           = 4
	maxSide       = 65535
	maxPixels     = 1 << 29
	opaque        = 0xFF
)

// Options says what to show.
type Options struct {
	// Directions are shown side by side. None means each that has its own run.
	Directions []int
	// Scale enlarges each pixel. Zero means 1.
	Scale int
	// InPlace leaves out the frames' travel, so that a walk stays on the spot.
	InPlace bool
	// Background fills the picture. If it is nil, the picture is transparent.
	Background *color.NRGBA
}

// lane is one direction's frames, and where each lies in the picture.
type lane struct {
	frames []frm.Frame
	places []image.Rectangle
}

type player struct {
	Options
	lanes     []lane
	size      image.Point
	palette   *assets.Palette
	frameTime time.Duration
	// cycling holds the cycling indices that the frames use.
	cycling []uint8
}

// GIF returns a looping animation of sprite.
func GIF(ctx context.Context, sprite *frm.File, palette *pal.Palette, options Options) (*gif.GIF, error) {
	options.Scale = max(options.Scale, 1)
	p := &player{Options: options, palette: assets.NewPalette(palette), frameTime: sprite.FrameTime()}
	p.layOut(sprite)
	p.findCycling()
	if max(p.size.X, p.size.Y) > maxSide {
		return nil, fmt.Errorf("the picture would be %dx%d, but a GIF's sides end at %d", p.size.X, p.size.Y, maxSide)
	}
	starts, end := p.changes()
	if len(starts)*p.size.X*p.size.Y > maxPixels {
		return nil, fmt.Errorf("%d pictures of %dx%d are over the limit of %d pixels; choose fewer directions or a smaller scale",
			len(starts), p.size.X, p.size.Y, maxPixels)
	}
	animation := &gif.GIF{Config: image.Config{ColorModel: p.colors(0), Width: p.size.X, Height: p.size.Y}}
	for i, next := range append(slices.Clone(starts[1:]), end) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		animation.Image = append(animation.Image, p.draw(time.Duration(starts[i])*tick))
		animation.Delay = append(animation.Delay, max(next-starts[i], shortestDelay))
		animation.Disposal = append(animation.Disposal, gif.DisposalBackground)
	}
	return animation, nil
}

// layOut sets the directions in a row, with their hexes on one line.
func (p *player) layOut(sprite *frm.File) {
	directions := p.Directions
	for direction := range frm.Directions {
		if len(p.Directions) == 0 && sprite.Owner(direction) == direction {
			directions = append(directions, direction)
		}
	}
	var whole image.Rectangle
	for _, direction := range directions {
		l := lane{frames: sprite.Frames(direction)}
		var bounds image.Rectangle
		var travel image.Point
		for _, frame := range l.frames {
			travel = travel.Add(frame.Offset)
		}
		position := sprite.Shifts[direction]
		for i, frame := range l.frames {
			position = position.Add(frame.Offset)
			corner := position.Sub(image.Pt(frame.Width/2, frame.Height-1))
			if p.InPlace {
				corner = corner.Sub(travel.Mul(i + 1).Div(len(l.frames)))
			}
			l.places = append(l.places, image.Rect(0, 0, frame.Width, frame.Height).Add(corner))
			bounds = bounds.Union(l.places[i])
		}
		move := image.Pt(-bounds.Min.X, 0)
		if !whole.Empty() {
			move.X += whole.Max.X + gap
		}
		l.move(move)
		whole = whole.Union(bounds.Add(move))
		p.lanes = append(p.lanes, l)
	}
	for _, l := range p.lanes {
		l.move(whole.Min.Mul(-1))
	}
	p.size = image.Pt(max(whole.Dx(), 1), max(whole.Dy(), 1)).Mul(p.Scale)
}

func (l lane) move(by image.Point) {
	for i := range l.places {
		l.places[i] = l.places[i].Add(by)
	}
}

func (p *player) findCycling() {
	var used [pal.Size]bool
	for _, l := range p.lanes {
		for _, frame := range l.frames {
			for _, index := range frame.Pix {
				used[index] = true
			}
		}
	}
	for i, isUsed := range used {
		if isUsed && p.palette.Cycling && pal.Cycles(uint8(i)) {
			p.cycling = append(p.cycling, uint8(i))
		}
	}
}

func (p *player) frameCount() int {
	count := 1
	for _, l := range p.lanes {
		count = max(count, len(l.frames))
	}
	return count
}

// length returns whole loops of the frames, enough for the colours to come
// round with them if that takes no more than longestRepeat.
func (p *player) length() time.Duration {
	loop := p.frameTime * time.Duration(p.frameCount())
	if p.frameCount() == 1 && len(p.cycling) > 0 {
		loop = pal.CyclePeriod(p.cycling[0])
	}
	length := loop
	for length+loop <= longestRepeat && slices.ContainsFunc(p.cycling, func(i uint8) bool { return length%pal.CyclePeriod(i) != 0 }) {
		length += loop
	}
	return length
}

// changes returns the ticks at which the picture changes, and the one at which
// it loops. Counting from the start keeps rounding from adding up.
func (p *player) changes() (starts []int, end int) {
	end = int((p.length() + tick/2) / tick)
	starts = []int{0}
	count := p.frameCount()
	for next := shortestDelay; next <= end-shortestDelay; next++ {
		last := starts[len(starts)-1]
		then, now := time.Duration(last)*tick, time.Duration(next)*tick
		stepped := count > 1 && then/p.frameTime != now/p.frameTime
		cycled := slices.ContainsFunc(p.cycling, func(i uint8) bool { return pal.CycleColor(i, then) != pal.CycleColor(i, now) })
		if next-last >= shortestDelay && (stepped || cycled) {
			starts = append(starts, next)
		}
	}
	return starts, end
}

func (p *player) colors(elapsed time.Duration) color.Palette {
	colors := make(color.Palette, pal.Size)
	for i, c := range p.palette.Colors {
		if behind := p.Background; behind != nil && c.A != opaque {
			// Only black is ever translucent.
			dim := func(v uint8) uint8 { return uint8(int(v) * int(opaque-c.A) / opaque) }
			c = color.NRGBA{R: dim(behind.R), G: dim(behind.G), B: dim(behind.B)}
		}
		if i > 0 || p.Background != nil {
			c.A = opaque
		}
		colors[i] = c
	}
	for _, index := range p.cycling {
		colors[index] = pal.CycleColor(index, elapsed)
	}
	return colors
}

func (p *player) draw(elapsed time.Duration) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: p.size}, p.colors(elapsed))
	step := int(elapsed/p.frameTime) % p.frameCount()
	for _, l := range p.lanes {
		shown := min(step, len(l.frames)-1)
		frame, corner := l.frames[shown], l.places[shown].Min.Mul(p.Scale)
		for y := range frame.Height * p.Scale {
			for x := range frame.Width * p.Scale {
				index, at := frame.Pix[y/p.Scale*frame.Width+x/p.Scale], corner.Add(image.Pt(x, y))
				// A GIF has no translucency, so a shadow over nothing is dithered.
				threshold := [2][2]uint8{{32, 160}, {224, 96}}[at.Y&1][at.X&1]
				if p.Background != nil || p.palette.Colors[index].A > threshold {
					picture.SetColorIndex(at.X, at.Y, index)
				}
			}
		}
	}
	return picture
}
