package walls

import (
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// eachWall visits a plain wall of every style along both axes.
func eachWall(visit func(w wall)) {
	for _, s := range styles() {
		for _, a := range axes() {
			visit(wall{style: s, axis: a})
		}
	}
}

// eachPoint visits a lattice of points in a block.
func eachPoint(low, high vec.V, visit func(p vec.V)) {
	const n = 9
	for k := range n * n * n {
		t := vec.New(float64(k%n), float64(k/n%n), float64(k/n/n)).Scale(1.0 / (n - 1))
		visit(low.Add(high.Sub(low).Mul(t)))
	}
}

func inside(shape sdf.Shape, p vec.V) bool { return !shape.Empty() && shape.Distance(p, 0.01) < 0 }

func TestAnOpeningMeetsThePlainWallInEveryPhase(t *testing.T) {
	eachWall(func(plain wall) {
		endless, step := plain.model(-context, phases+context), plain.axis.step
		for _, o := range plain.openings {
			for phase := range phases {
				opened, unlike := wall{plain.style, plain.axis, phase, o}.model(-context, context), 0
				for _, x := range [...]float64{-1.53 * step, 1.53 * step} {
					eachPoint(vec.New(x, -0.39, 0.51), vec.New(x+0.01, 0.41, 3.21), func(p vec.V) {
						if inside(opened, p) != inside(endless, p.Add(vec.V{X: float64(phase) * step})) {
							unlike++
						}
					})
				}
				if unlike > 0 {
					t.Errorf("%s %s, axis %d, phase %d: %d points differ", plain.name, o.name, plain.axis.index, phase, unlike)
				}
			}
		}
	})
}

func TestPeopleFitThroughDoorwaysAndBreaches(t *testing.T) {
	eachWall(func(w wall) {
		for _, w.opening = range w.openings {
			for w.phase = 0; w.phase < phases && w.opening.name != windowName; w.phase++ {
				model, blocked := w.model(-context, context), 0
				eachPoint(vec.New(-0.3, -0.8, 0.4), vec.New(0.3, 0.8, 1.95), func(p vec.V) {
					if inside(model, p) {
						blocked++
					}
				})
				if blocked > 0 {
					t.Errorf("%s %s, axis %d, phase %d: %d points blocked", w.name, w.opening.name, w.axis.index, w.phase, blocked)
				}
			}
		}
	})
}

func TestAWallFillsItsLeast(t *testing.T) {
	eachWall(func(w wall) {
		model, least, open := w.model(-context, phases+context), w.least(-1, phases+1), 0
		eachPoint(vec.New(0.01, -0.08, 0.2), vec.New(6.8, 0.08, 3), func(p vec.V) {
			if inside(least, p) && model.Distance(p, 0.1) > 0.01 {
				open++
			}
		})
		if open > 0 {
			t.Errorf("%s, axis %d: %d points are open", w.name, w.axis.index, open)
		}
	})
}
