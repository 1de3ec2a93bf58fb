package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func ordnance() []item {
	return []item{
		{"grenade", grenade, 14, flat(-14)},
		{"firebomb", firebomb, 18, flat(-22)},
		{"pistol_rounds", pistolRounds, 14, standing(-20)},
		{"rifle_rounds", rifleRounds, 14, flat(-12)},
		{"shotgun_shells", shotgunShells, 14, standing(-10)},
		{"dynamite", dynamite, 18, flat(18)},
		{"flare", flare, 19, flat(35)},
	}
}

func grenade() sdf.Shape {
	var grooves []sdf.Shape
	for turn := 0.0; turn < 180; turn += 36 {
		grooves = append(grooves, sdf.Box(20, 0.9, 22, 0).RotZ(turn))
	}
	grooves = append(grooves, stack(sdf.Box(20, 20, 0.9, 0).Move(0, 0, -12), 4, 8))
	return sdf.Union(
		sdf.Ellipsoid(16, 16, 20).Carve(1, grooves...).Paint(enamel(0x6a7442)),
		sdf.Ellipsoid(14.2, 14.2, 18.2).Paint(plain(0x2a2c1c)),
		post(17, 20, 7.4).Paint(enamel(ochre)),
		post(18, 28, 5).Paint(blued()),
		slab(3, 0.6, -6, 27, -6, 30, 7, 30, 16, 19, 20, 4, 19, -10, 18, -10, 18.5, 4, 14.5, 18, 6, 27).Paint(steel()),
		front(ring(-10, 21, 6.5, 1), 9).Paint(chrome()),
	)
}

func bottle() sdf.Shape {
	return sdf.Union(spun(2, 0, 0, 9, 0, 9, 28, 7, 33, 2.4, 39, 2, 50, 0, 50), post(48, 52, 5))
}

func firebomb() sdf.Shape {
	return sdf.Union(
		bottle().Paint(glass(0x5a7a30)),
		post(6, 23, 11.4).Paint(stained(printed(plain(0xb8a678), oxblood, stripe(8, 10), stripe(19, 21), dot(0, 14.5, 3.4)), 1)),
		dented(sdf.Blend(2, post(50, 57, 3.4), slab(1, 1.5, 0, 58, 7, 59, 14, 51, 17, 36, 13, 39, 10, 35, 9, 49, 4, 54)), 0.9).Paint(cloth(bone)),
		stack(sdf.Torus(4.6, 0.9).Move(0, 0, 42), 3, 2).Paint(copper()),
	)
}

func pistolRounds() sdf.Shape {
	round := sdf.Union(post(0, 13, 3.5).Paint(brass()), sdf.Ellipsoid(3.1, 3.1, 6).Move(0, 0, 13).Paint(copper()))
	label := printed(printed(plain(0x46644a), bone, stripe(4, 16)), ink, word("P 50", 0, 10, 1.8))
	return sdf.Union(
		box(-22, 0, 22, 20, 11, 0.8).Cut(box(-20.5, 14, 20.5, 22, 9.5, 0)).Paint(stained(label, 0.8)),
		row(round.Move(-16, -4.5, 13), 5, 8), row(round.Move(-16, 4.5, 13), 4, 8),
		round.Move(28, -9, 0), round.RotY(90).RotZ(-15).Move(-6, -20, 3.5),
	)
}

func rifleRounds() sdf.Shape {
	round := sdf.Union(
		spun(0.3, 0, 0, 3.8, 0, 3.5, 29, 2.2, 33, 2.2, 38, 0, 38).Paint(brass()),
		spun(0.3, 0, 38, 2.1, 38, 1.9, 44, 0, 52).Paint(copper()),
	)
	return sdf.Union(row(round, 5, 9), box(-5.5, -1.5, 41.5, 6, 4.8, 1).Cut(front(box(-3, 1.5, 39, 3, 1, 0), 5)).Paint(blued()))
}

func shotgunShells() sdf.Shape {
	shell := sdf.Union(
		post(8, 36, 6.4).Cut(post(34.5, 38, 4.6)).Paint(stained(printed(plain(0xa83626), 0x40201a, stripe(22, 23.4), stripe(25, 26)), 0.7)),
		sdf.Union(post(0, 10, 6.7), post(0, 1.8, 7.5)).Paint(brass()), post(-0.4, 1, 2.2).Paint(iron()),
	)
	return sdf.Union(shell.Move(-15, 6, 0), shell.Move(0, 10, 0), shell.Move(15, 6, 0), shell.RotY(-90).RotZ(-25).Move(28, -24, 7))
}

func dynamite() sdf.Shape {
	stick := bar(-30, 30, 0, 6.4)
	sticks := sdf.Union(stick.Move(0, 0, 11), stick.Move(0, -5, 0), stick.Move(0, 0, -11))
	return sdf.Union(
		sticks.Paint(stained(printed(plain(0xb04028), bone, word("TNT", 0, 0, 1.4)), 0.9)),
		sticks.Grow(0.7).Within(row(box(-21, -20, -14, 20, 20, 0), 2, 35)).Paint(leather(0x34302c)),
		front(cord(1.1, 29, 0, 40, 0, 43, 10, 34, 18, 37, 25), 5).Paint(ribbed(plain(bone), vec.All(0.2))),
	)
}

func flare() sdf.Shape {
	return sdf.Union(
		bar(-34, 24, 0, 6).Paint(stained(printed(printed(plain(0xc04a26), bone, patch(-18, -7, 12, 7)), ink, word("SOS", -3, 0.5, 1.6)), 0.7)),
		bar(20, 36, 0, 7).Paint(ribbed(enamel(ochre), vec.V{X: 0.25})),
		bar(-37, -30, 0, 6.6).Paint(steel()), ring(-41, 0, 4.5, 0.9).Paint(chrome()),
	)
}
