package portraits

import (
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestEverySitterHasAnAssetWithItsOwnPalette(t *testing.T) {
	var names []string
	for _, a := range Assets() {
		if a.OwnPalette {
			names = append(names, a.Name)
		}
	}
	want := []string{"portraits/wanderer", "portraits/scout", "portraits/settler", "portraits/raider", "portraits/guard", "portraits/elder"}
	for name := range strings.FieldsSeq("doctor trader mechanic child cook mayor farmer youth veteran preacher hunter brute outcast machine captain fishwife bosun fitter secretary alderman porter clerk surveyor factor forewoman digger gunman colonel recruit sawyer quartermaster driver loafer gardener announcer nurse corporal commissioner pedlar chandler cadet washer radio") {
		want = append(want, "portraits/"+name)
	}
	if !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestPortraitsAreOpaqueLitAndRepeatable(t *testing.T) {
	const pixels = 16
	for _, who := range sitters() {
		picture := photograph(who, pixels)
		if slices.ContainsFunc(picture.Pix, func(p sprite.Pixel) bool { return p.A != 255 }) {
			t.Errorf("%s is not opaque", who.name)
		}
		if middle, corner := picture.At(pixels/2, pixels/2), picture.At(0, 0); middle.G <= corner.G {
			t.Errorf("%s: the face, %v, is no brighter than the backdrop, %v", who.name, middle, corner)
		}
		if !slices.Equal(picture.Pix, photograph(who, pixels).Pix) {
			t.Errorf("%s differs from one rendering to the next", who.name)
		}
	}
}

func TestLidsLeaveThePupilsBareAndCoverTheRest(t *testing.T) {
	for _, who := range sitters() {
		if who.face.opening == 0 {
			continue // masked
		}
		flesh, centre := who.face.flesh(), vec.New(eyeDepth, eyeSpacing, 0)
		if flesh.Distance(centre.Along(vec.V{X: 1}, eyeRadius), 1) <= 0 {
			t.Errorf("%s: the pupil is buried", who.name)
		}
		if flesh.Distance(centre.Along(vec.New(1, 0, 1).Unit(), eyeRadius), 1) >= 0 {
			t.Errorf("%s: the top of the eyeball is bare", who.name)
		}
	}
}
