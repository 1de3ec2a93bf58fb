package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// supine lies on its back with one knee up. Lift is how far the shoulders are off the ground.
func supine(rest skeleton.Pose, lift float64) sketch {
	return trunk(rest, -0.3, 0, 0.15, -86+lift, 4).hips(-88).head(0, -80+2*lift, 8).
		foot(left, 0.42, 0.22, 0.1+lift*0.015, -25).foot(right, 0.68, -0.22, 0.09+lift*0.025, -65).
		handAndElbow(left, vec.New(-0.95, 0.7, 0.07+lift*0.02), vec.New(1, 1, 0)).
		handAndElbow(right, vec.New(-0.42, -0.6, 0.07+lift*0.02), vec.New(-1, -1, 0))
}

// falls are the actions that start or end on the ground.
func falls(rest skeleton.Pose) []action {
	dying, finished := die(rest), dieDown(rest)
	all := []action{fall(rest), getUp(rest), hitDown(rest), dying, finished}
	if rest.Hold.Drawn > 0 {
		keepHold(all, rest.Hold)
	}
	return append(all, corpse("corpse", all[3]), corpse("down_corpse", all[4]))
}

// keepHold leaves the weapon in the right hand all the way to the ground, where it lies flat.
func keepHold(falls []action, ready skeleton.Hold) {
	loose := func(roll, up, yaw float64) skeleton.Hold {
		return skeleton.Hold{Aim: skeleton.Turn{Roll: roll, Pitch: -up, Yaw: yaw}, Drawn: 1, Fore: ready.Fore}
	}
	flat, flung := loose(80, 0, -18), loose(10, 12-0.6*ready.Aim.Pitch, 0.3*ready.Aim.Yaw)
	holds := map[string]map[int]skeleton.Hold{
		"fall":     {0: ready, 2: flung, 4: loose(40, 25, -12), 5: flat, 6: loose(70, 8, -18), 7: flat, 8: flat},
		"get_up":   {0: flat, 4: flat, 5: loose(50, 4, -10), 7: loose(10, 12, 0.3*ready.Aim.Yaw), 9: ready},
		"down_hit": {0: flat, 1: loose(70, 9, -22), 3: flat},
		"die":      {0: ready, 2: flung, 5: loose(30, -8, -8), 7: loose(60, -4, -14), 8: flat, 13: flat},
		"down_die": {0: flat, 2: loose(60, 14, -26), 4: loose(85, 0, -34), 7: loose(85, 0, -34)},
	}
	for i, a := range falls {
		hold := trackOf(holds[a.name])
		falls[i].pose = func(phase float64) skeleton.Pose {
			pose := a.pose(phase)
			pose.Hold = hold.At(phase)
			pose.Hold.Support = vec.Clamp(pose.Hold.Support, 0, 1)
			return pose
		}
	}
}

// hitDown jerks where it lies.
func hitDown(rest skeleton.Pose) action {
	a := once("down_hit", 11, 0, keys{0: supine(rest, 0).Pose, 1: supine(rest, 13).Pose, 2: supine(rest, 5).Pose, 3: supine(rest, 0).Pose})
	a.from, a.to = "fall", "fall"
	return a
}

// dieDown curls round the wound and sinks back. The knee drops, and the head rolls aside.
func dieDown(rest skeleton.Pose) action {
	slack := func(lift float64) skeleton.Pose {
		return supine(rest, lift).head(-35, -86+2*lift, 8).foot(left, 0.66, 0.36, 0.09+0.01*lift, -70).
			handAndElbow(left, vec.New(-0.6, 0.78, 0.07+0.02*lift), vec.New(-1, 1, 0)).Pose
	}
	a := once("down_die", 9, 0, keys{
		0: supine(rest, 0).Pose,
		1: supine(rest, 13).Pose,
		2: supine(rest, 20).foot(right, 0.45, -0.22, 0.2, -40).hand(left, -0.45, 0.3, 0.5).Pose,
		3: slack(9), 4: slack(0), 7: slack(0),
	})
	sinking := a.pose
	a.pose = func(phase float64) skeleton.Pose { return sinking(min(phase, 4.0/7)) }
	a.from, a.to, a.wound = "fall", "", vec.New(-0.7, 0.03, 0)
	a.blood = func(phase float64) float64 { return math.Sqrt(max(phase-0.4, 0) / 0.6) }
	return a
}

