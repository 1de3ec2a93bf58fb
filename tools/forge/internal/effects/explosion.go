package effects

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// explosion is a fireball that rolls upward into soot, over a ring of dust.
func explosion(m moment) *sprite.Picture {
	t := m.time + 0.025
	picture := paint(image.Rect(-100, -180, 100, 50), func(p vec.V) sprite.Pixel {
		return darkened(p, 62*burst(9*t), 0.5*vec.Ramp(1.05, 0.5, t))
	})
	drawCloud(picture, append(dustRing(t), fireball(t)...))
	for i := range 30 {
		flight := func(t float64) vec.V {
			out := vec.RotZ(random(i, 1, 8, 172)).X.Scale(random(i, 2, 60, 125) * burst(3.4*t))
			return out.Add(vec.V{Y: 6 - 110*t*t})
		}
		life := random(i, 3, 0.25, 0.62)
		switch {
		case t > life || t < 0.05:
		case i%3 == 0:
			blot(picture, flight(t), random(i, 4, 1, 1.9), material.RGB(0x302822))
		default:
			streak(picture, flight(t-0.035), flight(t), func(along float64) sprite.Pixel {
				return flame(0.12+along*(1-t/life), float64(i)*0.3)
			})
		}
	}
	return picture
}

func fireball(t float64) []puff {
	const crown, stem = 20, 5
	grown, risen := burst(11*t), 76*math.Pow(t, 1.25)
	soot := material.RGB(0x37302b).Mix(material.RGB(0x57514b), vec.Ramp(0.45, 1, t))
	var puffs []puff
	for i := range crown {
		height := 1 - 1.6*(float64(i)+0.5)/crown
		around := vec.RotY(float64(i) * 137.5).X.Scale(math.Sqrt(1 - height*height))
		out := around.Scale(1 + 0.3*t).Add(vec.V{Y: height * (0.95 - 0.3*t)}).Scale(random(i, 5, 24, 42) * grown)
		puffs = append(puffs, puff{
			centre: out.Add(vec.V{X: 8 * t * t, Y: 24*grown + risen}), radius: random(i, 6, 13, 21) * (0.2 + 0.8*grown + 0.15*t),
			density: math.Pow(vec.Ramp(random(i, 7, 0.9, 1.16), 0.42, t), 2.4), color: soot, seed: float64(i)*7 + 1.6*t,
			heat: 1.15 * math.Pow(max(1-t/(random(i, 8, 0.5, 0.74)-0.12*height), 0), 1.35),
		})
	}
	for i := range stem {
		puffs = append(puffs, puff{
			centre: vec.V{X: random(i, 9, -6, 6), Y: 6 + (14+risen)*float64(i)/stem}, radius: random(i, 10, 11, 16) * grown,
			density: math.Pow(vec.Ramp(0.85+0.04*float64(i), 0.35, t), 2.4), color: soot, seed: float64(i)*5 + 3*t,
			heat: max(1-t/0.62, 0),
		})
	}
	return puffs
}

func dustRing(t float64) []puff {
	const count = 22
	puffs := make([]puff, count)
	for i := range puffs {
		out := vec.RotY(float64(i) * 360 / count).X.Scale(random(i, 11, 46, 64) * burst(6*t))
		puffs[i] = puff{
			centre: vec.New(out.X, 3+6*t-0.43*out.Z, out.Z), radius: random(i, 12, 7, 11) * (0.4 + burst(3*t)),
			density: 0.3 * math.Pow(vec.Ramp(0.85, 0.05, t), 2.5), color: material.RGB(0x9a8466), seed: float64(i)*3 + t,
			heat: 0.7 * vec.Ramp(0.16, 0, t),
		}
	}
	return puffs
}
