package people

import (
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// punch winds up behind a guard, and steps into a right cross.
func punch(rest skeleton.Pose) action {
	return once("attack", 14, 4, keys{
		0: rest,
		1: trunk(rest, -0.04, -0.04, 1.05, 4, -18).arm(left, 25, 14, 85).arm(right, -20, 18, 95).Pose,
		2: trunk(rest, -0.08, -0.06, 1.01, 2, -42).hand(left, 0.36, 0.08, 1.5).hand(right, -0.14, -0.34, 1.45).Pose,
		3: trunk(rest, 0.08, -0.03, 1.02, 10, -12).stepping().hand(left, 0.46, 0.16, 1.45).hand(right, 0.26, -0.3, 1.5).Pose,
		4: trunk(rest, 0.25, 0.02, 0.98, 18, 38).lunging().hand(left, 0.42, 0.28, 1.32).hand(right, 1.2, -0.02, 1.56).Pose,
		5: trunk(rest, 0.28, 0.03, 0.96, 22, 48).lunging().hand(left, 0.38, 0.3, 1.26).hand(right, 1.2, 0.1, 1.46).Pose,
		6: trunk(rest, 0.2, 0.01, 0.99, 14, 22).lunging().arm(left, 5, 16, 95).arm(right, 35, 14, 90).Pose,
		7: trunk(rest, 0.07, -0.03, 1.06, 7, 6).stepping().arm(left, 0, 14, 60).arm(right, 5, 14, 65).Pose,
		8: rest,
	})
}

// flinch snaps back from a blow and doubles over it. The hands keep what they hold.
func flinch(rest skeleton.Pose) action {
	jolt := func(x, z, pitch, yaw, fling float64) sketch {
		s := trunk(rest, x, -0.025, z, rest.Chest.Pitch+pitch, rest.Chest.Yaw+yaw)
		for _, side := range skeleton.Sides() {
			s.Arms[side].Wrist = s.Arms[side].Wrist.Along(vec.New(0.12, side.Outward()*0.1, 0.13), fling)
		}
		s.Hold.Aim = s.Hold.Aim.Plus(skeleton.Turn{Pitch: pitch, Yaw: yaw}, 0.8)
		return s
	}
	return once("hit", 12, 0, keys{
		0: rest,
		1: jolt(-0.07, 1.06, -20, -14, 1).head(0, -8, -5).Pose,
		2: jolt(-0.16, 1.0, -14, -22, 1.3).head(8, -32, -20).Pose,
		3: jolt(-0.16, 0.97, 16, -10, 0.6).head(0, 22, -8).Pose,
		4: jolt(-0.07, 1.04, 10, -2, 0.2).head(0, 12, 0).Pose,
		5: rest,
	})
}

// use leans in, and works something at the height of the waist.
func use(rest skeleton.Pose) action {
	lean := func(by float64) sketch {
		return trunk(rest, 0.07*by, -0.02, 1.08-0.03*by, rest.Chest.Pitch+13*by, 20*by).head(0, 20*by, 0)
	}
	return once("use", 10, 3, keys{
		0: rest,
		1: lean(0.3).arm(right, 8, 12, 70).Pose,
		2: lean(0.85).hand(right, 0.6, -0.14, 1.3).Pose,
		3: lean(1.1).hand(right, 0.8, -0.08, 1.26).Pose,
		4: lean(1).hand(right, 0.74, -0.1, 1.15).Pose,
		5: lean(0.45).arm(right, 16, 12, 55).Pose,
		6: rest,
	})
}

// pickUp squats, with a hand on the knee, and brings a thing up to the belt.
func pickUp(rest skeleton.Pose) action {
	return once("pick_up", 11, 4, keys{
		0: rest,
		1: trunk(rest, -0.06, -0.02, 1.02, 12+rest.Chest.Pitch, 4).head(0, 28, 0).arm(right, 14, 12, 30).Pose,
		3: trunk(rest, -0.22, 0, 0.58, 58, 16).head(0, 42, 0).hand(left, 0.3, 0.28, 0.55).hand(right, 0.45, -0.14, 0.3).Pose,
		4: trunk(rest, -0.2, 0, 0.47, 68, 22).head(0, 48, 0).hand(left, 0.34, 0.3, 0.5).hand(right, 0.48, -0.08, 0.11).Pose,
		5: trunk(rest, -0.21, 0, 0.54, 60, 16).head(0, 40, 0).hand(left, 0.32, 0.28, 0.54).hand(right, 0.42, -0.1, 0.3).Pose,
		7: trunk(rest, -0.07, -0.02, 1.01, 12+rest.Chest.Pitch, 4).head(0, 24, 0).arm(right, 6, 12, 85).Pose,
		8: rest,
	})
}
