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
	maxBytes = 16 << 10
	maxSteps = 100_000
)

// Code is a checked condition or effect. The nil Code is true and does nothing.
type Code struct {
	program *starlark.Program
	source  Source
	// lead is how many lines the program has before those of the source.
	lead int
	// computed names the functions that are given a name which is not spelt out.
	computed  []string
	branches  bool
	functions []function
	mentions  []Mention
}

// Source is the text of code, and its place.
type Source = yamldoc.Field[string]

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
func Condition(source Source, problems *yamldoc.Problems) *Code {
	code := &Code{source: source, lead: 1}
	if len(source.Value) <= maxBytes {
		if _, err := options().ParseExpr("", "(\n"+source.Value+"\n)", 0); err != nil {
			code.report(err, nil, problems)
			return nil
		}
	}
	return code.compile(resultName+" = (\n"+source.Value+"\n)", queries(), problems)
}

// Effect compiles statements.
func Effect(source Source, problems *yamldoc.Problems) *Code {
	return (&Code{source: source}).compile(source.Value, append(queries(), actions()...), problems)
}

// SkillHook compiles statements that can also read `used` and `passed`.
func SkillHook(source Source, problems *yamldoc.Problems) *Code {
	return (&Code{source: source}).compile(source.Value, append(queries(), actions()...), problems, "used", "passed")
}

// offset returns the byte of the source at a position of the program.
func (c *Code) offset(pos syntax.Position) int {
	line, column := 1+c.lead, 1
	for i, char := range c.source.Value {
		if line > int(pos.Line) || line == int(pos.Line) && column >= int(pos.Col) {
			return i
		}
		if column++; char == '\n' {
			line, column = line+1, 1
		}
	}
	return len(c.source.Value)
}

func (c *Code) place(pos syntax.Position) yamldoc.Place {
	return yamldoc.Locate(c.source, c.offset(pos))
}

func options() *syntax.FileOptions {
	return &syntax.FileOptions{TopLevelControl: true, GlobalReassign: true}
}

func (c *Code) compile(source string, offered []function, problems *yamldoc.Problems, names ...string) *Code {
	if len(source) > maxBytes {
		problems.Addf(c.source.Place, "the code is longer than the limit of %d bytes", maxBytes)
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
		problems.Addf(c.source.Place, "code cannot load files")
		return nil
	}
	return c
}

func (c *Code) report(err error, names []string, problems *yamldoc.Problems) {
	if failure, ok := errors.AsType[syntax.Error](err); ok {
		at, cause := c.advise(failure)
		problems.Addf(at, "%s", cause)
		return
	}
	failures, ok := errors.AsType[resolve.ErrorList](err)
	if !ok {
		problems.Addf(c.source.Place, "%v", err)
	}
	for _, failure := range failures {
		rest, undefined := strings.CutPrefix(failure.Msg, "undefined: ")
		name, _, _ := strings.Cut(rest, " ")
		switch _, acts := named(actions(), name); {
		case undefined && acts:
			problems.Addf(c.place(failure.Pos), `%s changes the game, so it belongs under "do" and not in a condition`, name)
		case undefined:
			problems.Addf(c.place(failure.Pos), "unknown name %s%s", yamldoc.Quote(name), unknownName(name, names))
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
	thread.SetMaxExecutionSteps(maxSteps)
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
		line := c.source.Line
		for _, frame := range failure.CallStack {
			if frame.Pos.Line > 0 {
				line = c.place(frame.Pos).Line
			}
		}
		return nil, fmt.Errorf("%s:%d: %s", c.source.File, line, failure.Msg)
	}
	return globals[resultName], err
}
