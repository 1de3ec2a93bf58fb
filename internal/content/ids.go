package content

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// PlayerID is the id of the player, which no object of a map may have.
const PlayerID = "player"

// checkName reports whether a name can be printed on one line.
func checkName(sort, name string, at yamldoc.Place, problems *yamldoc.Problems) bool {
	switch {
	case name == "":
		problems.Addf(at, "the %s is empty", sort)
	case len(name) > maxIDLength*utf8.UTFMax || utf8.RuneCountInString(name) > maxIDLength:
		problems.Addf(at, "the %s is longer than the limit of %d characters", sort, maxIDLength)
	case strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		problems.Addf(at, "the %s %s has a character that cannot be printed", sort, yamldoc.Quote(name))
	default:
		return true
	}
	return false
}

func (b *builder) checkID(id text) bool {
	switch {
	case !checkName("id", id.Value, id.Place, b.problems):
	case strings.ContainsFunc(id.Value, unicode.IsSpace):
		b.problems.Addf(id.Place, "the id %s must be one word", yamldoc.Quote(id.Value))
	case id.Value == "-":
		b.problems.Addf(id.Place, `the id "-" stands for no object`)
	default:
		return true
	}
	return false
}

// claimID returns an object's full id, which nothing else on the map may have.
func (b *builder) claimID(id text, in scope) string {
	if !id.Set || !b.checkID(id) || in.nowhere {
		return ""
	}
	full := in.idPrefix + id.Value
	switch first, taken := b.ids[yamldoc.Fold(full)]; {
	case yamldoc.Fold(full) == PlayerID:
		b.problems.Addf(id.Place, "the id %q belongs to the player", PlayerID)
	case taken && first == id.Place && in.prefabs != nil:
		b.problems.Addf(id.Place, `the id %s is placed twice; give each placing of the prefab an "id" of its own`, yamldoc.Quote(full))
	case taken:
		b.problems.Addf(id.Place, "the id %s is already used at %s", yamldoc.Quote(full), first)
	default:
		b.ids[yamldoc.Fold(full)] = id.Place
	}
	return full
}
