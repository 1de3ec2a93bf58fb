package sounds

import (
	"math"
	"slices"
)

const rate = 22050

// signal is one channel of sound. Times are in seconds and pitches in hertz.
// Methods change the signal in place and return it, unless its length changes.
type signal []float64

// curve is a value over time.
type curve func(t float64) float64

func frames(seconds float64) int { return int(math.Round(seconds * rate)) }

func generate(seconds float64, value curve) signal {
	s := make(signal, frames(seconds))
	for i := range s {
		s[i] = value(float64(i) / rate)
	}
	return s
}

func (s signal) peak() float64 {
	peak := 1e-12
	for _, v := range s {
		peak = max(peak, math.Abs(v))
	}
	return peak
}

func (s signal) shape(envelope curve) signal {
	for i := range s {
		s[i] *= envelope(float64(i) / rate)
	}
	return s
}

func fixed(value float64) curve { return func(float64) float64 { return value } }

// strike rises over attack, then falls by 60 dB over ring.
func strike(attack, ring float64) curve {
	return func(t float64) float64 { return min(t/attack, 1) * math.Pow(1000, -max(t-attack, 0)/ring) }
}

// swell rises smoothly until top, and is gone at end.
func swell(top, end float64) curve {
	rise, fall := path(top, 0, 1), path(end-top, 1, 0)
	return func(t float64) float64 { return rise(t) * fall(max(t-top, 0)) }
}

// path eases through values spread evenly over a time, and stays at the last.
func path(seconds float64, values ...float64) curve {
	return func(t float64) float64 {
		at := min(t/seconds, 1) * float64(len(values)-1)
		i := min(int(at), len(values)-2)
		return values[i] + (values[i+1]-values[i])*(1-math.Cos(math.Pi*(at-float64(i))))/2
	}
}

// settle starts at from, and is most of the way to its goal after the time.
func settle(from, goal, seconds float64) curve {
	return func(t float64) float64 { return goal + (from-goal)*math.Exp(-t/seconds) }
}

func sine(seconds float64, pitch curve) signal {
	phase := 0.0
	return generate(seconds, func(t float64) float64 {
		phase += 2 * math.Pi * pitch(t) / rate
		return math.Sin(phase)
	})
}

type response int

const (
	lowPass response = iota
	bandPass
	highPass
)

// filter is a two-pole state-variable filter, which stays stable while it is swept.
func (s signal) filter(kind response, pitch curve, q float64) signal {
	var first, second float64
	for i, in := range s {
		g := math.Tan(math.Pi * min(pitch(float64(i)/rate)/rate, 0.47))
		high := (in - (1/q+g)*first - second) / (1 + g*(g+1/q))
		band := g*high + first
		low := g*band + second
		first, second = band+g*high, low+g*band
		s[i] = [...]float64{low, band / q, high}[kind]
	}
	return s
}

func (s signal) low(pitch float64) signal     { return s.filter(lowPass, fixed(pitch), 0.707) }
func (s signal) high(pitch float64) signal    { return s.filter(highPass, fixed(pitch), 0.707) }
func (s signal) band(pitch, q float64) signal { return s.filter(bandPass, fixed(pitch), q) }

// overdrive flattens the peaks, as a loud noise does to an ear or a microphone.
func (s signal) overdrive(amount float64) signal {
	scale := amount / s.peak()
	for i, v := range s {
		s[i] = math.Tanh(v * scale)
	}
	return s
}

// layer is a part of a sound: it starts at a time, and its peak is brought to a level.
type layer struct {
	at, level float64
	signal    signal
}

func mix(layers ...layer) signal {
	var out signal
	for _, l := range layers {
		start, scale := frames(l.at), l.level/l.signal.peak()
		out = append(out, make(signal, max(start+len(l.signal)-len(out), 0))...)
		for i, v := range l.signal {
			out[start+i] += v * scale
		}
	}
	return out
}

// padded returns a copy with silence after it.
func (s signal) padded(seconds float64) signal {
	return slices.Concat(s, make(signal, frames(seconds)))
}

// wrapped folds what lies beyond a length back onto the start, to make a loop.
func (s signal) wrapped(seconds float64) signal {
	out := make(signal, frames(seconds))
	for i, v := range s {
		out[i%len(out)] += v
	}
	return out
}

// circular filters a loop twice round and keeps the second turn, so that it has no seam.
func (s signal) circular(process func(signal) signal) signal {
	return process(slices.Concat(s, s))[len(s):]
}

// room adds reverberation, from damped combs and all-passes, that rings for a
// time. Wet is its energy against that of the dry sound.
func (s signal) room(ring, wet float64) signal {
	dry := s.padded(ring)
	tail := make(signal, len(dry))
	for _, delay := range []int{557, 641, 743, 829, 947, 1063, 1187, 1321} {
		line, damped := make(signal, delay), 0.0
		feedback := math.Pow(1000, -float64(delay)/rate/ring)
		for i, in := range dry {
			damped += 0.6 * (line[i%delay] - damped)
			line[i%delay] = in + damped*feedback
			tail[i] += damped
		}
	}
	for _, delay := range []int{277, 173, 101, 43} {
		line := make(signal, delay)
		for i, in := range tail {
			tail[i] = line[i%delay] - 0.6*in
			line[i%delay] = in + 0.6*tail[i]
		}
	}
	scale := math.Sqrt(wet * dry.energy() / tail.energy())
	for i, v := range tail {
		dry[i] += v * scale
	}
	return dry
}

func (s signal) energy() float64 {
	sum := 0.0
	for _, v := range s {
		sum += v * v
	}
	return sum
}
