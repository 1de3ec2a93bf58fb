package rules

import "testing"

func TestPoisonRunsItsCourse(t *testing.T) {
	same(t, "a resisted dose", Dose(13, 25), 10)
	same(t, "the first delay", PoisonDelay(10), 455*Second)
	lost := 0
	for poison := 10; poison > 0; poison = PoisonAfter(poison) {
		lost++
	}
	same(t, "hit points lost", lost, 5)
	same(t, "addiction at the chance", Addicts(&loaded{20}, 20), true)
	same(t, "addiction above it", Addicts(&loaded{21}, 20), false)
}

func TestRadiation(t *testing.T) {
	s := example()
	same(t, "the stage after a passed check", s.RadiationStage(&loaded{1}, 400), 3)
	same(t, "the stage after a failed one", s.RadiationStage(&loaded{2}, 400), 4)
	same(t, "the longest delay", SicknessDelay(&loaded{15}), 18*Hour)
	fourth, wounds := Sickness(4)
	same(t, "the fourth stage", [...]int{fourth.Sum(Strength), fourth.Sum(Agility), fourth.Sum(HealingRate), wounds}, [...]int{-2, -2, -5, 5})
	fifth, _ := Sickness(5)
	same(t, "death at stages 4 and 5", [...]bool{s.Succumbs(fourth), s.Succumbs(fifth)}, [...]bool{false, true})
}

func TestTurns(t *testing.T) {
	same(t, "steps", [...]int{MoveCost(0), MoveCost(1), MoveCost(2)}, [...]int{1, 4, 8})
	lucky, alert := example(), example()
	lucky.Stats[Luck], alert.Stats[Perception] = 10, 8
	same(t, "luck in a tie", CompareTurns(lucky, example()), -1)
	same(t, "sequence before luck", CompareTurns(lucky, alert), 1)
	same(t, "a throw", example().ThrowRange(20), 18)
	same(t, "difficulty", [...]int{Easy.skillBonus(FirstAid), Hard.skillBonus(Barter), Easy.skillBonus(Throwing)}, [...]int{20, -10, 0})
	same(t, "the clock", [...]Time{CombatRound, Hour, Day}, [...]Time{50, 36_000, 864_000})
}

func TestChanceToHit(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Attack)
		want   int
	}{
		"plain":           {func(*Attack) {}, 50},
		"at the head":     {func(a *Attack) { a.Aim = Head }, 10},
		"covered and dim": {func(a *Attack) { a.Between, a.Darkness = 1, 65536-30000 }, 15},
		"near":            {func(a *Attack) { a.Distance = 3 }, 95},
		"by another":      {func(a *Attack) { a.ByPlayer, a.Darkness = false, 65536 }, 66},
		"a scope up near": {func(a *Attack) { a.Reach, a.Distance = Scoped, 2 }, 30},
		"blind":           {func(a *Attack) { a.Blind = true }, -15},
		"a weak blow":     {func(a *Attack) { a.Reach, a.Aim, a.Weakness, a.Down = Close, Eyes, 2, true }, 40},
	} {
		attack := Attack{Skill: 80, Perception: 7, ArmorClass: 10, ByPlayer: true, Reach: Ranged, Distance: 15}
		c.change(&attack)
		same(t, name, attack.Chance(), c.want)
	}
}

func TestDamage(t *testing.T) {
	target := example()
	target.Worn = Modifiers{{Normal.Threshold(), 4}, {Normal.Resistance(), 30}}
	hit := Hit{Roll: 12, Ammunition: Ammunition{Times: 2, Over: 1, Resistance: 25}}
	same(t, "an ordinary hit", hit.Damage(target), 9)
	hit.Multiplier, hit.Bypass = 6, true
	same(t, "a critical one", hit.Damage(target), 50)
	same(t, "a penetrating one on hard", Hit{Roll: 8, Penetrates: true, Difficulty: Hard}.Damage(target), 7)
	same(t, "knockback", [...]int{Knockback(25, false), Knockback(25, true)}, [...]int{2, 5})
	for rounds, want := range map[int]Burst{1: {0, 0, 0, 1}, 5: {0, 1, 3, 1}, 10: {3, 3, 4, 1}, 40: {13, 13, 14, 6}} {
		same(t, "the burst", Spread(rounds), want)
	}
}

func TestCriticals(t *testing.T) {
	for _, c := range []struct {
		at         Location
		dice       loaded
		multiplier int
		harm       Harm
	}{
		{Torso, loaded{19}, 3, 0},
		{Torso, loaded{20}, 3, BypassesArmor},
		{LeftLeg, loaded{60, 2}, 4, KnocksDown},
		{RightLeg, loaded{60, 3}, 4, KnocksDown | Cripples},
		{Eyes, loaded{1, 9}, 4, Blinds},
		{Head, loaded{100}, 6, Kills},
	} {
		multiplier, harm := c.at.Criticals().Roll(&c.dice, 1, example())
		same(t, "the multiplier", multiplier, c.multiplier)
		same(t, "the harm", harm, c.harm)
	}
	same(t, "fumbles", [...]int{example().Fumble(&loaded{15}), example().Fumble(&loaded{16}), example().Fumble(&loaded{91})}, [...]int{0, 1, 4})
	same(t, "a knockout", example().KnockoutTime(), 20*Second)
}

func TestSkillsInUse(t *testing.T) {
	s := example()
	same(t, "first aid", [...]int{s.GiveFirstAid(&loaded{36, 99, 5}), s.GiveFirstAid(&loaded{37, 99})}, [...]int{5, 0})
	same(t, "a doctor", [...]int{s.Treat(&loaded{21, 99, 1}, Doctor), s.Treat(&loaded{22, 99}, Doctor)}, [...]int{4, 0})
	theft := Theft{Nth: 2, Size: 1, FromFront: true}
	same(t, "a theft that is seen", theft.Caught(&loaded{50, 99, 54}, s, s), true)
	same(t, "one that is not", theft.Caught(&loaded{50, 99, 55}, s, s), false)
	same(t, "a fumbled one", theft.Caught(&loaded{50, 1}, s, s), true)
	same(t, "sneaking", [...]Time{SneakDelay(300, true), SneakDelay(80, false), SneakDelay(101, false)}, [...]Time{Minute, Minute, 30 * Second})
	same(t, "a price", Price(100, 80, 50, 0), 228)
	same(t, "a gift", Price(100, 50, 50, -150), 2)
}
