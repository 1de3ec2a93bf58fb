package skeleton

import "github.com/fio-rpg/fio/tools/forge/internal/vec"

// Blendable is what a Track can interpolate: a Pose, or any part of one.
type Blendable[T any] interface {
	Plus(other T, weight float64) T
}

// Key is a value at a time.
type Key[T Blendable[T]] struct {
	Time  float64
	Value T
}

// Track is two or more keys in order of time.
type Track[T Blendable[T]] []Key[T]

// At follows a smooth curve through the keys, and holds the first and last.
func (t Track[T]) At(time float64) T {
	i := 0
	for i < len(t)-2 && time >= t[i+1].Time {
		i++
	}
	before, from, to, after := t[max(i-1, 0)], t[i], t[i+1], t[min(i+2, len(t)-1)]
	span := to.Time - from.Time
	u := vec.Clamp((time-from.Time)/span, 0, 1)
	ease := u * u * (3 - 2*u)
	leave := u * (1 - u) * (1 - u) * span / (to.Time - before.Time)
	arrive := u * u * (u - 1) * span / (after.Time - from.Time)
	var zero T
	return zero.Plus(before.Value, -leave).Plus(from.Value, 1-ease-arrive).
		Plus(to.Value, ease+leave).Plus(after.Value, arrive)
}

// Loop is At for keys with times in 0..1 that repeat for ever.
func (t Track[T]) Loop(time float64) T {
	var thrice Track[T]
	for lap := -1.0; lap <= 1; lap++ {
		for _, key := range t {
			thrice = append(thrice, Key[T]{key.Time + lap, key.Value})
		}
	}
	return thrice.At(vec.Fract(time))
}
