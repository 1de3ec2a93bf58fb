package skeleton

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// The measures of an adult 2.1 units tall.
const (
	AnkleHeight    = 0.09
	ShinLength     = 0.51
	ThighLength    = 0.51
	UpperArmLength = 0.36
	ForearmLength  = 0.3

	palmLength   = 0.055 // wrist to the middle of the fist
	hipSpan      = 0.105 // pelvis to hip joint
	waistRise    = 0.18  // pelvis to waist
	shoulderRise = 0.395 // waist to shoulder joints
	shoulderSpan = 0.225
	neckRise     = 0.54 // waist to the neck's pivot
	headRise     = 0.14 // from there to the middle of the head
)

// Heel is where the heel meets the ground, in the foot's space.
func Heel() vec.V { return vec.New(-0.07, 0, -AnkleHeight) }

// Ball is where the foot bends, in the foot's space.
func Ball() vec.V { return vec.New(0.16, 0, -AnkleHeight) }

// Bone is a space fixed to a part of the body. In a figure standing straight,
// with its arms down, every bone's axes are the model's.
type Bone struct {
	Axes   vec.Rotation
	Origin vec.V
}

// Point takes a point from the bone's space to the model's.
func (b Bone) Point(local vec.V) vec.V { return b.Origin.Add(b.Axes.Apply(local)) }

// Limb is an arm or a leg. Each bone hangs along -z from the joint above it.
type Limb struct{ Upper, Lower, End Bone }

// Body is a solved pose.
type Body struct {
	Hips       Bone // origin between the hip joints
	Chest      Bone // origin at the waist
	Head       Bone // origin in the middle of the head
	Arms, Legs [2]Limb
	Toes       [2]Bone // origin at the Ball
	Weapon     Bone    // origin in the right fist
}

// Solve finds every bone. A limb that cannot reach its target points at it.
func (p Pose) Solve() Body {
	var b Body
	b.Hips = Bone{p.Hips.Rotation(), p.Pelvis}
	b.Chest = Bone{p.Chest.Rotation(), b.Hips.Point(vec.V{Z: waistRise + p.Breath})}
	b.Head = Bone{p.Head.Rotation(), b.Chest.Point(vec.V{X: 0.01, Z: neckRise - p.Breath/2})}
	b.Head.Origin = b.Head.Point(vec.V{X: 0.02, Z: headRise})
	for _, side := range Sides() {
		leg, arm := p.Legs[side], p.Arms[side]

		hip := b.Hips.Point(vec.V{Y: side.Outward() * hipSpan})
		across := vec.RotZ(leg.Foot.Yaw * 0.6).Y
		b.Legs[side] = reach(hip, leg.Ankle, leg.Ankle.Sub(hip).Cross(across), ThighLength, ShinLength, 1)
		foot := &b.Legs[side].End
		foot.Axes = leg.Foot.Rotation()
		b.Toes[side] = Bone{vec.RotY(-leg.Toes).Then(foot.Axes), foot.Point(Ball())}

		shoulder := b.Chest.Point(vec.V{Y: side.Outward() * shoulderSpan, Z: shoulderRise})
		b.Arms[side] = reach(shoulder, shoulder.Add(b.Chest.Axes.Apply(arm.Wrist)),
			b.Chest.Axes.Apply(arm.Elbow), UpperArmLength, ForearmLength, -1)
	}
	b.Weapon = Bone{p.Hold.Aim.Rotation(), b.Arms[Right].End.Point(vec.V{Z: -palmLength})}
	if p.Hold.Support > 0 {
		left, grip := b.Arms[Left], b.Weapon.Point(vec.V{X: p.Hold.Fore, Z: -0.015})
		wrist := grip.Along(left.Lower.Origin.Sub(grip).Unit(), palmLength)
		b.Arms[Left] = reach(left.Upper.Origin, left.End.Origin.Mix(wrist, min(p.Hold.Support, 1)),
			b.Chest.Axes.Apply(p.Arms[Left].Elbow), UpperArmLength, ForearmLength, -1)
	}
	return b
}

// reach is two-bone inverse kinematics. The middle joint bends toward pole,
// which is the limb's front if facing is 1 and its back if facing is -1.
func reach(root, target, pole vec.V, upper, lower, facing float64) Limb {
	line := target.Sub(root).Unit()
	span := vec.Clamp(target.Sub(root).Len(), math.Abs(upper-lower)+1e-6, upper+lower)
	along := (span*span + upper*upper - lower*lower) / (2 * span)
	aside := pole.Along(line, -pole.Dot(line)).Unit()
	joint := root.Along(line, along).Along(aside, math.Sqrt(max(upper*upper-along*along, 0)))
	end := root.Along(line, span)

	hinge := aside.Cross(line).Scale(facing)
	axes := func(from, to vec.V) vec.Rotation {
		up := from.Sub(to).Unit()
		return vec.Rotation{X: hinge.Cross(up), Y: hinge, Z: up}
	}
	return Limb{Bone{axes(root, joint), root}, Bone{axes(joint, end), joint}, Bone{axes(joint, end), end}}
}
