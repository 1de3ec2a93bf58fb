package content

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// MaxNameLength bounds a player character's name, in characters.
const MaxNameLength = 18

// Roster is what a player character is made from.
type Roster struct {
	// Characters has at least one. Traits and Perks are in the order of their names.
	Characters []Character
	Traits     []*rules.Trait
	Perks      []*rules.Perk
}

// Character is someone to play.
type Character struct {
	Key, Story string
	// Figure is how they look.
	Figure *Proto
	Sheet  rules.Sheet
	Outfit Outfit
}

// Perk returns the perk of a key, or nil.
func (r *Roster) Perk(key string) *rules.Perk {
	if i := slices.IndexFunc(r.Perks, func(p *rules.Perk) bool { return p.Key == key }); i >= 0 {
		return r.Perks[i]
	}
	return nil
}

// NewSheet returns the sheet that a person of this sort begins with.
func (p *Proto) NewSheet() rules.Sheet {
	if p.sheet == nil {
		return rules.Average()
	}
	return p.sheet.Clone()
}

type (
	// amountsSpec gives numbers by the names of stats, skills and derived values.
	amountsSpec = yamldoc.Table[number]

	traitSpec struct {
		Name        text        `yaml:"name" doc:"What the player reads; its key by default."`
		Description string      `yaml:"description" doc:"What the player reads about it."`
		Modifiers   amountsSpec `yaml:"modifiers,required" words:"values" doc:"Amounts from -999 to 999 that it adds to values, for each rank of a perk."`
	}

	perkSpec struct {
		traitSpec
		Ranks number      `yaml:"ranks" range:"1..33" doc:"How often it can be taken; once by default."`
		Level number      `yaml:"level" range:"1..99" doc:"The least level at which it can be taken; 3 by default."`
		Needs amountsSpec `yaml:"needs" words:"values" doc:"The least that values must be, without equipment or drugs."`
	}

	sheetSpec struct {
		Stats     amountsSpec `yaml:"stats" words:"stats" doc:"Any of the seven stats, from 1 to 10; each is 5 by default."`
		Tags      []text      `yaml:"tags" words:"skills" doc:"The skills that the person is best at."`
		Traits    []text      `yaml:"traits" words:"trait" doc:"The names of the person's traits."`
		Modifiers amountsSpec `yaml:"modifiers" words:"values" doc:"Amounts from -999 to 999 that are added to the person's values."`
	}

	characterSpec struct {
		Name   text      `yaml:"name,required" doc:"The character's name, of up to 18 characters."`
		Sex    rules.Sex `yaml:"sex" doc:"The character's sex; 'man' by default."`
		Story  string    `yaml:"story" doc:"A few lines for the New game screen."`
		Figure text      `yaml:"figure,required" words:"prototype" doc:"The prototype that gives the art and the portrait."`
		sheetSpec
		outfitSpec
	}

	// rosterSpec is part of a file of definitions.
	rosterSpec struct {
		Traits     yamldoc.Table[traitSpec]     `yaml:"traits" doc:"Traits by name, which add to the kit's or replace those of the same name."`
		Perks      yamldoc.Table[perkSpec]      `yaml:"perks" doc:"Perks by name, which add to the kit's or replace those of the same name."`
		Characters yamldoc.Table[characterSpec] `yaml:"characters" doc:"Ready-made player characters by name, which replace those of all earlier files."`
	}
)

// rosterShelves is the library's part for characters.
type rosterShelves struct {
	traits shelf[traitSpec, rules.Trait]
	perks  shelf[perkSpec, rules.Perk]
	// characters comes from one file alone, so that a game's own replace the kit's.
	characters yamldoc.Table[characterSpec]
}

func (l *library) defineRoster(file rosterSpec, from origin) {
	if l.traits == nil {
		l.traits, l.perks = shelf[traitSpec, rules.Trait]{}, shelf[perkSpec, rules.Perk]{}
	}
	l.traits.add(file.Traits, from, l.problems)
	l.perks.add(file.Perks, from, l.problems)
	if len(file.Characters) > 0 {
		l.characters = file.Characters
	}
}

func (l *library) trait(name text) *rules.Trait {
	return l.traits.get(name, "trait", l, func(entry yamldoc.Entry[traitSpec], _ origin) *rules.Trait {
		return new(l.buildTrait(entry.Key, entry.Value))
	})
}

func (l *library) buildTrait(key string, spec traitSpec) rules.Trait {
	return rules.Trait{
		Feat: rules.Feat{Key: key, Modifiers: l.amounts(spec.Modifiers)},
		Name: spec.Name.Or(spaced(key)), Description: spec.Description,
	}
}

func (l *library) perk(name text) *rules.Perk {
	return l.perks.get(name, "perk", l, func(entry yamldoc.Entry[perkSpec], _ origin) *rules.Perk {
		spec := entry.Value
		return &rules.Perk{
			Trait: l.buildTrait(entry.Key, spec.traitSpec),
			Ranks: spec.Ranks.Or(1), Level: spec.Level.Or(rules.LevelsPerPerk), Needs: l.amounts(spec.Needs),
		}
	})
}

func (l *library) valueNamed(name string, at yamldoc.Place) (v rules.Value, known bool) {
	err := v.UnmarshalText([]byte(name))
	if err != nil {
		l.problems.Addf(at, "%v", err)
	}
	return v, err == nil
}

