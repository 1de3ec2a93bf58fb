package people

import (
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// weapon is a class of weapon, and the way to handle it.
type weapon struct {
	name string
	// model has its grip at the origin and points along +x.
	model func() sdf.Shape
	// carry puts it in the hands of a pose that stands or travels.
	carry  func(skeleton.Pose) skeleton.Pose
	attack func(ready skeleton.Pose) action
	// draw gives the poses between empty hands in frame 0 and ready in frame 5.
	draw func(rest, ready skeleton.Pose) keys
}

func weapons() []weapon {
	return []weapon{
		{"spear", spear, carrySpear, thrust, unsling},
		{"pistol", pistol, carryPistol, firePistol, unholster},
		{"rifle", rifle, carryRifle, fireRifle, unsling},
	}
}

func (w weapon) actions(b bearing) []action {
	all := loops(b, 8)
	for i, loop := range all {
		all[i].pose = func(phase float64) skeleton.Pose { return w.carry(loop.pose(phase)) }
	}
	rest, ready := stand(b).At(0), all[0].pose(0)
	drawing := w.draw(rest, ready)
	drawing[0], drawing[5] = rest, ready
	all = slices.Concat(all, leads(all), falls(ready), []action{w.attack(ready), flinch(ready), once("draw", 12, 0, drawing)})
	for i := range all {
		a := &all[i]
		if a.to != "" {
			a.to = w.name + "_" + a.to
		}
		if a.from != "" && a.name != "draw" {
			a.from = w.name + "_" + a.from
		}
		a.name, a.weapon = w.name+"_"+a.name, w.name
	}
	return all
}

// carried holds a weapon in both hands, steady against the chest. The camera
// looks along yaws of 30 and 90 degrees, where a weapon would shrink to a dot.
func carried(p skeleton.Pose, arm skeleton.Arm, up, yaw, fore float64) skeleton.Pose {
	p.Chest.Yaw = p.Chest.Yaw*0.6 - 14
	p.Arms = [2]skeleton.Arm{skeleton.Swung(left, 15, 25, 70), arm}
	return sketch{p}.aim(up-p.Chest.Pitch*0.7, yaw+p.Chest.Yaw).grip(1, 1, fore).Pose
}

func carrySpear(p skeleton.Pose) skeleton.Pose {
	return carried(p, skeleton.Swung(right, -8, 10, 78), 62, 24, 0.32)
}

func carryRifle(p skeleton.Pose) skeleton.Pose {
	return carried(p, skeleton.Swung(right, -6, 10, 80), 40, 76, 0.33)
}

// carryPistol keeps the gun low and wide, clear of the body's outline.
func carryPistol(p skeleton.Pose) skeleton.Pose {
	swing := p.Arms[right].Wrist.X
	return sketch{p}.arm(right, -6+40*swing+p.Chest.Pitch/2, 26, 58).aim(-30+40*swing, -6).grip(1, 0, 0).Pose
}

// thrust draws the spear back level, and lunges with it.
func thrust(ready skeleton.Pose) action {
	return once("attack", 14, 4, keys{
		0: ready,
		1: trunk(ready, -0.05, -0.04, 1.04, 2, -36).hand(right, -0.14, -0.28, 1.2).aim(30, 6).grip(1, 1, 0.5).Pose,
		2: trunk(ready, -0.11, -0.06, 0.99, 0, -58).hand(right, -0.42, -0.22, 1.24).aim(5, 5).grip(1, 1, 0.66).Pose,
		3: trunk(ready, 0.06, -0.03, 1.01, 10, -44).stepping().hand(right, 0, -0.24, 1.22).aim(4, 5).grip(1, 1, 0.52).Pose,
		4: trunk(ready, 0.27, 0.01, 0.95, 22, -14).lunging().hand(right, 0.68, -0.14, 1.25).aim(3, 4).grip(1, 1, 0.26).Pose,
		5: trunk(ready, 0.3, 0.02, 0.93, 26, -8).lunging().hand(right, 0.78, -0.12, 1.21).aim(1, 4).grip(1, 1, 0.22).Pose,
		6: trunk(ready, 0.19, 0, 0.98, 13, -28).lunging().hand(right, 0.26, -0.24, 1.18).aim(9, 5).grip(1, 1, 0.4).Pose,
		7: trunk(ready, 0.06, -0.03, 1.06, 5, -20).stepping().aim(38, 6).Pose,
		8: ready,
	})
}

// firePistol aims at arm's length, side on; the kick throws the muzzle up.
func firePistol(ready skeleton.Pose) action {
	aiming := func(kick float64) skeleton.Pose {
		return trunk(ready, 0.02-0.03*kick, -0.02, 1.07, 4-6*kick, 42-6*kick).head(0, 3-5*kick, 4).
			hand(right, 0.85-0.15*kick, -0.08, 1.62+0.15*kick).aim(38*kick, 0).Pose
	}
	between := trunk(ready, 0.01, -0.02, 1.08, 3, 22).hand(right, 0.52, -0.26, 1.38).aim(-8, -3).Pose
	return once("attack", 12, 3, keys{
		0: ready, 1: between, 2: aiming(0.08), 3: aiming(0), 4: aiming(1), 5: aiming(0.35), 6: between, 7: ready,
	})
}

// fireRifle shoulders the gun; the kick rocks the whole body.
func fireRifle(ready skeleton.Pose) action {
	aiming := func(kick float64) skeleton.Pose {
		return trunk(ready, 0.03-0.07*kick, -0.02, 1.05, 9-13*kick, -42-6*kick).head(10, 10-12*kick, -6).
			handAndElbow(right, vec.New(0.24-0.16*kick, -0.19, 1.55+0.04*kick), vec.New(-0.3, -1, -0.5)).aim(12*kick, 2).Pose
	}
	between := trunk(ready, 0.01, -0.02, 1.07, 5, -28).hand(right, 0.2, -0.22, 1.4).aim(18, 28).Pose
	return once("attack", 12, 3, keys{
		0: ready, 1: between, 2: aiming(0.1), 3: aiming(0), 4: aiming(1), 5: aiming(0.4), 6: aiming(0.05), 7: between, 8: ready,
	})
}

// unsling pulls a long weapon from behind the right shoulder.
func unsling(rest, ready skeleton.Pose) keys {
	fore, raised := ready.Hold.Fore, vec.New(0.6, -1, 0)
	return keys{
		1: trunk(rest, 0, -0.02, 1.08, 2, -8).hand(right, 0.16, -0.38, 1.5).aim(115, 0).Pose,
		2: trunk(rest, 0, -0.02, 1.08, 3, -18).head(0, 0, -18).handAndElbow(right, vec.New(-0.1, -0.3, 1.8), raised).
			aim(110, 0).grip(0.55, 0, fore).Pose,
		3: trunk(rest, 0, -0.02, 1.08, 0, -14).hand(right, 0.24, -0.34, 1.62).aim(78, 14).grip(0.9, 0.3, fore).Pose,
		4: trunk(ready, 0.01, -0.02, 1.07, 4, -12).hand(right, 0.22, -0.27, 1.3).aim(24-0.7*ready.Hold.Aim.Pitch, ready.Hold.Aim.Yaw*0.8).grip(1, 0.85, fore).Pose,
	}
}

// unholster pulls a pistol from the right hip.
func unholster(rest, ready skeleton.Pose) keys {
	return keys{
		1: trunk(rest, 0, -0.02, 1.08, 3, -8).head(0, 10, -8).hand(right, -0.08, -0.3, 1.14).aim(-85, 0).Pose,
		2: trunk(rest, 0, -0.02, 1.08, 4, -14).head(0, 12, -10).hand(right, -0.1, -0.3, 1.24).aim(-80, 0).grip(0.8, 0, 0).Pose,
		3: trunk(rest, 0, -0.02, 1.08, 2, -6).hand(right, 0.04, -0.38, 1.28).aim(-50, -6).grip(1, 0, 0).Pose,
		4: trunk(ready, 0, -0.02, 1.09, 1, 4).hand(right, 0.22, -0.42, 1.23).aim(-20, -6).Pose,
	}
}
