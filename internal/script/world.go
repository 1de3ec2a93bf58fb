package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/fio-rpg/fio/internal/sim"
)

func describeJourney(world *sim.World) starlark.Value {
	j := world.Journey()
	var known []string
	if overland := world.Overland(); overland != nil {
		for _, place := range overland.Places {
			if j.Knows(&place) {
				known = append(known, place.Key)
			}
		}
	}
	return starlarkstruct.FromStringDict(starlark.String("journey"), starlark.StringDict{
		"at": integers(j.Square().X, j.Square().Y), "moving": starlark.Bool(j.Leg.Moving()), "known": texts(known),
		"encounter": starlark.String(j.Meeting), "wary": starlark.Bool(j.Wary),
	})
}
