package content

import (
	"image/color"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets"
)

// blueShare returns the part of a figure that is plainly blue.
func blueShare(art *assets.Sprite) float64 {
	body := art.Frames(2)[0].Body.Image
	var blue, all float64
	for i := range body.Width * body.Height {
		if c := body.At(i%body.Width, i/body.Width); c.A != 0 {
			if all++; int(c.B) > 2*int(c.R) {
				blue++
			}
		}
	}
	return blue / all
}

func TestRecolorDyesOnePartInEveryPoseOfOnePerson(t *testing.T) {
	m, err := loader()(head + `  objects:
  - {proto: settler, at: [5, 5], recolor: {Overalls: "#203880"}}
  - {proto: settler, at: [7, 5]}
  - {proto: settler, at: [9, 5], recolor: {overalls: "#203880"}, dead: true}
`)
	if err != nil {
		t.Fatal(err)
	}
	objects := m.Levels[0].Objects
	dyed, plain := objects[0].Proto, objects[1].Proto
	for name, art := range map[string]*assets.Sprite{"stand": dyed.Art, "walk": dyed.Walk, "hit": dyed.Pose("hit"), "corpse": objects[2].Proto.Art} {
		if share := blueShare(art); share < 0.15 || share > 0.7 || art.Frames(2)[0].Shadow.Image == nil {
			t.Errorf("%s is %.0f%% blue, or has lost its shadow", name, 100*share)
		}
	}
	if blueShare(plain.Art) > 0 || dyed.Pose("walk") != dyed.Walk || dyed.Portrait != plain.Portrait {
		t.Error("the dye ran into another person or the portrait, or the walk has two sprites")
	}
}

func TestADyeKeepsShadingAndSparesOtherHues(t *testing.T) {
	parts := []dye{{from: tint{R: 100, G: 20, B: 20}, to: tint{R: 20, G: 20, B: 100, A: 0xFF}}}
	for from, want := range map[color.NRGBA]color.NRGBA{{R: 50, G: 10, B: 10}: {R: 10, G: 10, B: 50}, {G: 90}: {G: 90}, {}: {}} {
		if got := redye(from, parts); got != want {
			t.Errorf("%v became %v, want %v", from, got, want)
		}
	}
}

func TestRecolorNamesItsMistakes(t *testing.T) {
	for recolor, want := range map[string]string{
		`{overals: "#203880"}`: `have no "overals"`,
		`{overalls: blue}`:     `"blue" is not a colour`,
	} {
		_, err := loader()(head + "  objects: [{proto: settler, at: [5, 5], recolor: " + recolor + "}]\n")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ":5:") {
			t.Errorf("%s: got %v, want %q on line 5", recolor, err, want)
		}
	}
}
