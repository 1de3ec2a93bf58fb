package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestInterruptedWorkIsOfferedAgain(t *testing.T) {
	e := openText(t, yard)
	if kept, err := e.rescue(); kept != "" || err != nil {
		t.Fatalf("with nothing unsaved, kept %q: %v", kept, err)
	}
	do(t, e, "click drum; key left")
	work := string(e.doc.raw)
	kept, err := e.rescue()
	if err != nil || onDisk(t, e) != yard {
		t.Fatalf("%v; the map holds\n%s", err, onDisk(t, e))
	}
	do(t, openFile(t, e.doc.path), `expect screen == "rescued"; key escape; key ctrl+s`)
	do(t, openFile(t, e.doc.path), `click restore; expect "(unsaved)" in status; key ctrl+s`)
	if _, err := os.Stat(kept); err == nil || onDisk(t, e) != work {
		t.Fatalf("%s is left, or the map holds\n%s", kept, onDisk(t, e))
	}

	write(t, kept, "format: [")
	do(t, openFile(t, e.doc.path), `click restore; expect "does not load" in status; key ctrl+s`)
	do(t, openFile(t, e.doc.path), "click discard")
	do(t, openFile(t, e.doc.path), `expect screen == "editor"`)
}

func TestOnlyButtonsThatWorkShow(t *testing.T) {
	e := openText(t, yard)
	if _, err := e.shell.Locate("delete"); err == nil {
		t.Error("Delete shows with nothing selected")
	}
	do(t, e, "key x; click hex 2 36")
	if _, err := e.shell.Locate("turn"); err == nil {
		t.Error("Turn shows for an exit")
	}
	do(t, e, `key escape; click cactus; click delete; expect "whole scatter" in status`)
}

func TestThePaletteFollowsTheGamesFiles(t *testing.T) {
	e := openText(t, yard)
	do(t, e, "click drum; key left")
	protos := filepath.Join(filepath.Dir(e.doc.path), "protos")
	if err := os.Mkdir(protos, 0o755); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(protos, "a.yaml"), "format: 1\nobjcts: {}\n")
	do(t, e, `until "objcts" in status; click search; type keg`)
	write(t, filepath.Join(protos, "a.yaml"), "format: 1\nobjects: {keg: {like: barrel}}\n")
	do(t, e, `until "Loaded" in status; click palette_keg; click hex 22 27`)
	if text := string(e.doc.raw); !strings.Contains(text, "proto: keg") || !strings.Contains(text, "[21, 24]") {
		t.Errorf("the editor holds\n%s", text)
	}
}

func TestADestinationNeedsNoBraces(t *testing.T) {
	e := openText(t, yard+"  - name: old pit\n")
	write(t, filepath.Join(filepath.Dir(e.doc.path), "town2.yaml"), newMap)
	for typed, want := range map[string]string{
		"town2": "{map: town2.yaml}", "town2.yaml [4, 7]": "{map: town2.yaml, at: [4, 7]}", "world": "{map: world}",
		"old pit 5,6": "{level: old pit, at: [5, 6]}", "15, 16": "{at: [15, 16]}", "{level: 1, at: [2, 2]}": "{level: 1, at: [2, 2]}",
		"old pit": "needs the hex", "twon2": `did you mean "town2"`,
	} {
		got, err := e.destination(typed)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", typed, got, want)
		}
	}
	if do(t, e, "key x; click hex 2 36; click field_to; type town2; key enter"); !strings.Contains(string(e.doc.raw), "to: {map: town2.yaml}") {
		t.Errorf("%s\n%s", e.Status(), e.doc.raw)
	}
}
