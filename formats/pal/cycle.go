package pal

import (
	"image/color"
	"time"
)

// The first index of each cycle, in order.
const (
	firstSlime     = 229
	firstMonitor   = 233
	firstSlowFire  = 238
	firstFastFire  = 243
	firstShoreline = 248
	alarm          = 254
)

// Cycles reports whether index i is one of 229 to 254, whose colours change
// with time and come from no file. A picture whose own palette has valid entries
// there means those instead.
func Cycles(i uint8) bool { return i >= firstSlime && i <= alarm }

// CycleColor returns the colour of index i once cycling has run for elapsed. It
// is the zero colour if i does not cycle. It does not allocate.
func CycleColor(i uint8, elapsed time.Duration) color.NRGBA {
	ms := max(elapsed.Milliseconds(), 0)
	switch {
	case !Cycles(i):
		return color.NRGBA{}
	case i < firstMonitor:
		return rotate(i-firstSlime, ms/200, []rgb{{0, 108, 0}, {11, 115, 7}, {27, 123, 15}, {43, 131, 27}})
	case i < firstSlowFire:
		return rotate(i-firstMonitor, ms/100, []rgb{{107, 107, 111}, {99, 103, 127}, {87, 107, 143}, {0, 147, 163}, {107, 187, 255}})
	case i < firstFastFire:
		return rotate(i-firstSlowFire, ms/200, []rgb{{255, 0, 0}, {215, 0, 0}, {147, 43, 11}, {255, 119, 0}, {255, 59, 0}})
	case i < firstShoreline:
		return rotate(i-firstFastFire, ms/142, []rgb{{71, 0, 0}, {123, 0, 0}, {179, 0, 0}, {123, 0, 0}, {71, 0, 0}})
	case i < alarm:
		return rotate(i-firstShoreline, ms/200, []rgb{{83, 63, 43}, {75, 59, 43}, {67, 55, 39}, {63, 51, 39}, {55, 47, 35}, {51, 43, 35}})
	default:
		return pulse(ms / 33)
	}
}

// CyclePeriod returns how long index i takes to go through its colours, or zero
// if it does not cycle.
func CyclePeriod(i uint8) time.Duration {
	switch {
	case !Cycles(i):
		return 0
	case i < firstMonitor:
		return 4 * 200 * time.Millisecond
	case i < firstSlowFire:
		return 5 * 100 * time.Millisecond
	case i < firstFastFire:
		return 5 * 200 * time.Millisecond
	case i < firstShoreline:
		return 5 * 142 * time.Millisecond
	case i < alarm:
		return 6 * 200 * time.Millisecond
	default:
		return 30 * 33 * time.Millisecond
	}
}

// rgb has eight bits a component, of which the top six are shown.
type rgb struct{ r, g, b uint8 }

// rotate returns the colour at place once colors have moved up by step places.
func rotate(place uint8, step int64, colors []rgb) color.NRGBA {
	n := int64(len(colors))
	c := colors[(int64(place)+n-step%n)%n]
	return color.NRGBA{R: c.r &^ 3, G: c.g &^ 3, B: c.b &^ 3, A: opaque}
}

// pulse returns a red that starts one step above black, rises and falls.
func pulse(step int64) color.NRGBA {
	const period, redPerStep = 30, 16
	phase := (step + 1) % period
	return color.NRGBA{R: uint8(min(phase, period-phase) * redPerStep), A: opaque}
}
