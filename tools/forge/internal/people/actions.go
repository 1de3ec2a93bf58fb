package people

import (
	"maps"
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// action is one animation.
type action struct {
	name        string
	frames, fps int
	stride      float64 // hexes travelled in a cycle
	pose        func(phase float64) skeleton.Pose
	weapon      string
	// from and to name the actions that it joins. A loop has neither, and one
	// that ends lying down has no to.
	from, to string
	contact  int // the frame in which a blow or a touch lands
	// blood gives the size of the pool under the body, 0..1; nil is none.
	blood func(phase float64) float64
	wound vec.V // the pool's middle
	// eased, if there are any, are the frames: those of the cycle from, drawn toward to.
	eased []easing
}

// bearing is how a person carries themselves.
type bearing struct {
	stoop     float64 // degrees
	armSpread float64 // degrees, to clear the clothes or the belly
	frail     bool    // takes short steps
}

func (o outfit) actions() []action {
	rest := stand(o.bearing).At(0)
	cycles := loops(o.bearing, 12)
	all := slices.Concat(cycles, leads(cycles), falls(rest), []action{punch(rest), flinch(rest), use(rest), pickUp(rest)})
	if o.fights {
		for _, w := range weapons() {
			all = append(all, w.actions(o.bearing)...)
		}
	}
	return all
}

func loops(b bearing, standFrames int) []action {
	walking, running := walk(b), run(b)
	walkFPS, runFPS := 21, 28
	if b.frail {
		walking, running = shuffle(b), hurry(b)
		walkFPS = 25
	}
	return []action{
		{name: "stand", frames: standFrames, fps: standFrames * 5 / 12, pose: stand(b).Loop},
		{name: "walk", frames: 16, fps: walkFPS, stride: walking.Stride, pose: startingAt(5.0/16, walking)},
		{name: "run", frames: 16, fps: runFPS, stride: running.Stride, pose: startingAt(2.0/16, running)},
	}
}

// keys are poses by frame, from frame 0 to the last.
type keys map[int]skeleton.Pose

// trackOf spreads values by frame over the phases 0 to 1.
func trackOf[T skeleton.Blendable[T]](values map[int]T) (track skeleton.Track[T]) {
	frames := slices.Sorted(maps.Keys(values))
	for _, frame := range frames {
		track = append(track, skeleton.Key[T]{Time: float64(frame) / float64(frames[len(frames)-1]), Value: values[frame]})
	}
	return track
}

// once makes an action that leaves standing and comes back to it.
func once(name string, fps, contact int, poses keys) action {
	track, last := trackOf(poses), slices.Max(slices.Collect(maps.Keys(poses)))
	return action{
		name: name, frames: last + 1, fps: fps, contact: contact, from: "stand", to: "stand",
		pose: func(phase float64) skeleton.Pose {
			pose, next := track.At(phase), 1
			for next < len(track)-1 && track[next].Time < phase {
				next++
			}
			// The curve would swing a foot that is meant to stay, on its way to the next step.
			for side, leg := range track[next].Value.Legs {
				if leg == track[next-1].Value.Legs[side] {
					pose.Legs[side] = leg
				}
			}
			return pose
		},
	}
}

// startingAt lets a cycle begin with the feet together, which is nearest to
// standing. A walk of a hex a step then ends that way too.
func startingAt(start float64, gait skeleton.Gait) func(float64) skeleton.Pose {
	return func(phase float64) skeleton.Pose { return gait.Pose(start + phase) }
}

func (a action) seconds() float64                 { return float64(a.frames) / float64(a.fps) }
func (a action) loops() bool                      { return a.from == "" }
func (a action) body(phase float64) skeleton.Body { return a.pose(phase).Solve() }

func (a action) phase(frame int) float64 {
	if a.loops() {
		return float64(frame) / float64(a.frames)
	}
	return float64(frame) / float64(max(a.frames-1, 1))
}

func (a action) motion() cloth.Motion {
	return cloth.Motion{Body: a.body, Wind: a.wind, Seconds: a.seconds(), Frames: a.frames}
}

// wind is the air that the figure moves through, with a gust in each cycle.
func (a action) wind(phase float64) vec.V {
	gust := math.Sin(2 * math.Pi * phase)
	return vec.New(-a.stride/a.seconds()-0.2-0.4*gust, 0.25*gust, 0)
}

// stand is one breath, with the weight on the right leg.
func stand(b bearing) skeleton.Track[skeleton.Pose] {
	breathing := func(fill float64) skeleton.Pose {
		return skeleton.Pose{
			Pelvis: vec.New(-0.004*b.stoop, -0.025, 1.092-0.002*b.stoop),
			Hips:   skeleton.Turn{Roll: -3, Yaw: -5},
			Chest:  skeleton.Turn{Roll: 2, Pitch: b.stoop - 1.5*fill, Yaw: 3},
			Head:   skeleton.Turn{Pitch: -2 - fill},
			Breath: 0.014 * fill,
			Legs:   [2]skeleton.Leg{skeleton.Planted(0.08, 0.18, 0, 18), skeleton.Planted(-0.05, -0.15, 0, -14)},
			Arms: [2]skeleton.Arm{
				skeleton.Swung(skeleton.Left, -5+b.stoop, b.armSpread+2+fill, 22+4*fill),
				skeleton.Swung(skeleton.Right, -9+b.stoop, b.armSpread+1+fill, 30+3*fill),
			},
		}
	}
	return skeleton.Track[skeleton.Pose]{
		{Time: 0, Value: breathing(0)}, {Time: 0.4, Value: breathing(1)}, {Time: 0.8, Value: breathing(0.1)},
	}
}

func walk(b bearing) skeleton.Gait {
	return skeleton.Gait{
		Stride: 2, Stance: 0.57, Landing: 0.46, Width: 0.095, Splay: 7, HeelStrike: -22, Drive: 55,
		Swing: []skeleton.Flight{
			{Phase: 0.67, Ahead: -0.4, Height: 0.27, Pitch: 58},
			{Phase: 0.8, Ahead: 0.02, Height: 0.17, Pitch: 14},
			{Phase: 0.93, Ahead: 0.41, Height: 0.14, Pitch: -16},
		},
		Height: 1.063, Bob: 0.03, Lowest: 0.03, Sway: 0.022,
		Lean: 4 + b.stoop, HipTwist: 9, HipDrop: 3.5, ChestTwist: 8,
		ArmBias: b.stoop - 5, ArmSwing: 22, ArmSpread: b.armSpread, ElbowBend: 27, ElbowPump: 14,
	}
}

// shuffle is a walk of half the stride.
func shuffle(b bearing) skeleton.Gait {
	g := walk(b)
	g.Stride, g.Landing, g.HeelStrike, g.Drive = 1, 0.24, -10, 28
	g.Swing = []skeleton.Flight{
		{Phase: 0.68, Ahead: -0.22, Height: 0.18, Pitch: 28},
		{Phase: 0.8, Ahead: 0, Height: 0.14, Pitch: 8},
		{Phase: 0.92, Ahead: 0.2, Height: 0.12, Pitch: -6},
	}
	g.Height, g.Bob, g.Sway, g.Lean = 1.05, 0.012, 0.03, b.stoop
	g.HipTwist, g.ChestTwist, g.ArmSwing, g.ElbowBend, g.ElbowPump = 5, 4, 9, 40, 6
	return g
}

// hurry is the nearest that the frail come to running.
func hurry(b bearing) skeleton.Gait {
	g := walk(b)
	g.Height, g.ArmBias, g.ElbowBend = 1.03, 0, 85
	return g
}

func run(b bearing) skeleton.Gait {
	return skeleton.Gait{
		Stride: 4, Stance: 0.26, Landing: 0.33, Width: 0.07, Splay: 4, HeelStrike: -8, Drive: 58,
		Swing: []skeleton.Flight{
			{Phase: 0.38, Ahead: -0.79, Height: 0.46, Pitch: 100},
			{Phase: 0.52, Ahead: -0.55, Height: 0.64, Pitch: 118},
			{Phase: 0.66, Ahead: -0.05, Height: 0.52, Pitch: 68},
			{Phase: 0.8, Ahead: 0.42, Height: 0.38, Pitch: 12},
			{Phase: 0.91, Ahead: 0.5, Height: 0.2, Pitch: -12},
		},
		Height: 1.035, Bob: 0.048, Lowest: 0.11, Sway: 0.012,
		Lean: 15 + b.stoop, HipTwist: 10, HipDrop: 4, ChestTwist: 16,
		ArmBias: -7, ArmSwing: 44, ArmSpread: b.armSpread + 3, ElbowBend: 90, ElbowPump: 18,
	}
}
