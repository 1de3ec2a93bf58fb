// Package kittest gives tests the files of the committed kit.
package kittest

import (
	"io/fs"
	"testing"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/formats/frm"
)

// Read returns a file, such as "protos/items.yaml".
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(base.FS(), name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Sprite returns an FRM, such as "kit/props/barrel.frm".
func Sprite(t testing.TB, name string) *frm.File {
	t.Helper()
	file, err := frm.Open(base.FS(), name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
