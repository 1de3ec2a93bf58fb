package sounds

// Steps are a heel, then a softer toe.

func (st studio) stepDirt() signal {
	return mix(
		layer{0, 0.7, st.thud(95, 0.11)}, layer{0.004, 0.7, st.crunch(0.14, 1300, 5000)},
		layer{0.07, 0.35, st.puff(600, 0.015, 0.12)},
	)
}

func (st studio) stepGravel() signal {
	return mix(
		layer{0, 0.5, st.thud(90, 0.09)}, layer{0, 1, st.crunch(0.2, 2300, 2200)},
		layer{0.075, 0.7, st.crunch(0.2, 3200, 1100)},
	)
}

func (st studio) stepStone() signal {
	return mix(
		layer{0, 0.35, st.thud(115, 0.06)}, layer{0, 1, st.hit(st.wood(520, 0.05), 4000)},
		layer{0.06, 0.3, st.puff(1500, 0.002, 0.05)}, layer{0.055, 0.2, st.crunch(0.1, 3800, 2500)},
	).room(0.18, 0.04)
}

func (st studio) stepWood() signal {
	board := st.wood(165, 0.18)
	return mix(
		layer{0, 1, st.hit(board, 2200)}, layer{0, 0.25, st.thud(80, 0.1)},
		layer{0.075, 0.4, st.hit(board, 900)}, layer{0.06, 0.08, st.crunch(0.1, 2500, 3000)},
	).room(0.18, 0.04)
}

func (st studio) stepMetal() signal {
	plate := st.steel(215, 0.5)
	return mix(
		layer{0, 1, st.hit(plate, 3800)}, layer{0, 0.3, st.thud(85, 0.1)}, layer{0.07, 0.4, st.hit(plate, 1500)},
	).room(0.2, 0.05)
}

func (st studio) latch(pitch float64) signal {
	return mix(layer{0, 0.5, st.tick(pitch * 1.3)}, layer{0.045, 1, st.tick(pitch)})
}

func (st studio) doorOpen() signal {
	return mix(
		layer{0, 0.8, st.latch(900)}, layer{0.06, 0.6, st.hit(st.wood(105, 0.16), 1000)},
		layer{0.12, 0.8, st.creak(st.wood(410, 0.05), 0.6, 35, 90, 170, 140, 210)},
	).room(0.3, 0.07)
}

func (st studio) doorShut() signal {
	return mix(
		layer{0, 0.2, st.creak(st.wood(410, 0.05), 0.2, 160, 70)}, layer{0.19, 1, st.hit(st.wood(78, 0.26), 1600)},
		layer{0.19, 0.45, st.thud(62, 0.2)}, layer{0.2, 0.45, st.latch(900)},
	).room(0.35, 0.09)
}

func (st studio) metalDoorOpen() signal {
	return mix(
		layer{0, 0.8, st.latch(480)}, layer{0.05, 1, st.hit(st.steel(92, 0.6), 1800)},
		layer{0.15, 0.5, st.scrape(st.steel(140, 0.15), 0.65)},
		layer{0.2, 0.5, st.creak(st.steel(310, 0.12), 0.62, 45, 110, 95, 150)},
	).room(0.45, 0.1)
}

func (st studio) metalDoorShut() signal {
	return mix(
		layer{0, 0.22, st.scrape(st.steel(140, 0.15), 0.24)}, layer{0.22, 1, st.hit(st.steel(82, 1.4), 3600)},
		layer{0.22, 0.5, st.thud(52, 0.3)}, layer{0.36, 0.45, st.latch(480)},
	).room(0.55, 0.14)
}

func (st studio) gate() signal {
	return mix(
		layer{0, 0.8, st.rattle(st.steel(620, 0.18), 3, 0.05)},
		layer{0.12, 0.55, st.creak(st.steel(850, 0.06), 0.5, 480, 800, 740, 960)},
		layer{0.58, 1, st.rattle(st.steel(270, 0.3), 4, 0.055)}, layer{0.58, 0.3, st.crunch(0.35, 4500, 900)},
	)
}

