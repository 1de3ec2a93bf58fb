package main

import (
	"os"
	"testing"

	"github.com/fio-rpg/fio/assets/base"
)

func TestThePageListsTheWholeKit(t *testing.T) {
	kit, err := readKit(base.FS())
	if err != nil {
		t.Fatal(err)
	}
	sections := kit.sections()
	if page, err := os.ReadFile("../../docs/kit.md"); err != nil || string(page) != kit.page(sections) {
		t.Errorf("docs/kit.md is out of date; run `go run ./tools/catalogue` (%v)", err)
	}
	listed := 0
	for _, s := range sections {
		listed += len(s.entries)
	}
	if all := len(kit.Grounds) + len(kit.Roofs) + len(kit.Walls) + len(kit.Objects) + len(kit.portraits); listed != all {
		t.Errorf("%d of %d prototypes have a section", listed, all)
	}
}
