package effects

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// muzzleFlash is anchored at the muzzle: a jet with four petals, and then a breath of smoke.
func muzzleFlash(m moment) *sprite.Picture {
	rect := image.Rect(-40, -32, 40, 32)
	picture := sprite.NewPicture(rect)
	if m.time >= 0.5 {
		var puffs []puff
		for i := range 3 {
			n := float64(i)
			puffs = append(puffs, puff{
				centre: m.seen(vec.V{X: (0.2 + 0.22*n) * (0.5 + m.time), Z: 0.1 * m.time}), radius: (2.4 + n) * (0.5 + m.time),
				density: 0.6 - 0.62*m.time, color: material.RGB(0xaaa69e), heat: 0.3 * vec.Ramp(0.7, 0.5, m.time), seed: 4 * n,
			})
		}
		drawCloud(picture, puffs)
		return picture
	}
	root, size := m.seen(vec.V{X: 0.4 * m.time}), 1-0.6*m.time
	return paint(rect, func(p vec.V) sprite.Pixel {
		heat := jet(p.Sub(root), m.seen(vec.V{X: 1}), 4.2*size)
		for petal := range 4 {
			tip := vec.RotX(45 + 90*float64(petal)).Apply(vec.New(random(petal, 7, 0.16, 0.3), 0, 0.21*(1-1.2*m.time)))
			heat = max(heat, 0.8*jet(p.Sub(root), m.seen(tip), 1.8))
		}
		ragged := noise.Value(p.Scale(0.55).Add(vec.V{Z: 9 * m.time}))
		return flame(heat*(1.5-2*m.time)*(0.55+0.9*ragged)-0.2*(1-ragged), ragged)
	})
}

// jet is the heat at p of a leaf of flame from the origin to tip.
func jet(p, tip vec.V, halfWidth float64) float64 {
	along := p.Dot(tip) / tip.Dot(tip)
	if along <= 0 || along >= 1 {
		return 0
	}
	width := 0.6 + halfWidth*math.Sin(math.Pi*math.Pow(along, 0.7))
	return (1 - p.Along(tip, -along).Len()/width) * (1 - 0.5*along)
}

// impact is a shot striking something hard.
func impact(m moment) *sprite.Picture {
	t := m.time + 0.08
	picture := sprite.NewPicture(image.Rect(-44, -48, 44, 20))
	var dust []puff
	for i := range 7 {
		out := vec.RotZ(90 + 21*float64(i-3)).X.Scale(random(i, 1, 0.6, 1.2) * (24 - 4.5*math.Abs(float64(i-3))))
		dust = append(dust, puff{
			centre: out.Scale(burst(4 * t)), radius: 2 + random(i, 2, 2, 5)*burst(3*t),
			density: 0.5 * math.Pow(max(1.12-t, 0), 2.4), color: material.RGB(0xa69478), seed: 3*float64(i) + t,
		})
	}
	drawCloud(picture, dust)
	for i := range 13 {
		flight := func(t float64) vec.V {
			return vec.RotZ(12 + 13*float64(i)).X.Scale(random(i, 3, 22, 42) * burst(3.2*t)).Add(vec.V{Y: -17 * t * t})
		}
		if life := random(i, 4, 0.35, 0.7); i%3 != 1 && t < life {
			streak(picture, flight(t-0.08), flight(t), func(along float64) sprite.Pixel { return flame(0.15+1.2*along*(1-t/life), 0.7) })
		} else if i%3 == 1 && t < 0.8 {
			blot(picture, flight(t), random(i, 5, 0.5, 1.3), material.RGB(0x40362c))
		}
	}
	if m.time == 0 {
		blot(picture, vec.V{Y: 1}, 2.5, glow(1.1))
	}
	return picture
}

// blood spurts the way it faces from a wound at chest height, and spatters the ground.
func blood(m moment) *sprite.Picture {
	const wound, gravity = 1.15, 2.3
	t := m.time + 0.1
	picture := sprite.NewPicture(image.Rect(-60, -72, 60, 36))
	var mist []puff
	for i := range 4 {
		n := float64(i)
		mist = append(mist, puff{
			centre: m.seen(vec.V{X: 0.17 * n * burst(6*t), Z: wound + 0.03*n - 0.3*t*t}), radius: 2.4 + (1.5+n)*burst(5*t),
			density: 0.7 * math.Pow(vec.Ramp(0.75, 0, t), 2), color: material.RGB(0x8c1812), seed: 3 * n,
		})
	}
	drawCloud(picture, mist)
	for i := range 36 {
		speed := vec.New(random(i, 1, 0.2, 1.7), random(i, 2, -0.36, 0.36), random(i, 3, -0.3, 1))
		landing := (speed.Z + math.Sqrt(speed.Z*speed.Z+4*gravity*wound)) / (2 * gravity)
		flight := func(t float64) vec.V {
			t = vec.Clamp(t, 0, landing)
			return m.seen(speed.Scale(t).Add(vec.V{Z: wound - gravity*t*t}))
		}
		age, size := t-random(i, 4, 0, 0.1), random(i, 5, 0.3, 1.35)
		color := material.RGB(0x5c0e0a).Mix(material.RGB(0xb42018), random(i, 6, 0, 1))
		if age >= landing {
			at, wide := flight(age), vec.V{X: size}
			streak(picture, at.Sub(wide), at.Add(wide), func(float64) sprite.Pixel { return solid(color.Scale(0.55)) })
			continue
		}
		streak(picture, flight(age-0.05), flight(age), func(float64) sprite.Pixel { return solid(color.Scale(0.7)) })
		blot(picture, flight(age), size, color)
	}
	return picture
}
