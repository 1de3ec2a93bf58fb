// Package effects makes flashes, blood, flames and smoke.
//
// They are drawn in pixels rather than modelled. A point has x to the right of
// the anchor, y above it and z toward the viewer.
package effects

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// effect is one animation.
type effect struct {
	name        string
	frames, fps int
	aimed       bool // it has six directions
	draw        func(moment) *sprite.Picture
}

// moment says which picture of an effect to draw.
type moment struct {
	time    float64 // from 0 up to, but not including, 1
	heading vec.Rotation
}

func catalogue() []effect {
	return []effect{
		{name: "muzzle_flash", frames: 4, fps: 24, aimed: true, draw: muzzleFlash},
		{name: "impact", frames: 9, fps: 20, draw: impact},
		{name: "blood", frames: 10, fps: 20, aimed: true, draw: blood},
		{name: "explosion", frames: 22, fps: 16, draw: explosion},
		{name: "fire", frames: 14, fps: 14, draw: fire},
		{name: "smoke", frames: 20, fps: 10, draw: smoke},
	}
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, e := range catalogue() {
		assets = append(assets, asset.Asset{Name: "effects/" + e.name, Render: e.animate})
	}
	return assets
}

func (e effect) animate() sprite.Sprite {
	art := sprite.Sprite{FPS: e.fps}
	for direction := range frm.Directions {
		if direction > 0 && !e.aimed {
			break
		}
		for frame := range e.frames {
			art.Runs[direction] = append(art.Runs[direction], sprite.Frame{Picture: e.picture(direction, frame)})
		}
	}
	return art
}

func (e effect) picture(direction, frame int) *sprite.Picture {
	return e.draw(moment{float64(frame) / float64(e.frames), vec.RotZ(float64(2-direction) * 60)})
}

// seen returns the point for a place in model units: ahead, to the left and up.
func (m moment) seen(place vec.V) vec.V {
	x, y := render.Game().Project(m.heading.Apply(place))
	return vec.V{X: x, Y: -y}
}

// pixelAt returns the pixel that a point falls in.
func pixelAt(p vec.V) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(-p.Y))) }

// centreOf is the inverse of pixelAt.
func centreOf(x, y int) vec.V { return vec.V{X: float64(x) + 0.5, Y: -float64(y) - 0.5} }

// random returns a repeatable value between two limits, for one trait of one particle.
func random(particle, trait int, from, to float64) float64 {
	return vec.Mix(from, to, noise.Hash(particle, trait, 19))
}

// burst rises quickly from 0 and levels off at 1.
func burst(t float64) float64 { return 1 - math.Exp(-max(t, 0)) }
