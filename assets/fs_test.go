package assets_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
)

// mountOf makes a mount in which each file holds the mount's name and its own.
func mountOf(name string, paths ...string) assets.Mount {
	files := fstest.MapFS{}
	for _, path := range paths {
		files[path] = &fstest.MapFile{Data: []byte(name + ":" + path)}
	}
	return assets.Mount{Name: name, FS: files}
}

func contentOrError(fsys fs.FS, name string) string {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

func stackedMounts() *assets.FS {
	return assets.NewFS(
		mountOf("game", "art/dog.frm", "art/cat.frm", "maps/town.yaml", "notes"),
		mountOf("mod", "ART/Dog.FRM", "Art/rat.frm", "Art/RAT.frm", "art/Rat.frm", "NOTES/a.txt"),
	)
}

// slashesOnly hides the one thing that fstest forbids and an FS does on purpose.
type slashesOnly struct{ files *assets.FS }

func (s slashesOnly) Open(name string) (fs.File, error) {
	if strings.Contains(name, `\`) {
		return nil, fs.ErrInvalid
	}
	return s.files.Open(name)
}

func TestFSIsAFileSystem(t *testing.T) {
	err := fstest.TestFS(slashesOnly{stackedMounts()}, "ART/Dog.FRM", "ART/cat.frm", "ART/RAT.frm", "maps/town.yaml", "NOTES/a.txt")
	if err != nil {
		t.Error(err)
	}
}

func TestFSFoldsCaseAndSlashes(t *testing.T) {
	for name, want := range map[string]string{
		"art/dog.frm":    "mod:ART/Dog.FRM",
		`ART\CAT.FRM`:    "game:art/cat.frm",
		"Art/rat.frm":    "mod:Art/rat.frm",
		"art/Rat.frm":    "mod:art/Rat.frm",
		"ART/RAT.FRM":    "mod:Art/RAT.frm",
		"art/none.frm":   "open art/none.frm: file does not exist (searched mod, game)",
		"art/dog.frm/x":  "open art/dog.frm/x: file does not exist (searched mod, game)",
		`art\..\..\file`: `open art\..\..\file: invalid argument`,
	} {
		if got := contentOrError(stackedMounts(), name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestFSEqualsAFlatModel(t *testing.T) {
	anyPath := rapid.StringMatching(`([aAbB]/){0,2}[xXyY]`)
	rapid.Check(t, func(t *rapid.T) {
		files, suppliers := assets.NewFS(mountOf("empty")), map[string]string{}
		for i, paths := range rapid.SliceOfN(rapid.SliceOfN(anyPath, 0, 6), 1, 3).Draw(t, "mounts") {
			files = files.With(mountOf(fmt.Sprint(i), paths...))
			for _, path := range paths {
				suppliers[strings.ToLower(path)] = fmt.Sprint(i)
			}
		}
		name := anyPath.Draw(t, "name")
		want := suppliers[strings.ToLower(name)]
		if got, err := files.Supplier(name); got.Name != want || errors.Is(err, fs.ErrNotExist) != (want == "") {
			t.Fatalf("got supplier %q and error %v, want %q", got.Name, err, want)
		}
		listed := 0
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				listed++
				key := strings.ToLower(path)
				if got := contentOrError(files, path); !strings.EqualFold(got, suppliers[key]+":"+key) {
					t.Fatalf("%s holds %q", path, got)
				}
			}
			return err
		})
		if err != nil || listed != len(suppliers) {
			t.Fatalf("listed %d of %d files, error %v", listed, len(suppliers), err)
		}
	})
}

func TestFSWithLeavesTheOriginal(t *testing.T) {
	below := assets.NewFS(mountOf("game", "a"))
	above := below.With(mountOf("first", "a"), mountOf("second", "A"))
	if got := contentOrError(below, "a") + " " + contentOrError(above, "a"); got != "game:a second:A" {
		t.Errorf("got %q", got)
	}
}

type lockedFS struct{}

func (lockedFS) Open(string) (fs.File, error) { return nil, fs.ErrPermission }

func TestFSReportsABrokenMount(t *testing.T) {
	for want, broken := range map[string]fs.FS{
		"open a: in mod: permission denied":               lockedFS{},
		"open a: in mod: the mount itself does not exist": os.DirFS(filepath.Join(t.TempDir(), "gone")),
	} {
		files := assets.NewFS(mountOf("game", "a"), assets.Mount{Name: "mod", FS: broken})
		if _, err := files.Open("a"); fmt.Sprint(err) != want || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := files.With(mountOf("top", "b")).ReadDir("."); err == nil {
			t.Errorf("listing passed over %q", want)
		}
	}
}

func TestFSFollowsTheDisk(t *testing.T) {
	dir := t.TempDir()
	files := assets.NewFS(assets.Mount{Name: "disk", FS: os.DirFS(dir)})
	// A folder that has not changed for a while has its listing remembered.
	if err := os.Chtimes(dir, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"FIRST", "SECOND"} {
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() {
				if _, err := files.Stat(strings.ToLower(name)); !errors.Is(err, fs.ErrNotExist) {
					t.Errorf("before %s is made: got %v", name, err)
				}
			})
		}
		readers.Wait()
		if err := os.WriteFile(filepath.Join(dir, name), []byte(name), 0o666); err != nil {
			t.Fatal(err)
		}
		if got := contentOrError(files, strings.ToLower(name)); got != name {
			t.Errorf("after %s is made: got %q", name, got)
		}
	}
}

func TestFindPalette(t *testing.T) {
	plain := mountOf("game", "COLOR.PAL", "Art/End/SLIDE.Pal", "Art/Walls/Color.pal", "Art/Odd/color.pal/file").FS
	for _, fsys := range []fs.FS{plain, assets.NewFS(assets.Mount{FS: plain})} {
		for art, want := range map[string]string{
			"art/end/slide.frm":      "Art/End/SLIDE.Pal",
			"art/end/other.frm":      "COLOR.PAL",
			`art\walls\old\wall.fr0`: "Art/Walls/Color.pal",
			"art/odd/thing.frm":      "COLOR.PAL",
			"top.frm":                "COLOR.PAL",
			"/outside.frm":           "",
		} {
			if got, ok := assets.FindPalette(fsys, art); got != want || ok != (want != "") {
				t.Errorf("%s in a %T: got %q, %t, want %q", art, fsys, got, ok, want)
			}
		}
	}
	if got, ok := assets.FindPalette(mountOf("game", "a/color.pal").FS, "b/c.frm"); ok {
		t.Errorf("found %s in another folder", got)
	}
}
