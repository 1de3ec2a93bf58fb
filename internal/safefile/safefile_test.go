package safefile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/safefile"
)

var errFull = errors.New("disk full")

func text(content string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, result)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expect checks err, and everything in the current folder, hidden drafts included.
func expect(t *testing.T, err, wantErr error, wantTree string) {
	t.Helper()
	var tree []string
	must(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			tree = append(tree, filepath.ToSlash(path)+"/")
			return err
		}
		data, err := os.ReadFile(path)
		tree = append(tree, filepath.ToSlash(path)+"="+string(data))
		return err
	}))
	if got := strings.Join(tree[1:], " "); got != wantTree || !errors.Is(err, wantErr) {
		t.Errorf("got %q and error %v, want %q and %v", got, err, wantTree, wantErr)
	}
}

func TestWriteIsAllOrNothingAndAsksFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, safefile.Write("f", false, text("half", errFull)), errFull, "")
	expect(t, safefile.Write("a/f", false, text("one", nil)), nil, "a/ a/f=one")
	expect(t, safefile.Write("a/f", false, text("two", nil)), fs.ErrExist, "a/ a/f=one")
	expect(t, safefile.Write("a/f", true, text("half", errFull)), errFull, "a/ a/f=one")
	expect(t, safefile.Write("a/f", true, text("two", nil)), nil, "a/ a/f=two")
	if err := safefile.Write("a", true, text("two", nil)); err == nil {
		t.Error("replaced a folder")
	}
}

func TestWriteSparesAFileThatAppearsMeanwhile(t *testing.T) {
	t.Chdir(t.TempDir())
	err := safefile.Write("f", false, func(io.Writer) error { return os.WriteFile("f", []byte("theirs"), 0o666) })
	expect(t, err, fs.ErrExist, "f=theirs")
}

func TestWriteFollowsLinksAndKeepsModes(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("normal", nil, 0o666))
	must(t, os.WriteFile("private", nil, 0o600))
	must(t, os.Symlink("private", "link"))
	must(t, safefile.Write("new", false, text("", nil)))
	expect(t, safefile.Write("link", true, text("x", nil)), nil, "link=x new= normal= private=x")
	mode := func(name string) fs.FileMode {
		info, err := os.Stat(name)
		must(t, err)
		return info.Mode()
	}
	if mode("new") != mode("normal") || mode("private") != 0o600 {
		t.Errorf("a new file is %v and a replaced one %v", mode("new"), mode("private"))
	}
}

func TestWriteFolderReplacesOnlyItsOwnSet(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(force bool, result error, names ...string) error {
		isPNG := func(name string) bool { return filepath.Ext(name) == ".png" }
		return safefile.WriteFolder("d", force, isPNG, func(draft string) error {
			for _, name := range names {
				must(t, os.WriteFile(filepath.Join(draft, name+".png"), []byte(names[0]), 0o666))
			}
			return result
		})
	}
	expect(t, write(false, errFull, "a"), errFull, "")
	expect(t, write(false, nil, "a", "b"), nil, "d/ d/a.png=a d/b.png=a")
	must(t, os.WriteFile("d/notes", []byte("mine"), 0o666))
	must(t, os.Mkdir("d/z.png", 0o777))
	const before = "d/ d/a.png=a d/b.png=a d/notes=mine d/z.png/"
	expect(t, write(false, nil, "c"), fs.ErrExist, before)
	expect(t, write(true, errFull, "c"), errFull, before)
	expect(t, write(true, nil, "b", "z"), fs.ErrExist, before)
	expect(t, write(true, nil, "b", "c"), nil, "d/ d/b.png=b d/c.png=b d/notes=mine d/z.png/")
}

func ExampleWrite() {
	dir, err := os.MkdirTemp("", "safefile")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	for _, force := range []bool{false, false, true} {
		err := safefile.Write(filepath.Join(dir, "note.txt"), force, func(w io.Writer) error {
			_, err := io.WriteString(w, "hello")
			return err
		})
		fmt.Println("refused:", errors.Is(err, fs.ErrExist))
	}
	// Output:
	// refused: false
	// refused: true
	// refused: false
}
