package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

const preface = `# Reference

Every key of a game's files: [game.yaml](#game), [maps](#map) and [protos/](#definitions). ` + "`make docs`" + ` writes this page from the
schemas that ` + "`fio schema`" + ` prints. [The tutorial](tutorial.md) and [maps.md](maps.md) show the keys at work.

Bold keys are required. A table is a mapping whose keys you choose. Code and conditions are in [story.md](story.md#what-code-can-use),
values in [characters.md](characters.md#values), and the kit's names in [kit.md](kit.md).
`

// sharedKeys is the least that a group of keys has if it gets a section of its own.
const sharedKeys = 8

// Reference returns docs/reference.md.
func Reference() (string, error) {
	kinds, err := Kinds()
	if err != nil {
		return "", err
	}
	kinds = slices.DeleteFunc(kinds, func(k Kind) bool { return !k.ofGame })
	r := &reference{written: map[string]bool{}}
	for _, kind := range kinds {
		r.written[kind.Schema.Title] = true
	}
	r.page.WriteString(preface)
	for _, kind := range kinds {
		r.definitions = kind.Schema.Definitions
		r.section("##", kind.Schema)
	}
	return r.page.String(), nil
}

type reference struct {
	page        strings.Builder
	definitions map[string]*yamldoc.Schema
	written     map[string]bool
	// linked holds the mappings that the section in hand refers to.
	linked []*yamldoc.Schema
}

// section writes a mapping, and then those that it is the first to refer to.
func (r *reference) section(heading string, s *yamldoc.Schema) {
	r.written[s.Title], r.linked = true, nil
	fmt.Fprintf(&r.page, "\n%s %s%s\n\n", heading, strings.ToUpper(s.Title[:1]), s.Title[1:])
	var notes, shared []string
	if s.Description != "" {
		notes = append(notes, s.Description)
	}
	if s.Short != "" {
		notes = append(notes, fmt.Sprintf("It may be just its `%s`.", s.Short))
	}
	for _, group := range s.Embeds {
		if len(group.Keys) >= sharedKeys {
			notes, shared = append(notes, fmt.Sprintf("It also takes the keys under %s.", r.link(group))), append(shared, group.Keys...)
		}
	}
	if notes != nil {
		fmt.Fprintf(&r.page, "%s\n\n", strings.Join(notes, " "))
	}
	r.page.WriteString("| Key | Takes | Meaning |\n|---|---|---|\n")
	for _, key := range s.Keys {
		if slices.Contains(shared, key) {
			continue
		}
		name := "`" + key + "`"
		if slices.Contains(s.Required, key) {
			name = "**" + name + "**"
		}
		fmt.Fprintf(&r.page, "| %s | %s | %s |\n", name, r.takes(s.Properties[key]), markdown(s.Properties[key].Description))
	}
	for _, next := range r.linked {
		if !r.written[next.Title] {
			r.section("###", next)
		}
	}
}

func (r *reference) link(s *yamldoc.Schema) string {
	r.linked = append(r.linked, s)
	return fmt.Sprintf("[%s](#%s)", s.Title, strings.ReplaceAll(s.Title, " ", "-"))
}

// takes says in a few words what a value may be.
func (r *reference) takes(s *yamldoc.Schema) string {
	switch {
	case s.Ref != "":
		return r.takes(r.definitions[strings.TrimPrefix(s.Ref, yamldoc.DefinitionPrefix)])
	case s.AnyOf != nil:
		return r.takes(s.AnyOf[0])
	case s.Properties != nil:
		return r.link(s)
	case s.Vocabulary != "" && s.Enum != nil:
		return fmt.Sprintf("[%s](characters.md#values)", strings.TrimSuffix(s.Vocabulary, "s"))
	case s.Vocabulary != "":
		return s.Vocabulary + " name"
	case s.Enum != nil:
		var words []string
		for _, word := range s.Enum {
			words = append(words, "`"+strings.Trim(string(word), `"`)+"`")
		}
		return strings.Join(words, ", ")
	case s.Pattern != "":
		return "like `" + strconv.Quote(s.Examples[0]) + "`"
	case s.Type == nil:
		return "anything"
	case s.Names != nil:
		return "table of " + r.takes(s.Others.Schema) + " by " + r.takes(s.Names)
	case s.Others != nil:
		return "table of " + r.takes(s.Others.Schema)
	case s.MaxItems > 0:
		return "pair of " + r.takes(s.Items)
	case s.Items != nil:
		return "list of " + r.takes(s.Items)
	case s.Minimum != nil && *s.Minimum == *s.Maximum:
		return fmt.Sprintf("%.0f", *s.Minimum)
	case s.Minimum != nil:
		return fmt.Sprintf("%.0f to %.0f%s", *s.Minimum, *s.Maximum, map[string]string{"number": ", with fractions"}[s.Type[0]])
	default:
		return map[string]string{"boolean": "true or false", "integer": "whole number", "number": "number", "string": "text"}[s.Type[0]]
	}
}

// markdown turns the single quotes of a doc tag into backquotes, which a tag cannot hold.
func markdown(description string) string {
	description = regexp.MustCompile(`(^| )'([^']+)'`).ReplaceAllString(description, "$1`$2`")
	return strings.ReplaceAll(description, "|", `\|`)
}