func (l *library) amounts(spec amountsSpec) (amounts rules.Modifiers) {
	const most = 999
	for _, entry := range spec {
		v, known := l.valueNamed(entry.Key, entry.Place)
		if by := entry.Value.Value; by < -most || by > most {
			l.problems.Addf(entry.Value.Place, "%d is not from %d to %d", by, -most, most)
		} else if known {
			amounts = append(amounts, rules.Modifier{Value: v, By: by})
		}
	}
	return amounts
}

func (l *library) buildSheet(spec sheetSpec) rules.Sheet {
	sheet := rules.Average()
	sheet.Innate = l.amounts(spec.Modifiers)
	for _, entry := range spec.Stats {
		stat, known := l.valueNamed(entry.Key, entry.Place)
		switch n := entry.Value.Or(rules.AverageStat); {
		case !known:
		case !stat.IsStat():
			l.problems.Addf(entry.Place, `%s is not one of the seven stats; change it under "modifiers"`, yamldoc.Quote(entry.Key))
		case n < rules.MinStat || n > rules.MaxStat:
			l.problems.Addf(entry.Value.Place, "a stat is from %d to %d, not %d", rules.MinStat, rules.MaxStat, n)
		default:
			sheet.Stats[stat] = n
		}
	}
	for _, tag := range spec.Tags {
		if !tag.Set {
			continue
		}
		switch skill, known := l.valueNamed(tag.Value, tag.Place); {
		case !known:
		case !skill.IsSkill():
			l.problems.Addf(tag.Place, "%s is not a skill", yamldoc.Quote(tag.Value))
		case sheet.Tagged(skill):
			l.problems.Addf(tag.Place, "%s is tagged twice", yamldoc.Quote(tag.Value))
		default:
			sheet.Tags = append(sheet.Tags, skill)
		}
	}
	for _, name := range spec.Traits {
		switch trait := l.trait(name); {
		case trait == nil:
		case sheet.HasTrait(trait.Key):
			l.problems.Addf(name.Place, "the trait %s is repeated", yamldoc.Quote(name.Value))
		default:
			sheet.Traits = append(sheet.Traits, trait.Feat)
		}
	}
	return sheet
}

// characterise gives a person the sheet that a spec describes.
func (l *library) characterise(p *Proto, spec yamldoc.Field[sheetSpec]) {
	switch {
	case !spec.Set:
	case p.Kind != Person:
		l.problems.Addf(spec.Place, `only a person has a "character"`)
	default:
		p.sheet = new(l.buildSheet(spec.Value))
	}
}

// gatherRoster comes after the player is placed. A map that names its player
// gives every character that figure.
func (b *builder) gatherRoster(namesPlayer bool) {
	roster := &b.result.Roster
	for _, key := range slices.Sorted(maps.Keys(b.traits)) {
		roster.Traits = append(roster.Traits, b.trait(text{Value: key, Set: true}))
	}
	for _, key := range slices.Sorted(maps.Keys(b.perks)) {
		roster.Perks = append(roster.Perks, b.perk(text{Value: key, Set: true}))
	}
	for _, entry := range b.characters {
		character := Character{Key: yamldoc.Fold(entry.Key), Story: entry.Value.Story, Figure: b.result.Player, Sheet: b.readySheet(entry)}
		character.Outfit = b.outfit(entry.Value.outfitSpec)
		if !namesPlayer {
			character.Figure = b.figure(entry.Value.Figure)
		}
		roster.Characters = append(roster.Characters, character)
	}
	if b.result.Player == nil || b.problems.Err() != nil {
		return
	}
	if len(roster.Characters) == 0 {
		roster.Characters = []Character{{Key: b.result.Player.Key, Figure: b.result.Player, Sheet: b.result.Player.NewSheet()}}
	}
	b.result.Player = roster.Characters[0].Figure
	slices.SortStableFunc(roster.Traits, func(a, b *rules.Trait) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortStableFunc(roster.Perks, func(a, b *rules.Perk) int { return cmp.Compare(a.Name, b.Name) })
}

func (l *library) figure(name text) *Proto {
	figure := l.person(name)
	if figure != nil && (figure.Kind != Person || figure.Multihex) {
		l.problems.Addf(name.Place, "a figure must be of `kind: person` and on one hex, and %s is not", yamldoc.Quote(name.Value))
	}
	return figure
}

// readySheet holds a ready-made character to what a player could make.
func (l *library) readySheet(entry yamldoc.Entry[characterSpec]) rules.Sheet {
	spec := entry.Value
	sheet := l.buildSheet(spec.sheetSpec)
	sheet.Name, sheet.Sex = spec.Name.Value, spec.Sex
	if length := utf8.RuneCountInString(sheet.Name); length > MaxNameLength {
		l.problems.Addf(spec.Name.Place, "a character's name has at most %d characters, not %d", MaxNameLength, length)
	}
	if left := sheet.UnspentStatPoints(); left < 0 {
		l.problems.Addf(entry.Place, "the stats of %s add up to %d; the most is %d", yamldoc.Quote(entry.Key), rules.StatPoints-left, rules.StatPoints)
	}
	if len(spec.Tags) > rules.TagCount {
		l.problems.Addf(spec.Tags[rules.TagCount].Place, "a character has at most %d tags", rules.TagCount)
	}
	if len(spec.Traits) > rules.MaxTraits {
		l.problems.Addf(spec.Traits[rules.MaxTraits].Place, "a character has at most %d traits", rules.MaxTraits)
	}
	return sheet
}
