package sound_test

import (
	"bytes"
	"testing"

	"github.com/fio-rpg/fio/internal/sound"
)

func FuzzDecodeWAV(f *testing.F) {
	var seed bytes.Buffer
	if err := sound.EncodeWAV(&seed, &sound.Clip{Rate: 22050, Channels: 2, Samples: []int16{0, 1, -2, 3}}); err != nil {
		f.Fatal(err)
	}
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		clip, err := sound.DecodeWAV(bytes.NewReader(data))
		if err == nil && len(clip.Samples) > len(data) {
			t.Fatalf("%d bytes gave %d samples", len(data), len(clip.Samples))
		}
	})
}
