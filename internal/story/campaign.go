package story

import (
	"fmt"

	"go.starlark.net/starlark"
)

// Campaign is the part of a [Host] that game.yaml describes.
type Campaign interface {
	// Reveal puts a place on the player's world map.
	Reveal(place string) error
	// After starts a timer, or starts it again.
	After(minutes int, timer string) error
	EndGame()
}

func addCampaign(env starlark.StringDict, host Campaign) {
	env["reveal"] = function("reveal", true, nil, func(place string, _ int) (starlark.Value, error) { return starlark.None, host.Reveal(place) })
	env["after"] = starlark.NewBuiltin("after", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		var minutes int
		var timer string
		if err := starlark.UnpackPositionalArgs("after", args, keywords, 2, &minutes, &timer); err != nil {
			return nil, err
		}
		if minutes < 0 || minutes > maxAmount {
			return nil, fmt.Errorf("after takes 0 to %d minutes", maxAmount)
		}
		return starlark.None, host.After(minutes, timer)
	})
	env["end_game"] = starlark.NewBuiltin("end_game", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		if err := starlark.UnpackPositionalArgs("end_game", args, keywords, 0); err != nil {
			return nil, err
		}
		host.EndGame()
		return starlark.None, nil
	})
}