// fall is knocked off its feet, lands on its back and bounces.
func fall(rest skeleton.Pose) action {
	a := once("fall", 14, 0, keys{
		0: rest,
		1: trunk(rest, -0.08, -0.02, 1.06, -18, -8).head(0, 8, 0).arm(left, 35, 25, 40).arm(right, 25, 30, 50).Pose,
		2: trunk(rest, -0.2, -0.02, 0.97, -38, -10).head(0, -35, 0).arm(left, 70, 35, 35).arm(right, 55, 45, 40).
			foot(left, 0.36, 0.18, 0.28, -25).Pose,
		3: trunk(rest, -0.27, 0, 0.74, -56, -4).hips(-52).head(0, -42, 0).arm(left, 100, 40, 30).arm(right, 75, 50, 35).
			foot(left, 0.58, 0.2, 0.56, -50).foot(right, 0.3, -0.18, 0.22, -20).Pose,
		4: trunk(rest, -0.3, 0, 0.38, -68, 0).hips(-76).head(0, -45, 0).arm(left, 105, 50, 25).arm(right, 70, 55, 30).
			foot(left, 0.55, 0.22, 0.7, -75).foot(right, 0.58, -0.2, 0.5, -60).Pose,
		5: supine(rest, 0).foot(left, 0.46, 0.22, 0.62, -80).foot(right, 0.55, -0.22, 0.62, -85).Pose,
		6: supine(rest, 11).Pose,
		7: supine(rest, 2).Pose,
		8: supine(rest, 0).Pose,
	})
	a.to = ""
	return a
}

// getUp sits, gathers its feet, and pushes off the ground into a squat.
func getUp(rest skeleton.Pose) action {
	lying := supine(rest, 0).Pose
	a := once("get_up", 11, 0, keys{
		0: lying,
		1: trunk(lying, -0.3, 0, 0.15, -62, 0).hips(-78).head(0, -25, 0).hand(left, -0.6, 0.48, 0.08).hand(right, -0.5, -0.46, 0.08).Pose,
		2: trunk(lying, -0.3, 0, 0.16, -30, -6).hips(-55).head(0, 5, 0).hand(left, -0.3, 0.42, 0.2).hand(right, -0.52, -0.38, 0.08).
			foot(right, 0.42, -0.2, 0.16, -25).Pose,
		3: trunk(lying, -0.3, 0, 0.17, 2, -16).hips(-30).hand(left, 0.12, 0.3, 0.55).hand(right, -0.45, -0.38, 0.1).
			foot(left, 0.24, 0.2, 0.15, -8).foot(right, 0.16, -0.17, 0.15, -8).Pose,
		4: trunk(rest, -0.3, -0.03, 0.27, 26, -18).hips(-5).hand(left, 0.35, 0.25, 0.6).hand(right, -0.3, -0.4, 0.1).Pose,
		5: trunk(rest, -0.25, -0.03, 0.43, 50, -8).hand(left, 0.4, 0.26, 0.55).hand(right, 0.05, -0.38, 0.15).Pose,
		7: trunk(rest, -0.18, -0.02, 0.82, 44, 0).hand(left, 0.24, 0.24, 0.68).hand(right, 0.16, -0.24, 0.66).Pose,
		8: trunk(rest, -0.08, -0.02, 1.02, 18+rest.Chest.Pitch/2, 2).Pose,
		9: rest,
	})
	a.from = "fall"
	return a
}

