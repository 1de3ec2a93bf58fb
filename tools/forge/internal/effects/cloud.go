package effects

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// billow is how far a puff's lumps reach beyond its radius, as a factor.
const billow = 1.3

// puff is a lumpy ball of smoke, dust or burning gas. Its lumps move and grow with it.
type puff struct {
	centre  vec.V
	radius  float64
	density float64 // 1 is opaque within a few pixels
	heat    float64
	color   vec.V
	seed    float64 // which lumps it has; a slow change makes it boil
}

// depth returns how far inside the puff p is, in radii, and the lumpiness there.
func (f *puff) depth(p vec.V) (inside, lump float64) {
	local := p.Sub(f.centre).Scale(1 / f.radius)
	if local.Dot(local) > billow*billow {
		return 1 - billow, 0.5
	}
	lump = noise.Fractal(local.Scale(2.3).Add(vec.V{X: f.seed, Y: -f.seed}), 3)
	return 1 - local.Len() + 1.1*(lump-0.5), lump
}

// drawCloud marches through the puffs from front to back, at every pixel of the picture.
func drawCloud(picture *sprite.Picture, puffs []puff) {
	var crossed []puff
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			p := centreOf(x, y)
			crossed = crossed[:0]
			for _, f := range puffs {
				if f.density > 0 && vec.Hypot(p.X-f.centre.X, p.Y-f.centre.Y) < billow*f.radius {
					crossed = append(crossed, f)
				}
			}
			color, heat, cover := march(p, crossed)
			switch {
			case cover < stipple(x, y):
			case heat > kindling && heat < kindling+0.025:
				picture.Set(x, y, flame(heat, noise.Value(p.Scale(0.3))*2))
			default:
				picture.Set(x, y, solid(color))
			}
		}
	}
}

// march returns the mean colour and heat on the line of sight through p, and how much it hides.
func march(p vec.V, puffs []puff) (color vec.V, heat, cover float64) {
	const step = 1.25
	front, back := math.Inf(-1), math.Inf(1)
	for _, f := range puffs {
		front, back = max(front, f.centre.Z+billow*f.radius), min(back, f.centre.Z-billow*f.radius)
	}
	sun := vec.New(0.55, 0.75, 0.37)
	for p.Z = front; p.Z > back && cover < 0.95; p.Z -= step {
		for i := range puffs {
			f := &puffs[i]
			inside, lump := f.depth(p)
			if inside <= 0 {
				continue
			}
			toward, _ := f.depth(p.Along(sun, 0.22*f.radius))
			light := vec.Ramp(-0.1, 0.36, inside-toward)
			// Soot forms first on the crests, and leaves the creases burning.
			burn := max(f.heat*(0.85+0.9*inside)+min(3*f.heat, 1)*(2.1*(0.54-lump)-0.12*light), 0)
			seen := f.color.Scale(0.35+1.7*light).Mix(glow(burn), vec.Ramp(0, 0.3, burn)*vec.Ramp(0, 0.2, burn))
			share := (1 - cover) * min(0.5*f.density*vec.Ramp(0, 0.16, inside), 1)
			color, heat, cover = color.Along(seen, share), heat+burn*share, cover+share
		}
	}
	if cover == 0 {
		return color, 0, 0
	}
	return color.Scale(1 / cover), heat / cover, cover
}
