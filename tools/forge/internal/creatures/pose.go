package creatures

import "github.com/fio-rpg/fio/tools/forge/internal/vec"

const maxLegs = 6

// pose is how a creature departs from standing still, which is the zero value.
// Turns are degrees of roll (x), nose-down pitch (y) and leftward yaw (z).
type pose struct {
	shift, turn vec.V // the trunk
	reach, look vec.V // the head, relative to the trunk
	tail        vec.V // its turn
	jaw         float64
	flare       float64 // hackles, wings or wing cases, from 0 to 1
	breath      float64

	feet [maxLegs]vec.V   // each foot's distance from its home on the ground
	curl [maxLegs]float64 // degrees that it is folded back
	// limp, at 1, takes the feet off the ground and lets them go with the trunk.
	limp float64
	kick float64 // how far limp legs are thrown, neighbours opposite ways
	bled float64 // the spread of the pool of blood, from 0 to 1
}

func (p pose) mix(q pose, t float64) pose {
	mixed := pose{
		shift: p.shift.Mix(q.shift, t), turn: p.turn.Mix(q.turn, t),
		reach: p.reach.Mix(q.reach, t), look: p.look.Mix(q.look, t), tail: p.tail.Mix(q.tail, t),
		jaw: vec.Mix(p.jaw, q.jaw, t), flare: vec.Mix(p.flare, q.flare, t), breath: vec.Mix(p.breath, q.breath, t),
		limp: vec.Mix(p.limp, q.limp, t), kick: vec.Mix(p.kick, q.kick, t), bled: vec.Mix(p.bled, q.bled, t),
	}
	for i := range maxLegs {
		mixed.feet[i], mixed.curl[i] = p.feet[i].Mix(q.feet[i], t), vec.Mix(p.curl[i], q.curl[i], t)
	}
	return mixed
}

// key is a pose at a frame.
type key struct {
	frame int
	pose  pose
}

// track is an action that plays once, as keys in order from frame 0.
type track []key

// poses fills in the frames between the keys. It never overshoots, since that
// would drag feet that two keys agree on.
func (t track) poses() []pose {
	poses := []pose{t[0].pose}
	for i, to := range t[1:] {
		from := t[i]
		span := to.frame - from.frame
		for n := 1; n < span; n++ {
			even := float64(n) / float64(span)
			poses = append(poses, from.pose.mix(to.pose, vec.Mix(even, vec.Ramp(0, 1, even), 0.5)))
		}
		poses = append(poses, to.pose)
	}
	return poses
}

func xyz(x, y, z float64) vec.V { return vec.New(x, y, z) }

func rotation(turn vec.V) vec.Rotation {
	return vec.RotX(turn.X).Then(vec.RotY(turn.Y)).Then(vec.RotZ(turn.Z))
}
