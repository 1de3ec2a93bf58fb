package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// blots draws a mark six times. The mark is given the point of the floor, and the
// same point in a stretch of noise that each direction has to itself.
func blots(reach float64, mark func(p, field vec.V) render.Sample) sprite.Sprite {
	return sixWays(func(look uint64) *sprite.Picture {
		return onGround(reach, func(p vec.V) render.Sample { return mark(p, p.Add(vec.All(4+7.3*float64(look)))) })
	})
}

// stain is all translucent, so it suits any ground: a dried tide line, and drips.
func stain() sprite.Sprite {
	return blots(1.4, func(p, field vec.V) render.Sample {
		out := p.Len() + 1.7*(noise.Fractal(field.Scale(1.5), 4)-0.5)
		pool := vec.Ramp(0.72, 0.64, out) * (0.15 + 0.17*vec.Ramp(0.48, 0.64, out) + 0.22*vec.Ramp(0.45, 0.7, noise.Fractal(field.Scale(4), 3)))
		drips := 0.38 * vec.Ramp(0.3, 0.18, noise.Cells(field.Scale(4.5)).Near)
		return render.Sample{Shadow: max(pool, drips) * (0.6 + 0.8*noise.Value(field.Scale(18))) * vec.Ramp(1.2, 0.95, p.Len())}
	})
}

func bloodStain() sprite.Sprite {
	return blots(1.2, func(p, field vec.V) render.Sample {
		out := p.Len() + 1.2*(noise.Fractal(field.Scale(2.6), 4)-0.5)
		if p.Len() > 1 || out > 0.4 && noise.Cells(field.Scale(7)).Near > 0.42-0.3*p.Len() {
			return render.Sample{Shadow: 0.2 * vec.Ramp(0.55, 0.4, out) * vec.Ramp(1, 0.8, p.Len())}
		}
		color := material.RGB(0x38100c).Mix(material.RGB(0x54241a), vec.Ramp(0, 0.45, out))
		return render.Sample{Solid: true, Color: color.Scale(0.6 + 0.8*noise.Fractal(field.Scale(12), 2))}
	})
}

func scorch() sprite.Sprite {
	return blots(1.9, func(p, field vec.V) render.Sample {
		rays := noise.Fractal(p.Unit().Scale(4).Add(field.Sub(p)), 3)
		grit := noise.Value(field.Scale(20))
		burn := vec.Ramp(0.45+1.2*rays, 0.35, p.Len())
		if burn > 0.8 && grit > 0.6 {
			return render.Sample{Solid: true, Color: material.RGB(0x1c1a18).Mix(material.RGB(0x6c665c), vec.Ramp(0.7, 0.9, grit))}
		}
		return render.Sample{Shadow: burn * (0.45 + 0.3*grit)}
	})
}

func pothole() sprite.Sprite {
	return blots(1.2, func(p, field vec.V) render.Sample {
		rim := func(shift vec.V) float64 {
			return p.Add(shift).Len() + 0.8*(noise.Fractal(field.Add(shift).Scale(2), 3)-0.5) - 0.55
		}
		out, cell := rim(vec.V{}), noise.Cells(field.Scale(9))
		color := material.RGB(0x645440).Scale((0.45 + 0.8*cell.ID) * (1.1 - cell.Near))
		switch {
		case out > 0.05:
			return render.Sample{Shadow: 0.5 * vec.Ramp(0.09, 0.03, noise.Cells(field.Scale(3.5)).Edge) * vec.Ramp(0.45, 0.1, out)}
		case out > 0:
			color = material.RGB(0x68625a).Scale(0.5 + 0.7*cell.ID)
		case rim(xyz(-0.2, 0.12, 0)) > 0: // the far wall
			color = material.RGB(0x24201c).Scale(0.5 + cell.ID)
		case rim(xyz(0.1, 0.1, 0)) > 0: // out of the sun
			color = color.Scale(0.4)
		}
		return render.Sample{Solid: true, Color: color}
	})
}

