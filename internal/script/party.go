package script

import (
	"cmp"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
)

// describeParty gives the companions by their ids or prototypes.
func describeParty(world *sim.World) starlark.Value {
	party := &starlark.Dict{}
	for _, e := range world.Party() {
		o, orders := world.Object(e), world.Orders(e)
		// A new dictionary takes any string.
		_ = party.SetKey(starlark.String(cmp.Or(o.ID, o.Proto.Key)), starlarkstruct.FromStringDict(starlark.String("companion"), starlark.StringDict{
			"here": starlark.Bool(o.Stage == world.Stage()), "gap": starlark.MakeInt(o.Hex.Distance(world.Object(world.Player()).Hex)),
			"waits": starlark.Bool(orders.Wait), "commanded": starlark.Bool(orders.Commanded),
			"distance": starlark.MakeInt(orders.Distance), "flees": starlark.MakeInt(orders.Flees),
		}))
	}
	return party
}

func keyOf(item *content.Proto) starlark.String {
	if item == nil {
		return ""
	}
	return starlark.String(item.Key)
}
