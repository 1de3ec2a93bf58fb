// Package corpus gives tests the real Fallout-format files in the folder that
// $FIO_CORPUS names. Those files are not part of the project.
package corpus

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Dir returns the corpus folder, or skips the test if FIO_CORPUS is unset.
func Dir(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("FIO_CORPUS")
	if dir == "" {
		t.Skip("FIO_CORPUS is not set; point it at a folder of real files to run this test")
	}
	if _, err := os.Stat(dir); err != nil {
		t.Fatalf("FIO_CORPUS: %v", err)
	}
	return dir
}

// Files returns the paths, from Dir and with slashes, of the files whose
// lower-cased names match pattern. It fails the test if there is none.
func Files(t testing.TB, pattern string) []string {
	t.Helper()
	var paths []string
	err := fs.WalkDir(os.DirFS(Dir(t)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		matches, err := filepath.Match(pattern, strings.ToLower(entry.Name()))
		if matches {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d corpus files like %s, error %v", len(paths), pattern, err)
	}
	return paths
}

// Read returns the content of the corpus file at path, which starts from Dir.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(Dir(t), path))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Row is what an independent reader got from one file. The head of
// expected-art.tsv says what A, B, C and SHA256 mean for each kind of file.
type Row struct {
	Path, A, B, C, SHA256 string
}

// ExpectedArt returns the rows of expected-art.tsv for one kind of file, such as
// "frm". It fails the test if there is none.
func ExpectedArt(t testing.TB, kind string) []Row {
	t.Helper()
	var rows []Row
	for line := range strings.Lines(string(Read(t, "expected-art.tsv"))) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(cells) == 6 && cells[1] == kind {
			rows = append(rows, Row{Path: cells[0], A: cells[2], B: cells[3], C: cells[4], SHA256: cells[5]})
		}
	}
	if len(rows) == 0 {
		t.Fatalf("expected-art.tsv has no %s rows", kind)
	}
	return rows
}
