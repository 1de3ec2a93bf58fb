package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func TestEveryWayOfSavingIsNoticed(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	write := func(name string) error { return os.WriteFile(at(name), []byte(name), 0o644) }
	w, err := Start(dir, "(not on the disk)")
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	byRenaming := func() error {
		if err := write("maps/.town.tmp"); err != nil {
			return err
		}
		return os.Rename(at("maps/.town.tmp"), at("maps/Town.YAML"))
	}
	for i, save := range []func() error{
		func() error { return write("game.yaml") },
		func() error { return os.Mkdir(at("maps"), 0o755) },
		byRenaming, byRenaming,
		func() error { return os.Remove(at("game.yaml")) },
	} {
		if err := save(); err != nil {
			t.Fatal(err)
		}
		select {
		case <-w.Changed():
		case <-time.After(time.Minute):
			t.Fatalf("change %d went unnoticed", i)
		}
	}
	for _, name := range []string{".town.yaml.swp", "town.yaml~", "#town.yaml#", "slot.fiosave", "play.txt"} {
		if w.matters(fsnotify.Event{Name: at(name), Op: fsnotify.Write}) {
			t.Errorf("%s would reload the game", name)
		}
	}
}
