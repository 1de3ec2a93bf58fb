// Package story compiles and runs the Starlark in a game's YAML: conditions,
// effects and hooks. Code reaches the game through a [Host] and nothing else, so
// it has no files, network or clock. The API is in docs/story.md.
package story

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// The limits of one piece of code.
const (
	MaxBytes = 16 << 10
	MaxSteps = 100_000
)

// Code is a checked condition or effect. The nil Code is true and does nothing.
type Code struct {
	program *starlark.Program
	// at is the place of the first line.
	at yamldoc.Place
}

// A condition becomes an assignment to this name.
const resultName = "result"

// Condition compiles an expression, which may look at the game but not change it.
func Condition(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	at = firstLine(source, at)
	if len(source) <= MaxBytes {
		if _, err := options().ParseExpr("", "("+source+"\n)", 0); err != nil {
			report(err, at, strings.Count(source, "\n"), nil, problems)
			return nil
		}
	}
	return compile(resultName+" = ("+source+"\n)", at, queryNames(), problems)
}

// Effect compiles statements.
func Effect(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	return compile(source, firstLine(source, at), append(queryNames(), actionNames()...), problems)
}

// firstLine allows for the "|" above text of several lines.
func firstLine(source string, at yamldoc.Place) yamldoc.Place {
	if strings.Contains(source, "\n") {
		at.Line++
	}
	return at
}

func options() *syntax.FileOptions {
	return &syntax.FileOptions{TopLevelControl: true, GlobalReassign: true}
}

func compile(source string, at yamldoc.Place, names []string, problems *yamldoc.Problems) *Code {
	if len(source) > MaxBytes {
		problems.Addf(at, "the code is longer than the limit of %d bytes", MaxBytes)
		return nil
	}
	_, program, err := starlark.SourceProgramOptions(options(), "", source, func(name string) bool { return slices.Contains(names, name) })
	if err != nil {
		report(err, at, strings.Count(source, "\n"), names, problems)
		return nil
	}
	if program.NumLoads() > 0 {
		problems.Addf(at, "code cannot load files")
		return nil
	}
	return &Code{program, at}
}

func report(err error, at yamldoc.Place, lastLine int, names []string, problems *yamldoc.Problems) {
	place := func(pos syntax.Position) yamldoc.Place {
		return yamldoc.Place{File: at.File, Line: at.Line + min(int(pos.Line)-1, lastLine), Column: at.Column}
	}
	if failure, ok := errors.AsType[syntax.Error](err); ok {
		problems.Addf(place(failure.Pos), "%s", failure.Msg)
		return
	}
	failures, ok := errors.AsType[resolve.ErrorList](err)
	if !ok {
		problems.Addf(at, "%v", err)
	}
	for _, failure := range failures {
		rest, undefined := strings.CutPrefix(failure.Msg, "undefined: ")
		switch name, _, _ := strings.Cut(rest, " "); {
		case undefined && slices.Contains(actionNames(), name):
			problems.Addf(place(failure.Pos), `%s changes the game, so it belongs under "do" and not in a condition`, name)
		case undefined:
			problems.Addf(place(failure.Pos), "unknown name %s%s", yamldoc.Quote(name), yamldoc.Hint(name, names))
		default:
			problems.Addf(place(failure.Pos), "%s", failure.Msg)
		}
	}
}

// Run runs code and returns a condition's truth. The error names the file and
// line; what the code did before it stays done.
func (c *Code) Run(host Host) (bool, error) { return c.run(host, nil) }

func (c *Code) run(host Host, facts starlark.StringDict) (bool, error) {
	if c == nil {
		return true, nil
	}
	thread := &starlark.Thread{Print: func(_ *starlark.Thread, text string) { host.Message(text) }}
	thread.SetMaxExecutionSteps(MaxSteps)
	env := environment(host)
	maps.Copy(env, facts)
	globals, err := c.program.Init(thread, env)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		line := c.at.Line
		for _, frame := range failure.CallStack {
			if frame.Pos.Line > 0 {
				line = c.at.Line + int(frame.Pos.Line) - 1
			}
		}
		return false, fmt.Errorf("%s:%d: %s", c.at.File, line, failure.Msg)
	}
	return err == nil && (globals[resultName] == nil || bool(globals[resultName].Truth())), err
}
