package script

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

const (
	// maxRounds bounds one run of a `while`, so that every script ends.
	maxRounds = 1000
	// maxIncludes bounds the files that a script reads, counting each time.
	maxIncludes = 1000
)

// block is an `if`, an `else` or a `while` that awaits its `end`.
type block struct {
	word  string
	start int
	at    yamldoc.Place
}

// reader turns files into one list of steps, in which blocks are jumps.
type reader struct {
	script   *Script
	problems yamldoc.Problems
	parsers  map[string]func(string) (action, error)
	open     []block
	includes int
}

// flow reads a step that chooses the next one, and reports whether it is one.
// outer is how many blocks were open when the file began.
func (d *reader) flow(word, argument string, at yamldoc.Place, outer int) (is bool, err error) {
	steps := &d.script.steps
	switch word {
	case "if", "while":
		// Even a faulty one has an end.
		var test action
		test, err = evaluating(branch)(argument)
		d.open, *steps = append(d.open, block{word, len(*steps), at}), append(*steps, step{Place: at, action: test, word: word})
	case "else", "end":
		last := len(d.open) - 1
		if last < outer || word == "else" && d.open[last].word != "if" {
			return true, errors.New("has no `if` or `while` of its own above it")
		}
		closed := d.open[last]
		d.open = d.open[:last]
		if word == "else" {
			d.open, *steps = append(d.open, block{word, len(*steps), at}), append(*steps, step{Place: at, action: jump})
		} else if closed.word == "while" {
			*steps = append(*steps, step{Place: closed.at, action: repeat, target: closed.start})
		}
		(*steps)[closed.start].target = len(*steps)
	case "include":
		path := filepath.FromSlash(argument)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(at.File), path)
		}
		err = d.include(path)
	default:
		return false, nil
	}
	return true, err
}

func (d *reader) include(path string) error {
	if d.includes++; d.includes > maxIncludes {
		return fmt.Errorf("a script can include %d files, and none may include itself", maxIncludes)
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	text, ok := yamldoc.ReadText(path, file, &d.problems)
	if err = file.Close(); ok {
		d.read(path, string(text))
	}
	return err
}

func branch(r *Runner, e expression) (bool, error) {
	value, err := r.evaluate(e)
	if err == nil && !value.Truth() {
		delete(r.rounds, r.current)
		return jump(r)
	}
	return true, err
}

func jump(r *Runner) (bool, error) {
	r.next = r.steps[r.current].target
	return true, nil
}

// repeat lets a tick pass, so that even an empty loop waits for something.
func repeat(r *Runner) (bool, error) {
	if r.waited == 0 {
		return false, nil
	}
	start := r.steps[r.current].target
	if r.rounds[start]++; r.rounds[start] >= maxRounds {
		return true, fmt.Errorf("the loop has gone round %d times", maxRounds)
	}
	return jump(r)
}
