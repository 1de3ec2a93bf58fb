//go:build cgo

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/xvfb"
)

// The script only watches, and prints what xdotool is to do.
func TestARealPointerBuildsARoomInTheEditor(t *testing.T) {
	xvfb.Require(t, "xdotool")
	d := newDesktop(t)
	fio := d.command("fio", "map", "edit", "hut.yaml", "--size", "900x600", "--renderer", "soft", "--script", d.script(`
		print "windowfocus --sync WINDOW MOVE %d %d click 1" % tuple(where("tool_room"))
		until "corner to corner" in status
		print "MOVE %d %d mousedown 1 MOVE %d %d mouseup 1" % tuple(where(26, 24) + where(33, 29))
		until "unsaved" in status
		print "key d MOVE %d %d click 1 key Escape click 1" % tuple(where(30, 29))
		until "door, line" in status
		wait 10
		print "MOVE %d %d click 1 type front" % tuple(where("field_id"))
		print "key Return ctrl+s MOVE %d %d key F5" % tuple(where(32, 33))
		until screen == "play"
		expect player.at == [32, 33] and object("front").at == [30, 29]
		print "key F5"
		until screen == "editor"
	`))
	d.obey(fio, func(line string) {
		window := d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "fio map edit$")
		d.run("xdotool", strings.Fields(strings.NewReplacer("MOVE", "mousemove --window "+window, "WINDOW", window).Replace(line))...)
	})
	if saved, err := os.ReadFile(filepath.Join(d.dir, "hut.yaml")); !bytes.Contains(saved, []byte("doors: [{at: [4, 5], id: front}]")) {
		t.Errorf("%v\n%s", err, saved)
	}
}
