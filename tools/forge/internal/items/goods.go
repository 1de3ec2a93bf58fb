package items

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func goods() []item {
	return []item{
		{"key", key, 16, flat(-25)},
		{"keycard", keycard, 13, long(60, 12)},
		{"book", book, 15, pose{roll: 8, turn: -24, tip: 24, frame: flat(0).frame}},
		{"scrip", scrip, 14, standing(0)},
		{"fuel_can", fuelCan, 19, standing(-24)},
		{"pump_valve", pumpValve, 17, standing(-24)},
		{"circuit_board", circuitBoard, 15, flat(8)},
	}
}

func key() sdf.Shape {
	return sdf.Union(
		sdf.Union(ring(-20, 0, 8.5, 2.6), bar(-12, 30, 0, 2.4), row(bar(-10, -7.6, 0, 4), 2, 4),
			box(15, -13, 28, 0, 1.3, 0.6).Cut(box(18, -14, 20.5, -7, 3, 0), box(23.5, -14, 25.5, -9, 3, 0))).Paint(brass()),
		wire(0.8, -22, -5, -18, -16).Move(0, -3, 0).Paint(cloth(bone)),
		box(-4, -5.5, 17, 5.5, 0.6, 0.5).Paint(printed(paper(0xb8a070), ink, word("35", 8, 0, 1.4))).RotY(35).Move(-17, -2, -18),
	)
}

func keycard() sdf.Shape {
	face := printed(plain(0xb8b8a8), 0x2e5c7c, stripe(7, 14), patch(-22, -12, -9, 4))
	face = printed(face, 0xc09870, dot(-15.5, -2, 3.2), patch(-20, -12, -11, -6.5))
	face = printed(face, ink, word("B3", 3, 0, 1.6), func(x, z float64) bool { return patch(-5, -13, 22, -7)(x, z) && math.Sin(x*x*0.4+x*2) > 0 })
	return sdf.Union(
		box(-23, -14, 23, 14, 4, 0).Grow(3).Within(box(-30, -20, 30, 20, 1, 0)).Cut(box(-5, 11, 5, 13.6, 3, 1)).Paint(stained(face, 0.7)),
		front(box(13, -4, 22, 4, 0.5, 0.4), 1).Paint(ribbed(brass(), vec.V{Z: 0.35})),
	)
}

func book() sdf.Shape {
	return sdf.Union(
		box(-19, -25, 19, 25, 6.5, 1.6).Cut(box(-16, -27, 22, 27, 4.6, 0)).Paint(leather(0x70302a)),
		box(-17, -23.5, 17.5, 23.5, 4.7, 0).Paint(ribbed(paper(bone), vec.V{Y: 0.4})),
		stack(box(-20, -19, -14, -16.5, 7.1, 1), 4, 12).Paint(leather(0x3c241e)),
		front(sdf.Union(ring(2, -5, 5.4, 1.4), wheel(box(-1.3, 6, 1.3, 9, 1, 0.3), 8).Move(2, 0, -5),
			copies(box(-2.5, -2.5, 2.5, 2.5, 0.8, 0.5), 16.8, 22.8, 16.8, -22.8)), 6.4).Paint(brass()),
		front(box(-10, 9, 14, 19, 0.4, 0.3), 6.5).Paint(printed(paper(bone), ink, word("PUMP", 2, 14, 1.35))),
		box(4, -32, 8, -22, 0.5, 0.3).Paint(cloth(ochre)),
	)
}

func scrip() sdf.Shape {
	token := disc(0, 0, 11, 1.5).Cut(front(disc(0, 0, 9, 1), 1.8), box(-2.2, -2.2, 2.2, 2.2, 3, 0))
	stamped := sdf.Union(token, front(wheel(box(-0.9, 4.4, 0.9, 7.4, 0.8, 0.3), 8), 0.9)).Paint(brass()).RotX(-90)
	var heap []sdf.Shape
	for i := range 13 {
		level, x, y := float64(i), -11.0, 10.0
		if i >= 8 {
			level, x, y = level-8, 13, 6
		}
		heap = append(heap, stamped.Move(x+1.3*math.Sin(float64(i)*2.3), y+math.Cos(float64(i)*4), 1.5+level*3.5))
	}
	return sdf.Union(sdf.Union(heap...), stamped.RotX(58).Move(-13, -9, 10), stamped.RotX(14).Move(11, -18, 4))
}

