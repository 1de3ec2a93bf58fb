package sound_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/sound"
)

func TestAnACMFilesFolderDecidesItsChannels(t *testing.T) {
	const claimsStereo = "\x97\x28\x03\x01\x03\x00\x00\x00\x02\x00\x22\x56\x30\x00\x40\x06\x30\x2B"
	mono, stereo := []int16{-100, 0, 100}, []int16{-100, 0, 100, 0}
	for name, want := range map[string][]int16{
		"a.ACM":                stereo,
		`Sound\Speech\x\a.acm`: mono,
		"music/sfx/a.acm":      mono,
		"sfx/music/a.acm":      stereo,
	} {
		clip, err := sound.Decode(strings.NewReader(claimsStereo), name)
		if err != nil || !slices.Equal(clip.Samples, want) || (clip.Channels == 2) != slices.Equal(want, stereo) {
			t.Errorf("%s: %v, %v", name, clip, err)
		}
	}
}
