package script

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// The limits of an expression: its length, its work, and how many ticks `until` waits for it.
const (
	maxExpression = 2000
	maxWork       = 1_000_000
	patience      = 120 * sim.TicksPerSecond
)

// expression is Starlark that has been checked for syntax and unknown names.
type expression string

func options() *syntax.FileOptions { return &syntax.FileOptions{} }

func names() []string {
	return []string{"screen", "size", "player", "object", "map", "level", "tick", "view", "zoom", "hover", "messages", "floating", "where", "journey", "quests", "kills", "notes", "time", "vars", "says", "poison", "radiation", "sneaking", "replies", "outlined", "tooltip", "settings",
		"status", "reloads", "mistakes", "source", "console", "party", "fighting", "turn", "points", "attack", "cost", "effects"}
}

func evaluating(do func(*Runner, expression) (bool, error)) func(string) (action, error) {
	return func(source string) (action, error) {
		if source == "" || len(source) > maxExpression {
			return nil, fmt.Errorf("needs an expression of up to %d characters", maxExpression)
		}
		tree, err := options().ParseExpr("", source, 0)
		if failure, ok := errors.AsType[syntax.Error](err); ok {
			return nil, errors.New(failure.Msg)
		} else if err != nil {
			return nil, err
		}
		_, err = resolve.ExprOptions(options(), tree, func(name string) bool { return slices.Contains(names(), name) }, starlark.Universe.Has)
		if failures, ok := errors.AsType[resolve.ErrorList](err); ok {
			return nil, fmt.Errorf("%s; a script knows %v", failures[0].Msg, names())
		}
		return func(r *Runner) (bool, error) { return do(r, expression(source)) }, err
	}
}

func expect(r *Runner, e expression) (bool, error) {
	value, err := r.evaluate(e)
	if err == nil && !value.Truth() {
		err = fmt.Errorf("expected %s%s", e, r.explain(e))
	}
	return true, err
}

func until(r *Runner, e expression) (bool, error) {
	value, err := r.evaluate(e)
	if err != nil || value.Truth() {
		return true, err
	}
	if r.waited >= patience {
		return true, fmt.Errorf("waited %d ticks in vain until %s%s", patience, e, r.explain(e))
	}
	return false, nil
}

func printValue(r *Runner, e expression) (bool, error) {
	value, err := r.evaluate(e)
	if err != nil {
		return true, err
	}
	text, isText := starlark.AsString(value)
	if !isText {
		text = value.String()
	}
	_, err = fmt.Fprintln(r.Output, text)
	return true, err
}

// explain gives the value on the left of a comparison that failed.
func (r *Runner) explain(e expression) string {
	tree, _ := options().ParseExpr("", string(e), 0)
	comparison, ok := tree.(*syntax.BinaryExpr)
	if !ok {
		return ""
	}
	side := string([]rune(e)[:comparison.OpPos.Col-1])
	if comparison.Op == syntax.IN {
		start, _ := comparison.Y.Span()
		side = string([]rune(e)[start.Col-1:])
	}
	value, err := r.evaluate(expression(side))
	if err != nil {
		return ""
	}
	return fmt.Sprintf(", but %s is %v", strings.TrimSpace(side), value)
}

func (r *Runner) evaluate(e expression) (starlark.Value, error) {
	state := r.shell.State()
	scope := starlark.StringDict{
		"screen": starlark.String(state.Screen), "size": integers(state.Size.X, state.Size.Y),
		"where": starlark.NewBuiltin("where", r.where), "tooltip": starlark.String(state.Tooltip), "settings": settingsOf(state.Settings),
		"reloads": starlark.MakeInt(state.Reloads), "mistakes": starlark.String(state.Mistakes), "source": starlark.String(state.Provenance), "console": texts(state.Console),
	}
	scope["status"] = starlark.String(state.Status)
	if world := state.World; world != nil {
		maps.Copy(scope, storyNames(world))
		maps.Copy(scope, fightNames(state))
		scope["party"] = describeParty(world)
		maps.Copy(scope, starlark.StringDict{
			"player": describe(world, world.Player()), "object": finder(world),
			"map": starlark.String(world.Stage().Map.Path), "level": starlark.MakeInt(world.Stage().Number), "tick": starlark.MakeInt(world.Ticks()),
			"view": integers(state.View.Min.X, state.View.Min.Y, state.View.Dx(), state.View.Dy()), "zoom": starlark.MakeInt(state.Zoom),
			"hover": starlark.String(state.Hover), "messages": texts(state.Messages), "floating": texts(state.Floating), "outlined": texts(state.Outlined),
		})
	}
	thread := &starlark.Thread{}
	thread.SetMaxExecutionSteps(maxWork)
	value, err := starlark.EvalOptions(options(), thread, "", string(e), scope)
	if _, unknownName := errors.AsType[resolve.ErrorList](err); unknownName {
		return nil, errNoGame()
	}
	return value, err
}

// where is where(NAME) or where(COLUMN, ROW): a pixel of the window to click on.
func (r *Runner) where(_ *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
	var name string
	var h iso.Hex
	var at image.Point
	err := starlark.UnpackPositionalArgs(fn.Name(), args, keywords, 1, &name)
	if err == nil {
		at, err = r.shell.Locate(name)
	} else if err = starlark.UnpackPositionalArgs(fn.Name(), args, keywords, 2, &h.Col, &h.Row); err == nil {
		at, err = r.shell.LocateHex(h)
	}
	return integers(at.X, at.Y), err
}

func finder(world *sim.World) starlark.Value {
	return starlark.NewBuiltin("object", func(_ *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		var id string
		if err := starlark.UnpackPositionalArgs(fn.Name(), args, keywords, 1, &id); err != nil {
			return nil, err
		}
		e, found := world.Find(id)
		if !found {
			return nil, fmt.Errorf("no object of this map has the id %s", yamldoc.Quote(id))
		}
		return describe(world, e), nil
	})
}

func describe(world *sim.World, e ecs.Entity) starlark.Value {
	o := world.Object(e)
	return starlarkstruct.FromStringDict(starlark.String("object"), withItems(world, e, starlark.StringDict{
		"name": starlark.String(o.Proto.Name), "at": integers(o.Hex.Col, o.Hex.Row), "level": starlark.MakeInt(o.Stage.Number),
		"facing": starlark.MakeInt(int(o.Facing)), "moving": starlark.Bool(o.Walking), "open": starlark.Bool(o.Open),
		"sheet": describeSheet(world.Sheet(e)), "alive": starlark.Bool(world.Alive(e)),
	}))
}

func settingsOf(chosen settings.Settings) starlark.Value {
	dict := &starlark.Dict{}
	for _, entry := range chosen.Entries() {
		_ = dict.SetKey(starlark.String(entry.Name), starlark.String(entry.Value)) // A new dictionary takes any string.
	}
	return dict
}

func integers(values ...int) starlark.Value {
	var list []starlark.Value
	for _, value := range values {
		list = append(list, starlark.MakeInt(value))
	}
	return starlark.NewList(list)
}

func texts(values []string) starlark.Value {
	var list []starlark.Value
	for _, value := range values {
		list = append(list, starlark.String(value))
	}
	return starlark.NewList(list)
}
