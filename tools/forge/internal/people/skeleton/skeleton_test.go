package skeleton

import (
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func near(a, b vec.V) bool { return a.Sub(b).Len() < 1e-6 }

func TestLimbsKeepTheirLengthsAndBendTheRightWay(t *testing.T) {
	pose := Pose{
		Pelvis: vec.V{Z: 0.8},
		Legs:   [2]Leg{Planted(0.2, 0.1, -20, 10), Planted(-0.3, -0.1, 40, -10)},
		Arms:   [2]Arm{Swung(Left, 0, 5, 60), Swung(Right, -40, 5, 90)},
	}
	body := pose.Solve()
	for _, side := range Sides() {
		leg, arm := body.Legs[side], body.Arms[side]
		if !near(leg.Upper.Point(vec.V{Z: -ThighLength}), leg.Lower.Origin) ||
			!near(leg.Lower.Point(vec.V{Z: -ShinLength}), pose.Legs[side].Ankle) {
			t.Errorf("leg %d does not run from hip to ankle: %+v", side, leg)
		}
		if leg.Lower.Origin.X <= leg.Upper.Origin.Mix(leg.End.Origin, 0.5).X || leg.Upper.Axes.X.X <= 0 {
			t.Errorf("knee %d points backward", side)
		}
		if !near(arm.Lower.Origin.Sub(arm.Upper.Origin), pose.Arms[side].Elbow) || arm.Upper.Axes.X.X <= 0 {
			t.Errorf("elbow %d is not where it was swung: %+v", side, arm)
		}
	}
}

func TestALimbPointsAtWhatItCannotReach(t *testing.T) {
	pose := Pose{Arms: [2]Arm{{Wrist: vec.V{X: 5}, Elbow: vec.V{Z: -1}}}}
	arm := pose.Solve().Arms[Left]
	if got, want := arm.End.Origin.Sub(arm.Upper.Origin), (vec.V{X: UpperArmLength + ForearmLength}); !near(got, want) {
		t.Errorf("the wrist is at %v, want %v", got, want)
	}
}

func TestTrackPassesThroughItsKeys(t *testing.T) {
	track := Track[Turn]{{0, Turn{Yaw: 10}}, {0.2, Turn{Yaw: 50}}, {0.7, Turn{Yaw: -30}}}
	for time, want := range map[float64]float64{-1: 10, 0: 10, 0.2: 50, 0.7: -30, 2: -30} {
		if got := track.At(time).Yaw; math.Abs(got-want) > 1e-9 {
			t.Errorf("At(%v) = %v, want %v", time, got, want)
		}
	}
	for time, want := range map[float64]float64{0.9999: 10, 1.2: 50, -0.3: -30} {
		if got := track.Loop(time).Yaw; math.Abs(got-want) > 0.1 {
			t.Errorf("Loop(%v) = %v, want %v", time, got, want)
		}
	}
}
