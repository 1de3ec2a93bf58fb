package sound

import (
	"image"
	"math"
	"slices"
	"testing"
)

func TestHear(t *testing.T) {
	listener := image.Pt(5000, -300)
	hear := func(x, y int) Gain { return Hear(listener, listener.Add(image.Pt(x, y))) }
	for offset, want := range map[image.Point]Gain{
		{0, 0}: Full(), {32, 0}: Full(), {-16, 36}: Full(), {704, 0}: {}, {0, -307}: {}, {1 << 30, 1 << 30}: {},
	} {
		if got := hear(offset.X, offset.Y); got != want {
			t.Errorf("at %v: got %v, want %v", offset, got, want)
		}
	}
	for x := 64; x < 650; x += 16 {
		right, left := hear(x, 0), hear(-x, 0)
		if right.Right <= right.Left || left != (Gain{right.Right, right.Left}) || right.Right > hear(x-16, 0).Right {
			t.Errorf("%d px away: %v on the right, %v on the left", x, right, left)
		}
	}
	if down, across := hear(0, 100), hear(230, 0); down != (Gain{across.Right, across.Right}) {
		t.Errorf("100 px down gives %v, but 230 px across gives %v", down, across)
	}
}

func TestStereoKeepsALoopSeamless(t *testing.T) {
	wave := func(i, rate int) float64 { return 20000 * math.Cos(2*math.Pi*200*float64(i)/float64(rate)) }
	for _, rate := range []int{8000, 22050, 44100, 96000} {
		clip := Clip{Rate: rate, Channels: 1}
		for i := range rate / 10 {
			clip.Samples = append(clip.Samples, int16(wave(i, rate)))
		}
		got := clip.Stereo(44100)
		if len(got) != 2*4410 {
			t.Fatalf("from %d Hz: %d samples", rate, len(got))
		}
		for i, sample := range got {
			if want := wave(i/2, 44100); math.Abs(float64(sample)-want) > 8 {
				t.Fatalf("from %d Hz: sample %d is %d, want %.0f", rate, i, sample, want)
			}
		}
	}
}

func TestStereoOfOneFrame(t *testing.T) {
	clip := Clip{Rate: 22050, Channels: 2, Samples: []int16{5, -7}}
	if got, want := clip.Stereo(44100), []int16{5, -7, 5, -7}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
