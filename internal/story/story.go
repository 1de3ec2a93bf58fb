// Package story compiles and runs the Starlark in a game's YAML: conditions,
// effects and hooks. Code reaches the game through a [Host] and nothing else, so
// it has no files, network or clock. The API is in docs/story.md.
package story

import (
	"errors"
	"fmt"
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
	// at is the place of the first line, and lastLine counts from there.
	at        yamldoc.Place
	lastLine  int
	functions []function
	mentions  []Mention
}

// Occasion is what code is told of why it runs.
type Occasion struct {
	// This is the id of the object whose code it is.
	This string
	// Used and Passed are the skill that a [SkillHook] follows, and its roll.
	Used   string
	Passed bool
}

const (
	// A condition becomes an assignment to resultName.
	resultName    = "result"
	variablesName = "vars"
)

// Condition compiles an expression, which may look at the game but not change it.
func Condition(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	code := newCode(source, at)
	if len(source) <= MaxBytes {
		if _, err := options().ParseExpr("", "("+source+"\n)", 0); err != nil {
			code.report(err, nil, problems)
			return nil
		}
	}
	return code.compile(resultName+" = ("+source+"\n)", queries(), problems)
}

// Effect compiles statements.
func Effect(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	return newCode(source, at).compile(source, append(queries(), actions()...), problems)
}

// SkillHook compiles statements that can also read `used` and `passed`.
func SkillHook(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	return newCode(source, at).compile(source, append(queries(), actions()...), problems, "used", "passed")
}

func newCode(source string, at yamldoc.Place) *Code {
	lines := strings.Count(source, "\n")
	// Text of several lines starts below its "|".
	at.Line += min(lines, 1)
	return &Code{at: at, lastLine: lines}
}

func (c *Code) place(pos syntax.Position) yamldoc.Place {
	return yamldoc.Place{File: c.at.File, Line: c.at.Line + min(int(pos.Line)-1, c.lastLine), Column: c.at.Column}
}

func options() *syntax.FileOptions {
	return &syntax.FileOptions{TopLevelControl: true, GlobalReassign: true}
}

func (c *Code) compile(source string, offered []function, problems *yamldoc.Problems, names ...string) *Code {
	if len(source) > MaxBytes {
		problems.Addf(c.at, "the code is longer than the limit of %d bytes", MaxBytes)
		return nil
	}
	names = append(names, variablesName, "this")
	for _, f := range offered {
		names = append(names, f.name)
	}
	file, err := options().Parse("", source, 0)
	if err == nil {
		c.survey(file, offered, problems)
		meter(file)
		c.program, err = starlark.FileProgram(file, func(name string) bool {
			return name == weighName || name == factorName || slices.Contains(names, name)
		})
	}
	if err != nil {
		c.report(err, names, problems)
		return nil
	}
	if c.program.NumLoads() > 0 {
		problems.Addf(c.at, "code cannot load files")
		return nil
	}
	return c
}

func (c *Code) report(err error, names []string, problems *yamldoc.Problems) {
	if failure, ok := errors.AsType[syntax.Error](err); ok {
		problems.Addf(c.place(failure.Pos), "%s", failure.Msg)
		return
	}
	failures, ok := errors.AsType[resolve.ErrorList](err)
	if !ok {
		problems.Addf(c.at, "%v", err)
	}
	for _, failure := range failures {
		rest, undefined := strings.CutPrefix(failure.Msg, "undefined: ")
		name, _, _ := strings.Cut(rest, " ")
		switch _, acts := named(actions(), name); {
		case undefined && acts:
			problems.Addf(c.place(failure.Pos), `%s changes the game, so it belongs under "do" and not in a condition`, name)
		case undefined:
			problems.Addf(c.place(failure.Pos), "unknown name %s%s", yamldoc.Quote(name), yamldoc.Hint(name, append(names, "True", "False")))
		default:
			problems.Addf(c.place(failure.Pos), "%s", failure.Msg)
		}
	}
}

// Run runs code and returns a condition's truth. The error names the file and
// line; what the code did before it stays done.
func (c *Code) Run(host Host) (bool, error) { return c.RunOn(host, Occasion{}) }

// RunOn is Run for the code of an object.
func (c *Code) RunOn(host Host, occasion Occasion) (bool, error) {
	if c == nil {
		return true, nil
	}
	result, err := c.execute(host, occasion)
	return err == nil && (result == nil || bool(result.Truth())), err
}

// execute returns the value of an expression, and nil for statements.
func (c *Code) execute(host Host, occasion Occasion) (starlark.Value, error) {
	thread := &starlark.Thread{Print: func(_ *starlark.Thread, text string) { host.Message(text) }}
	thread.SetMaxExecutionSteps(MaxSteps)
	env := starlark.StringDict{
		variablesName: Expose(host.Variables()), "this": starlark.String(occasion.This),
		"used": starlark.String(occasion.Used), "passed": starlark.Bool(occasion.Passed),
	}
	new(scales).addTo(env)
	for _, f := range c.functions {
		env[f.name] = f.builtin(host)
	}
	globals, err := c.program.Init(thread, env)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		line := c.at.Line
		for _, frame := range failure.CallStack {
			if frame.Pos.Line > 0 {
				line = c.at.Line + int(frame.Pos.Line) - 1
			}
		}
		return nil, fmt.Errorf("%s:%d: %s", c.at.File, line, failure.Msg)
	}
	return globals[resultName], err
}
