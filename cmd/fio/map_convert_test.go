package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/fio-rpg/fio/internal/corpus"
)

func TestCorpusMapsMakeTheRoundTrip(t *testing.T) {
	install := filepath.Join(corpus.Dir(t), "install")
	for _, path := range corpus.Files(t, "*.map") {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			// A copy, so that without --data no install is found.
			dir, name, data := t.TempDir(), filepath.Base(path), corpus.Read(t, path)
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
			fio := func(args ...string) {
				command := exec.CommandContext(t.Context(), "fio", args...)
				command.Dir = dir
				if output, err := command.CombinedOutput(); err != nil {
					t.Fatalf("fio %q: %v\n%s", args, err, output)
				}
			}
			for _, flags := range [][]string{nil, {"--data", install}} {
				fio(append([]string{"map", "import", name, "-o", "map.yaml", "--force"}, flags...)...)
				fio("map", "export", "map.yaml", "-o", "again.map", "--force")
				if again, err := os.ReadFile(filepath.Join(dir, "again.map")); err != nil || !bytes.Equal(again, data) {
					t.Errorf("with %q the bytes changed; error %v", flags, err)
				}
			}
		})
	}
}
