package creatures

import (
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/kittest"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func artOf(t *testing.T, s species, action string) *frm.File {
	t.Helper()
	return kittest.Sprite(t, "kit/creatures/"+s.name+"/"+action+".frm")
}

func eachSpecies(t *testing.T, check func(t *testing.T, s species)) {
	for _, s := range bestiary() {
		t.Run(s.name, func(t *testing.T) { check(t, s) })
	}
}

func TestKitHasEveryAction(t *testing.T) {
	hexSteps := [frm.Directions]image.Point{{16, -12}, {32, 0}, {16, 12}, {-16, 12}, {-32, 0}, {-16, -12}}
	eachSpecies(t, func(t *testing.T, s species) {
		var names []string
		for _, a := range s.actions() {
			names = append(names, a.name)
			file := artOf(t, s, a.name)
			if file.FPS != a.fps || file.ActionFrame != a.contact {
				t.Errorf("%s has %d fps and action frame %d, want %d and %d", a.name, file.FPS, file.ActionFrame, a.fps, a.contact)
			}
			for direction, run := range file.Runs {
				var travel image.Point
				for _, frame := range run {
					travel = travel.Add(frame.Offset)
				}
				want := hexSteps[direction].Mul(int(a.stride * 4)).Div(4)
				if len(run) != len(a.poses) || travel != want {
					t.Errorf("%s direction %d travels %v in %d frames, want %v in %d", a.name, direction, travel, len(run), want, len(a.poses))
				}
			}
		}
		if want := []string{"stand", "walk", "walk_start", "walk_stop", "attack", "hit", "fall", "get_up", "die", "corpse", "down_hit", "down_die"}; !slices.Equal(names, want) {
			t.Errorf("actions are %v, want %v", names, want)
		}
	})
}

// shown lists a frame's pixels by their place relative to the hex's centre. Frame -1 is the last.
func shown(file *frm.File, direction, number int) map[image.Point]uint8 {
	run := file.Runs[direction]
	frame := run[(number+len(run))%len(run)]
	corner := file.Shifts[direction].Sub(image.Pt(frame.Width/2, frame.Height-1))
	pixels := map[image.Point]uint8{}
	for i, index := range frame.Pix {
		if index != 0 {
			pixels[corner.Add(image.Pt(i%frame.Width, i/frame.Width))] = index
		}
	}
	return pixels
}

func TestActionsJoinWithoutAJump(t *testing.T) {
	type end struct {
		action string
		frame  int
	}
	standing := end{"stand", 0}
	joins := [][2]end{
		{standing, {"attack", 0}}, {{"attack", -1}, standing}, {standing, {"hit", 0}}, {{"hit", -1}, standing},
		{standing, {"fall", 0}}, {{"fall", -1}, {"get_up", 0}}, {{"get_up", -1}, standing},
		{standing, {"die", 0}}, {{"die", -1}, {"corpse", 0}},
		{{"fall", -1}, {"down_hit", 0}}, {{"down_hit", -1}, {"fall", -1}}, {{"fall", -1}, {"down_die", 0}}, {{"down_die", -1}, {"corpse", 0}},
	}
	eachSpecies(t, func(t *testing.T, s species) {
		for _, join := range joins {
			from, to := artOf(t, s, join[0].action), artOf(t, s, join[1].action)
			for direction := range frm.Directions {
				if !maps.Equal(shown(from, direction, join[0].frame), shown(to, direction, join[1].frame)) {
					t.Errorf("%v differs from %v in direction %d", join[0], join[1], direction)
				}
			}
		}
	})
}

func TestPlantedFeetDoNotSlide(t *testing.T) {
	eachSpecies(t, func(t *testing.T, s species) {
		tick := 1 / float64(s.gait.frames)
		for i, l := range s.legs {
			landed := s.solve(s.walking(l.lands)).limbs[i].foot.origin
			for since := tick; since < s.gait.stance; since += tick {
				foot := s.solve(s.walking(l.lands + since)).limbs[i].foot.origin.Add(vec.V{X: s.gait.stride * since})
				if slip := foot.Sub(landed).Len(); slip > 1e-6 || math.Abs(foot.Z-l.home.Z) > 1e-6 {
					t.Errorf("foot %d has slipped %.3f and is %.3f high, %.2f of a cycle after landing", i, slip, foot.Z, since)
				}
			}
		}
	})
}

func TestLegsReachTheirFeet(t *testing.T) {
	const halfPixel = 1.0 / 64
	eachSpecies(t, func(t *testing.T, s species) {
		for _, a := range s.actions() {
			for frame, p := range a.poses {
				for i, l := range s.solve(p).limbs {
					planted := p.limp == 0 && p.feet[i].Z == 0
					if short := l.foot.origin.Sub(s.legs[i].home.Add(p.feet[i])).Len(); planted && short > halfPixel {
						t.Errorf("%s frame %d drags foot %d by %.3f", a.name, frame, i, short)
					}
				}
			}
		}
	})
}

func TestPrototypesNameEverySpecies(t *testing.T) {
	var protos struct {
		Objects map[string]struct {
			Kind, Poses string
			Multihex    bool
		}
	}
	if err := yaml.Unmarshal(kittest.Read(t, "protos/creatures.yaml"), &protos); err != nil {
		t.Fatal(err)
	}
	for _, s := range bestiary() {
		proto, huge := protos.Objects[s.name], s.model(pose{}).Bounds().Size().Y > 2
		if proto.Kind != "person" || proto.Poses != "kit/creatures/"+s.name || proto.Multihex != huge {
			t.Errorf("%s has the prototype %+v", s.name, proto)
		}
	}
}
