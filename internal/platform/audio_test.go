//go:build cgo

package platform

import (
	"encoding/binary"
	"image"
	"io"
	"math"
	"math/cmplx"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/mix"

	"github.com/fio-rpg/fio/internal/sound"
)

const toneLevel = 1000

// tone is a second of a pitch in each channel.
func tone(rate int, pitches ...float64) *sound.Clip {
	clip := &sound.Clip{Rate: rate, Channels: len(pitches)}
	for i := range rate {
		for _, pitch := range pitches {
			clip.Samples = append(clip.Samples, int16(toneLevel*math.Sin(2*math.Pi*pitch*float64(i)/float64(rate))))
		}
	}
	return clip
}

// recorder is an Audio whose device is a file.
type recorder struct {
	*Audio
	t    *testing.T
	file *os.File
}

func record(t *testing.T) recorder {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	t.Setenv("SDL_DISKAUDIODELAY", "4")
	audio, err := OpenAudio()
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { audio.Close(); file.Close() })
	return recorder{audio, t, file}
}

// next reads on by a tenth of a second, and returns the gain of a pitch in each ear.
func (r recorder) next(left, right float64) (gains [2]float64) {
	const frames = audioRate / 10
	data := make([]byte, 4*frames)
	for got := 0; got < len(data); {
		n, err := r.file.Read(data[got:])
		if got += n; err == io.EOF {
			time.Sleep(time.Millisecond)
		} else if err != nil {
			r.t.Fatal(err)
		}
	}
	for ear, pitch := range []float64{left, right} {
		var sum complex128
		for i := range frames {
			sample := float64(int16(binary.NativeEndian.Uint16(data[4*i+2*ear:])))
			sum += cmplx.Rect(sample, 2*math.Pi*pitch*float64(i)/audioRate)
		}
		gains[ear] = 2 * cmplx.Abs(sum) / frames / toneLevel * 255
	}
	return gains
}

// expect reads on until the pitches sound at a gain, and returns the left ear's gains on the way.
func (r recorder) expect(left, right float64, want sound.Gain) (passed []float64) {
	r.t.Helper()
	for range 300 {
		got := r.next(left, right)
		if math.Abs(got[0]-float64(want.Left)) < 3 && math.Abs(got[1]-float64(want.Right)) < 3 {
			return passed
		}
		passed = append(passed, got[0])
	}
	r.t.Fatalf("%v and %v Hz never sounded at %v; the left ear heard %.0f", left, right, want, passed)
	return nil
}

func TestAudioKeepsPitch(t *testing.T) {
	r, pitch := record(t), 300.0
	for _, rate := range []int{8000, 11025, 22050, 44100, 48000, 96000} {
		r.Play(tone(rate, pitch), sound.Full())
		r.expect(pitch, pitch, sound.Full())
		r.Play(tone(rate, pitch+30, pitch+70), sound.Full())
		r.expect(pitch+30, pitch+70, sound.Full())
		pitch += 110
	}
}

func TestAudioPansAndFadesWithDistance(t *testing.T) {
	r, clip := record(t), tone(22050, 440)
	for _, source := range []image.Point{{-200, 0}, {400, 0}, {0, 150}, {}} {
		gain := sound.Hear(image.Point{}, source)
		r.Play(clip, gain)
		r.expect(440, 440, gain)
		r.expect(440, 440, sound.Gain{})
	}
}

func TestAudioLoopsFadeFollowAndOutlastSounds(t *testing.T) {
	r := record(t)
	fades := func(gains []float64) bool {
		between := 0
		for _, gain := range gains {
			if gain > 20 && gain < 235 {
				between++
			}
		}
		return between > 1
	}
	loops := []sound.Loop{{Clip: tone(22050, 440), Gain: sound.Full()}}
	r.SetLoops(loops)
	if gains := r.expect(440, 440, sound.Full()); !fades(gains) {
		t.Errorf("no fade in: %.0f", gains)
	}
	if n := testing.AllocsPerRun(20, func() { r.SetLoops(loops) }); n != 0 {
		t.Errorf("a steady tick allocates %v times", n)
	}
	crowd := tone(22050, 900)
	for range 3 * allChannels {
		r.Play(crowd, sound.Gain{Left: 9, Right: 9})
	}
	r.Play(tone(22050, 1500), sound.Gain{Left: 100, Right: 200})
	r.expect(1500, 1500, sound.Gain{Left: 100, Right: 200})
	loops[0].Gain.Right = 40
	for range 255 / gainStep {
		r.SetLoops(loops)
	}
	r.expect(440, 440, loops[0].Gain)
	r.SetLoops(nil)
	if gains := r.expect(440, 440, sound.Gain{}); !fades(gains) {
		t.Errorf("no fade out: %.0f", gains)
	}
}

func TestAudioStopsLoopsThatHadOnlyJustStarted(t *testing.T) {
	r := record(t)
	var loops []sound.Loop
	for range loopChannels + 4 {
		loops = append(loops, sound.Loop{Clip: tone(8000, 440), Gain: sound.Full()})
	}
	for range 5 {
		r.SetLoops(loops)
		r.SetLoops(nil)
	}
	for channel := range loopChannels {
		if mix.FadingChannel(channel) != mix.FADING_OUT && mix.Playing(channel) != 0 {
			t.Errorf("channel %d goes on", channel)
		}
	}
}

func TestAudioFreesOnlyIdleClips(t *testing.T) {
	r, loop := record(t), tone(22050, 440)
	r.SetLoops([]sound.Loop{{Clip: loop, Gain: sound.Full()}})
	r.chunkOf(tone(22050, 900))
	r.freeIdleChunks()
	if len(r.chunks) != 1 || r.chunks[loop] == nil || r.chunkBytes != 4*audioRate {
		t.Errorf("%d clips of %d bytes are kept, want the loop alone", len(r.chunks), r.chunkBytes)
	}
}

func TestAudioIgnoresWhatItCannotPlay(t *testing.T) {
	r := record(t)
	for _, clip := range []*sound.Clip{nil, {}, {Rate: 8000, Channels: 1}, {Rate: 8000, Channels: 2, Samples: []int16{1}}} {
		r.Play(clip, sound.Full())
		r.SetLoops([]sound.Loop{{Clip: clip, Gain: sound.Full()}})
	}
	if n := mix.Playing(-1); n != 0 {
		t.Errorf("%d channels play", n)
	}
	r.Close()
	r.Play(tone(8000, 440), sound.Full())
	r.SetLoops([]sound.Loop{{Clip: tone(8000, 440), Gain: sound.Full()}})
	if r.starts != 0 {
		t.Error("a closed device played")
	}
}

func TestAudioWithoutADeviceFailsQuietly(t *testing.T) {
	const child = "FIO_TEST_NO_AUDIO_DEVICE"
	if os.Getenv(child) != "" {
		if _, err := OpenAudio(); err == nil {
			t.Error("a device was opened")
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("this needs ALSA")
	}
	command := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), child+"=1", "SDL_AUDIODRIVER=alsa", "AUDIODEV=no_such_card")
	var stderr strings.Builder
	command.Stderr = &stderr
	if out, err := command.Output(); err != nil || stderr.Len() > 0 {
		t.Errorf("%v\n%s%s", err, out, &stderr)
	}
}
