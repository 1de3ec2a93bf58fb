package starter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/starter"
)

func TestAnyFolderNameGivesATitleThatReadsBack(t *testing.T) {
	for name, want := range map[string]string{
		"dry_country": "Dry Country", "1.10": "1.10", "null": "Null", "~": "~", "--": "My Game", "été": "Été",
		`a: "b" #c \n {{d}} %s`: `A: "b" #c \n {{d}} %s`, "two\nlines": "Two Lines", strings.Repeat("ü", 99): "Ü" + strings.Repeat("ü", 39),
	} {
		dir := filepath.Join(t.TempDir(), name)
		if err := starter.Create(dir, starter.Title(dir), false); err != nil {
			t.Fatal(err)
		}
		game, err := content.Open(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}), dir)
		if err != nil {
			t.Fatalf("%q: %v", name, err)
		}
		if game.Title != want {
			t.Errorf("%q has the title %q, want %q", name, game.Title, want)
		}
	}
}

func TestAFailureLeavesTheFolderAsItWas(t *testing.T) {
	dir := t.TempDir()
	// The schemas are written last, and a file stands where their folder would.
	for _, name := range []string{"game.yaml", "schemas"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if starter.Create(dir, "New", true) == nil {
		t.Fatal("no error")
	}
	entries, _ := os.ReadDir(dir)
	if kept, _ := os.ReadFile(filepath.Join(dir, "game.yaml")); len(entries) != 2 || string(kept) != "mine" {
		t.Errorf("the folder holds %v, and game.yaml %q", entries, kept)
	}
}
