package sounds

import (
	"bytes"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/sound"
)

// kit reads the committed sounds, and adds up their bytes.
func kit(t *testing.T) (clips map[string]*sound.Clip, size int) {
	t.Helper()
	clips = map[string]*sound.Clip{}
	for _, r := range recipes() {
		data, err := os.ReadFile("../../../../assets/base/kit/sounds/" + r.name + ".wav")
		if err != nil {
			t.Fatal(err)
		}
		if clips[r.name], err = sound.DecodeWAV(bytes.NewReader(data)); err != nil {
			t.Fatalf("%s: %v", r.name, err)
		}
		size += len(data)
	}
	return clips, size
}

func channelOf(clip *sound.Clip, channel int) signal {
	var s signal
	for i := channel; i < len(clip.Samples); i += clip.Channels {
		s = append(s, float64(clip.Samples[i])/math.MaxInt16)
	}
	return s
}

func TestKitIsWhatTheRecipesMake(t *testing.T) {
	clips, size := kit(t)
	if size > 3_500_000 {
		t.Errorf("the sounds take %d bytes", size)
	}
	// Processors that fuse a multiply and an add round a few samples the other way.
	near := func(a, b int16) bool { return max(a, b)-min(a, b) <= 1 }
	for _, r := range recipes() {
		if !slices.EqualFunc(r.clip().Samples, clips[r.name].Samples, near) {
			t.Errorf("%s is stale: run `go run ./tools/forge sounds/`", r.name)
		}
	}
}

func TestSoundsAreClean(t *testing.T) {
	clips, _ := kit(t)
	for _, r := range recipes() {
		for channel := range clips[r.name].Channels {
			s, sum := channelOf(clips[r.name], channel), 0.0
			for _, v := range s {
				sum += v
			}
			if offset := sum / float64(len(s)); math.Abs(offset) > 0.001 || s.peak() > 0.85 || s.peak() < 0.02 {
				t.Errorf("%s: offset %.4f, peak %.2f", r.name, offset, s.peak())
			}
			if r.once != nil && (s[0] != 0 || s[len(s)-20:].peak() > 0.001) {
				t.Errorf("%s does not start and end in silence", r.name)
			}
			if r.loop != nil && seam(s) > 4 {
				t.Errorf("%s has a seam %.1f times as rough as its surroundings", r.name, seam(s))
			}
		}
	}
}

// seam is the treble where a loop's ends meet, against that close by.
func seam(s signal) float64 {
	const side = 500
	treble := slices.Concat(s[len(s)-2*side:], s[:side]).high(6000)[side:]
	return treble[side:side+3].peak() / math.Sqrt(treble.energy()/float64(len(treble)))
}

func TestLoudnessFollowsTheCause(t *testing.T) {
	clips, _ := kit(t)
	loudness := func(name string) (loudest float64) {
		for window := range slices.Chunk(channelOf(clips[name], 0), frames(0.1)) {
			loudest = max(loudest, window.energy())
		}
		return loudest
	}
	classes := [][]string{
		{"step_dirt", "step_gravel", "step_stone", "step_wood", "step_metal", "click", "wind", "cave", "bunker"},
		{"door_shut", "metal_door_shut", "punch", "body_fall", "growl"},
		{"pistol_shot", "rifle_shot", "shotgun_shot", "burst", "explosion"},
	}
	for i, class := range classes[1:] {
		for _, loud := range class {
			for _, quiet := range classes[i] {
				if loudness(quiet) >= loudness(loud) {
					t.Errorf("%s is as loud as %s", quiet, loud)
				}
			}
		}
	}
}
