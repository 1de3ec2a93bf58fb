package effects

import (
	"math"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/kittest"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func artOf(t *testing.T, name string) *frm.File {
	t.Helper()
	return kittest.Sprite(t, "kit/effects/"+name+".frm")
}

func TestPrototypesNameEveryEffect(t *testing.T) {
	var protos struct {
		Objects map[string]struct {
			Kind, Art string
			Loop      bool
		}
	}
	if err := yaml.Unmarshal(kittest.Read(t, "protos/effects.yaml"), &protos); err != nil {
		t.Fatal(err)
	}
	for _, e := range catalogue() {
		proto, loops := protos.Objects[e.name], e.name == "fire" || e.name == "smoke"
		if proto.Kind != "effect" || proto.Art != "kit/effects/"+e.name+".frm" || proto.Loop != loops {
			t.Errorf("%s has the prototype %+v", e.name, proto)
		}
		if file := artOf(t, e.name); len(file.Runs[0]) != e.frames || file.FPS != e.fps {
			t.Errorf("%s has %d frames at %d fps, want %d at %d", e.name, len(file.Runs[0]), file.FPS, e.frames, e.fps)
		}
	}
}

func TestFlamesGlowAtNight(t *testing.T) {
	for i, frame := range artOf(t, "fire").Runs[0] {
		if !slices.ContainsFunc(frame.Pix, pal.Cycles) {
			t.Errorf("frame %d has no cycling colour", i)
		}
	}
}

func TestLoopsEndWhereTheyBegin(t *testing.T) {
	for name, draw := range map[string]func(moment) *sprite.Picture{"fire": fire, "smoke": smoke} {
		first, again := draw(moment{time: 0.01}), draw(moment{time: 1.01})
		if !slices.Equal(first.Pix, again.Pix) {
			t.Errorf("%s differs after one cycle", name)
		}
	}
}

func TestAimedEffectsFollowTheirDirection(t *testing.T) {
	steps := [frm.Directions]vec.V{{X: 16, Y: -12}, {X: 32}, {X: 16, Y: 12}, {X: -16, Y: 12}, {X: -32}, {X: -16, Y: -12}}
	for _, e := range catalogue() {
		if !e.aimed {
			continue
		}
		// Blood has landed by its last frame, and smoke has barely risen.
		for direction, step := range steps {
			used := e.picture(direction, e.frames-1).Used()
			middle := vec.V{X: float64(used.Min.X + used.Max.X), Y: float64(used.Min.Y + used.Max.Y)}
			if middle.Unit().Dot(step.Unit()) < math.Cos(math.Pi/6) {
				t.Errorf("%s ends in %v in direction %d", e.name, used, direction)
			}
		}
	}
}
