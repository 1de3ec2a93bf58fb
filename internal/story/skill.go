package story

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// SkillHook compiles statements that can also read `used` and `passed`.
func SkillHook(source string, at yamldoc.Place, problems *yamldoc.Problems) *Code {
	return compile(source, firstLine(source, at), slices.Concat(queryNames(), actionNames(), []string{"used", "passed"}), problems)
}

// RunForSkill runs a [SkillHook] after a roll of the skill that is named.
func (c *Code) RunForSkill(host Host, skill string, passed bool) error {
	_, err := c.run(host, starlark.StringDict{"used": starlark.String(skill), "passed": starlark.Bool(passed)})
	return err
}
