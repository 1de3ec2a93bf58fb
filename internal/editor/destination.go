package editor

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/splice"
)

// destination returns the YAML for a `to` that is typed as a level or a map, a hex, or both: "cellar 5, 5".
func (e *editor) destination(typed string) (string, error) {
	if strings.ContainsAny(typed, "{:") {
		return splice.Typed(typed)
	}
	name, at := strings.TrimSpace(typed), ""
	if parts := regexp.MustCompile(`^(?:(.*?)[ ,]+)??\[?(\d+)[ ,]+(\d+)\]?$`).FindStringSubmatch(name); parts != nil {
		name, at = parts[1], "at: ["+parts[2]+", "+parts[3]+"]"
	}
	var keys []string
	isLevel := slices.ContainsFunc(e.doc.loaded.Levels, func(l *content.Level) bool { return strings.EqualFold(l.Name, name) })
	switch file, missing := e.doc.game.FindMap(name); {
	case name == "":
	case isLevel && at != "":
		keys = append(keys, "level: "+splice.Scalar(name))
	case strings.EqualFold(name, "world"):
		keys = append(keys, "map: world")
	case missing == nil:
		keys = append(keys, "map: "+splice.Scalar(file))
	case isLevel:
		return "", errors.New("a level needs the hex to arrive on too, such as " + name + " 5, 5")
	default:
		return "", missing
	}
	if at != "" {
		keys = append(keys, at)
	}
	return "{" + strings.Join(keys, ", ") + "}", nil
}
