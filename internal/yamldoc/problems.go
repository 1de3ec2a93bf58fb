// Package yamldoc reads YAML that people type into Go structs. It keeps the
// place of every value and reports every mistake, not only the first.
package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// MaxProblems is how many problems are listed.
const MaxProblems = 100

// Place is a position in a file. Lines and columns count from 1.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Compare orders places by file, line and column.
func (p Place) Compare(other Place) int {
	return cmp.Or(strings.Compare(p.File, other.File), p.Line-other.Line, p.Column-other.Column)
}

// Problem is one mistake.
type Problem struct {
	Place
	Message string
}

// String gives the mistake as one line.
func (p Problem) String() string { return oneLine(p.Place.String() + ": " + p.Message) }

// Problems collects mistakes. It is an error once it has any.
type Problems struct {
	list []Problem
}

// Addf records a mistake, unless the same one is already recorded.
func (p *Problems) Addf(at Place, format string, args ...any) {
	if p.Full() {
		return
	}
	if problem := (Problem{at, fmt.Sprintf(format, args...)}); !slices.Contains(p.list, problem) {
		p.list = append(p.list, problem)
	}
}

// Add records the mistakes of another list.
func (p *Problems) Add(other *Problems) {
	for _, problem := range other.list {
		p.Addf(problem.Place, "%s", problem.Message)
	}
}

// Has reports whether a mistake is recorded at a place.
func (p *Problems) Has(at Place) bool {
	return slices.ContainsFunc(p.list, func(problem Problem) bool { return problem.Place == at })
}

// Full reports whether no more mistakes will be recorded.
func (p *Problems) Full() bool { return len(p.list) == MaxProblems }

// Err returns p if it holds a mistake, and otherwise nil.
func (p *Problems) Err() error {
	if len(p.list) == 0 {
		return nil
	}
	return p
}

// List returns the mistakes in the order of files and lines.
func (p *Problems) List() []Problem {
	return slices.SortedStableFunc(slices.Values(p.list), func(a, b Problem) int { return a.Compare(b.Place) })
}

// Error gives a line for each mistake.
func (p *Problems) Error() string {
	var lines []string
	for _, problem := range p.List() {
		lines = append(lines, problem.String())
	}
	if p.Full() {
		lines = append(lines, fmt.Sprintf("stopped after %d mistakes", MaxProblems))
	}
	return strings.Join(lines, "\n")
}

// oneLine escapes the characters that would break a line or command a terminal.
func oneLine(text string) string {
	var line strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			line.WriteRune(char)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return line.String()
}

// Quote quotes a user's text for a message, and cuts it short if it is long.
func Quote(text string) string {
	const longest = 60
	if utf8.RuneCountInString(text) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return fmt.Sprintf("%q", text)
}

// Hint ends a message about an unknown name: with the known name that was
// probably meant, or else with the choices.
func Hint(name string, known []string) string {
	const mostChoices = 20
	if first, _ := utf8.DecodeRuneInString(name); strings.ContainsRune(curlyQuotes, first) {
		return "; " + curlyAdvice
	}
	if guess := Guess(name, known); guess != "" {
		return guess
	}
	if len(known) == 0 {
		return "; there are none"
	}
	var choices []string
	for _, choice := range known[:min(len(known), mostChoices)] {
		choices = append(choices, fmt.Sprintf("%.*s", longestName, choice))
	}
	if len(known) > mostChoices {
		return "; the choices include " + strings.Join(choices, ", ")
	}
	return "; the choices are " + strings.Join(choices, ", ")
}

// Guess is [Hint] without the choices: it is empty if no known name is near.
func Guess(name string, known []string) string {
	if meant, found := Meant(name, known); found {
		return fmt.Sprintf("; did you mean %q?", meant)
	}
	return ""
}

// Meant returns the known name that name is a slip for.
func Meant(name string, known []string) (string, bool) {
	if i := nearest(name, known); i >= 0 {
		return known[i], true
	}
	return "", false
}

// longestName bounds the names that hints compare and show.
const longestName = 64

// nearest returns the index of the known name that name is a slip for, or -1.
func nearest(name string, known []string) int {
	best, least := -1, len(name)/3+2
	for i, candidate := range known {
		if len(name) > longestName || len(candidate) > longestName {
			continue
		}
		if distance := levenshtein.ComputeDistance(Fold(name), Fold(candidate)); distance < least {
			best, least = i, distance
		}
	}
	return best
}

// Fold returns the form in which keys and names are compared.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
