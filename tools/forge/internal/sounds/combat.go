package sounds

import "slices"

// blast is the muzzle's crack, the gas behind it, and the push felt in the chest.
func (st studio) blast(pitch, ring float64) signal {
	gas := st.noise(ring).filter(lowPass, settle(9000, pitch*7, ring/9), 0.7).shape(strike(0.0005, ring))
	return mix(
		layer{0, 0.9, st.noise(0.03).high(1200).shape(strike(0.0002, 0.03))}, layer{0, 1, gas},
		layer{0.001, 0.7, st.thud(pitch, ring*0.8)}, layer{0, 0.5, st.puff(pitch*6, 0.001, ring*0.7)},
	).overdrive(3.5)
}

// outdoors adds the echoes of far walls, and the rumble that rolls back after them.
func (st studio) outdoors(s signal, ring float64) signal {
	rumble := st.noise(ring).filter(lowPass, settle(2000, 300, ring/5), 0.7).shape(strike(0.04, ring)).shape(st.wander(ring, 12, 0.5, 1))
	return mix(
		layer{0, 1, s}, layer{0.02, 0.36, rumble},
		layer{0.13, 0.18, slices.Clone(s).low(1600)}, layer{0.29, 0.08, slices.Clone(s).low(900)},
	).room(ring*0.6, 0.06)
}

func (st studio) pistolShot() signal {
	return st.outdoors(mix(layer{0, 1, st.blast(135, 0.15)}, layer{0.055, 0.15, st.tick(1200)}), 0.75)
}

func (st studio) rifleShot() signal {
	return st.outdoors(mix(layer{0, 0.9, st.puff(4200, 0.0002, 0.04)}, layer{0.004, 1, st.blast(95, 0.26)}), 1.3)
}

func (st studio) shotgunShot() signal {
	return st.outdoors(mix(layer{0, 1, st.blast(62, 0.4)}, layer{0.006, 0.4, st.puff(450, 0.004, 0.4)}), 1.15)
}

func (st studio) burst() signal {
	var layers []layer
	for i := range 6 {
		at := 0.088*float64(i) + st.between(0, 0.005)
		layers = append(layers, layer{at, st.between(0.8, 1), st.blast(st.between(110, 130), 0.13)}, layer{at + 0.045, 0.18, st.tick(950)})
	}
	return st.outdoors(mix(layers...), 1.2)
}

func (st studio) dryFire() signal {
	return mix(layer{0, 0.25, st.tick(2100)}, layer{0.05, 1, st.tick(1250)}, layer{0.05, 0.4, st.hit(st.wood(420, 0.04), 3000)})
}

// reload is a magazine out, another in, and the slide drawn and let go.
func (st studio) reload() signal {
	frame := st.steel(640, 0.04)
	return mix(
		layer{0, 0.5, st.tick(1500)}, layer{0.03, 0.22, st.scrape(frame, 0.12)},
		layer{0.24, 0.25, st.scrape(frame, 0.1)}, layer{0.34, 0.8, st.tick(700)}, layer{0.34, 0.5, st.thud(170, 0.06)},
		layer{0.52, 0.35, st.scrape(frame, 0.09)}, layer{0.6, 0.6, st.tick(1100)},
		layer{0.71, 1, st.rattle(st.steel(560, 0.1), 2, 0.018)},
	).room(0.15, 0.03)
}

// ricochet is a bent bullet tumbling away, falling in pitch as it slows.
func (st studio) ricochet() signal {
	pitch, tumble := settle(4300, 1200, 0.22), sine(0.7, settle(130, 45, 0.3))
	whine := mix(layer{0, 1, st.noise(0.65).filter(bandPass, pitch, 22)}, layer{0, 0.3, sine(0.65, pitch)})
	whine.shape(func(t float64) float64 { return 1 + 0.6*tumble[frames(t)] }).shape(strike(0.03, 0.9)).shape(swell(0.01, 0.65))
	return mix(layer{0, 1, st.tick(1400)}, layer{0, 0.5, st.crunch(0.15, 3000, 1500)}, layer{0.01, 0.7, whine}).room(0.3, 0.06)
}

func (st studio) swing() signal {
	return st.noise(0.28).filter(bandPass, path(0.28, 280, 1150, 380), 2.5).low(2800).shape(swell(0.13, 0.28)).shape(swell(0.13, 0.28))
}

