package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// needs returns, for each action of a figure, those of which it needs one to start from or to end in.
func needs() map[string][]string {
	return map[string][]string{
		"stand": nil, "walk": nil, "run": nil, "attack": nil, "hit": nil, "corpse": nil, "use": nil, "pick_up": nil, "draw": nil,
		"fall": {"get_up"}, "get_up": {"fall"}, "die": {"corpse"},
		"down_hit": {"fall"}, "down_die": {"down_corpse", "corpse"}, "down_corpse": {"fall"},
		"walk_start": {"walk"}, "walk_stop": {"walk"}, "run_start": {"run"}, "run_stop": {"run"},
	}
}

// actsOut reports whether the loader makes up a pose that a figure lacks. It leaves alone one of FRMs that has its own attack.
func actsOut(figure content.Figure, pose string) bool {
	if _, fights := figure.Poses["attack"]; fights && figure.Poses["stand"] != nil {
		if stand, _ := figure.Poses["stand"](); stand != nil && stand.Frames(0)[0].Image.Palette != nil {
			return false
		}
	}
	return slices.Contains([]string{"walk", "fall", "get_up", "corpse"}, pose)
}

func (c *checker) checkFigures() {
	seen := map[yamldoc.Place]bool{}
	for _, draft := range c.drafts {
		for _, figure := range draft.Figures {
			// The kit's files are not among the sources.
			if at := figure.Folder.Place; !seen[at] && c.sources[at.File] != nil {
				seen[at] = true
				c.checkFigure(figure, draft.Problems.Has(at))
			}
		}
	}
}

func (c *checker) checkFigure(figure content.Figure, refused bool) {
	at, folder, table := figure.Folder.Place, yamldoc.Quote(figure.Folder.Value), needs()
	has := func(action string) bool { _, given := figure.Poses[action]; return given }
	lacking := slices.DeleteFunc(slices.Sorted(maps.Keys(table)), has)
	type lack struct{ pose, needed string }
	var lacks []lack
	told := map[string]bool{"stand": true}
	for _, pose := range slices.Sorted(maps.Keys(figure.Poses)) {
		// The loader has read these three.
		if read := figure.Poses[pose]; read != nil && (!refused || !slices.Contains([]string{"stand", "walk", "run"}, pose)) {
			if _, err := read(); err != nil {
				c.addf(at, "the pose %s cannot be read: %v", pose, err)
			}
		}
		grip, action := "", pose
		if _, plain := table[pose]; !plain {
			first, rest, _ := strings.Cut(pose, "_")
			grip, action = first+"_", rest
		}
		needed, known := table[action]
		switch {
		case !known:
			if meant, found := yamldoc.Meant(pose, lacking); found {
				told[meant] = true
				c.addf(at, "the folder %s has a pose %s, which is never shown; did you mean %q?", folder, yamldoc.Quote(pose), meant)
			}
		case grip != "" && !has(grip+"stand"):
			lacks = append(lacks, lack{pose, grip + "stand"})
		case needed != nil && !slices.ContainsFunc(needed, func(other string) bool { return has(other) || has(grip+other) }):
			lacks = append(lacks, lack{pose, needed[len(needed)-1]})
		}
	}
	for _, l := range lacks {
		if !told[l.needed] && !actsOut(figure, l.needed) {
			told[l.needed] = true
			c.addf(at, "the folder %s has the pose %s, and so needs %s too", folder, l.pose, l.needed)
		}
	}
}
