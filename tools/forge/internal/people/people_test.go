package people

import (
	"image"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/kittest"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// artOf reads an action from the kit.
func artOf(t *testing.T, o outfit, action string) *frm.File {
	t.Helper()
	return kittest.Sprite(t, "kit/people/"+o.name+"/"+action+".frm")
}

// eachAction runs check on every action, with its file from the kit.
func eachAction(t *testing.T, check func(t *testing.T, o outfit, a action, file *frm.File)) {
	for _, o := range outfits() {
		for _, a := range o.actions() {
			t.Run(o.name+"/"+a.name, func(t *testing.T) {
				file := artOf(t, o, a.name)
				for direction, run := range file.Runs {
					if len(run) != a.frames || file.FPS != a.fps {
						t.Fatalf("direction %d has %d frames at %d fps, want %d at %d", direction, len(run), file.FPS, a.frames, a.fps)
					}
				}
				check(t, o, a, file)
			})
		}
	}
}

func TestEveryPersonHasEveryAction(t *testing.T) {
	fights := map[string]bool{"wanderer": true, "scout": true, "raider": true, "guard": true, "settler": false, "elder": false}
	assets := Assets()
	for name, armed := range fights {
		const always = "stand walk walk_start walk_stop run run_start run_stop attack hit fall get_up die corpse down_hit down_die down_corpse"
		want := strings.Fields(always + " use pick_up")
		for action := range strings.FieldsSeq(always + " draw") {
			if armed {
				want = append(want, "spear_"+action, "pistol_"+action, "rifle_"+action)
			}
		}
		for _, action := range want {
			path := "people/" + name + "/" + action
			if _, err := fs.Stat(base.FS(), "kit/"+path+".frm"); err != nil {
				t.Error(err)
			}
			if !slices.ContainsFunc(assets, func(a asset.Asset) bool { return a.Name == path }) {
				t.Errorf("nothing renders %s", path)
			}
		}
	}
}

func TestBlowsAndTouchesHaveAnActionFrame(t *testing.T) {
	eachAction(t, func(t *testing.T, _ outfit, a action, file *frm.File) {
		touches := strings.HasSuffix(a.name, "attack") || a.name == "use" || a.name == "pick_up"
		if inside := file.ActionFrame > 0 && file.ActionFrame < a.frames-1; inside != touches {
			t.Errorf("the action frame is %d of %d", file.ActionFrame, a.frames)
		}
	})
}

// pixels returns what a frame shows, by its place from the hex centre.
func pixels(file *frm.File, direction, index int) map[image.Point]uint8 {
	frame, shown := file.Runs[direction][index], map[image.Point]uint8{}
	corner := file.Shifts[direction].Sub(image.Pt(frame.Width/2, frame.Height-1))
	for i, color := range frame.Pix {
		if color != 0 {
			shown[corner.Add(image.Pt(i%frame.Width, i/frame.Width))] = color
		}
	}
	return shown
}

func TestActionsJoinWithoutAJump(t *testing.T) {
	eachAction(t, func(t *testing.T, o outfit, a action, file *frm.File) {
		for name, frame := range map[string]int{a.from: 0, a.to: a.frames - 1} {
			if name == "" || a.eased != nil {
				continue
			}
			other, direction := artOf(t, o, name), (len(a.name)+frame)%frm.Directions
			joint := 0
			if strings.HasSuffix(name, "fall") || strings.HasSuffix(name, "die") {
				joint = len(other.Runs[direction]) - 1
			}
			got, want, changed := pixels(file, direction, frame), pixels(other, direction, joint), 0
			for at, color := range want {
				if got[at] != color {
					changed++
				}
			}
			if changed+max(len(got)-len(want), 0) > len(want)/100 {
				t.Errorf("frame %d has %d pixels, and differs in %d from the %d of %s", frame, len(got), changed, len(want), name)
			}
		}
	})
}

func TestOffsetsSumAlongTheirDirection(t *testing.T) {
	hexSteps := [frm.Directions]image.Point{{16, -12}, {32, 0}, {16, 12}, {-16, 12}, {-32, 0}, {-16, -12}}
	eachAction(t, func(t *testing.T, _ outfit, a action, file *frm.File) {
		for direction, run := range file.Runs {
			var sum image.Point
			for _, frame := range run {
				sum = sum.Add(frame.Offset)
			}
			if want := hexSteps[direction].Mul(int(a.stride)); sum != want {
				t.Errorf("direction %d travels %v, want %v", direction, sum, want)
			}
		}
	})
}

func TestPlantedFeetDoNotSlide(t *testing.T) {
	eachAction(t, func(t *testing.T, _ outfit, a action, file *frm.File) {
		offItsFeet := func(name string) bool { return strings.HasSuffix(a.name, name) }
		if a.frames == 1 || a.eased != nil || slices.ContainsFunc([]string{"fall", "die", "get_up", "down_hit"}, offItsFeet) {
			return
		}
		// Offsets are whole pixels, and a shuffle rises three quarters of one a frame.
		rounding := 0.51
		if a.stride == 1 {
			rounding = 0.76
		}
		for direction, run := range file.Runs {
			for _, side := range skeleton.Sides() {
				heel, heelFrames := slide(a, run, direction, side, skeleton.Heel())
				ball, ballFrames := slide(a, run, direction, side, skeleton.Ball())
				if max(heel, ball) > rounding || heelFrames+ballFrames < 3 {
					t.Errorf("direction %d, foot %d: heel slides %.2f px in %d frames, ball %.2f px in %d",
						direction, side, heel, heelFrames, ball, ballFrames)
				}
			}
		}
	})
}

// slide returns how many pixels a point of the sole strays on screen from where
// it came down, and for how many frames it stays down.
func slide(a action, run []frm.Frame, direction int, side skeleton.Side, sole vec.V) (worst float64, frames int) {
	var root image.Point
	var landed vec.V
	down := false
	for tick := range len(run) + 1 {
		root = root.Add(run[tick%len(run)].Offset)
		point := a.body(a.phase(tick)).Legs[side].End.Point(sole)
		x, y := render.Game().Project(render.Facing(direction).Apply(point))
		seen := vec.V{X: x + float64(root.X), Y: y + float64(root.Y)}
		switch {
		case point.Z > 1e-3:
			down = false
		case down:
			worst, frames = max(worst, seen.Sub(landed).Len()), frames+1
		default:
			down, landed = true, seen
		}
	}
	return worst, frames
}

func TestSpeeds(t *testing.T) {
	hexesPerSecond := map[string][2]float64{"stand": {0, 0}, "walk": {2.5, 2.9}, "run": {7, 8}}
	for _, a := range loops(bearing{}, 12) {
		frameMilliseconds := 1000 / a.fps
		speed := a.stride * 1000 / float64(a.frames*frameMilliseconds)
		if want := hexesPerSecond[a.name]; speed < want[0] || speed > want[1] {
			t.Errorf("%s covers %.2f hexes a second, want within %v", a.name, speed, want)
		}
	}
}

func TestStandingHeight(t *testing.T) {
	for _, o := range outfits() {
		file := artOf(t, o, "stand")
		for direction := range frm.Directions {
			top := 0
			for at := range pixels(file, direction, 0) {
				top = min(top, at.Y)
			}
			if -top < 52 || -top > 68 {
				t.Errorf("%s rises %d px in direction %d, want 52 to 68", o.name, -top, direction)
			}
		}
	}
}

func TestPrototypesNameTheArt(t *testing.T) {
	type prototype struct{ Kind, Poses, Portrait string }
	var file struct{ Objects map[string]prototype }
	data := kittest.Read(t, "protos/people.yaml")
	if err := yaml.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	for _, o := range outfits() {
		want := prototype{"person", "kit/people/" + o.name, "kit/portraits/" + o.name + ".frm"}
		if got := file.Objects[o.name]; got != want {
			t.Errorf("%s is %+v, want %+v", o.name, got, want)
		}
	}
}

func TestClothLoopsWithoutAJump(t *testing.T) {
	for _, o := range outfits() {
		for _, a := range loops(o.bearing, 12) {
			for i, g := range o.loose {
				drapes := g.Follow(a.motion())
				moves := make([]float64, len(drapes))
				for frame, drape := range drapes {
					for n, point := range drape.Points {
						moves[frame] += drapes[(frame+1)%len(drapes)].Points[n].Sub(point).Len()
					}
				}
				if seam, others := moves[len(moves)-1], slices.Max(moves[:len(moves)-1]); math.IsNaN(seam) || seam > 1.3*others {
					t.Errorf("%s/%s: garment %d moves %.2f at the loop and at most %.2f elsewhere", o.name, a.name, i, seam, others)
				}
			}
		}
	}
}
