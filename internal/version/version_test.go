package version

import (
	"runtime/debug"
	"testing"
)

func TestDescribe(t *testing.T) {
	const hash, unfilled = "8d98fcb0123456789", "$Format" + ":%H %cI %D$"
	clone := func(module, modified string) debug.BuildInfo {
		return debug.BuildInfo{Main: debug.Module{Version: module}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: hash},
			{Key: "vcs.time", Value: "2026-12-25T15:01:27Z"},
			{Key: "vcs.modified", Value: modified},
		}}
	}
	for _, c := range []struct {
		name           string
		build          debug.BuildInfo
		archived, want string
	}{
		{"clone", clone("v0.0.0-20261225150127-8d98fcb01234", "false"), unfilled, "+20261225.150127.8d98fcb"},
		{"tag", clone("v"+release, "false"), unfilled, ""},
		{"edited tag", clone("v"+release+"+dirty", "true"), unfilled, "+20261225.150127.8d98fcb.dirty"},
		{"git archive", debug.BuildInfo{}, hash + " 2026-12-25T16:01:27+01:00", "+20261225.150127.8d98fcb"},
		{"git archive of the tag", debug.BuildInfo{}, hash + " 2026-12-25T16:01:27+01:00 HEAD -> main, tag: v" + release, ""},
		{"plain copy", debug.BuildInfo{}, unfilled, ""},
	} {
		if got := describe(&c.build, c.archived); got != release+c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, release+c.want)
		}
	}
}
