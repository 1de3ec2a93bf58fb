package splat

import (
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestDrawAgreesWithMarchedRays(t *testing.T) {
	shape := sdf.Capsule(vec.V{}, vec.V{Z: 0.9}, 0.25, 0.15).Paint(material.Plain(material.RGB(0x907050), 0))
	axes, origin := vec.RotY(25), vec.New(0.2, -0.1, 0.1)
	got := Draw([]Part{{Bake(shape), axes, origin}}, render.Daylight())
	want := render.Model(shape.Place(axes, origin), render.Options{})

	var solid, strays, gotShadow, wantShadow, redError float64
	both := got.Rect.Union(want.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			switch a, b := got.At(x, y), want.At(x, y); {
			case a.A == math.MaxUint8 && b.A == math.MaxUint8:
				solid++
				redError += math.Abs(float64(a.R) - float64(b.R))
			case a.A == math.MaxUint8 || b.A == math.MaxUint8:
				strays++
			default:
				gotShadow, wantShadow = gotShadow+float64(a.A), wantShadow+float64(b.A)
			}
		}
	}
	if solid < 300 || strays > solid/12 || redError/solid > 8 {
		t.Errorf("%v pixels agree and %v do not; red is out by %.1f", solid, strays, redError/solid)
	}
	if ratio := gotShadow / wantShadow; ratio < 0.7 || ratio > 1.3 {
		t.Errorf("the shadow is %.2f times as heavy", ratio)
	}
}
