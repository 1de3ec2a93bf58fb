package rules

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

// loaded is dice that give the rolls listed.
type loaded []int

func (l *loaded) Roll(int) int {
	roll := (*l)[0]
	*l = (*l)[1:]
	return roll
}

func example() *Sheet { return &Sheet{Level: 1, Stats: [StatCount]int{6, 7, 5, 3, 9, 8, 4}} }

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestValuesFollowFromStats(t *testing.T) {
	for v, want := range map[Value]int{
		HitPoints: 31, ActionPoints: 9, ArmorClass: 8, MeleeDamage: 1, CarryWeight: 175, Sequence: 14, HealingRate: 1,
		CriticalChance: 4, PoisonResistance: 25, RadiationResistance: 10, SkillRate: 23, Fire.Threshold(): 0, Fire.Resistance(): 0,
		SmallGuns: 37, BigGuns: 16, EnergyWeapons: 16, Unarmed: 58, MeleeWeapons: 48, Throwing: 32, FirstAid: 32, Doctor: 21, Sneak: 29,
		Lockpick: 25, Steal: 24, Traps: 25, Science: 36, Repair: 27, Speech: 15, Barter: 12, Gambling: 20, Outdoorsman: 28,
	} {
		same(t, v.String(), example().Get(v), want)
	}
}

func TestValuesKeepToTheirLimits(t *testing.T) {
	for v, most := range map[Value]int{
		Luck: 10, HitPoints: 999, ActionPoints: 99, ArmorClass: 999, MeleeDamage: 500, CarryWeight: 999, Sequence: 60, HealingRate: 30,
		CriticalChance: 100, PoisonResistance: 95, Laser.Threshold(): 100, Explosion.Resistance(): 90, EMP.Resistance(): 100, Sneak: 300,
	} {
		s := example()
		s.Worn = Modifiers{{v, 5000}}
		same(t, v.String(), s.Get(v), most)
	}
	s := example()
	s.Worn = Modifiers{{Agility, -20}, {ActionPoints, -20}}
	same(t, "the least agility", s.Get(Agility), 1)
	same(t, "the least action points", s.Get(ActionPoints), 1)
}

func TestATagAddsTwentyAndDoublesRaises(t *testing.T) {
	s := example()
	s.Tags, s.SkillPoints = []Value{SmallGuns}, 11
	for range 10 {
		s.Raise(SmallGuns)
	}
	s.Raise(BigGuns)
	same(t, "the tagged skill", s.Get(SmallGuns), 77)
	same(t, "the other", s.Get(BigGuns), 17)
	same(t, "a raise without points", s.Raise(BigGuns), false)
}

func TestHighSkillsCostMore(t *testing.T) {
	for value, cost := range map[int]int{20: 1, 100: 1, 101: 2, 125: 2, 126: 3, 150: 3, 151: 4, 175: 4, 176: 5, 200: 5, 201: 6, 299: 6} {
		s := example()
		s.Raises, s.SkillPoints = Modifiers{{Gambling, value - 20}}, 10
		s.Raise(Gambling)
		same(t, "the cost", 10-s.SkillPoints, cost)
	}
	s := example()
	s.Raises, s.SkillPoints = Modifiers{{Gambling, 280}}, 99
	same(t, "a raise past 300", s.Raise(Gambling), false)
	same(t, "a raise of a stat", s.Raise(Luck), false)
}

func TestLevels(t *testing.T) {
	for level, want := range map[int]int{2: 1000, 3: 3000, 4: 6000, 5: 10000, 10: 45000} {
		same(t, "the experience needed", ExperienceFor(level), want)
	}
	s := example()
	s.Effects = []Effect{{Modifiers: Modifiers{{Endurance, 4}, {Intelligence, 1}}, Lasts: 1}}
	same(t, "levels for 999", s.Gain(999), 0)
	same(t, "levels for 3000", s.Gain(2001), 2)
	same(t, "hit points, which no drug adds to", s.Get(HitPoints), 31+2*4)
	same(t, "skill points", s.SkillPoints, 2*23)
	same(t, "perks due", s.PerksDue(), 1)
	s.Gain(1 << 30)
	same(t, "the last level", s.Level, 99)
	same(t, "the most skill points", s.SkillPoints, 99)
}

func TestPerksHaveNeedsAndRanks(t *testing.T) {
	perk := &Perk{Trait: Trait{Feat: Feat{"tough", Modifiers{{HitPoints, 5}}}}, Ranks: 2, Level: 6, Needs: Modifiers{{Endurance, 6}}}
	s := example()
	s.Level, s.Worn = 9, Modifiers{{Endurance, 1}}
	same(t, "taking it on borrowed endurance", s.Take(perk), false)
	s.Level, s.Stats[Endurance] = 5, 6
	same(t, "taking it too early", s.Take(perk), false)
	s.Level = 9
	same(t, "taking two ranks", [...]bool{s.Take(perk), s.Take(perk), s.Take(perk)}, [...]bool{true, true, false})
	same(t, "hit points", s.Get(HitPoints), 33+10)
	s.Level, perk.Ranks = 8, 3
	same(t, "taking one that is not due", s.Take(perk), false)
}

func TestOverloadCostsActionPoints(t *testing.T) {
	for load, want := range map[int]int{175: 9, 176: 8, 214: 8, 215: 7} {
		s := example()
		s.Load = load
		same(t, "action points", s.Get(ActionPoints), want)
	}
}

func TestADrugLiftsThenCrashesThenPasses(t *testing.T) {
	s := example()
	s.Effects = []Effect{{Modifiers: Modifiers{{Agility, 2}}, Lasts: 10}, {Modifiers: Modifiers{{Agility, -3}}, Wait: 10, Lasts: 20}}
	for _, step := range []struct {
		time, sneak int
		changed     bool
	}{{9, 35, false}, {1, 20, true}, {19, 20, false}, {500, 29, true}} {
		same(t, "the change", s.Pass(step.time), step.changed)
		same(t, "sneak", s.Get(Sneak), step.sneak)
	}
	same(t, "the effects left", len(s.Effects), 0)
}

func TestHealingStopsAtWhole(t *testing.T) {
	s := example()
	s.Wounds = 4
	same(t, "health", s.Health(), 27)
	same(t, "what healed", s.Heal(10), 4)
	same(t, "a rest of 8 hours", s.Rested(8*Hour), 2)
}

func TestASheetEncodesByName(t *testing.T) {
	s := example()
	s.Sex, s.Tags = Woman, []Value{Outdoorsman}
	for v := range Values() {
		s.Worn = append(s.Worn, Modifier{v, 1})
	}
	data, err := json.Marshal(s)
	var back Sheet
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil || !reflect.DeepEqual(back, s.Clone()) || !strings.Contains(string(data), `"tags":["outdoorsman"]`) {
		t.Fatalf("%s came back as %+v: %v", data, back, err)
	}
}

func TestTheRollsOdds(t *testing.T) {
	var counts [4]int
	for i := range 100 * 100 {
		counts[Roll(&loaded{1 + i/100, 1 + i%100}, 70, 5)]++
	}
	same(t, "outcomes in 10,000", counts, [...]int{CriticalFailure: 33, Failure: 2967, Success: 6440, CriticalSuccess: 560})
	same(t, "a plain critical failure", CriticalFailure.ordinary(), Failure)
	same(t, "a check at the stat", example().check(&loaded{7}, Strength, 1), true)
	same(t, "a check above it", example().check(&loaded{8}, Strength, 1), false)
}
