package check_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/pack"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/unpack"
	"github.com/fio-rpg/fio/iso"
)

// kind is a sort of YAML file, and a reader that describes what it got or why it got nothing.
type kind struct {
	clean, want string
	read        func(t *testing.T, text string) (string, error)
}

func kinds() map[string]kind {
	inGame := func(name string, others files, describe func(*content.Game, *content.Map) string) func(*testing.T, string) (string, error) {
		return func(_ *testing.T, text string) (string, error) {
			others[name] = text
			mounted, _ := others.mount()
			game, err := content.OpenGame(mounted)
			if err != nil {
				return "", err
			}
			m, err := game.LoadMap(game.Start)
			if err != nil {
				return "", err
			}
			return describe(game, m), nil
		}
	}
	return map[string]kind{
		"game.yaml": {
			"format: 1\ntitle: Café 1.10\nstart: MAPS\\A.yaml\nworld:\n  legend: {é: dirt, s: sand}\n  places: {no: {at: [0, 0], map: maps/a.yaml}}\n  grid: |\n    és\n    ss\ntimers:\n  late: |\n    if day():\n      vars.été = 1\n",
			"Café 1.10 (2,2) no g/game.yaml:13:12",
			inGame("game.yaml", oneMap("levels: [{}]\n"), func(g *content.Game, _ *content.Map) string {
				world := g.Campaign.Overland
				return fmt.Sprint(g.Title, " ", world.Size, " ", world.Places[0].Name, " ", g.Campaign.Timers["late"].Mentions()[0].Place)
			}),
		},
		"a map": {
			mapHead + "name: 1.10\nlevels:\n  - name: Café\n    on_enter: |\n      x = 1 + \\\n        vars.a\n    floors:\n      - legend: {é: dirt, s: sand}\n        scale: 1\n        grid: |\n          éé\n\n          és\n",
			"1.10 Café sand g/maps/a.yaml:9:14",
			inGame("maps/a.yaml", files{}, func(_ *content.Game, m *content.Map) string {
				level := m.Levels[0]
				return fmt.Sprint(m.Name, " ", level.Name, " ", level.Floor.At(iso.Hex{Col: 1, Row: 2}).Key, " ", level.OnEnter.Mentions()[0].Place)
			}),
		},
		"protos": {
			"format: 1\nobjects:\n  café:\n    art: Kit\\PROPS\\lantern.frm\n    name: no\n    description: |\n      Très\n      tôt\n",
			"no Très\ntôt",
			inGame("protos/p.yaml", oneMap("levels: [{objects: [{proto: CAFÉ, at: [5, 5]}]}]\n"), func(_ *content.Game, m *content.Map) string {
				return m.Levels[0].Objects[0].Proto.Name + " " + m.Levels[0].Objects[0].Proto.Description
			}),
		},
		"settings":    {"format: 1\n# réglé\nkeys:\n  # none\nedge_scroll: no\nspeed: 250\n", "false 250", readSettings},
		"sprite.yaml": {"format: 1\ndirections:\n  0:\n    frames:\n      - Vues\\Été.PNG\n      - vues/été.png\n", "2", readSprite},
	}
}

func write(t *testing.T, name string, data []byte) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func readSettings(t *testing.T, text string) (string, error) {
	s, err := settings.Read(write(t, filepath.Join(t.TempDir(), "settings.yaml"), []byte(text)))
	return fmt.Sprint(s.EdgeScroll, s.Speed), err
}

func readSprite(t *testing.T, text string) (string, error) {
	folder := t.TempDir()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(folder, "vues", "été.png"), picture.Bytes())
	write(t, filepath.Join(folder, "sprite.yaml"), []byte(text))
	result, err := pack.Run(t.Context(), folder, pack.Options{Files: &unpack.Files{}, Kit: base.FS(), Output: filepath.Join(folder, "out.frm")})
	return fmt.Sprint(result.Frames), err
}

func TestEachKindOfFileReadsAlikeHoweverItIsSaved(t *testing.T) {
	for name, kind := range kinds() {
		windows := strings.ReplaceAll(kind.clean, "\n", "\r\n")
		utf16 := func(order unicode.Endianness, text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
		for way, text := range map[string]string{
			"clean":            kind.clean,
			"CRLF":             windows,
			"BOM":              "\uFEFF" + kind.clean,
			"UTF-16LE":         utf16(unicode.LittleEndian, windows),
			"UTF-16BE":         utf16(unicode.BigEndian, kind.clean),
			"no final newline": strings.TrimSpace(kind.clean),
			"trailing spaces":  strings.ReplaceAll(kind.clean, "\n", "   \t \n"),
		} {
			if got, err := kind.read(t, text); err != nil || got != kind.want {
				t.Errorf("%s, %s: got %q, error %v; want %q", name, way, got, err, kind.want)
			}
		}
		for cause, text := range map[string]string{
			"not tabs":               strings.ReplaceAll(kind.clean, "\n  ", "\n\t"),
			"save the file as UTF-8": strings.ReplaceAll(kind.clean, "é", "\xe9"),
			"limit of 8 MB":          kind.clean + strings.Repeat("#", 8<<20),
		} {
			if _, err := kind.read(t, text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %v, want %q", name, err, cause)
			}
		}
	}
}
