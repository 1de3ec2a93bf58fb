package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/fio-rpg/fio/internal/rules"
)

// describeSheet gives None for what is not a person.
func describeSheet(sheet *rules.Sheet) starlark.Value {
	if sheet == nil {
		return starlark.None
	}
	var tags []string
	for _, skill := range sheet.Tags {
		tags = append(tags, skill.String())
	}
	fields := starlark.StringDict{
		"name": starlark.String(sheet.Name), "sex": starlark.String(sheet.Sex.String()), "health": starlark.MakeInt(sheet.Health()),
		"level": starlark.MakeInt(sheet.Level), "experience": starlark.MakeInt(sheet.Experience), "skill_points": starlark.MakeInt(sheet.SkillPoints),
		"tags": texts(tags), "traits": featKeys(sheet.Traits), "perks": featKeys(sheet.Perks),
	}
	for v := range rules.Values() {
		fields[v.String()] = starlark.MakeInt(sheet.Get(v))
	}
	return starlarkstruct.FromStringDict(starlark.String("sheet"), fields)
}

func featKeys(feats []rules.Feat) starlark.Value {
	var keys []string
	for _, feat := range feats {
		keys = append(keys, feat.Key)
	}
	return texts(keys)
}
