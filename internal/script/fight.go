package script

import (
	"cmp"

	"go.starlark.net/starlark"

	"github.com/fio-rpg/fio/internal/screens"
)

func fightNames(state screens.State) starlark.StringDict {
	world, turn := state.World, ""
	if o := world.Object(world.Turn()); o.Proto != nil {
		turn = cmp.Or(o.ID, o.Proto.Key)
	}
	return starlark.StringDict{
		"fighting": starlark.Bool(world.Fighting()), "turn": starlark.String(turn), "points": starlark.MakeInt(world.Points(world.Actor())),
		"attack": starlark.String(state.Attack), "cost": starlark.MakeInt(state.Cost), "effects": starlark.MakeInt(state.Effects),
	}
}
