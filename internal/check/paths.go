package check

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// pathHint returns the end of a problem about a missing file. The loader does
// not look for one itself, since a map with stand-ins may miss thousands.
func (c *checker) pathHint(p yamldoc.Problem) string {
	parts := regexp.MustCompile(`^cannot use (?:the folder )?(".*"): .*does not exist`).FindStringSubmatch(p.Message)
	if parts == nil || c.sources[p.File] == nil || strings.Contains(p.Message, "did you mean") {
		return ""
	}
	typed, err := strconv.Unquote(parts[1])
	if err != nil {
		return ""
	}
	folder, file := path.Split(strings.ReplaceAll(typed, `\`, "/"))
	var stems, names []string
	for _, within := range []string{path.Join(path.Dir(c.sources[p.File].name), folder), path.Clean(folder)} {
		entries, _ := c.files.ReadDir(within)
		for _, entry := range entries {
			stems, names = append(stems, stem(entry.Name())), append(names, entry.Name())
		}
	}
	if meant, found := yamldoc.Meant(stem(file), stems); found {
		return didYouMean(folder + names[slices.Index(stems, meant)])
	}
	return ""
}
