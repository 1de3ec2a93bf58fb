package script

import (
	"errors"

	"github.com/fio-rpg/fio/internal/screens"
)

// inSlot parses a step that saves or loads, and takes no ticks.
func inSlot(do func(*screens.Shell, string) error) func(string) (action, error) {
	return func(argument string) (action, error) {
		name := uncommented(argument)
		if name == "" {
			return nil, errors.New("needs the name of a save")
		}
		return func(r *Runner) (bool, error) { return true, do(r.shell, name) }, nil
	}
}
