package bench

import (
	"fmt"
	"time"
)

// Report returns a result as lines of text: the ratio and its target, then each side.
func (c Case) Report(r Result) string {
	verdict := "met"
	if r.Ratio() > c.Target {
		verdict = "MISSED"
	}
	text := fmt.Sprintf("%s: %.3g (target %g or less: %s)\n%12s  %s\n%12s  %s\n",
		c.Name, r.Ratio(), c.Target, verdict, brief(r.Measured), c.Measured, brief(r.Baseline), c.Baseline)
	if r.Note != "" {
		text += fmt.Sprintf("%12s  %s\n", "", r.Note)
	}
	return text
}

// brief keeps three digits of a time.
func brief(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
