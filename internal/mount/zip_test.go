package mount

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// readZipped zips one file with a header as given, and reads it back by a name.
func readZipped(t *testing.T, header zip.FileHeader, name string) error {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	file, err := archive.CreateRaw(&header)
	if err != nil {
		t.Fatal(err)
	}
	_, _ = file.Write(make([]byte, header.CompressedSize64))
	path := filepath.Join(t.TempDir(), "game.zip")
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	} else if err := os.WriteFile(path, data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	mount, err := Single(path)
	if err == nil {
		_, err = fs.ReadFile(mount.FS, name)
	}
	return err
}

func TestZippedNamesAreThoseOfTheFolder(t *testing.T) {
	for zipped, name := range map[string]string{
		"protos/a.yaml": "protos/a.yaml", `Game\maps\a.yaml`: "maps/a.yaml", "./game.yaml": "game.yaml", "art/game.yaml": "game.yaml",
		"caf\x82.png": "café.png", "cafe\u0301.png": "café.png",
	} {
		if err := readZipped(t, zip.FileHeader{Name: zipped}, name); err != nil {
			t.Errorf("%q: %v", zipped, err)
		}
	}
}

func TestABadZipSaysWhy(t *testing.T) {
	for cause, header := range map[string]zip.FileHeader{
		"password":         {Name: "a", Flags: 1},
		"method 14":        {Name: "a", Method: 14},
		"limit of 256 MiB": {Name: "a", UncompressedSize64: maxZipFileBytes + 1},
		"outside":          {Name: "../a"},
		"damaged":          {Name: "a", CompressedSize64: 4, UncompressedSize64: 4, CRC32: 1},
	} {
		if err := readZipped(t, header, "a"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
