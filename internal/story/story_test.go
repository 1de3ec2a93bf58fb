package story

import (
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// diary is a host that has only variables.
type diary struct {
	Host
	values Variables
}

func (d diary) Variables() Variables { return d.values }

func run(source string, values Variables) error {
	var problems yamldoc.Problems
	code := Effect(source, yamldoc.Place{File: "a.yaml", Line: 10, Column: 5}, &problems)
	if err := problems.Err(); err != nil {
		return err
	}
	_, err := code.Run(diary{values: values})
	return err
}

func TestVariablesStartAtZeroAndKeepNumbersAndText(t *testing.T) {
	values := Variables{}
	if err := run("vars.n += 2\nvars.flag = vars.n > 1\nvars.name = 'x' * vars.n", values); err != nil {
		t.Fatal(err)
	}
	if values["n"].Number != 2 || values["flag"].Number != 1 || *values["name"].Text != "xx" {
		t.Errorf("got %+v", values)
	}
}

func TestFailuresNameTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"x = 1\ny = x // 0":                      "a.yaml:12: floored division by zero",
		"for i in range(1000000000):\n  x = i":   "too many steps",
		"def f():\n  f()\nf()":                   "recursively",
		"x = 1\nwhile True:\n  pass":             "a.yaml:12:5: this Starlark dialect does not support while",
		"vars.x = [1]":                           "a.yaml:10: vars.x can hold a whole number or text",
		"vars.x = 1 << 80":                       "out of range",
		"give('key', -1)":                        "numbers from 0",
		"load('other.star', 'x')":                "cannot load files",
		"open('notes.txt')":                      `unknown name "open"`,
		"x = (":                                  "a.yaml:10:5: got end of file",
		"x = 1;" + strings.Repeat(" ", MaxBytes): "longer than the limit",
	} {
		if err := run(source, Variables{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", source, err, want)
		}
	}
}
