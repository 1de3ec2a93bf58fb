//go:build cgo

package platform

import (
	"fmt"
	"slices"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/internal/sound"
)

const (
	audioRate    = 44100
	bufferFrames = 1024
	// Loops have the first channels to themselves, so no sound displaces one.
	loopChannels     = 16
	allChannels      = loopChannels + 24
	fadeMilliseconds = 500
	// gainStep is the most that a loop's gain moves in a tick; a leap would click.
	gainStep = 12
	// chunkBudget is the bytes of converted clips above which the idle ones are freed.
	chunkBudget = 64 << 20
)

// Audio is the [sound.Speaker] of the default audio device. Only one may be open at a time.
type Audio struct {
	// chunks is nil once closed.
	chunks     map[*sound.Clip]*chunk
	chunkBytes int
	// loops holds what each loop channel repeats. One that is fading out has no clip.
	loops [loopChannels]sound.Loop
	// last is the chunk most lately started on each channel, and started its place in the order of starts.
	last    [allChannels]*chunk
	started [allChannels]int
	starts  int
}

// OpenAudio opens the default device. If there is none it fails and prints
// nothing, and the caller should use [sound.Silence].
func OpenAudio() (*Audio, error) {
	hushALSA()
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return nil, fmt.Errorf("start audio: %w", err)
	}
	// SDL converts if the device wants another format, so chunks always have this one.
	const stereo, noChanges = 2, 0
	if err := mix.OpenAudioDevice(audioRate, mix.DEFAULT_FORMAT, stereo, bufferFrames, "", noChanges); err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return nil, fmt.Errorf("open the audio device: %w", err)
	}
	mix.AllocateChannels(allChannels)
	return &Audio{chunks: map[*sound.Clip]*chunk{}}, nil
}

// Close stops all sound and gives the device back. Later calls do nothing.
func (a *Audio) Close() {
	if a.chunks == nil {
		return
	}
	mix.HaltChannel(-1)
	a.freeIdleChunks()
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
	*a = Audio{}
}

// Play starts a clip, in place of the oldest if every channel is busy.
// A clip that is nil, empty or invalid is not played.
func (a *Audio) Play(clip *sound.Clip, gain sound.Gain) {
	if gain == (sound.Gain{}) {
		return
	}
	if c := a.chunkOf(clip); c != nil {
		channel := a.spareChannel(loopChannels, allChannels)
		a.prepare(channel, c, gain)
		_, _ = c.mixer.Play(channel, 0) // It fails only for want of a channel or of samples.
	}
}

// SetLoops moves what is repeating towards the list. Loops beyond the
// sixteenth wait until another stops.
func (a *Audio) SetLoops(wanted []sound.Loop) {
	for channel, loop := range &a.loops {
		if loop.Clip == nil {
			continue
		}
		if i := indexOfLoop(wanted, loop.Clip); i >= 0 && wanted[i].Gain != (sound.Gain{}) {
			a.followGain(channel, wanted[i].Gain)
		} else {
			a.stopLoop(channel)
		}
	}
	for _, loop := range wanted {
		if loop.Gain != (sound.Gain{}) && indexOfLoop(a.loops[:], loop.Clip) < 0 {
			a.startLoop(loop)
		}
	}
}

func indexOfLoop(loops []sound.Loop, clip *sound.Clip) int {
	return slices.IndexFunc(loops, func(l sound.Loop) bool { return l.Clip == clip })
}

func (a *Audio) startLoop(loop sound.Loop) {
	channel := a.spareChannel(0, loopChannels)
	if channel < 0 {
		return
	}
	c := a.chunkOf(loop.Clip)
	if c == nil {
		return
	}
	a.prepare(channel, c, loop.Gain)
	const forever = -1
	if _, err := c.mixer.FadeIn(channel, forever, fadeMilliseconds); err == nil {
		a.loops[channel] = loop
	}
}

func (a *Audio) stopLoop(channel int) {
	// The mixer will not fade out a channel whose fade in is still at zero.
	if mix.FadeOutChannel(channel, fadeMilliseconds) == 0 {
		mix.HaltChannel(channel)
	}
	a.loops[channel] = sound.Loop{}
}

func (a *Audio) followGain(channel int, goal sound.Gain) {
	gain := &a.loops[channel].Gain
	if *gain == goal {
		return
	}
	step := func(from, to uint8) uint8 { return uint8(min(max(int(to), int(from)-gainStep), int(from)+gainStep)) }
	*gain = sound.Gain{Left: step(gain.Left, goal.Left), Right: step(gain.Right, goal.Right)}
	setGain(channel, *gain)
}

func setGain(channel int, gain sound.Gain) {
	_ = mix.SetPanning(channel, gain.Left, gain.Right) // If this fails, the sound still plays.
}

// spareChannel returns an idle channel of the range, else the oldest that holds no loop, else -1.
func (a *Audio) spareChannel(from, to int) int {
	oldest := -1
	for channel := from; channel < to; channel++ {
		switch {
		case channel < loopChannels && a.loops[channel].Clip != nil:
		case a.last[channel] == nil || mix.Playing(channel) == 0:
			return channel
		case oldest < 0 || a.started[channel] < a.started[oldest]:
			oldest = channel
		}
	}
	return oldest
}

// prepare halts a channel before it sets the gain, since halting clears that.
func (a *Audio) prepare(channel int, c *chunk, gain sound.Gain) {
	mix.HaltChannel(channel)
	setGain(channel, gain)
	a.starts++
	a.last[channel], a.started[channel] = c, a.starts
}

// chunkOf converts a clip on its first use. It returns nil if that cannot be played.
func (a *Audio) chunkOf(clip *sound.Clip) *chunk {
	if c, known := a.chunks[clip]; known || clip == nil || a.chunks == nil {
		return c
	}
	if a.chunkBytes > chunkBudget {
		a.freeIdleChunks()
	}
	a.chunks[clip] = nil
	if clip.Check() != nil {
		return nil
	}
	samples := clip.Stereo(audioRate)
	if len(samples) == 0 {
		return nil
	}
	c, err := newChunk(samples)
	if err != nil {
		return nil
	}
	a.chunks[clip] = c
	a.chunkBytes += c.size
	return c
}

func (a *Audio) freeIdleChunks() {
	for channel := range a.last {
		if mix.Playing(channel) == 0 {
			a.last[channel] = nil
		}
	}
	for clip, c := range a.chunks {
		if c != nil && !slices.Contains(a.last[:], c) {
			a.chunkBytes -= c.size
			c.free()
			delete(a.chunks, clip)
		}
	}
}
