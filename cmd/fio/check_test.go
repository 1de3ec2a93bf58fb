package main

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/corpus"
)

func wantQuiet(t *testing.T, args ...string) {
	t.Helper()
	var output bytes.Buffer
	if status := run(t.Context(), args, &output, &output); status != exitSuccess {
		t.Errorf("fio %s: status %d\n%.2000s", strings.Join(args, " "), status, &output)
	}
}

func TestCheckPassesTheProjectsGames(t *testing.T) {
	wantQuiet(t, "check", "../../assets/campaign")
	wantQuiet(t, "check", "../../internal/maptest/testdata/town")
}

func TestCheckPassesImportedMaps(t *testing.T) {
	install, dir := filepath.Join(corpus.Dir(t), "install"), t.TempDir()
	for _, path := range corpus.Files(t, "*.map") {
		imported := filepath.Join(dir, filepath.Base(path)+".yaml")
		wantQuiet(t, "map", "import", filepath.Join(corpus.Dir(t), path), "-o", imported, "--data", install)
		wantQuiet(t, "check", imported, "--data", install)
	}
}
