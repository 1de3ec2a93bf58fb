package base

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestZippedFilesLookLikeAnyOther(t *testing.T) {
	style, err := fs.Sub(FS(), "kit/walls/brick")
	if err == nil {
		err = fstest.TestFS(style, "run.frm", "joints.frm")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheKitFitsItsBudget(t *testing.T) {
	const budget = 30_000_000
	var total int64
	err := fs.WalkDir(files, ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		total += info.Size()
		return err
	})
	if err != nil || total > budget {
		t.Fatalf("the kit takes %d of %d bytes: %v", total, budget, err)
	}
}
