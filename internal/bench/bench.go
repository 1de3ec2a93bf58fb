// Package bench measures fio's hot paths, each against a baseline in the same run,
// so that a figure means the same on a fast machine and on a slow one.
package bench

import (
	"context"
	"errors"
	"slices"
	"time"
)

// ErrUnavailable is wrapped by a case that this build or machine cannot run.
var ErrUnavailable = errors.New("not measured")

// Case is one ratio of the table.
type Case struct {
	Name string
	// Measured and Baseline say what is timed.
	Measured, Baseline string
	// Target is the highest ratio that is good enough.
	Target float64
	// Run builds what the case needs, and times it for about the given time.
	Run func(ctx context.Context, budget time.Duration) (Result, error)
}

// Result is how long one repeat of each side takes.
type Result struct {
	Measured, Baseline time.Duration
	// Note has what else was counted, such as the size of the input.
	Note string
}

// Ratio returns the measured time over the baseline's.
func (r Result) Ratio() float64 { return float64(r.Measured) / float64(r.Baseline) }

// Cases returns the table.
func Cases() []Case {
	return slices.Concat(frameCases(), dataCases())
}

// side does one repeat and returns the time of the part that counts.
type side func() (time.Duration, error)

// timed returns a side that counts the whole of its work.
func timed(work func() error) side {
	return func() (time.Duration, error) {
		start := time.Now()
		err := work()
		return time.Since(start), err
	}
}

// compare returns the median of each side. The two take turns, so that a busy machine
// slows both alike. A turn is a burst of repeats, so that each side has the caches as
// it would leave them. There is at least one turn each.
func compare(ctx context.Context, budget time.Duration, measured, baseline side) (Result, error) {
	const turns = 10
	var times [2][]time.Duration
	for start := time.Now(); len(times[0]) == 0 || time.Since(start) < budget; {
		for i, repeat := range [...]side{measured, baseline} {
			for turn, first := time.Now(), true; first || time.Since(turn) < budget/(2*turns); first = false {
				if err := ctx.Err(); err != nil {
					return Result{}, err
				}
				took, err := repeat()
				if err != nil {
					return Result{}, err
				}
				times[i] = append(times[i], took)
			}
		}
	}
	return Result{Measured: median(times[0]), Baseline: median(times[1])}, nil
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
