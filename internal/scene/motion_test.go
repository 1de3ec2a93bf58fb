package scene

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// watcher measures how far a figure jumps each time that it changes from one pose to another.
type watcher struct {
	// worst is in pixels, by "from>to".
	worst  map[string]int
	art    *assets.Sprite
	pose   string
	facing iso.Direction
	hex    iso.Hex
	stamp  widgets.Stamp
}

func poseOf(f *figure, grip string) string {
	for action := range strings.FieldsSeq("stand walk run attack hit fall get_up die corpse down_hit down_die down_corpse draw use pick_up") {
		if f.Art == f.Proto.Pose(grip+"_"+action) || f.Art == f.Proto.Pose(action) {
			return action
		}
	}
	return "unknown"
}

func (w *watcher) see(f *figure, grip string) {
	stamp := f.stamp(body)
	if f.Art != w.art {
		pose := poseOf(f, grip)
		knockedBack := f.Hex != w.hex && w.pose != "walk" && w.pose != "run"
		if join := w.pose + ">" + pose; w.art != nil && f.Facing == w.facing && !knockedBack {
			w.worst[join] = max(w.worst[join], stray(w.stamp, stamp), stray(stamp, w.stamp))
		}
		w.art, w.pose = f.Art, pose
	}
	w.facing, w.hex, w.stamp = f.Facing, f.Hex, stamp
}

// stray returns how far the furthest pixel of one picture is from any of another.
func stray(from, to widgets.Stamp) (reach int) {
	covered := func(area image.Rectangle) bool {
		for i := range area.Dx() * area.Dy() {
			if to.Covers(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))) {
				return true
			}
		}
		return false
	}
	box := from.Bounds()
	for i := range box.Dx() * box.Dy() {
		p := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx()))
		for from.Covers(p) && !to.Covers(p) && !covered(image.Rect(p.X, p.Y, p.X+1, p.Y+1).Inset(-reach)) {
			reach++
		}
	}
	return reach
}

func (w *watcher) unseen(joins []string) []string {
	return slices.DeleteFunc(slices.Clone(joins), func(join string) bool { _, seen := w.worst[join]; return seen })
}

func (w *watcher) judge(t *testing.T, joins []string) {
	t.Helper()
	if missing := w.unseen(joins); len(missing) > 0 {
		t.Errorf("never saw %v", missing)
	}
	for _, join := range slices.Sorted(maps.Keys(w.worst)) {
		// Standing sways, and a frame of a walk covers 4 pixels and of a run 8. All else meets exactly.
		limit := 1
		switch {
		case strings.Contains(join, "run"):
			limit = 14
		case strings.Contains(join, "stand"), strings.Contains(join, "walk"):
			limit = 8
		}
		if w.worst[join] > limit {
			t.Errorf("%s jumps %d pixels, want at most %d", join, w.worst[join], limit)
		}
	}
}

