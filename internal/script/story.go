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
	quests, notes := world.Journal()
	done := starlark.NewDict(len(quests))
	for _, quest := range quests {
		// A new dict takes any string for a key.
		_ = done.SetKey(starlark.String(quest.Title), starlark.Bool(quest.Done))
	}
	minutes := int(world.Time().Minutes())
	return starlark.StringDict{
		"vars": story.Expose(world.Variables()), "says": starlark.String(says), "replies": texts(replies),
		"poison": starlark.MakeInt(world.Status().Poison), "radiation": starlark.MakeInt(world.Status().Radiation),
		"sneaking": starlark.Bool(world.Status().Sneaking), "kills": starlark.MakeInt(world.Kills()),
		"journey": describeJourney(world),
		"quests":  done, "notes": texts(notes), "time": integers(1+minutes/(24*60), minutes/60%24, minutes%60),
	}
}
