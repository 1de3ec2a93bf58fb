// Package skeleton poses a human figure that faces +x, with its left toward +y.
//
// A Pose says where the pelvis, ankles and wrists are; Solve finds the knees
// and elbows and returns a Body, whose bones carry shapes. Poses come from key
// frames (Track) or from a Gait.
package skeleton

import "github.com/fio-rpg/fio/tools/forge/internal/vec"

// Side picks one of a pair of limbs.
type Side int

// The sides.
const (
	Left Side = iota
	Right
)

// Sides lists both.
func Sides() [2]Side { return [2]Side{Left, Right} }

// Outward is the sign of y on this side.
func (s Side) Outward() float64 { return 1 - 2*float64(s) }

// Turn is three angles in degrees. Roll tips to the right, pitch tips forward
// and yaw turns to the left.
type Turn struct{ Roll, Pitch, Yaw float64 }

// Rotation applies roll, then pitch, then yaw.
func (t Turn) Rotation() vec.Rotation {
	return vec.RotX(t.Roll).Then(vec.RotY(t.Pitch)).Then(vec.RotZ(t.Yaw))
}

// Plus returns t + weight*other.
func (t Turn) Plus(other Turn, weight float64) Turn {
	return Turn{t.Roll + weight*other.Roll, t.Pitch + weight*other.Pitch, t.Yaw + weight*other.Yaw}
}

// Leg places a foot in the model's space. The knee points where the foot does.
type Leg struct {
	Ankle vec.V
	Foot  Turn
	Toes  float64 // degrees that the toes are bent up
}

// Plus returns l + weight*other.
func (l Leg) Plus(other Leg, weight float64) Leg {
	return Leg{l.Ankle.Along(other.Ankle, weight), l.Foot.Plus(other.Foot, weight), l.Toes + weight*other.Toes}
}

// Planted returns a leg whose foot would lie flat with its ankle above (x, y),
// but is rocked onto its heel (pitch < 0) or its ball, which stays put.
func Planted(x, y, pitch, yaw float64) Leg {
	pivot := Ball()
	if pitch < 0 {
		pivot = Heel()
	}
	foot := Turn{Pitch: pitch, Yaw: yaw}
	contact := vec.New(x, y, AnkleHeight).Add(vec.RotZ(yaw).Apply(pivot))
	return Leg{Ankle: contact.Sub(foot.Rotation().Apply(pivot)), Foot: foot, Toes: max(pitch, 0)}
}

// Arm places a hand, measured from the shoulder along the chest's axes.
type Arm struct {
	Wrist vec.V
	Elbow vec.V // the elbow bends toward this point
}

// Plus returns a + weight*other.
func (a Arm) Plus(other Arm, weight float64) Arm {
	return Arm{a.Wrist.Along(other.Wrist, weight), a.Elbow.Along(other.Elbow, weight)}
}

// Swung returns an arm given by its angles: the swing forward from hanging,
// the elbow's spread from the body, and the bend of the elbow.
func Swung(side Side, forward, spread, bend float64) Arm {
	shoulder := vec.RotY(-forward).Then(vec.RotX(side.Outward() * spread))
	elbow := shoulder.Apply(vec.V{Z: -UpperArmLength})
	// A bending arm comes across the body.
	forearm := vec.RotY(-bend).Then(vec.RotZ(-side.Outward() * 14)).Then(shoulder)
	return Arm{Wrist: elbow.Add(forearm.Apply(vec.V{Z: -ForearmLength})), Elbow: elbow}
}

// Pose is one instant of an action. Its turns are all in the model's space, so
// twisting the hips leaves the chest and the gaze where they were.
type Pose struct {
	Pelvis            vec.V // midway between the hip joints
	Hips, Chest, Head Turn
	Breath            float64 // how far the shoulders are raised
	Legs              [2]Leg
	Arms              [2]Arm
	Hold              Hold
}

// Hold is how a weapon lies in the right hand.
type Hold struct {
	Aim     Turn    // unturned, the weapon points along +x
	Drawn   float64 // how much of it shows, 0..1
	Support float64 // how far the left hand has left its Arm for the weapon, 0..1
	Fore    float64 // how far ahead of the right hand the left one grips
}

// Plus returns h + weight*other.
func (h Hold) Plus(other Hold, weight float64) Hold {
	return Hold{h.Aim.Plus(other.Aim, weight), h.Drawn + weight*other.Drawn, h.Support + weight*other.Support, h.Fore + weight*other.Fore}
}

// Reaching returns the arm that puts a wrist at a point of the model, with its
// elbow toward a direction of the model.
func (p Pose) Reaching(side Side, wrist, elbow vec.V) Arm {
	body := p.Solve()
	chest := body.Chest.Axes
	return Arm{Wrist: chest.Undo(wrist.Sub(body.Arms[side].Upper.Origin)), Elbow: chest.Undo(elbow.Unit().Scale(UpperArmLength))}
}

// Plus returns p + weight*other.
func (p Pose) Plus(other Pose, weight float64) Pose {
	p.Pelvis = p.Pelvis.Along(other.Pelvis, weight)
	p.Hips, p.Chest, p.Head = p.Hips.Plus(other.Hips, weight), p.Chest.Plus(other.Chest, weight), p.Head.Plus(other.Head, weight)
	p.Breath += weight * other.Breath
	p.Hold = p.Hold.Plus(other.Hold, weight)
	for _, side := range Sides() {
		p.Legs[side] = p.Legs[side].Plus(other.Legs[side], weight)
		p.Arms[side] = p.Arms[side].Plus(other.Arms[side], weight)
	}
	return p
}
