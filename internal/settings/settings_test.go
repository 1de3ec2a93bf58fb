package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/widgets"
)

func TestAnyBindingsStayApartAndSurviveTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.yaml")
	keys := append(namedKeys(), strings.Fields(`i c b r n y 1 + - # " \ ~ : ä`)...)
	rapid.Check(t, func(t *rapid.T) {
		s := Default()
		s.Master, s.Scale, s.AlwaysRun = rapid.IntRange(0, MaxVolume).Draw(t, "master"), rapid.IntRange(0, MaxScale).Draw(t, "scale"), true
		for range 20 {
			action, key := Action(rapid.IntRange(0, int(Actions)-1).Draw(t, "action")), widgets.Key(rapid.SampledFrom(keys).Draw(t, "key"))
			if err := s.Keys.Bind(action, key); (err == nil) != (s.Keys[action] == key) {
				t.Fatalf("binding %s gave %v and %s", key, err, s.Keys[action])
			}
		}
		for a, key := range s.Keys {
			if owner, _ := s.Keys.Find(key); int(owner) != a {
				t.Fatalf("%v and %v share %s", owner, Action(a), key)
			}
		}
		if err := Write(path, s); err != nil {
			t.Fatal(err)
		}
		if got, err := Read(path); got != s || err != nil {
			t.Fatalf("read %+v and %v, want %+v", got, err, s)
		}
	})
}

func TestABadFileIsExplainedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"format: 2":                           "format",
		"format: 1\nspeed: 9":                 ":2:8",
		"format: 1\nscale: huge":              "from 1 to 8, or auto",
		"format: 1\nkeys: {look: x, run: X}":  "X is already the key of look",
		"format: 1\nkeys: {look: escape}":     "Esc has a fixed meaning",
		"format: 1\nkeys: {lok: x}":           "keys.look",
		"format: 1\nkeys: {look: backspac}":   "backspace",
		"format: 1\nfullscreen: [true, false": "settings.yaml",
	} {
		path := filepath.Join(t.TempDir(), "settings.yaml")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := Read(path)
		if err == nil || !strings.Contains(err.Error(), want) || s.Speed != NormalSpeed {
			t.Errorf("%q gave %+v and %v, want %q", text, s, err, want)
		}
		err = Write(path, s)
		if now, _ := os.ReadFile(path); err == nil || string(now) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}
