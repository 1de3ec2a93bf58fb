package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/fio-rpg/fio/internal/sim"
)

func describeJourney(world *sim.World) starlark.Value {
	j := world.Journey()
	var known []string
	var here string
	if overland := world.Overland(); overland != nil {
		for _, place := range overland.Places {
			if place.Square == j.Square() && !j.Leg.Moving() {
				here = place.Key
			}
			if j.Knows(&place) {
				known = append(known, place.Key)
			}
		}
	}
	return starlarkstruct.FromStringDict(starlark.String("journey"), starlark.StringDict{
		"at": integers(j.Square().X, j.Square().Y), "moving": starlark.Bool(j.Leg.Moving()), "known": texts(known), "place": starlark.String(here),
		"encounter": starlark.String(j.Meeting), "wary": starlark.Bool(j.Wary),
	})
}
