package content

import "github.com/fio-rpg/fio/internal/yamldoc"

// Outfit is what a player begins with. Held and Worn have no Proto if there is none.
type Outfit struct {
	Contents   []Stack
	Held, Worn Stack
}

type outfitSpec struct {
	Contents []stackSpec `yaml:"contents" doc:"Items in the player's pack at the start of the game."`
	Holding  text        `yaml:"holding" words:"item" doc:"The item in the player's right hand; a gun is full."`
	Wearing  text        `yaml:"wearing" words:"item" doc:"The armour that the player wears."`
}

func (b *builder) outfit(spec outfitSpec) Outfit {
	outfit := Outfit{Contents: b.stacks(spec.Contents)}
	switch held := b.proto(spec.Holding); {
	case held == nil:
	case held.Kind != Item:
		b.problems.Addf(spec.Holding.Place, "%s is not of `kind: item`", yamldoc.Quote(spec.Holding.Value))
	default:
		outfit.Held = b.armed(held)[0]
	}
	switch worn := b.proto(spec.Wearing); {
	case worn == nil:
	case worn.Kind != Item || worn.Armor == nil:
		b.problems.Addf(spec.Wearing.Place, `%s cannot be worn: it is not an item with "armor"`, yamldoc.Quote(spec.Wearing.Value))
	default:
		outfit.Worn = Stack{Proto: worn, Count: 1}
	}
	return outfit
}
