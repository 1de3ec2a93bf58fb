package people

import (
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	left  = skeleton.Left
	right = skeleton.Right
)

// sketch is a pose being worked out. Place the trunk before the hands.
type sketch struct{ skeleton.Pose }

// trunk puts the pelvis somewhere and turns the chest; the hips follow halfway.
func trunk(p skeleton.Pose, x, y, z, pitch, yaw float64) sketch {
	p.Pelvis, p.Chest = vec.New(x, y, z), skeleton.Turn{Pitch: pitch, Yaw: yaw}
	p.Hips = skeleton.Turn{Pitch: pitch * 0.6, Yaw: yaw * 0.5}
	p.Head = skeleton.Turn{Pitch: pitch * 0.4, Yaw: yaw * 0.15}
	return sketch{p}
}

func (s sketch) hips(pitch float64) sketch {
	s.Hips.Pitch = pitch
	return s
}

func (s sketch) roll(degrees float64) sketch {
	s.Chest.Roll, s.Hips.Roll = degrees, degrees/2
	return s
}

func (s sketch) head(roll, pitch, yaw float64) sketch {
	s.Head = skeleton.Turn{Roll: roll, Pitch: pitch, Yaw: yaw}
	return s
}

// hand puts a wrist at a point of the model, with the elbow down and out.
func (s sketch) hand(side skeleton.Side, x, y, z float64) sketch {
	return s.handAndElbow(side, vec.New(x, y, z), vec.New(-0.45, side.Outward()*0.6, -0.7))
}

func (s sketch) handAndElbow(side skeleton.Side, wrist, elbow vec.V) sketch {
	s.Arms[side] = s.Reaching(side, wrist, elbow)
	return s
}

// arm is skeleton.Swung.
func (s sketch) arm(side skeleton.Side, forward, spread, bend float64) sketch {
	s.Arms[side] = skeleton.Swung(side, forward, spread, bend)
	return s
}

// foot puts an ankle at a point of the model.
func (s sketch) foot(side skeleton.Side, x, y, z, pitch float64) sketch {
	s.Legs[side] = skeleton.Leg{Ankle: vec.New(x, y, z), Foot: skeleton.Turn{Pitch: pitch, Yaw: side.Outward() * 18}}
	return s
}

// stepping has the left foot in the air, between standing and lunging.
func (s sketch) stepping() sketch { return s.foot(left, 0.27, 0.18, 0.18, -6) }

// lunging has the left foot planted well forward.
func (s sketch) lunging() sketch { return s.foot(left, 0.48, 0.18, skeleton.AnkleHeight, 0) }

// aim points the weapon: up from level, and left from ahead.
func (s sketch) aim(up, yaw float64) sketch {
	s.Hold.Aim = skeleton.Turn{Pitch: -up, Yaw: yaw}
	return s
}

// grip sets the rest of the skeleton.Hold.
func (s sketch) grip(drawn, support, fore float64) sketch {
	s.Hold.Drawn, s.Hold.Support, s.Hold.Fore = drawn, support, fore
	return s
}
