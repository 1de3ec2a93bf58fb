// Package version says which fio this is.
package version

import (
	"runtime/debug"
	"strings"
	"time"
)

// release is the number of this source. A release's commit is tagged with "v" before it.
const release = "0.1.0"

// archived is filled in by "git archive", whose copies have no .git to ask.
const archived = "$Format:%H %cI %D$"

// String returns the release, and for any commit but the release's own, its time
// and hash: 0.1.0+20261225.150127.8d98fcb. Later commits sort higher for dpkg.
func String() string {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		build = &debug.BuildInfo{}
	}
	return describe(build, archived)
}

func describe(build *debug.BuildInfo, archived string) string {
	hash, rest, _ := strings.Cut(archived, " ")
	date, names, _ := strings.Cut(rest, " ")
	if build.Main.Version == "v"+release || strings.Contains(names+",", "tag: v"+release+",") {
		return release
	}
	dirty := ""
	for _, setting := range build.Settings {
		switch {
		case setting.Key == "vcs.revision":
			hash = setting.Value
		case setting.Key == "vcs.time":
			date = setting.Value
		case setting.Key == "vcs.modified" && setting.Value == "true":
			dirty = ".dirty"
		}
	}
	committed, err := time.Parse(time.RFC3339, date)
	if err != nil {
		return release
	}
	return release + "+" + committed.UTC().Format("20060102.150405.") + hash[:min(7, len(hash))] + dirty
}