func fuelCan() sdf.Shape {
	pressing := front(sdf.Union(wire(1.5, -13, 6, -7, 13), wire(1.5, -13, 36, -7, 30)).MirrorX(), 9.2)
	body := slab(5, 4, -16, 4, 16, 4, 16, 41, -7, 41, -16, 34).Carve(1, pressing)
	return sdf.Union(
		dented(body, 0.4).Paint(chipped(printed(plain(0xa03a24), bone, word("FUEL", 0, 21.5, 1.9)))),
		wire(1.8, -5, 44, -2, 52, 15, 52, 17, 44).Repeat(2, vec.V{Y: 8}).Move(0, -4, 0).Paint(enamel(0xa03a24)),
		sdf.Union(post(0, 7, 4), post(5, 9.5, 5.4)).RotY(-36).Move(-13, 0, 39).Paint(steel()),
	)
}

func pumpValve() sdf.Shape {
	flange := sdf.Union(bar(20, 25, 0, 14), wheel(disc(0, 10.8, 1.7, 4.4), 6).RotZ(90).Move(22.5, 0, 0).Paint(steel()))
	handwheel := sdf.Union(ring(0, 0, 15, 2.1), wheel(wire(1.4, 0, 0, 0, 15), 5)).RotX(90).Move(0, 0, 33)
	return sdf.Union(
		sdf.Union(sdf.Blend(3, sdf.Sphere(12.5), bar(-22, 22, 0, 8), post(0, 17, 7)), flange.MirrorX()).
			Cut(bar(-30, 30, 0, 6).Paint(plain(ink))).Paint(enamel(0x4c7876)),
		sdf.Union(post(15, 19, 9.5), post(19, 24, 4.6), post(20, 37, 2.2)).Paint(brass()),
		handwheel.Paint(enamel(0xb03c26)),
	)
}

func circuitBoard() sdf.Shape {
	tracks := func(x, z float64) bool {
		return math.Abs(x) < 26 && z < 18 && vec.Fract((z+vec.Clamp(x, -6, 0)-vec.Clamp(x, 12, 16))/4.4) < 0.26
	}
	chip := sdf.Union(box(-8, -3, 8, 3, 1.6, 0.5).Paint(printed(plain(0x2c2c2e), 0x8c8c84, patch(-5, -0.5, 3, 0.6))),
		row(box(-7, -4.8, -5.7, 4.8, 0.8, 0.2), 5, 3.1).Paint(chrome()))
	resistor := sdf.Union(bar(-3.4, 3.4, 0, 1.7).Paint(ribbed(plain(0xc08850), vec.V{X: 0.4})), bar(-5.4, 5.4, 0, 0.6).Paint(chrome()))
	return sdf.Union(
		sdf.Union(box(-29, -16, 29, 21, 0.9, 0.4), box(-21, -22, 21, -14, 0.9, 0.4)).Cut(copies(disc(0, 0, 1.6, 2), -26, 18, 26, 18)).
			Paint(stained(printed(plain(0x2e6038), 0x789850, tracks), 0.7)),
		front(row(box(-19.5, -22, -17.2, -15, 0.4, 0.1), 10, 4.1), 0.9).Paint(brass()),
		front(sdf.Union(copies(chip, -15, 11, -15, -5, 5, -6), stack(resistor.Move(21, 0, -11), 3, 5)), 2),
		front(sdf.Union(post(4, 17, 3.6).Paint(enamel(0x3c6c98)), post(16, 18, 3.7).Paint(steel())), 4).Move(3, 0, 0),
		front(ring(17, 11, 4.4, 2.2).Paint(ribbed(copper(), vec.New(0.3, 0, 0.2))), 2.6),
	)
}
