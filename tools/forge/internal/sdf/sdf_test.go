package sdf_test

import (
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestDistances(t *testing.T) {
	cube := sdf.Box(1, 1, 1, 0)
	for _, c := range []struct {
		name  string
		shape sdf.Shape
		p     vec.V
		want  float64
	}{
		{"off a box's edge", cube, vec.New(4, 5, 0), 5},
		{"inside a box", cube, vec.New(0.75, 0, 0), -0.25},
		{"over a cylinder", sdf.Cylinder(1, 2, 0), vec.New(0.5, 0, 3), 1},
		{"in a ring's hole", sdf.Torus(2, 0.5), vec.V{}, 1.5},
		{"moved, then turned", sdf.Sphere(1).Move(3, 0, 0).RotZ(90), vec.New(0, 5, 0), 1},
		{"scaled", cube.Scale(2), vec.New(5, 0, 0), 3},
		{"mirrored", sdf.Sphere(1).Move(3, 0, 0).MirrorX(), vec.New(-3, 0, 0), -1},
		{"in a cut", cube.Cut(sdf.Sphere(0.5)), vec.V{}, 0.5},
		{"extruded", sdf.Extrude(sdf.Outline{{0, 0}, {2, 0}, {0, 2}}, 1, 0), vec.New(2, 0, 2), math.Sqrt2},
	} {
		if got := c.shape.Distance(c.p, 100); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestALargeUnionAgreesWithTryingEveryPart(t *testing.T) {
	point := func(n int) vec.V {
		return vec.New(noise.Hash(n, 0, 0), noise.Hash(n, 1, 0), noise.Hash(n, 2, 0)).Scale(6)
	}
	var parts []sdf.Shape
	for n := range 80 {
		parts = append(parts, sdf.Box(0.3, 0.1, 0.2, 0.05).RotZ(float64(37*n)).At(point(n)))
	}
	union := sdf.Union(parts...)
	for n := 100; n < 600; n++ {
		limit, want := 2*noise.Hash(n, 3, 0), math.Inf(1)
		for _, part := range parts {
			want = min(want, part.Distance(point(n), 100))
		}
		if got := union.Distance(point(n), limit); want > 0 && math.Abs(got-min(want, limit)) > 1e-9 {
			t.Fatalf("at %v within %v: got %v, want %v", point(n), limit, got, want)
		}
	}
}

func TestPaintFollowsItsPart(t *testing.T) {
	red, blue := vec.V{X: 1}, vec.V{Z: 1}
	model := sdf.Union(sdf.Sphere(1).Paint(material.Plain(red, 0)).Move(5, 0, 0), sdf.Sphere(1)).Paint(material.Plain(blue, 0))
	for at, want := range map[vec.V]vec.V{{X: 5, Z: 1}: red, {Z: 1}: blue} {
		paint, local := model.Look(sdf.Probe{P: at})
		if got := paint(material.Point{}).Color; got != want || local.P != (vec.V{Z: 1}) {
			t.Errorf("%v is %v at its own %v, want %v at the top of a ball", at, got, local.P, want)
		}
	}
}
