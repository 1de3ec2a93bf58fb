package script

import (
	"go.starlark.net/starlark"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/story"
)

func storyNames(world *sim.World) starlark.StringDict {
	var says string
	var replies []string
	if talk := world.Talk(); talk != nil {
		says = talk.Line.Text
		for _, reply := range talk.Replies {
			replies = append(replies, reply.Text)
		}
	}
	return starlark.StringDict{"vars": story.Expose(world.Variables()), "says": starlark.String(says), "replies": texts(replies)}
}
