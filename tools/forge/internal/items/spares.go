package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func spares() []item {
	return []item{
		{"motor", motor, 18, standing(-28)},
		{"fuse", fuse, 16, long(70, 22)},
		{"clamp", clamp, 17, pose{roll: 14, turn: -28, tip: 22, frame: flat(0).frame}},
		{"power_cell", powerCell, 13, standing(-12)},
	}
}

func motor() sdf.Shape {
	paint := enamel(0x4c7088)
	fins := wheel(box(-0.9, 12, 0.9, 17.5, 14, 0.5), 18).RotZ(90).Move(0, 0, 20)
	return sdf.Union(
		sdf.Union(bar(-17, 17, 20, 14.5), fins, sdf.Ellipsoid(8, 15, 15).Move(16, 0, 20), box(-7, 33, 7, 43, 7, 1.5), copies(box(-3, 0, 3, 8, 16, 1), -11, 0, 11, 0)).Paint(paint),
		bar(-26, -14, 20, 17.5).Paint(iron()), bar(20, 38, 20, 2.8).Paint(chrome()),
		sdf.Union(bar(28, 30, 20, 8), bar(29, 34, 20, 5.5), bar(33, 35, 20, 8), front(box(-7, 19, 7, 27, 0.8, 0.4), 17.4)).Paint(brass()),
		cord(1.3, -6, 39, -15, 46, -26, 42).Paint(plain(oxblood)), front(cord(1.3, -6, 38, -14, 41, -21, 48), 3).Paint(plain(ochre)),
	)
}

func fuse() sdf.Shape {
	body := printed(printed(paper(0xd0c4a4), oxblood, patch(-18, -20, -14, 20), patch(14, -20, 18, 20)), ink, word("30A", 0, 1, 1.9))
	end := sdf.Union(bar(20, 31, 0, 11).Paint(brass()), box(30, -6, 44, 6, 1.4, 0.8).Cut(disc(39, 0, 2.2, 3)).Paint(copper()), rivets(10.8, 25.5, 0).Paint(steel()))
	return sdf.Union(bar(-22, 22, 0, 9.8).Paint(body), end.MirrorX())
}

func clamp() sdf.Shape {
	half := sdf.Union(disc(0, 0, 21, 10).Within(box(-30, 0, 30, 30, 12, 0)), box(-32, 0, 32, 3.6, 10, 1)).Cut(disc(0, 0, 17.5, 12).Paint(plain(0x38342e)))
	bolt := sdf.Union(post(-14, 10, 1.9).Paint(ribbed(steel(), vec.V{Z: 0.4})), post(6, 10, 4).Paint(brass()), post(-10, -6, 4).Paint(brass()))
	return sdf.Union(sdf.Union(half.Move(0, 0, 2.4), half.RotY(180).Move(0, 0, -2.4)).Paint(enamel(0xb0602c)), bolt.Move(27, 5.4, 0).MirrorX().MirrorY())
}

func powerCell() sdf.Shape {
	bolt := front(slab(0.6, 0.2, 3, 27, -4, 17, -0.5, 17, -3, 9, 4, 20, 0.5, 20), 10).Paint(plain(ink))
	cell := sdf.Union(post(2, 30, 10).Paint(enamel(0xd0a434)), bolt, post(30, 36, 8.6).Paint(glass(0x58c0e0)),
		sdf.Union(post(0, 5, 10.8), post(28, 31, 10.8), post(36, 40, 10.8)).Paint(steel()), post(40, 44, 4).Paint(copper()))
	return sdf.Union(cell.Move(-11, -4, 0), cell.RotZ(20).Move(12, 6, 0))
}
