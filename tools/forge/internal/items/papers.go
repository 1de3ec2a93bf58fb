package items

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func papers() []item {
	return []item{
		{"paper", sealedLetter, 15, flat(8)},
		{"ledger", ledger, 18, pose{roll: -6, turn: -24, tip: 24, frame: flat(0).frame}},
		{"stamp", stamp, 15, standing(-16)},
	}
}

// handwriting fills a patch with lines of words too small to read.
func handwriting(within mark) mark {
	return func(x, z float64) bool {
		return within(x, z) && vec.Fract((z+0.4*math.Sin(x*1.9))/4) < 0.3 && noise.Hash(int(math.Floor(x/3)), int(math.Floor(z/4)), 2) > 0.22
	}
}

func sealedLetter() sdf.Shape {
	wax := sdf.Union(disc(0, 0, 6.4, 1.4), wheel(sdf.Ellipsoid(2.6, 1.2, 2.2).Move(0, 0, 5.6), 7)).Cut(front(disc(0, 0, 4.4, 1), 1.7).Paint(plain(0x601810)))
	return sdf.Union(
		box(-29, -19, 29, 19, 0.9, 0.5).Cut(disc(30, -20, 4, 3)).Paint(printed(paper(0xc4b48c), 0x54442c, handwriting(patch(-24, -16, -7, -4)))),
		front(slab(0.5, 0.3, -28.5, 18.5, 28.5, 18.5, 27, 9, 0, -1, -27, 9), 2).Paint(paper(0xdcd0b0)),
		front(sdf.Union(slab(0.3, 0.2, -1, 0, 3, 0, 8, -23, 5, -20, 2, -24), slab(0.3, 0.2, 0, -1, 3, 2, 18, -16, 14, -15, 14, -19)), 1.8).Paint(cloth(0x3c5c7c)),
		front(sdf.Union(wax, front(sdf.Ellipsoid(2, 1, 2.8), 0.8)), 3.4).Paint(plain(0xb03020)),
	)
}

func ledger() sdf.Shape {
	corners := sdf.Union(slab(7.4, 0.3, 21, 27, 10, 27, 21, 16), slab(7.4, 0.3, 21, -27, 10, -27, 21, -16), box(-22, -27.3, -12, 27.3, 7.8, 3))
	label := printed(printed(paper(bone), ink, handwriting(patch(-4, 4, 14, 15))), oxblood, stripe(16, 17))
	return sdf.Union(
		sdf.Union(box(-21, -27, 21, 27, 7, 1).Paint(cloth(0x486450)), corners.Paint(leather(0x7c4428))).Cut(box(-18, -30, 24, 30, 5.2, 0)),
		box(-19, -25.5, 19.5, 25.5, 5.3, 0).Paint(ribbed(paper(bone), vec.V{Y: 0.4})),
		stack(box(-22.4, -19, -12.5, -17.6, 8.1, 0.6), 4, 12).Paint(brass()), front(box(-7, 2, 17, 19, 0.4, 0.3), 7).Paint(label),
		box(-5, 20, 9, 33, 0.4, 0).RotY(9).Paint(paper(0xdcd0b0)), front(stack(box(18, -12, 25, -6, 0.4, 0.3), 3, 9), 3).Paint(paper(ochre)),
	)
}

// stamp is a lever press of the kind that raises a seal on paper.
func stamp() sdf.Shape {
	japanned := chipped(printed(plain(0x3c4440), ochre, stripe(2, 3.2), func(x, z float64) bool { return math.Abs(vec.Hypot(x-13, z-21)-3.6) < 0.8 }))
	return sdf.Union(
		sdf.Union(box(-25, 0, 25, 5, 11, 2), slab(3, 2, 6, 5, 21, 5, 20, 24, 12, 33, -6, 35, -17, 32, -17, 23, -2, 22, 6, 16)).Paint(japanned),
		sdf.Union(post(5, 8, 9), post(14, 18, 9), post(17, 40, 3)).Move(-13, 0, 0).Paint(brass()),
		wire(2.3, -17, 39, -6, 41, 6, 47, 16, 54).Paint(steel()), disc(-7, 36, 3, 6).Paint(chrome()),
		sdf.Capsule(vec.New(12, 0, 51), vec.New(24, 0, 58), 3, 5).Paint(wood(0x9c502c)),
		post(8, 9, 8).Move(-15, -5, 0).Paint(paper(oxblood)),
	)
}