// die staggers back clutching the wound, drops to its knees and pitches onto its face.
func die(rest skeleton.Pose) action {
	kneel := func(x, z, pitch float64) sketch {
		return trunk(rest, x, 0, z, pitch, -6).foot(left, -0.4, 0.16, 0.16, 100).foot(right, -0.45, -0.15, 0.16, 100)
	}
	prone := func(lift float64) sketch {
		return trunk(rest, 0.25, 0, 0.16, 89-lift, 8).hips(88).head(55, 88-2*lift, 10).
			foot(left, -0.73, 0.38, 0.09+0.03*lift, 150).foot(right, -0.75, -0.16, 0.09+0.04*lift, 160).
			handAndElbow(left, vec.New(1.22, 0.55, 0.06), vec.New(-0.5, 1, 0.1)).
			handAndElbow(right, vec.New(0.36, -0.5, 0.06), vec.New(0.5, -1, 0.1))
	}
	a := once("die", 11, 0, keys{
		0: rest,
		1: trunk(rest, -0.1, -0.02, 1.06, -22, -14).head(0, -30, -10).arm(left, 30, 40, 45).arm(right, 20, 45, 55).
			foot(right, -0.22, -0.15, 0.18, 20).Pose,
		2: trunk(rest, -0.22, -0.03, 1.0, -8, -20).head(0, -25, -10).arm(left, 15, 30, 50).arm(right, 20, 10, 110).
			foot(right, -0.42, -0.15, skeleton.AnkleHeight, 0).Pose,
		3: trunk(rest, -0.26, -0.02, 0.92, 22, -8).head(0, 30, 0).arm(left, 20, 14, 35).arm(right, 12, 2, 105).
			foot(left, -0.18, 0.17, 0.19, 25).foot(right, -0.42, -0.15, skeleton.AnkleHeight, 0).Pose,
		4:  kneel(-0.1, 0.72, 18).foot(left, -0.38, 0.16, 0.18, 55).foot(right, -0.4, -0.15, 0.18, 55).head(0, 25, 0).arm(right, 12, 2, 100).Pose,
		5:  kneel(-0.04, 0.55, 4).head(0, -18, 0).arm(left, 0, 16, 15).arm(right, 8, 6, 80).Pose,
		6:  kneel(0.02, 0.56, 18).roll(4).head(8, 35, 0).arm(left, 14, 14, 12).arm(right, 14, 12, 40).Pose,
		7:  kneel(0.16, 0.52, 48).roll(4).hips(40).head(15, 55, 0).arm(left, 45, 25, 20).arm(right, 20, 18, 20).Pose,
		8:  prone(0).foot(left, -0.68, 0.28, 0.3, 150).foot(right, -0.72, -0.16, 0.25, 150).Pose,
		9:  prone(7).Pose,
		10: prone(0).Pose,
		13: prone(0).Pose,
	})
	falling := a.pose
	a.pose = func(phase float64) skeleton.Pose { return falling(min(phase, 10.0/13)) }
	a.wound = vec.New(0.64, -0.03, 0)
	a.to, a.blood = "", func(phase float64) float64 { return math.Sqrt(max(phase-0.65, 0) / 0.35) }
	return a
}

func corpse(name string, dying action) action {
	return action{
		name: name, frames: 1, fps: 10, from: dying.name, wound: dying.wound,
		pose:  func(float64) skeleton.Pose { return dying.pose(1) },
		blood: func(float64) float64 { return dying.blood(1) },
	}
}

func bloodPool() sdf.Shape {
	const radius = 0.66
	depth := func(p vec.V) float64 {
		return radius*(0.62+0.7*noise.Value(vec.New(p.X*3.6+4, p.Y*3.6+9, 0.5))) - vec.Hypot(p.X, p.Y*0.85)
	}
	return sdf.Custom(vec.Around(vec.New(1.4*radius, 1.6*radius, 0.02)), func(p vec.V) float64 {
		return max(-0.4*depth(p), math.Abs(p.Z)-0.012)
	}).Paint(func(at material.Point) material.Surface {
		color := material.RGB(0x340f0b).Mix(material.RGB(0x5e130e), vec.Ramp(0, 0.14, depth(at.P)))
		return material.Surface{Color: color.Scale(0.6 + 0.7*noise.Value(at.P.Scale(11))), Gloss: 0.1}
	})
}
