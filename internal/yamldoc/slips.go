package yamldoc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// This file tells newcomers what to do where YAML reads their words as punctuation.

const (
	colonAdvice     = `text with ": " in it needs quotes round it`
	backslashAdvice = `between double quotes a backslash starts an escape; write paths with "/"`
	curlyAdvice     = `curly quotes do not count as quotes; type straight ones, " or '`
	curlyQuotes     = "“”‘’„"
)

// advise returns the cause of a syntax error from the line that has it, and the byte of the line to point at.
func advise(line string, stumble int, failure string) (offset int, cause string, found bool) {
	const (
		value  = `(?:^ *- +|: +)`
		quoted = `(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`
	)
	inBraces := strings.HasPrefix(failure, "did not find expected ','")
	for _, slip := range []struct {
		suits bool
		// The pattern's group is the place.
		pattern, cause string
	}{
		{strings.Contains(failure, "escape") || strings.Contains(failure, "hexdecimal"), `"[^"\\]*(\\)`, backslashAdvice},
		{true, value + `([“‘„])`, curlyAdvice},
		{true, value + `(')[^']*\pL'\pL`, `an apostrophe ends text in single quotes; put the text in double quotes`},
		{true, value + `(` + quoted + `) *[^\s,}\]#:'"]`, `text or code that starts with a quote ends at the next one; put all of it in the other sort of quotes, or under a "|"`},
		{true, value + `([*&!%@` + "`" + `])(?:\w*[^\w\s,}\]-]|\w* +\pL+[^:]*$)`, "text that starts with this character needs quotes round it"},
		{!inBraces, value + `(\[)[^]]*\] *[^\s,}\]#]`, "text that starts with a bracket needs quotes round it"},
		{inBraces, `[{,] *\w+: +[^"'\s{[][^,{}]*?(\?)`, `inside braces, text with a "?" needs quotes round it`},
		{inBraces, `[{,] *\w+: +[^"'\s{[][^,{}]*\([^(){}]*?(,) *["']`, "inside braces, code with a comma needs single quotes round it"},
		{inBraces, `[{,] *\w+: +[^"'\s{[][^,{}:]*?(:) `, colonAdvice + "; or else a comma is missing"},
		{inBraces, `[{,] *\w+: +[^"'\s{[][^,{}]*? (#)\S`, `text with " #" in it needs quotes round it`},
		{failure == "could not find expected ':'", `^ *(\w+):\S`, "put a space after the colon"},
		{strings.HasPrefix(failure, "mapping values"), `\w: +[^"'\s].*?(:)(?: |$)`, colonAdvice},
	} {
		if !slip.suits {
			continue
		}
		// The parser stumbles at a slip or after it, but in braces the place is only known roughly.
		if at := regexp.MustCompile(slip.pattern).FindStringSubmatchIndex(line); at != nil && (at[2] <= stumble || inBraces) {
			return at[2], slip.cause, true
		}
	}
	return 0, "", false
}

// isProse reports whether a key's value is words for the player.
func isProse(key string) bool {
	return slices.Contains([]string{"say", "text", "description", "name", "title", "story"}, key)
}

// mangled reports, and tells, that valid YAML has made something else of a text than was meant.
func (d *decoder) mangled(node *yaml.Node, rule rule) bool {
	at := d.place(node)
	switch {
	case node.Kind != yaml.ScalarNode:
		return false
	case node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!"):
		d.problems.Addf(at, `text that starts with "!" needs quotes round it; in code, write "not"`)
	case node.Style == yaml.DoubleQuotedStyle && escapedPath(node.Value):
		d.problems.Addf(at, backslashAdvice)
	case node.Style == 0 && rule.prose && d.cutShort(node):
		at.Column += len([]rune(node.Value)) + 1
		d.problems.Addf(at, `"#" starts a comment, which cuts the text short; put quotes round the text, or a space after the "#"`)
	default:
		return false
	}
	return true
}

func escapedPath(text string) bool {
	if !strings.ContainsFunc(text, unicode.IsControl) {
		return false
	}
	return strings.ContainsAny(text, "\a\b\f\v\x1b") || regexp.MustCompile(`(?i)\.(frm|fr0|png|pal|wav|acm|ya?ml|map)$`).MatchString(text)
}

// cutShort reports whether what follows a text looks like more of it, as in "Room #4", and not like a comment.
func (d *decoder) cutShort(node *yaml.Node) bool {
	lines := d.typed().lines
	if node.Value == "" || node.Line > len(lines) {
		return false
	}
	// A file may be one line of a million values.
	const longest = 4096
	line := lines[node.Line-1]
	if len(line) > longest {
		return false
	}
	_, rest, found := strings.Cut(line, node.Value+" #")
	if !found || rest == "" || rest[0] == ' ' || rest[0] == '#' {
		return false
	}
	return unicode.IsDigit(rune(rest[0])) || !strings.ContainsAny(node.Value[len(node.Value)-1:], ".!?")
}

// rejoin returns a mapping without the keys that a comma or a colon made out of a text, which it reports.
func (d *decoder) rejoin(node *yaml.Node, shape *shape) *yaml.Node {
	unknown := func(key *yaml.Node) bool {
		return key.Kind == yaml.ScalarNode && !slices.Contains(shape.keys, Fold(key.Value))
	}
	if short := shape.short; short != nil && short.prose && len(node.Content) == 2 && node.Style == 0 {
		if key, rest := node.Content[0], node.Content[1]; rest.Kind == yaml.ScalarNode && unknown(key) && !strings.HasPrefix(key.Value, "<<") && startsSentence(key.Value, shape.keys) {
			d.problems.Addf(d.place(key), colonAdvice)
			return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.SingleQuotedStyle, Value: key.Value + ": " + rest.Value, Line: key.Line, Column: key.Column}
		}
	}
	stray := func(i int) bool {
		return i < len(node.Content) && isNull(node.Content[i+1]) && node.Content[i+1].Value == "" && unknown(node.Content[i])
	}
	if node.Style&yaml.FlowStyle == 0 || len(node.Content) > 2*mostRejoined {
		return node
	}
	for i := 0; i < len(node.Content); i += 2 {
		if first := node.Content[i+1]; first.Kind == yaml.ScalarNode && first.Style == 0 && first.Value != "" && stray(i+2) {
			whole, before := *first, node.Content[:i+1]
			for i += 2; stray(i); i += 2 {
				whole.Value += ", " + node.Content[i].Value
			}
			// Numbers that lack their brackets are refused for that.
			if _, err := strconv.Atoi(first.Value); err != nil {
				d.problems.Addf(d.place(first), "inside braces a comma ends the text; put quotes round %s", Quote(whole.Value))
			}
			joined := *node
			joined.Content = slices.Concat(before, []*yaml.Node{&whole}, node.Content[i:])
			return d.rejoin(&joined, shape)
		}
	}
	return node
}

// mostRejoined bounds the keys of a mapping that rejoin looks at, since aliases can repeat it.
const mostRejoined = 40

// startsSentence reports whether an unknown key is more likely words than a slip for a known one.
func startsSentence(key string, known []string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	return unicode.IsUpper(first) || nearest(key, known) < 0
}
