package content

import (
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/rules"
)

const bareMap = "format: 1\nsize: [9, 9]\nlevels: [{}]\n"

func TestTheKitsCharactersAreComplete(t *testing.T) {
	m, err := loader()(bareMap)
	if err != nil {
		t.Fatal(err)
	}
	if r := m.Roster; len(r.Characters) != 3 || len(r.Perks) < 12 || len(r.Traits) < 8 || m.Player != r.Characters[0].Figure {
		t.Fatalf("the roster is %+v", r)
	}
	for _, c := range m.Roster.Characters {
		if c.Sheet.UnspentStatPoints() != 0 || len(c.Sheet.Tags) != rules.TagCount || c.Figure.Portrait == nil || c.Figure.Run == nil || c.Story == "" {
			t.Errorf("%s is unfinished: %+v", c.Key, c)
		}
	}
	for name, want := range map[string]int{"settler": 30, "raider": 31, "guard": 50, "elder": 23, "feral_dog": 14, "strider": 24, "ironback": 70} {
		proto, err := m.Proto(name)
		if err != nil {
			t.Fatal(err)
		}
		if sheet := proto.NewSheet(); sheet.Health() != want {
			t.Errorf("%s has %d hit points, want %d", name, sheet.Health(), want)
		}
	}
}

func TestAGamesCharactersReplaceTheKits(t *testing.T) {
	const own = bareMap + "characters: {ada: {name: Ada, sex: woman, figure: elder, stats: {luck: 9}, traits: [wiry]}}\n"
	for text, figure := range map[string]string{own: "elder", own + "player: guard": "guard"} {
		m, err := loader()(text)
		if err != nil {
			t.Fatal(err)
		}
		ada := m.Roster.Characters[0]
		if len(m.Roster.Characters) != 1 || ada.Figure.Key != figure || m.Player != ada.Figure ||
			ada.Sheet.Sex != rules.Woman || ada.Sheet.Get(rules.Luck) != 9 || ada.Sheet.Get(rules.Agility) != 6 {
			t.Errorf("as the %s, the characters are %+v", figure, m.Roster.Characters)
		}
	}
}

func TestMistakesInCharactersHavePlaces(t *testing.T) {
	const ada, dog = "characters: {a: {name: A, figure: scout, ", "objects: {d: {poses: kit/people/scout, "
	load := loader()
	for line, want := range map[string]string{
		"perks: {p: {modifiers: {lck: 1}}}":                             `m:4:25: unknown stat, skill or derived value "lck"; did you mean "luck"?`,
		"perks: {p: {modifiers: {luck: 1}, ranks: 0}}":                  `m:4:42: `,
		"perks: {p: {name: P}}":                                         `m:4:12: "modifiers" is missing`,
		"traits: {t: {modifiers: {luck: 1000}}}":                        `m:4:32: 1000 is not from -999 to 999`,
		ada + "stats: {luck: 11}}}":                                     `m:4:56: a stat is from 1 to 10, not 11`,
		ada + "stats: {sneak: 5}}}":                                     `m:4:50: "sneak" is not one of the seven stats`,
		ada + "stats: {luck: 10, agility: 6}}}":                         `m:4:14: the stats of "a" add up to 41; the most is 40`,
		ada + "tags: [luck]}}":                                          `m:4:49: "luck" is not a skill`,
		ada + "tags: [sneak, sneak]}}":                                  `m:4:56: "sneak" is tagged twice`,
		ada + "tags: [sneak, steal, traps, repair]}}":                   `m:4:70: a character has at most 3 tags`,
		ada + "traits: [wiri]}}":                                        `m:4:51: unknown trait "wiri"; did you mean "wiry"?`,
		ada + "traits: [wiry, jumpy, bookish]}}":                        `m:4:64: a character has at most 2 traits`,
		ada + "sex: 7}}":                                                `m:4:47: "sex": unknown word "7"`,
		"characters: {a: {name: A, figure: ironback}}":                  "m:4:35: a figure must be of `kind: person` and on one hex",
		"characters: {a: {name: Bartholomew the Third, figure: scout}}": `m:4:24: a character's name has at most 18 characters, not 21`,
		dog + "character: {}}}":                                         `m:4:51: only a person has a "character"`,
		dog + "kind: person, character: {tags: [skulking]}}}":           `m:4:73: unknown stat, skill or derived value "skulking"`,
	} {
		if _, err := load(bareMap + line); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gave\n%v\nwant %s", line, err, want)
		}
	}
}