func (st studio) lidOpen() signal {
	return mix(
		layer{0, 0.8, st.latch(1300)}, layer{0.08, 0.6, st.creak(st.wood(560, 0.04), 0.28, 60, 150, 240)},
		layer{0.35, 0.6, st.hit(st.wood(190, 0.12), 1500)},
	).room(0.2, 0.04)
}

func (st studio) lidShut() signal {
	box := st.wood(150, 0.17)
	return mix(
		layer{0, 1, st.hit(box, 2400)}, layer{0, 0.5, st.thud(95, 0.12)},
		layer{0.05, 0.3, st.hit(box, 1800)}, layer{0.03, 0.3, st.latch(1300)},
	).room(0.22, 0.05)
}

func (st studio) locked() signal {
	handle, door := st.steel(720, 0.07), st.wood(120, 0.12)
	return mix(
		layer{0, 0.9, st.rattle(handle, 3, 0.035)}, layer{0.02, 0.6, st.hit(door, 900)},
		layer{0.19, 1, st.rattle(handle, 4, 0.035)}, layer{0.21, 0.75, st.hit(door, 1100)},
	).room(0.2, 0.05)
}

func (st studio) ladder() signal {
	var layers []layer
	for i, pitch := range []float64{290, 335, 275} {
		at, level := 0.27*float64(i), 1-0.24*float64(i)
		layers = append(layers,
			layer{at, level, st.hit(st.steel(pitch, 0.3), 2000)}, layer{at, level * 0.6, st.thud(100, 0.08)},
			layer{at + 0.06, level * 0.15, st.rustle(0.2, 1800)})
	}
	return mix(layers...).room(0.35, 0.1)
}

func (st studio) pickUp() signal {
	return mix(
		layer{0, 0.7, st.rustle(0.24, 2000)}, layer{0.03, 0.5, st.hit(st.wood(380, 0.05), 2000)},
		layer{0.16, 0.4, st.rattle(st.steel(1500, 0.06), 2, 0.04)},
	)
}

func (st studio) drop() signal {
	return mix(
		layer{0, 1, st.thud(100, 0.13)}, layer{0, 0.7, st.rattle(st.wood(280, 0.07), 3, 0.07)},
		layer{0.005, 0.25, st.crunch(0.2, 2000, 2000)},
	)
}

func (st studio) coins() signal {
	layers := []layer{{0, 0.2, st.rustle(0.25, 1800)}}
	for i := range 9 {
		coin := st.steel(st.between(2300, 4200), st.between(0.1, 0.3))
		layers = append(layers, layer{0.033*float64(i) + st.between(0, 0.03), st.between(0.4, 1) - 0.03*float64(i), st.hit(coin, 9000)})
	}
	return mix(layers...)
}

func (st studio) click() signal {
	return mix(layer{0, 1, st.hit(st.wood(1100, 0.025), 6000)}, layer{0.028, 0.45, st.hit(st.wood(1500, 0.02), 7000)})
}

func (st studio) toggle() signal {
	return mix(
		layer{0, 0.35, st.tick(1700)}, layer{0.04, 1, st.tick(850)}, layer{0.04, 0.7, st.hit(st.wood(230, 0.07), 2000)},
	)
}

// refuse is a relay that buzzes and drops out.
func (st studio) refuse() signal {
	casing := st.wood(210, 0.05)
	return mix(
		layer{0, 0.9, st.hit(casing, 2000)}, layer{0.15, 1, st.hit(st.wood(140, 0.1), 1200)},
		layer{0.01, 0.7, casing.driven(st.pulses(0.16, fixed(100), 0.01).shape(swell(0.04, 0.16)))},
	)
}

// levelUp is a rising chord on steel strings.
func (st studio) levelUp() signal {
	var layers []layer
	for i, pitch := range []float64{146.83, 220, 293.66, 369.99, 440} {
		var str body
		for n := 1.0; n <= 14; n++ {
			str = append(str, mode{pitch * n * (1 + 0.0001*n*n), 1.9 / (0.8 + 0.2*n), st.between(0.5, 1) / n})
		}
		layers = append(layers, layer{0.085 * float64(i), 0.7 + 0.06*float64(i), str.driven(signal{1, 0, 0, 0}.padded(0.01).low(3500))})
	}
	return mix(layers...).room(0.8, 0.15)
}
