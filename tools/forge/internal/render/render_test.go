package render_test

import (
	"image"
	"math"
	"reflect"
	"runtime"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func post() sdf.Shape { return sdf.Cylinder(0.3, 0.6, 0.05).Move(0, 0, 0.6).Paint(material.Rust()) }

func TestGameCameraFitsTheGrid(t *testing.T) {
	for _, c := range []struct {
		name string
		p    vec.V
		x, y float64
	}{
		{"+x", vec.V{X: 1}, 16, 12},
		{"+y", vec.V{Y: 1}, 27.713, -6.928},
		{"+z", vec.V{Z: 1}, 0, -28.844},
		{"a square's edge", vec.V{Y: math.Sqrt(3)}, 48, -12},
		{"direction 1", vec.RotZ(60).X, 32, 0},
	} {
		if x, y := render.Game().Project(c.p); math.Hypot(x-c.x, y-c.y) > 1e-3 {
			t.Errorf("%s is seen at (%.3f, %.3f), want (%v, %v)", c.name, x, y, c.x, c.y)
		}
	}
}

func TestRaysPassThroughTheirPixel(t *testing.T) {
	for name, camera := range map[string]render.Camera{"game": render.Game(), "front": render.Front(20)} {
		origin, dir := camera.Ray(17, -40)
		if x, y := camera.Project(origin.Along(dir, 5)); math.Hypot(x-17, y+40) > 1e-6 {
			t.Errorf("%s: the ray through (17, -40) is seen at (%v, %v)", name, x, y)
		}
	}
}

func TestABallIsDrawnWhereItIsProjected(t *testing.T) {
	picture := render.Model(sdf.Sphere(0.25).Move(2, 0, 96/28.8444), render.Options{Ground: render.BareGround})
	if want := image.Rect(24, -80, 40, -64); picture.Rect != want {
		t.Errorf("the ball covers %v, want %v", picture.Rect, want)
	}
}

func TestOutputDoesNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := render.Model(post(), render.Options{})
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(one, render.Model(post(), render.Options{})) {
		t.Error("one core and five gave different pictures")
	}
}

func TestSlicesAddUpToTheModel(t *testing.T) {
	whole := render.Model(post(), render.Options{})
	halves := render.Slices(post(), render.Options{}, 2, func(p vec.V) int { return int(vec.Clamp(p.Z/0.6, 0, 1)) })
	joined := sprite.NewPicture(whole.Rect)
	for i, half := range halves {
		if half.Used().Empty() || half.Used() == whole.Rect {
			t.Errorf("half %d covers %v of %v", i, half.Used(), whole.Rect)
		}
		joined.Draw(half)
	}
	if !reflect.DeepEqual(joined, whole) {
		t.Error("the halves differ from the whole")
	}
}

func TestShadowGoesOnBehindTheModel(t *testing.T) {
	model := render.Model(post(), render.Options{})
	shadow := render.Shadow(post(), render.Daylight(), model.Rect)
	for i, pixel := range model.Pix {
		if pixel.A < 255 && pixel != shadow.Pix[i] {
			t.Fatalf("pixel %d is %v in the model's picture and %v in the shadow's", i, pixel, shadow.Pix[i])
		}
	}
	if under := shadow.At(0, 0).A; under == 0 || under == 255 {
		t.Errorf("alpha under the post is %d, want a shadow", under)
	}
	if model.At(-18, -4).A == 0 || model.At(18, 4).A != 0 {
		t.Error("the shadow does not fall to the left")
	}
}
