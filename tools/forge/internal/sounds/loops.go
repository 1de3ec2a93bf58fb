package sounds

import "math"

// A loop has no seam because all in it is periodic: filters go round twice,
// curves repeat, hums fit a whole number of cycles, and tails wrap to the start.

const ambientSeconds = 12

// air is endless noise through a filter.
func (st studio) air(seconds float64, kind response, pitch curve, q float64) signal {
	return st.noise(seconds).circular(func(s signal) signal { return s.filter(kind, pitch, q).low(3500) })
}

// hum is a pitch with its harmonics at the levels.
func (st studio) hum(seconds, pitch float64, levels ...float64) signal {
	pitch = math.Round(pitch*seconds) / seconds
	var layers []layer
	for i, level := range levels {
		harmonic := sine(seconds, fixed(pitch*float64(i+1))).shape(st.wander(seconds, 5, 0.65, 1))
		layers = append(layers, layer{st.between(0, 0.1), level, harmonic})
	}
	return mix(layers...).wrapped(seconds)
}

func (st studio) fire() []signal {
	const seconds = 3
	layers := []layer{
		{0, 0.45, st.air(seconds, lowPass, st.wander(seconds, 17, 130, 380), 0.9).shape(st.wander(seconds, 23, 0.5, 1))},
		{0, 0.07, st.air(seconds, highPass, fixed(2500), 0.7).shape(st.wander(seconds, 31, 0.3, 1))},
		{0, 0.5, st.grains(seconds, st.wander(seconds, 13, 20, 160)).padded(0.05).band(3200, 1.2)},
	}
	for range 20 {
		level := st.between(0.4, 1)
		layers = append(layers, layer{st.between(0, seconds), level * level * 0.8, st.hit(st.wood(st.between(600, 2200), 0.014), 7000)})
	}
	return []signal{mix(layers...).wrapped(seconds)}
}

// machine is a small engine: a thump for each firing, and a tappet between them.
func (st studio) machine() []signal {
	const seconds, firings = 2.0, 24
	layers := []layer{
		{0, 0.5, st.hum(seconds, 48, 0.7, 1, 0.5, 0.4, 0.15, 0.2)},
		{0, 0.2, st.air(seconds, bandPass, fixed(900), 0.8)},
	}
	block, tappet := st.steel(130, 0.12), st.steel(1250, 0.035)
	for i := range firings {
		at, level := seconds/firings*float64(i)+st.between(0, 0.003), st.between(0.8, 1)-0.25*float64(i%2)
		layers = append(layers,
			layer{at, level * 0.7, st.thud(68, 0.11)}, layer{at, level * 0.5, st.hit(block, 1400)},
			layer{at + 0.04, st.between(0.08, 0.16), st.hit(tappet, 5000)})
	}
	return []signal{mix(layers...).wrapped(seconds)}
}

// wind has the same gusts in both ears, a moment apart, on different noise.
func (st studio) wind() []signal {
	gusts, flutter := path(ambientSeconds, 0.3, 0.55, 0.9, 0.5, 0.25, 0.45, 1, 0.7, 0.3), st.wander(ambientSeconds, 37, 0.85, 1)
	var ears []signal
	for _, lag := range []float64{0, 0.3} {
		speed := func(still, gale float64) curve {
			return func(t float64) float64 {
				return still + (gale-still)*gusts(math.Mod(t+lag, ambientSeconds))*flutter(t+lag)
			}
		}
		ears = append(ears, mix(
			layer{0, 0.6, st.air(ambientSeconds, lowPass, fixed(140), 0.7).shape(speed(0.5, 1))},
			layer{0, 1, st.air(ambientSeconds, bandPass, speed(180, 620), 1.4).shape(speed(0.15, 1))},
			layer{0, 0.25, st.air(ambientSeconds, bandPass, speed(480, 1050), 25).shape(speed(0, 1)).shape(speed(0, 1))},
			layer{0, 0.13, st.air(ambientSeconds, highPass, fixed(2400), 0.7).shape(speed(0, 1)).shape(speed(0, 1))},
		))
	}
	return ears
}

// drip is the bubble that a drop traps, whose pitch rises as it nears the surface.
func (st studio) drip(pitch float64) signal {
	bubble := sine(0.08, settle(pitch, pitch*1.9, 0.05)).shape(strike(0.001, 0.08))
	return mix(layer{0, 0.3, st.puff(4000, 0.0003, 0.008)}, layer{0.006, 1, bubble})
}

func (st studio) cave() []signal {
	var drips []layer
	for _, at := range []float64{0.6, 2.1, 2.5, 4.4, 6.3, 7.1, 8.9, 9.15, 10.8} {
		drips = append(drips, layer{at, st.between(0.25, 1), st.drip(st.between(750, 1700))})
	}
	layers := []layer{
		{0, 1, mix(drips...).room(2.4, 1.2)},
		{0, 0.4, st.air(ambientSeconds, lowPass, fixed(110), 0.7)},
		{0, 0.05, st.air(ambientSeconds, bandPass, fixed(900), 0.6)},
	}
	for i, pitch := range []float64{97, 163, 251, 388} {
		hollow := st.air(ambientSeconds, bandPass, fixed(pitch), 16).shape(st.wander(ambientSeconds, 4+i, 0.25, 1))
		layers = append(layers, layer{0, 0.3 - 0.06*float64(i), hollow})
	}
	return []signal{mix(layers...).wrapped(ambientSeconds)}
}

func (st studio) bunker() []signal {
	const seconds, bladesPerSecond = ambientSeconds, 6.5
	fan := func(t float64) float64 { return 1 + 0.15*math.Sin(2*math.Pi*bladesPerSecond*t) }
	return []signal{mix(
		layer{0, 0.5, st.hum(seconds, 60, 0.6, 1, 0.3, 0.35, 0.08, 0.14, 0.03, 0.05)},
		layer{0, 0.12, st.hum(seconds, 119.3, 1, 0.3)},
		layer{0, 0.8, st.air(seconds, lowPass, fixed(330), 0.8).shape(fan)},
		layer{0, 0.22, st.air(seconds, bandPass, st.wander(seconds, 5, 640, 720), 5)},
		layer{0, 0.15, st.air(seconds, bandPass, fixed(1900), 0.6).shape(st.wander(seconds, 6, 0.7, 1))},
		layer{3.1, 0.25, st.hit(st.steel(150, 0.7), 700).room(1.6, 1.5)},
		layer{8.4, 0.12, st.rattle(st.steel(520, 0.1), 3, 0.21).low(2000).room(1.2, 1)},
	).wrapped(seconds)}
}