func TestNobodyJumpsBetweenPosesInAFight(t *testing.T) {
	const arena = `{format: 1, size: [40, 40], start: [20, 20],
  levels: [{objects: [{proto: %s, at: [20, %d], facing: nw, id: foe, combat: {hostile: true, flees: 0, distance: 0, team: foes}, %s}]}]}`
	studio := newStudio(t)
	fighters := [][3]string{{"settler"}, {"elder"}, {"feral_dog"}, {"strider"}, {"ironback"}}
	for figure := range strings.FieldsSeq("wanderer scout raider guard") {
		fighters = append(fighters, [3]string{figure}, [3]string{figure, "spear", "spear"}, [3]string{figure, "pistol", "{proto: pistol, contents: [{proto: pistol_rounds, count: 2}]}"}, [3]string{figure, "rifle", "{proto: rifle, contents: [{proto: rifle_rounds, count: 2}]}"})
	}
	for _, fighter := range fighters {
		t.Run(fighter[0]+"/"+fighter[1], func(t *testing.T) {
			joins := strings.Fields("stand>attack attack>stand stand>hit hit>stand stand>fall fall>get_up get_up>stand fall>down_hit down_hit>fall stand>die die>corpse fall>down_die")
			var carried string
			if fighter[1] != "" {
				joins, carried = append(joins, "stand>draw", "draw>stand"), "contents: ["+fighter[2]+"]"
			}
			w, row := watcher{worst: map[string]int{}}, 21
			var aim rules.Location
			if fighter[0] == "ironback" {
				// It cannot be the player, so its gait is watched here. Only a blow to the belly fells it.
				joins, row, aim = append(joins, "stand>walk", "walk>stand"), 24, rules.Groin
			}
			m := studio.load(fmt.Sprintf(arena, fighter[0], row, carried))
			for seed := uint64(1); seed <= 60 && len(w.unseen(joins)) > 0; seed++ {
				world, err := sim.New(m, seed)
				if err != nil {
					t.Fatal(err)
				}
				hero := world.Sheet(world.Player())
				hero.Growth, hero.Innate = 900, rules.Modifiers{{Value: rules.Unarmed, By: 200}, {Value: rules.CriticalChance, By: 45}, {Value: rules.ActionPoints, By: 6}}
				s := studio.film(world)
				foe := s.figures[s.find("foe")]
				w.art = nil
				for tick := 0; tick < 30_000 && !foe.Proto.Dead && world.Alive(world.Player()); tick++ {
					if tick%10 == 0 && world.Turn() == world.Player() && s.player.Art == s.player.Proto.Art && !s.player.Walking {
						command := sim.Command{Verb: sim.Attack, Target: foe.Entity, Aim: aim}
						if world.Condition(world.Player()).Points < 4 || tick%1000 == 0 {
							command = sim.Command{Verb: sim.EndTurn}
						}
						world.Order(command)
					}
					s.tick()
					w.see(foe, fighter[1])
				}
			}
			w.judge(t, joins)
		})
	}
}

func TestNobodyJumpsIntoOrOutOfAGait(t *testing.T) {
	studio := newStudio(t)
	for figure := range strings.FieldsSeq("wanderer scout raider guard settler elder feral_dog strider") {
		t.Run(figure, func(t *testing.T) {
			s, w := studio.play("{format: 1, size: [80, 80], start: [40, 40], levels: [{}], player: "+figure+"}"), watcher{worst: map[string]int{}}
			joins := []string{"stand>walk", "walk>stand"}
			if s.player.Proto.Run != nil {
				joins = append(joins, "stand>run", "run>stand")
			}
			// Every direction, both gaits, and a stop on each hex of a cycle.
			for trip := range iso.Directions * 8 {
				goal := s.player.Hex
				for range trip%4 + 1 {
					goal = goal.Step(iso.Direction(trip / 8))
				}
				s.world.Order(sim.Command{Verb: sim.Go, Hex: goal, Run: trip%8 >= 4})
				for moving := true; moving; moving = s.player.Walking {
					s.tick()
					w.see(s.player, "")
				}
			}
			w.judge(t, joins)
		})
	}
}

func TestAWeaponLiesByTheBodyUntilItIsLooted(t *testing.T) {
	for _, figure := range []struct{ keys, lying, looted string }{
		{"proto: raider", "spear_corpse", "corpse"},
		{"kind: person, art: kit/people/raider/stand.frm", "corpse", "corpse"},
	} {
		s := newStudio(t).play(strings.Replace(brawl, "proto: raider", "holding: spear, "+figure.keys, 1))
		f := s.figures[s.find("raider")]
		s.world.Sheet(s.world.Player()).Innate = rules.Modifiers{{Value: rules.Unarmed, By: 200}}
		for i := 0; i < 10_000 && (!f.Proto.Dead || s.world.Turn() != 0); i++ {
			if i%120 == 0 && !f.Proto.Dead {
				s.world.Order(sim.Command{Verb: sim.Attack, Target: f.Entity})
			}
			s.tick()
		}
		if !f.Proto.Dead || f.Art != cmp.Or(f.Proto.Pose(figure.lying), f.Proto.Art) {
			t.Fatalf("%s does not lie as %q", figure.keys, figure.lying)
		}
		s.world.Order(sim.Command{Verb: sim.TakeAll, Target: f.Entity})
		if s.tick(); f.Art != cmp.Or(f.Proto.Pose(figure.looted), f.Proto.Art) {
			t.Errorf("%s still shows the weapon", figure.keys)
		}
	}
}
