package creatures

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// action is one animation.
type action struct {
	name    string
	fps     int
	poses   []pose
	contact int     // the frame at which a blow lands
	stride  float64 // hexes travelled in a cycle
}

// gait is a way of walking, shown on the spot: a planted foot moves back by stride a cycle.
type gait struct {
	frames, fps int
	stride      float64
	stance      float64 // the part of the cycle that a foot is down
	passing     float64 // the phase at which the feet pass their homes
	lift, curl  float64 // of a foot in the air
	carriage    func(phase float64) pose
}

func (s species) actions() []action {
	const idleFrames = 12
	var standing pose
	jolted := s.down
	jolted.shift.Z += 0.05
	jolted.kick += 0.14
	jolted.jaw = 0.8
	stirring := s.down.mix(s.rising, 0.2)
	stirring.kick -= 0.16
	dying := func(kick, jaw, bled float64) pose {
		p := s.dead
		p.kick, p.jaw, p.bled = p.kick+kick, p.jaw+jaw, bled
		return p
	}
	corpse := dying(0, 0, 1)
	start, stop := s.leads()
	return []action{
		{name: "stand", fps: 7, poses: cycle(idleFrames, s.idle)},
		{name: "walk", fps: s.gait.fps, poses: cycle(s.gait.frames, func(phase float64) pose { return s.walking(s.gait.outset() + phase) }), stride: s.gait.stride},
		{name: "walk_start", fps: s.gait.fps, poses: start},
		{name: "walk_stop", fps: s.gait.fps, poses: stop},
		{name: "attack", fps: 14, poses: s.attack.poses(), contact: s.contact},
		{name: "hit", fps: 14, poses: track{{0, standing}, {1, standing.mix(s.flinch, 0.8)}, {2, s.flinch}, {5, standing}}.poses()},
		{name: "fall", fps: 14, poses: track{{0, standing}, {1, s.flinch}, {3, s.buckled}, {5, s.down}, {6, jolted}, {7, s.down}}.poses()},
		{name: "get_up", fps: 12, poses: track{{0, s.down}, {2, stirring}, {5, s.rising}, {9, standing}}.poses()},
		{name: "die", fps: 12, poses: track{
			{0, standing}, {2, s.agony}, {4, s.buckled}, {7, dying(0.16, 0.4, 0)},
			{9, dying(-0.13, 0.1, 0.5)}, {11, dying(0.06, 0.2, 0.8)}, {13, corpse},
		}.poses()},
		{name: "corpse", fps: 1, poses: []pose{corpse}},
		{name: "down_hit", fps: 12, poses: track{{0, s.down}, {1, jolted}, {3, s.down}}.poses()},
		{name: "down_die", fps: 12, poses: track{
			{0, s.down}, {1, jolted}, {3, dying(0.16, 0.4, 0)}, {5, dying(-0.13, 0.1, 0.5)}, {7, dying(0.06, 0.2, 0.8)}, {9, corpse},
		}.poses()},
	}
}

// outset is the phase of the walk's first frame. It makes every foot pass its
// home just as a hex is reached, so that a walk can start and stop there.
func (g gait) outset() float64 { return g.passing + 1/float64(g.frames) }

// leads returns what stands in for the walk's first two frames, and for the
// last two before each hex. Planted feet stay where they are.
func (s species) leads() (start, stop []pose) {
	eased := func(frame int, still float64) pose {
		moving := s.walking(s.gait.outset() + float64(frame)/float64(s.gait.frames))
		p := moving.mix(pose{}, still)
		for i, foot := range moving.feet {
			if foot.Z == 0 {
				p.feet[i] = foot
			}
		}
		return p
	}
	perHex := s.gait.frames / int(s.gait.stride)
	for reached := perHex - 1; reached < s.gait.frames; reached += perHex {
		stop = append(stop, eased(reached-2, 0.35), eased(reached-1, 0.7))
	}
	return []pose{eased(0, 0.7), eased(1, 0.35)}, stop
}

func cycle(frames int, at func(phase float64) pose) []pose {
	poses := make([]pose, frames)
	for i := range poses {
		poses[i] = at(float64(i) / float64(frames))
	}
	return poses
}

func (s species) walking(phase float64) pose {
	g := s.gait
	p, sweep := g.carriage(phase), g.stride*g.stance
	for i, l := range s.legs {
		since := vec.Fract(phase - l.lands)
		if since <= g.stance {
			p.feet[i].X = sweep/2 - g.stride*since
			continue
		}
		through := (since - g.stance) / (1 - g.stance)
		arc := math.Sin(math.Pi * through)
		p.feet[i] = xyz(sweep*(vec.Ramp(0, 1, through)-0.5), 0, g.lift*math.Pow(arc, 0.7))
		p.curl[i] = g.curl * arc * (1.4 - through)
	}
	return p
}

// wave is a sine that repeats every 1.
func wave(phase float64) float64 { return math.Sin(2 * math.Pi * phase) }

// swell rises from 0 to 1 and back, and repeats every 1.
func swell(phase float64) float64 { return 0.5 - 0.5*math.Cos(2*math.Pi*phase) }
