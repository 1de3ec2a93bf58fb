package story

import (
	"strings"

	"go.starlark.net/syntax"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// advise returns the place and the cause of a syntax error, in a newcomer's terms where it is a common slip.
func (c *Code) advise(failure syntax.Error) (yamldoc.Place, string) {
	source, offset, cause := c.source.Value, c.offset(failure.Pos), failure.Msg
	// The parser stands at the token that it did not want, or just past it.
	point := func(token string) bool {
		at := strings.LastIndex(source[:min(offset+len(token), len(source))], token)
		if at < 0 || at+len(token) < offset-1 {
			return false
		}
		offset = at
		return true
	}
	switch {
	case point("“"), point("”"), point("‘"), point("’"):
		cause = `code needs straight quotes, " or ', and this one is curly`
	case strings.HasPrefix(cause, "got '='") && point("="):
		cause = `write "==" to compare; a single "=" sets a variable`
	case point("&&"):
		cause = `write "and" in place of "&&"`
	case point("||"):
		cause = `write "or" in place of "||"`
	case strings.Contains(cause, "'!'"):
		cause = `write "not" in place of "!"`
	case strings.HasSuffix(cause, "in string"):
		cause = `this quote is never closed; code with " #" in it must go under a "|"`
	case cause == "got identifier, want newline":
		cause = `each step needs a line of its own, under a "|" as in "do: |", and text needs quotes`
	case strings.HasSuffix(cause, "want ':'"):
		cause += `; a line that starts with "if", "else" or "for" ends in a colon`
	}
	return yamldoc.Locate(c.source, offset), cause
}

// surveyStatement reports an expression that is worked out only to be thrown away.
func (c *Code) surveyStatement(statement *syntax.ExprStmt, offered []function, problems *yamldoc.Problems) {
	switch e := statement.X.(type) {
	case *syntax.BinaryExpr:
		if e.Op == syntax.EQL {
			problems.Addf(c.place(e.OpPos), `"==" only compares; write "=" to set a variable`)
		}
	case *syntax.Ident:
		if _, found := named(offered, e.Name); found {
			problems.Addf(c.place(e.NamePos), "%s does nothing without brackets; write %s(...)", e.Name, e.Name)
		}
	}
}

// unknownName returns the end of the message about one.
func unknownName(name string, known []string) string {
	if guess := yamldoc.Guess(name, append(known, "True", "False", "None")); guess != "" {
		return guess
	}
	return "; text needs quotes, and a variable of the game is vars." + name
}
