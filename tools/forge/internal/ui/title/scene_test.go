package title

import (
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestTraceStopsAtTheNearestShape(t *testing.T) {
	ball := sdf.Sphere(1)
	s := newScene([]sdf.Shape{ball.Move(-0.5, 30, 0), ball.Move(0, 10, 0), ball.Move(5, 4, 0)})
	if reach, shape := s.trace(vec.V{}, vec.V{Y: 1}, 100); shape == nil || math.Abs(reach-9) > 0.01 {
		t.Errorf("the ray went %.2f and struck %v; want it stopped at 9", reach, shape)
	}
	if reach, shape := s.trace(vec.V{}, vec.V{Y: 1}, 8); shape != nil || reach != 8 {
		t.Errorf("a ray limited to 8 went %.2f and struck %v", reach, shape)
	}
}
