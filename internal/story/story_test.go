package story

import (
	"slices"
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
	code := Effect(Source{Value: source, Place: yamldoc.Place{File: "a.yaml", Line: 10, Column: 5}}, &problems)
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
		"x = 1\ny = x // 0":                      "a.yaml:11: floored division by zero",
		"for i in range(1000000000):\n  x = i":   "too many steps",
		"def f():\n  f()\nf()":                   "recursively",
		"x = 1\nwhile True:\n  pass":             "a.yaml:11:5: this Starlark dialect does not support while",
		"vars.x = [1]":                           "a.yaml:10: vars.x can hold a whole number or text",
		"vars.x = 1 << 80":                       "out of range",
		"give('key', -1)":                        "numbers from 0",
		"load('other.star', 'x')":                "cannot load files",
		"read('notes.txt')":                      `unknown name "read"`,
		"give()":                                 "a.yaml:10:5: give takes 1 or 2 arguments, not 0",
		"give('key', '2')":                       `give takes a number there, not "2"`,
		"x = (":                                  "a.yaml:10:10: got end of file",
		"x = 1;" + strings.Repeat(" ", maxBytes): "longer than the limit",
	} {
		if err := run(source, Variables{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", source, err, want)
		}
	}
}

func TestCodeCannotEatTheMemory(t *testing.T) {
	for _, source := range []string{
		"x = 'x' * 1000000000",
		"x = 1000000000 * [0]",
		"x = [0]\nx *= 1000000000",
		"x = list(range(1000000000))",
		"x = 'x'\nfor i in range(60):\n  x += x",
		"x = 'xx'\nfor i in range(60):\n  x = x.replace('x', x)",
		"x = 3\nfor i in range(60):\n  x = x * x",
		"x = ()\nfor i in range(90):\n  x = (x, x)\ny = {x: 1}",
		"x = []\nx.append(x)\nprint(x)",
		"x = [0] * 4000\ny = [x[:] for i in range(10000)]",
	} {
		if err := run(source, Variables{}); err == nil || !strings.Contains(err.Error(), "bytes and elements") {
			t.Errorf("%q gave %v", source, err)
		}
	}
}

func TestWeighingChangesNoResult(t *testing.T) {
	values := Variables{}
	source := "def f(a, b=2, *c):\n  return a * b + len(c)\nl = [1]\nm = l\nl += [2]\nl[0] *= 5\n" +
		"vars.n, vars.s = f(m[1], b=m[0]) + f(*[1, 1, 1]), '%d-%s' % (2 * 3, {'k': 'ab' * 2}['k'][1:])"
	if err := run(source, values); err != nil {
		t.Fatal(err)
	}
	if values["n"].Number != 12 || *values["s"].Text != "6-bab" {
		t.Errorf("got %d and %q", values["n"].Number, *values["s"].Text)
	}
}

func TestMentionsHaveTheirSortAndPlace(t *testing.T) {
	at := func(line, column int) yamldoc.Place { return yamldoc.Place{File: "a.yaml", Line: line, Column: column} }
	code := Effect(Source{Value: "if has('key') and vars.asked:\n  vars.paid += 1\n  after(5, 'bell')\n  say(this, 'Hm.')", Place: at(10, 1)}, &yamldoc.Problems{})
	want := []Mention{{Item, "key", "has", at(10, 8)}, {VariableRead, "asked", "", at(10, 24)}, {VariableSet, "paid", "", at(11, 8)}, {Timer, "bell", "after", at(12, 12)}}
	if got := code.Mentions(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
