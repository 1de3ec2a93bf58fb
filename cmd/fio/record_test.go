//go:build cgo

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/xvfb"
)

func TestWhatARealPlayerRecordsIsReplayed(t *testing.T) {
	xvfb.Require(t, "xdotool")
	d := newDesktop(t)
	// The player has a save, which a replay must find too, and keys of their own.
	d.run("fio", "play", townFolder(t), "--headless", "--saves", "saves", "--settings", "settings.yaml", "--script", d.script("set keys.run g\nnew\nsave before"))
	fio := d.command("fio", "play", townFolder(t), "--size", "800x600", "--renderer", "soft", "--saves", "saves", "--settings", "settings.yaml", "--record", "played.txt")
	var complaints bytes.Buffer
	fio.Stderr = &complaints
	if err := fio.Start(); err != nil {
		t.Fatal(err)
	}
	window := d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "fio$")
	var recording string
	// act waits until the recording has gained a step.
	act := func(command, step string) {
		t.Helper()
		before := len(recording)
		d.run("xdotool", strings.Fields(strings.ReplaceAll(command, "WINDOW", window))...)
		for deadline := time.Now().Add(time.Minute); !strings.Contains(recording[before:], step); time.Sleep(10 * time.Millisecond) {
			text, _ := os.ReadFile(filepath.Join(d.dir, "played.txt"))
			if recording = string(text); time.Now().After(deadline) {
				t.Fatalf("%s did not lead to %q:\n%s", command, step, recording)
			}
		}
	}
	act("windowfocus --sync WINDOW mousemove --window WINDOW 500 200", "point 500 200")
	// Enter continues the save, and the end of loading is recorded as a blur.
	act("key Return", "blur")
	act("key g click 1 sleep 0.3", "release left")
	act("windowsize WINDOW 900 700", "resize 900 700")
	act("keydown Left sleep 0.2 keyup Left mousemove --window WINDOW 400 400 click 1 sleep 0.3", "release left")
	act("key ctrl+q", "hash ")
	if err := fio.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	d.run("fio", "play", townFolder(t), "--headless", "--script", "played.txt")

	if err := os.WriteFile(filepath.Join(d.dir, "played.txt"), []byte(strings.Replace(recording, "point 400 400", "point 200 300", 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	if output, err := d.command("fio", "play", townFolder(t), "--headless", "--script", "played.txt").CombinedOutput(); err == nil || !bytes.Contains(output, []byte("the state hash is")) {
		t.Errorf("with another click, the replay gave %v: %s", err, output)
	}
}
