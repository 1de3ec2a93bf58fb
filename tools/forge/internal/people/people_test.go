package people

import (
	"bytes"
	"image"
	"io/fs"
	"math"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func artOf(o outfit, action string) string { return "kit/people/" + o.name + "/" + action + ".frm" }

// eachAction runs check on every action, with its file from the kit.
func eachAction(t *testing.T, check func(t *testing.T, a action, file *frm.File)) {
	for _, o := range outfits() {
		for _, a := range actions(o.bearing) {
			t.Run(o.name+"/"+a.name, func(t *testing.T) {
				data, err := fs.ReadFile(base.FS(), artOf(o, a.name))
				if err != nil {
					t.Fatal(err)
				}
				file, err := frm.Decode(bytes.NewReader(data))
				if err != nil {
					t.Fatal(err)
				}
				for direction, run := range file.Runs {
					if len(run) != a.frames || file.FPS != a.fps {
						t.Fatalf("direction %d has %d frames at %d fps, want %d at %d", direction, len(run), file.FPS, a.frames, a.fps)
					}
				}
				check(t, a, file)
			})
		}
	}
}

func TestOffsetsSumAlongTheirDirection(t *testing.T) {
	hexSteps := [frm.Directions]image.Point{{16, -12}, {32, 0}, {16, 12}, {-16, 12}, {-32, 0}, {-16, -12}}
	eachAction(t, func(t *testing.T, a action, file *frm.File) {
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
	eachAction(t, func(t *testing.T, a action, file *frm.File) {
		for direction, run := range file.Runs {
			for _, side := range skeleton.Sides() {
				heel, heelFrames := slide(a, run, direction, side, skeleton.Heel())
				ball, ballFrames := slide(a, run, direction, side, skeleton.Ball())
				if max(heel, ball) > 0.51 || heelFrames+ballFrames < 3 {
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
		x, y := render.Game().Project(facing(direction).Apply(point))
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
	for _, a := range actions(bearing{}) {
		frameMilliseconds := 1000 / a.fps
		speed := a.stride * 1000 / float64(a.frames*frameMilliseconds)
		if want := hexesPerSecond[a.name]; speed < want[0] || speed > want[1] {
			t.Errorf("%s covers %.2f hexes a second, want within %v", a.name, speed, want)
		}
	}
}

func TestStandingHeight(t *testing.T) {
	for _, o := range outfits() {
		model := o.models(actions(o.bearing)[0])[0]
		for direction := range frm.Directions {
			picture := portray(model, direction)
			top, bottom := math.MaxInt, math.MinInt
			for i, pixel := range picture.Pix {
				if pixel.A == math.MaxUint8 {
					top, bottom = min(top, i/picture.Rect.Dx()), i/picture.Rect.Dx()
				}
			}
			if height := bottom - top + 1; height < 60 || height > 68 {
				t.Errorf("%s is %d px high in direction %d, want 60 to 68", o.name, height, direction)
			}
		}
	}
}

func TestPrototypesNameTheArt(t *testing.T) {
	type prototype struct{ Kind, Art, Walk, Run string }
	var file struct{ Objects map[string]prototype }
	data, err := fs.ReadFile(base.FS(), "protos/people.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	for name, p := range file.Objects {
		for _, path := range []string{p.Art, p.Walk, p.Run} {
			if _, err := fs.Stat(base.FS(), path); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	for _, o := range outfits() {
		want := prototype{"person", artOf(o, "stand"), artOf(o, "walk"), artOf(o, "run")}
		if got := file.Objects[o.name]; got != want {
			t.Errorf("%s is %+v, want %+v", o.name, got, want)
		}
	}
}

func TestClothLoopsWithoutAJump(t *testing.T) {
	for _, o := range outfits() {
		for _, a := range actions(o.bearing) {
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