func (st studio) punch() signal {
	return mix(
		layer{0, 1, st.thud(82, 0.19)}, layer{0, 0.8, st.puff(1300, 0.001, 0.05)},
		layer{0.002, 0.6, st.puff(380, 0.002, 0.12)}, layer{0.02, 0.08, st.rustle(0.15, 2000)},
	).overdrive(1.8).room(0.15, 0.02)
}

func (st studio) stab() signal {
	wet := st.grains(0.22, fixed(900)).filter(bandPass, st.wander(0.22, 12, 500, 1700), 6).shape(swell(0.04, 0.22))
	return mix(
		layer{0, 0.6, st.crunch(0.08, 4200, 7000)}, layer{0.015, 1, st.thud(105, 0.13)},
		layer{0.025, 0.7, wet}, layer{0.13, 0.18, st.scrape(st.steel(2400, 0.04), 0.12)},
	)
}

// bodyFall is the knees, the trunk, and then an arm.
func (st studio) bodyFall() signal {
	return mix(
		layer{0, 0.16, st.rustle(0.4, 1500)}, layer{0.05, 0.5, st.thud(90, 0.14)},
		layer{0.25, 1, st.thud(58, 0.3)}, layer{0.25, 0.8, st.puff(420, 0.004, 0.17)},
		layer{0.26, 0.25, st.crunch(0.35, 1900, 1800)}, layer{0.42, 0.35, st.thud(115, 0.1)},
	).room(0.2, 0.03)
}

func (st studio) explosion() signal {
	roar := st.noise(2.2).filter(lowPass, settle(3200, 260, 0.35), 0.8).shape(st.wander(2.2, 45, 0.45, 1)).shape(strike(0.01, 4.5)).shape(swell(0.002, 2.2))
	core := mix(layer{0, 0.8, st.blast(55, 0.5)}, layer{0, 0.9, st.thud(38, 1.3)}, layer{0.01, 1.3, roar}).overdrive(2.6)
	return mix(layer{0, 1, core}, layer{0.45, 0.25, st.crunch(1.6, 2200, 220)}, layer{0.6, 0.22, st.crunch(1.4, 600, 60)}).room(1, 0.1)
}

// voice is rough vocal folds and breath, through a mouth that opens and shuts.
func (st studio) voice(seconds float64, pitch curve, roughness float64, formants ...float64) signal {
	source := mix(layer{0, 1, st.pulses(seconds, pitch, roughness)}, layer{0, 0.16, st.noise(seconds)})
	var layers []layer
	for i, formant := range formants {
		mouth := path(seconds, formant*0.75, formant*1.15, formant*1.05, formant*0.7)
		layers = append(layers, layer{0, 1 / float64(1+i), slices.Clone(source).filter(bandPass, mouth, 5)})
	}
	return mix(layers...).overdrive(2).shape(swell(seconds/4, seconds))
}

func (st studio) growl() signal {
	return st.voice(1, path(1, 52, 84, 72, 46), 0.3, 240, 560, 1150, 2300).shape(st.wander(1, 44, 0.3, 1)).low(3000).room(0.2, 0.04)
}

func (st studio) screech() signal {
	return mix(
		layer{0, 1, st.voice(0.6, path(0.6, 700, 1250, 1130, 1050, 620), 0.07, 2300, 1250, 3900)},
		layer{0.02, 0.5, st.voice(0.55, path(0.55, 460, 790, 700, 430), 0.16, 1700, 3100)},
	).shape(st.wander(0.6, 50, 0.5, 1)).room(0.25, 0.06)
}

// chitter is three rasps of hard mouthparts.
func (st studio) chitter() signal {
	layers := []layer{{0.05, 0.1, st.rustle(0.55, 4200)}}
	for i, seconds := range []float64{0.16, 0.12, 0.27} {
		rasp := st.pulses(seconds, path(seconds, 50, 85, 45), 0.2).shape(swell(seconds/3, seconds))
		layers = append(layers, layer{0.18 * float64(i), 1, st.wood(st.between(1600, 2300), 0.018).driven(rasp)})
	}
	return mix(layers...).room(0.15, 0.04)
}
