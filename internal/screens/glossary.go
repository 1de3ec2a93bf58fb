package screens

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/rules"
)

// valueTitle returns what the player calls a stat, a skill or a derived value.
func valueTitle(v rules.Value) string {
	if v == rules.ArmorClass {
		return "Armour class"
	}
	return capitalised(strings.NewReplacer("_", " ", "emp_", "EMP ").Replace(v.String()))
}

// valueAmount writes a number in a value's unit.
func valueAmount(v rules.Value, n int) string {
	switch {
	case v == rules.CarryWeight:
		return strconv.Itoa(n) + " lb"
	case v == rules.CriticalChance, v == rules.PoisonResistance, v == rules.RadiationResistance, v >= rules.Normal.Resistance():
		return strconv.Itoa(n) + "%"
	}
	return strconv.Itoa(n)
}

func valueMeaning(v rules.Value) string {
	meaning := map[rules.Value]string{
		rules.Strength:     "Muscle. It sets what you can carry and how hard you hit, and adds to your hit points.",
		rules.Perception:   "Eyes and ears. It sets how early you act, and helps with locks, traps and medicine.",
		rules.Endurance:    "What you can stand. It gives hit points at every level, and helps you heal and resist poison and radiation.",
		rules.Charisma:     "How others take to you. Speech and barter rest on it.",
		rules.Intelligence: "Wits and memory. It gives skill points at every level, and helps with science, repair and medicine.",
		rules.Agility:      "Speed and a steady hand. It gives action points and armour class, and most fighting and thieving rests on it.",
		rules.Luck:         "How things tend to fall out. It sets your critical chance.",

		rules.HitPoints:           "How much harm you can take.\n15 + strength + 2 × endurance, and more at every level.",
		rules.ActionPoints:        "How much you can do in one turn.\n5 + half your agility, and fewer if you carry too much.",
		rules.ArmorClass:          "How hard you are to hit.\nAgility, and what you wear.",
		rules.MeleeDamage:         "Added to the most that a blow of yours can do.\nStrength - 5, and at least 1.",
		rules.CarryWeight:         "With more than this on your back you cannot run.\n25 + 25 × strength.",
		rules.Sequence:            "Who has more acts sooner.\n2 × perception.",
		rules.HealingRate:         "The hit points that three hours of rest restore.\nA third of your endurance.",
		rules.CriticalChance:      "How often a success is a great one.\nEqual to luck.",
		rules.Normal.Resistance(): "The share of a bullet or a blow that never reaches you. Most of it comes from armour.",
		rules.PoisonResistance:    "The share of any poison that you shrug off.\n5 × endurance.",
		rules.RadiationResistance: "The share of any radiation that you shrug off.\n2 × endurance.",
		rules.SkillRate:           "The skill points that each level gives.\n5 + 2 × intelligence.",

		rules.SmallGuns:     "Pistols, rifles and shotguns.",
		rules.BigGuns:       "Whatever needs both arms and a warning.",
		rules.EnergyWeapons: "Weapons that run on cells.",
		rules.Unarmed:       "Fists, feet and forehead.",
		rules.MeleeWeapons:  "Knives, clubs and spears, kept in the hand.",
		rules.Throwing:      "Rocks, knives and grenades, let go of in time.",
		rules.FirstAid:      "Cleaning and binding small wounds.",
		rules.Doctor:        "Setting bones and closing deep wounds.",
		rules.Sneak:         "Going unnoticed.",
		rules.Lockpick:      "Doing without the key.",
		rules.Steal:         "Taking things from pockets, or leaving them there.",
		rules.Traps:         "Finding, disarming and setting them.",
		rules.Science:       "Knowing why the old machines worked.",
		rules.Repair:        "Making them work again.",
		rules.Speech:        "Being believed, with or without cause.",
		rules.Barter:        "Paying less and being paid more.",
		rules.Gambling:      "Cards, dice and knowing when to leave.",
		rules.Outdoorsman:   "Finding water, shelter and the way.",
	}[v]
	if v.IsSkill() {
		meaning += "\nStarts at " + skillFormula(v) + "."
	}
	return meaning
}

func skillFormula(skill rules.Value) string {
	formula := rules.FormulaOf(skill)
	stats := formula.Stats()
	text := stats[0].String()
	if len(stats) > 1 {
		if text += " + " + stats[1].String(); formula.Times > 1 {
			text = "(" + text + ")"
		}
	}
	if formula.Times > 1 {
		text = fmt.Sprintf("%d × %s", formula.Times, text)
	}
	if formula.Base > 0 {
		text = fmt.Sprintf("%d + %s", formula.Base, text)
	}
	return text
}

func traitMeaning(trait *rules.Trait) string {
	var changes []string
	for _, m := range trait.Modifiers {
		amount := valueAmount(m.Value, m.By)
		if m.By >= 0 {
			amount = "+" + amount
		}
		changes = append(changes, "• "+valueTitle(m.Value)+" "+amount)
	}
	return strings.TrimSpace(trait.Description + "\n" + strings.Join(changes, "\n"))
}

func perkMeaning(perk *rules.Perk) string {
	text := fmt.Sprintf("%s\nNeeds level %d", traitMeaning(&perk.Trait), perk.Level)
	for _, need := range perk.Needs {
		text += ", " + strings.ToLower(valueTitle(need.Value)) + "\u00a0" + valueAmount(need.Value, need.By)
	}
	if perk.Ranks > 1 {
		return fmt.Sprintf("%s. It has %d ranks.", text, perk.Ranks)
	}
	return text + "."
}
