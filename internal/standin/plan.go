package standin

import (
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/iso"
)

// WallHeight is that of a stand-in wall, in pixels.
const WallHeight = 24

const wallHalf = 0.24

// Wall describes a piece of low wall.
type Wall struct {
	// Arms says which neighbours it runs on to, by row and then column, with its own hex in the middle.
	Arms [3][3]bool
	// Sill lowers it to a strip that can be walked over.
	Sill bool
}

// Wall returns a piece of wall, anchored where the middle lines of walls cross.
func (s *Set) Wall(wall Wall) *assets.Sprite {
	return once(s.walls, wall, func() *assets.Sprite {
		piece := solid{height: WallHeight, course: 8, piece: true}
		if wall.Sill {
			piece.height = 2
		}
		for row, arms := range wall.Arms {
			for col, joined := range arms {
				if joined {
					piece.beams = append(piece.beams, beam{to: spot{float64(col - 1), float64(row - 1)}, half: wallHalf})
				}
			}
		}
		if piece.beams == nil {
			piece.beams = []beam{{half: 1.4 * wallHalf}}
		}
		return s.sprite(draw(piece))
	})
}

// Door returns a leaf between two posts, which swings from shut to open. It is anchored as a wall is.
func (s *Set) Door(alongRow bool) *assets.Sprite {
	return once(s.doors, alongRow, func() *assets.Sprite {
		const steps, post, width = 6, 0.72, 1.2
		at := func(along, across float64) spot {
			if alongRow {
				return spot{along, across}
			}
			return spot{across, along}
		}
		posts := solid{height: WallHeight + 12, course: 40, material: steel, beams: []beam{
			{at(-post, 0), at(-post, 0), 0.16}, {at(post, 0), at(post, 0), 0.16},
		}}
		var frames []frm.Frame
		for step := range steps {
			sin, cos := math.Sincos(math.Pi / 2 * float64(step) / (steps - 1))
			leaf := beam{at(-width/2, 0), at(width*(cos-0.5), -width*sin), 0.09}
			frames = append(frames, draw(posts, solid{beams: []beam{leaf}, height: WallHeight + 8, course: 6, material: timber}))
		}
		return s.sprite(frames...)
	})
}

// obstacle returns a squat case that stands for any obstacle.
func (s *Set) obstacle() *assets.Sprite {
	if s.block == nil {
		s.block = s.sprite(draw(
			solid{beams: []beam{{half: 0.34}}, height: 3, course: 3, material: steel},
			solid{beams: []beam{{half: 0.27}}, height: 13, course: 5, material: steel},
		))
	}
	return s.block
}

// Exit returns a hatched hex. One that leads somewhere is brighter.
func (s *Set) Exit(leads bool) *assets.Sprite {
	return once(s.exits, leads, func() *assets.Sprite {
		frame, home := draw(), iso.Hex{Col: 10, Row: 10}
		for i := range frame.Pix {
			p := home.Center()
			p.X, p.Y = p.X+i%frame.Width-canvasSide, p.Y+i/frame.Width-canvasAbove
			if iso.HexAt(p) != home {
				continue
			}
			// The stripes repeat with the hexes, so neighbours line up.
			strength := 0.2
			if (p.X+4*p.Y)%16 < 6 {
				strength = 0.55
			}
			if !leads {
				strength *= 0.6
			}
			frame.Pix[i] = glow.index(strength)
		}
		return s.sprite(frame)
	})
}
