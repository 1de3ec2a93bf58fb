// Package sound holds clips, reads and writes them as WAV, and says how loud
// they are from a distance. Making them audible is the job of a [Speaker].
package sound

import (
	"image"
	"math"
)

// Clip is a sound: Rate frames a second, each of Channels (1 or 2) samples,
// left first. A clip must not change once it has been given to a [Speaker].
type Clip struct {
	Rate, Channels int
	Samples        []int16
}

// Gain is the volume in each ear, from 0 (silent) to 255 (as recorded).
type Gain struct{ Left, Right uint8 }

// Full is the gain of a sound that has no place in the world.
func Full() Gain { return Gain{math.MaxUint8, math.MaxUint8} }

const (
	hexWidth = 32
	// foreshortening is how much ground a pixel covers down the screen, against one across it.
	foreshortening = 2.3
	nearRange      = 3 * hexWidth
	farRange       = 22 * hexWidth
	// widestPan is how much the far ear loses, reached at panRange to the side.
	widestPan = 0.75
	panRange  = 12 * hexWidth
)

// Hear returns the gain of a sound at source, both points being in world pixels.
// It is full close by, and zero beyond 22 hexes.
func Hear(listener, source image.Point) Gain {
	x, y := float64(source.X)-float64(listener.X), float64(source.Y)-float64(listener.Y)
	closeness := unit((farRange - math.Hypot(x, y*foreshortening)) / (farRange - nearRange))
	near := math.MaxUint8 * math.Pow(closeness, 1.5)
	far := near * (1 - widestPan*unit((math.Abs(x)-hexWidth)/(panRange-hexWidth)))
	if x < 0 {
		return Gain{uint8(math.Round(near)), uint8(math.Round(far))}
	}
	return Gain{uint8(math.Round(far)), uint8(math.Round(near))}
}

func unit(v float64) float64 { return min(max(v, 0), 1) }

// Loop is a clip that repeats without a gap.
type Loop struct {
	Clip *Clip
	Gain Gain
}

// Speaker makes clips audible. Use it from one goroutine.
type Speaker interface {
	// Play starts a clip and returns at once.
	Play(*Clip, Gain)
	// SetLoops is called every tick with all that should be sounding, at most
	// one entry for each clip. New loops fade in, missing ones fade out, and
	// gains follow. It does not keep the slice, and allocates nothing when steady.
	SetLoops([]Loop)
}

// Silence is the [Speaker] of a game that has no audio device.
type Silence struct{}

// Play does nothing.
func (Silence) Play(*Clip, Gain) {}

// SetLoops does nothing.
func (Silence) SetLoops([]Loop) {}