// ditch is a dry trench, some twenty hexes long, that runs across the facing.
func ditch() sprite.Sprite {
	const halfLength, halfWidth, depth = 7.2, 1.35, 0.9
	trench := func(turn vec.Rotation) *sprite.Picture {
		outside := func(floor vec.V) float64 {
			p := turn.Undo(floor)
			bend := 0.25 * math.Sin(p.Y*0.6)
			return vec.Hypot(p.X+bend, max(math.Abs(p.Y)-halfLength, 0)) + 0.7*(noise.Fractal(p.Scale(1.3).Add(vec.All(20)), 4)-0.5) - halfWidth
		}
		return onGround(halfLength+2*halfWidth, func(p vec.V) render.Sample {
			field := p.Add(vec.All(20))
			out, clod := outside(p), noise.Cells(field.Scale(6))
			earth := material.RGB(0x80644a).Scale((0.7 + 0.5*clod.ID) * (1.15 - 0.6*clod.Near))
			if out > 0 { // the spoil along the lip
				return render.Sample{Solid: clod.Near < 0.6-1.1*out, Color: earth.Scale(1.3)}
			}
			// A line of sight that leaves the outline before it reaches the bed has met the far bank.
			for down := 0.05; down < 1; down += 0.05 {
				if at := p.Add(onFloor(0, -22*depth*down)); outside(at) > -0.3*down {
					gullies := noise.Fractal(at.Add(vec.All(20)).Scale(5), 2)
					return render.Sample{Solid: true, Color: earth.Scale((0.62 - 0.5*down) * (0.4 + 1.2*gullies))}
				}
			}
			cracks := 0.4 + 0.6*vec.Ramp(0.02, 0.1, noise.Cells(field.Scale(2.6)).Edge)
			return render.Sample{Solid: true, Color: material.RGB(0x4c3e30).Scale(cracks * (0.5 + 0.7*noise.Fractal(field.Scale(7), 2)))}
		})
	}
	return twoWays(trench(vec.Identity()), trench(vec.RotZ(quarterTurn)))
}

// tireTracks run along the facing, and fade at both ends so that several overlap.
func tireTracks() sprite.Sprite {
	ruts := func(turn vec.Rotation) *sprite.Picture {
		return onGround(3, func(floor vec.V) render.Sample {
			p := turn.Undo(floor)
			across := math.Abs(math.Abs(p.Y+0.05*math.Sin(p.X*1.3)) - 0.8)
			tread := 0.17 + 0.2*vec.Ramp(0.4, 0.6, vec.Fract(p.X*5.5+across*5))
			return render.Sample{Shadow: tread * vec.Ramp(0.18, 0.13, across) * vec.Ramp(2.6, 1.7, math.Abs(p.X)) * (0.2 + 1.4*noise.Fractal(p.Scale(2), 3))}
		})
	}
	return twoWays(ruts(vec.Identity()), ruts(vec.RotZ(quarterTurn)))
}

// footprints lead the way that they face.
func footprints() sprite.Sprite {
	return sixWays(func(facing uint64) *sprite.Picture {
		turn := vec.RotZ(120 - 60*float64(facing))
		return onGround(1.8, func(floor vec.V) render.Sample {
			p := turn.Undo(floor)
			step := math.Round(p.X / 0.6)
			along, across := p.X-0.6*step, p.Y-0.13*math.Cos(step*math.Pi)
			sole := min(vec.Hypot((along-0.06)/0.14, across/0.09), vec.Hypot((along+0.15)/0.06, across/0.06))
			return render.Sample{Shadow: vec.Ramp(1.15, 0.85, sole) * vec.Ramp(3, 2, math.Abs(step)) * (0.4 + 0.2*noise.Value(p.Scale(5)))}
		})
	})
}

func manhole() sdf.Shape {
	cast := shaded(enamel(0x686058, 0.55), func(at material.Point) float64 {
		out := vec.Hypot(at.P.X, at.P.Y)
		if near(out, 0.47, 0.025) || out < 0.38 && (vec.Fract(at.P.X*6.5) < 0.35 || vec.Fract(at.P.Y*6.5) < 0.35) {
			return 0.22
		}
		return 1.1
	})
	return sdf.Union(post(0.55, 0, 0.035).Paint(cast), post(0.64, -0.1, 0.015).Displace(0.012, lumps(9)).Paint(masonry(0x6c665c)))
}

func brickChips(look uint64) sdf.Shape {
	roll := newDice(look + 120)
	var chips []sdf.Shape
	for i := range 22 {
		chip := brick(roll, roll.between(0.1, 0.28)).Scale(1.1 / (1 + 0.1*float64(i)))
		chips = append(chips, chip.RotX(roll.about(20)).RotZ(roll.about(180)).At(polar(roll.between(0.05, 0.85), roll.about(180), 0.02)))
	}
	return sdf.Union(append(chips, gravel(roll, 10, 0.1, 0.8, 0.06))...)
}

func straw(look uint64) sdf.Shape {
	roll := newDice(look + 130)
	stalks := make([]sdf.Shape, 130)
	for i := range stalks {
		from := polar(0.8*math.Pow(roll.Float64(), 0.8), roll.about(180), roll.between(0.01, 0.04))
		stalks[i] = sdf.Tube(0.012, from, from.Add(polar(roll.between(0.15, 0.35), roll.about(180), 0))).Paint(translucent(material.RGB(roll.pick(0x9c8450, 0x847044, 0xac9460, 0x685434))))
	}
	return sdf.Union(stalks...)
}
