package skeleton

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Gait is a way of travelling, shown on the spot: a planted foot moves back by
// Stride a cycle. The left foot lands at phase 0 and the right at 0.5.
type Gait struct {
	Stride float64 // units travelled in a cycle of two steps

	Stance            float64  // the part of the cycle that a foot is down
	Landing           float64  // how far ahead it comes down
	Width, Splay      float64  // its distance from the centre line, and degrees turned out
	HeelStrike, Drive float64  // its pitch on landing and on leaving
	Swing             []Flight // its way through the air

	Height, Bob, Lowest float64 // the pelvis: mean height, rise and fall, phase when lowest
	Sway                float64 // how far it moves over the planted foot
	Lean                float64
	HipTwist, HipDrop   float64
	ChestTwist          float64

	ArmBias, ArmSwing, ArmSpread float64
	ElbowBend, ElbowPump         float64
}

// Flight is a key for a foot in the air: where its ankle is, and its pitch.
type Flight struct{ Phase, Ahead, Height, Pitch float64 }

// Pose returns the figure at a phase of the cycle.
func (g Gait) Pose(phase float64) Pose {
	wave := func(peak float64) float64 { return math.Cos(2 * math.Pi * (phase - peak)) }
	bounce := func(lag float64) float64 { return math.Cos(4 * math.Pi * (phase - g.Lowest - lag)) }
	onLeft := wave(g.Stance * 0.45)
	p := Pose{
		Pelvis: vec.New(0, g.Sway*onLeft, g.Height-g.Bob*bounce(0)),
		Hips:   Turn{Roll: g.HipDrop * onLeft, Pitch: g.Lean * 0.7, Yaw: -g.HipTwist * wave(-0.02)},
		Chest:  Turn{Roll: -g.HipDrop * 0.4 * onLeft, Pitch: g.Lean + 1.2*bounce(0.05), Yaw: g.ChestTwist * wave(-0.02)},
		Head:   Turn{Pitch: g.Lean*0.2 + bounce(0.1), Yaw: g.ChestTwist * 0.15 * wave(0.05)},
	}
	// Arms pass the body as the knees do, which is early when the stance is short.
	armPeak := 0.5 + (g.Stance-0.55)*0.4
	for _, side := range Sides() {
		half := float64(side) / 2
		p.Legs[side] = g.leg(side, vec.Fract(phase+half))
		p.Arms[side] = Swung(side, g.ArmBias+g.ArmSwing*wave(armPeak+half), g.ArmSpread,
			g.ElbowBend+g.ElbowPump*wave(armPeak+half+0.06))
	}
	return p
}

func (g Gait) leg(side Side, phase float64) Leg {
	if phase <= g.Stance {
		return g.planted(side, phase)
	}
	air := Track[Leg]{{g.Stance, g.planted(side, g.Stance)}}
	for _, key := range g.Swing {
		air = append(air, Key[Leg]{key.Phase, Leg{
			Ankle: vec.New(key.Ahead, side.Outward()*(g.Width+0.015), key.Height),
			Foot:  Turn{Pitch: key.Pitch, Yaw: side.Outward() * g.Splay},
		}})
	}
	return append(air, Key[Leg]{1, g.planted(side, 0)}).At(phase)
}

func (g Gait) planted(side Side, phase float64) Leg {
	through := phase / g.Stance
	push := max(through-0.5, 0) * 2
	pitch := g.HeelStrike*vec.Ramp(0.22, 0, through) + g.Drive*push*push
	return Planted(g.Landing-g.Stride*phase, side.Outward()*g.Width, pitch, side.Outward()*g.Splay)
}
