package sounds

import (
	"math"
	"math/rand/v2"
	"slices"
)

// studio makes the raw noises of things, from its own stream of chance.
type studio struct{ *rand.Rand }

func (st studio) between(low, high float64) float64 { return low + (high-low)*st.Float64() }

func (st studio) noise(seconds float64) signal {
	return generate(seconds, func(float64) float64 { return st.Float64() - st.Float64() })
}

// wander drifts among random values, and repeats after the period.
func (st studio) wander(period float64, turns int, low, high float64) curve {
	values := make([]float64, turns)
	for i := range values {
		values[i] = st.between(low, high)
	}
	once := path(period, append(values, values[0])...)
	return func(t float64) float64 { return once(math.Mod(t, period)) }
}

// puff is a burst of noise round a pitch.
func (st studio) puff(pitch, attack, ring float64) signal {
	return st.noise(attack+ring).band(pitch, 0.8).shape(strike(attack, ring))
}

// thud is a soft, heavy blow.
func (st studio) thud(pitch, ring float64) signal {
	return mix(
		layer{0, 0.8, sine(ring, settle(pitch*1.7, pitch, ring/10)).shape(strike(0.002, ring))},
		layer{0, 1, st.noise(ring).low(pitch * 4).shape(strike(0.003, ring*0.8))},
	)
}

// grains are small separate ticks, as many a second as density says.
func (st studio) grains(seconds float64, density curve) signal {
	return generate(seconds, func(t float64) float64 {
		if st.Float64()*rate >= density(t) {
			return 0
		}
		return math.Pow(st.between(-1, 1), 3)
	})
}

// crunch is loose stuff giving way.
func (st studio) crunch(seconds, pitch, density float64) signal {
	s := st.grains(seconds, fixed(density))
	return s.filter(bandPass, st.wander(seconds, 40, pitch*0.5, pitch*1.6), 1.8).shape(strike(seconds/9, seconds*1.3)).shape(swell(0.001, seconds))
}

// rustle is cloth or leather moving.
func (st studio) rustle(seconds, pitch float64) signal {
	return st.noise(seconds).band(pitch, 0.9).low(pitch * 2).shape(st.wander(seconds, 14, 0.15, 1)).shape(swell(seconds/3, seconds))
}

// mode is one way in which a body rings.
type mode struct{ pitch, ring, level float64 }

// body is the modes of a solid thing, the longest-ringing first.
type body []mode

// modes spreads inharmonic modes upwards; damping is how much sooner the high ones die.
func (st studio) modes(lowest, ring, damping float64, count int) body {
	var b body
	for ratio := 1.0; len(b) < count && lowest*ratio < 0.45*rate; ratio += st.between(0.3, 0.8) * math.Pow(ratio, 0.6) {
		b = append(b, mode{lowest * ratio, ring / math.Pow(ratio, damping), st.between(0.5, 1) / math.Pow(ratio, damping*0.7)})
	}
	return b
}

func (st studio) wood(lowest, ring float64) body  { return st.modes(lowest, ring, 0.65, 14) }
func (st studio) steel(lowest, ring float64) body { return st.modes(lowest, ring, 0.35, 24) }

// driven is the sound of the body under a force.
func (b body) driven(force signal) signal {
	force = force.padded(b[0].ring)
	out := make(signal, len(force))
	for _, m := range b {
		radius, angle := math.Pow(1000, -1/(m.ring*rate)), 2*math.Pi*m.pitch/rate
		sin, cos := math.Sincos(angle)
		var last, before float64
		for i, in := range force {
			last, before = in*sin+2*radius*cos*last-radius*radius*before, last
			out[i] += last * m.level
		}
	}
	return out
}

// hit strikes a body with something whose hardness is the highest pitch it wakes.
func (st studio) hit(b body, hardness float64) signal {
	contact := st.noise(0.02).shape(strike(0.0003, 0.015)).low(hardness)
	force := slices.Clone(contact)
	force[0] += 2
	return mix(layer{0, 1, b.driven(force.low(hardness))}, layer{0, 0.6, contact})
}

// tick is a small steel part snapping home.
func (st studio) tick(pitch float64) signal { return st.hit(st.steel(pitch, 0.055), 8000) }

// rattle is a loose body striking again and again, ever more weakly.
func (st studio) rattle(b body, times int, gap float64) signal {
	var layers []layer
	at, level := 0.0, 1.0
	for range times {
		layers = append(layers, layer{at, level, st.hit(b, st.between(3000, 7000))})
		at, level = at+gap*st.between(0.6, 1.4), level*st.between(0.5, 0.85)
	}
	return mix(layers...)
}

// pulses is a train of uneven kicks: a dry hinge sticking and slipping, or vocal folds.
func (st studio) pulses(seconds float64, pitch curve, jitter float64) signal {
	phase, speed, spill := 0.0, 1.0, 0.0
	return generate(seconds, func(t float64) float64 {
		step, out := pitch(t)*speed/rate, spill
		spill = 0
		if phase += step; phase >= 1 {
			phase--
			speed = 1 + jitter*st.between(-1, 1)
			// A kick is shared between two samples, or its pitch would be rounded.
			kick, late := st.between(0.6, 1), phase/step
			out, spill = out+kick*late, kick*(1-late)
		}
		return out
	})
}

func (st studio) creak(b body, seconds float64, pitches ...float64) signal {
	slips := st.pulses(seconds, path(seconds, pitches...), 0.05)
	return b.driven(slips.shape(swell(seconds*0.4, seconds)).shape(st.wander(seconds, 9, 0.4, 1)))
}

func (st studio) scrape(b body, seconds float64) signal {
	return b.driven(st.grains(seconds, fixed(2500)).shape(swell(seconds*0.6, seconds)))
}
