package resident

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/assets/base"
)

func TestOnlyPagesThatTheFileCanBringBackAreShed(t *testing.T) {
	mapping := func(head, anonymous, swap string) string {
		return head + "\nAnonymous: " + anonymous + " kB\nSwap: " + swap + " kB\nVmFlags: rd\n"
	}
	smaps := mapping("1000-2000 r-xp 0 8:1 7 /my games/fio", "0", "0") +
		mapping("2000-3000 r--p 0 8:1 7 /my games/fio", "0", "0") +
		mapping("3000-4000 r--p 0 8:1 7 /my games/fio", "4", "0") +
		mapping("4000-5000 r--p 0 8:1 7 /my games/fio", "0", "4") +
		mapping("5000-6000 rw-p 0 8:1 7 /my games/fio", "0", "0") +
		mapping("6000-7000 r--p 0 8:1 9 /lib/libc.so", "0", "0")
	if got := pristine(smaps, "/my games/fio"); !slices.Equal(got, []span{{0x2000, 0x3000}}) {
		t.Errorf("these would be shed: %x", got)
	}
}

func TestFilesReadTheSameAfterShedding(t *testing.T) {
	const name = "kit/walls/brick/run.frm"
	want, err := fs.ReadFile(base.FS(), name)
	if err != nil {
		t.Fatal(err)
	}
	files := Shedding(base.FS())
	for range 2 {
		if got, err := fs.ReadFile(files, name); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%s has changed: %v", name, err)
		}
	}
}
