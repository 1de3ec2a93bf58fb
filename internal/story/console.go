package story

import (
	"errors"
	"regexp"

	"go.starlark.net/starlark"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Evaluate runs a line that a maker has typed, and returns its value as text, or "" if it has none.
func Evaluate(source string, host Host) (string, error) {
	const file = "console"
	if _, err := options().ParseExpr("", source, 0); err == nil {
		source = resultName + " = " + source
	}
	var problems yamldoc.Problems
	code := Effect(Source{Value: source, Place: yamldoc.Place{File: file, Line: 1, Column: 1}}, &problems)
	var result starlark.Value
	err := problems.Err()
	if err == nil {
		result, err = code.execute(host, Occasion{})
	}
	if err == nil && result != nil {
		err = new(scales).charge(weight(result, maxWeight))
	}
	switch {
	case err != nil:
		return "", errors.New(regexp.MustCompile(`(?m)^`+file+`:[\d:]+ `).ReplaceAllString(err.Error(), ""))
	case result == nil || result == starlark.None:
		return "", nil
	}
	return result.String(), nil
}
