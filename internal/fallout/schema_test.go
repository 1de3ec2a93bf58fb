package fallout_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/fallout"
)

func TestExportKnowsEveryKeyOfAMap(t *testing.T) {
	schemas, err := content.Describe(fstest.MapFS{})
	if err != nil {
		t.Fatal(err)
	}
	for part, nesting := range map[string]string{
		"map":       "%s: x",
		"start":     "start: {%s: x}",
		"level":     "levels: [{%s: x}]",
		"object":    "levels: [{objects: [{%s: x}]}]",
		"light":     "levels: [{objects: [{light: {%s: x}}]}]",
		"stack":     "levels: [{objects: [{contents: [{%s: x}]}]}]",
		"prototype": "objects: {thing: {%s: x}}",
		"ground":    "grounds: {sand: {%s: x}}",
	} {
		schema := schemas.Map
		if part != "map" {
			schema = schema.Definitions[part]
		}
		if schema.AnyOf != nil {
			schema = schema.AnyOf[0]
		}
		if len(schema.Keys) == 0 {
			t.Errorf("a %s has no keys", part)
		}
		for _, key := range schema.Keys {
			_, err := fallout.Export("map.yaml", strings.NewReader("format: 1\n"+fmt.Sprintf(nesting, key)))
			if strings.Contains(fmt.Sprint(err), "unknown key") {
				t.Errorf("export takes the %q of a %s for a slip: %v", key, part, err)
			}
		}
	}
}
