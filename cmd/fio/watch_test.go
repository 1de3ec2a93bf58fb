//go:build cgo

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const watchedMap = `format: 1
size: [30, 30]
start: [15, 15]
levels:
  - floor: dirt
    objects:
      - {proto: settler, id: ann, at: [12, 15], dialogue: ann}
      - {proto: rope, id: rope, at: [16, 17]}
`

const watchedTalk = `format: 1
dialogues:
  ann:
    hello: {say: Morning., replies: [{say: Bye., do: vars.met = 1}]}
`

// The script prints a word whenever it is ready for the next edit.
func TestTheRunningGameFollowsItsFilesAndSurvivesABadEdit(t *testing.T) {
	d := newDesktop(t)
	save := func(name, text string) {
		path := filepath.Join(d.dir, "game", name)
		// Many editors save by renaming.
		for _, err := range []error{os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path+".tmp", []byte(text), 0o644), os.Rename(path+".tmp", path)} {
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	save("game.yaml", "format: 1\ntitle: Watched\nstart: maps/yard.yaml\n")
	save("maps/yard.yaml", watchedMap)
	save("protos/talk.yaml", watchedTalk)
	moved := strings.NewReplacer("[12, 15]", "[13, 12]", "dirt", "planks").Replace(watchedMap)
	edits := map[string]func(){
		"reword": func() { save("protos/talk.yaml", strings.Replace(watchedTalk, "Morning.", "Evening.", 1)) },
		"move":   func() { save("maps/yard.yaml", moved) },
		"break":  func() { save("maps/yard.yaml", strings.Replace(moved, "settler", "setler", 1)) },
		"doubt": func() {
			save("protos/talk.yaml", strings.Replace(watchedTalk, "say: Bye.,", "say: Bye., if: vars.mett,", 1))
		},
		"typing": func() { save("protos/talk.yaml", watchedTalk) },
		"mend":   func() { save("maps/yard.yaml", moved+"      - {proto: barrel, id: cask, at: [18, 14]}\n") },
	}
	fio := d.command("fio", "play", "game", "--watch", "--at", "16,15", "--size", "640x480", "--renderer", "soft", "--script", d.script(`
		expect player.at == [16, 15]
		click rope
		until "rope" in player.items
		click ann
		until screen == "talk"
		print "reword"
		until says == "Evening."
		key 1
		screenshot before.png
		print "move"
		until object("ann").at == [13, 12]
		screenshot after.png
		move ann
		wait 2
		expect "at [13, 12]" in source and "yard.yaml:7" in source and "talk.yaml:3" in source
		print "break"
		until "yard.yaml:7:17: unknown proto" in mistakes
		click hex 16 13
		until player.at == [16, 13] and not player.moving
		print "mend"
		until mistakes == "" and reloads == 3
		expect object("cask").at == [18, 14] and player.at == [16, 13] and vars.met == 1 and player.items == {"rope": 1}
		print "doubt"
		until "vars.mett is read but never set" in mistakes and reloads == 4
		key f9
		type give("knife", vars.met + 1)
		key enter
		type count("knife")
		print "typing"
		until reloads == 5
		type * 21
		key enter
		expect console[-1] == "42"
		type talk("ann")
		key enter
		until says == "Morning."
	`))
	if complaints := d.obey(fio, func(line string) { edits[line]() }); !strings.Contains(complaints, `did you mean "settler"`) {
		t.Fatal(complaints)
	}
	if before, after := d.picture("before.png"), d.picture("after.png"); before.At(100, 200) == after.At(100, 200) {
		t.Error("the floor looks as it did")
	}
}
