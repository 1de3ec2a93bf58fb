package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
)

const campaignFolder = "../../assets/campaign"

// Each walkthrough prints the quests that it has finished.
func TestTheWalkthroughsWinTheBuiltInGameAndFinishEveryQuest(t *testing.T) {
	t.Parallel()
	routes := []string{"fight", "fight-bram", "talk", "stealth"}
	outputs := make([][]byte, len(routes))
	// The group returns when all its routes have.
	t.Run("route", func(t *testing.T) {
		for i, route := range routes {
			t.Run(route, func(t *testing.T) {
				t.Parallel()
				var err error
				outputs[i], err = exec.CommandContext(t.Context(), "fio", "play", "--headless", "--script", filepath.Join(campaignFolder, "walkthroughs", route+".txt")).CombinedOutput()
				if err != nil {
					t.Errorf("%v\n%s", err, outputs[i])
				}
			})
		}
	})
	finished := strings.Split(string(bytes.Join(outputs, []byte("\n"))), "\n")
	files, err := filepath.Glob(filepath.Join(campaignFolder, "*", "*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	quests := map[string]bool{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`\bquest\("([^"]+)"`).FindAllSubmatch(text, -1) {
			quests[string(match[1])] = true
		}
	}
	if len(quests) < 6 {
		t.Errorf("the game has only the quests %v", quests)
	}
	for title := range quests {
		if !slices.Contains(finished, title) {
			t.Errorf("no walkthrough finishes %q", title)
		}
	}
}

// The console kills everyone who has a name, in each place as the player first sees it. All else is clicks.
func TestTheBuiltInGameCanBeWonWithEverybodyDead(t *testing.T) {
	t.Parallel()
	game, err := gameFlags{}.open("")
	if err != nil {
		t.Fatal(err)
	}
	parts, err := filepath.Abs(filepath.Join(campaignFolder, "walkthroughs", "parts"))
	if err != nil {
		t.Fatal(err)
	}
	var steps strings.Builder
	include := func(part string) { fmt.Fprintf(&steps, "include %s.txt\n", filepath.Join(parts, part)) }
	slaughter := func(path string) {
		m, err := game.LoadMap(path)
		if err != nil {
			t.Fatal(err)
		}
		steps.WriteString("wait 2\nkey f9\n")
		for _, level := range m.Levels {
			for _, o := range level.Objects {
				if o.ID != "" && o.Proto.Kind == content.Person {
					fmt.Fprintf(&steps, "type kill(%q)\nkey enter\n", o.ID)
				}
			}
		}
		steps.WriteString("key escape\nexpect not any([line.startswith('Error') for line in console])\nwait 300\nfight\n")
	}
	mapOf := func(key string) string {
		places := game.Campaign.Overland.Places
		return places[slices.IndexFunc(places, func(p content.Place) bool { return p.Key == key })].To.Map
	}
	// Each place must be on the player's map by the time that it is wanted.
	visit := func(key string) {
		steps.WriteString("use way_out\n")
		include("to-" + key)
		slaughter(mapOf(key))
	}
	steps.WriteString("new\n")
	slaughter(game.Start)
	visit("crossing")
	visit("camp")
	visit("headworks")
	steps.WriteString(`use garrity
click take_all
use yard_down
use quarters_down
use marsh
click take_all
use filter_down
use registrar
reply I want to set
reply Anything else
reply I'll be back
use staff_exit
`)
	visit("office")
	steps.WriteString(`use office_front
use serjeant
click take_all
use stacks_hatch
use emergency_case
reply It has waited
reply Break the glass
key escape
expect "board_warrant" in player.items
use stacks_ladder
use office_out
`)
	visit("lift")
	steps.WriteString("use lift_shaft\n")
	include("lift-engine")
	// Those who come and go with the story were not there to be killed before.
	slaughter(mapOf("lift"))
	steps.WriteString(`use sump_hoist
use sump_pump
use lift_motor_case
expect "valve_motor" in player.items
use lift_sump_up
use lift_up
use way_out
`)
	include("to-headworks")
	steps.WriteString(`use staff_hatch
use registrar
reply I want to set
reply Go on
reply Half each
reply Will it last
key escape
use staff_exit
`)
	visit("muster")
	steps.WriteString("use way_out\n")
	include("to-headworks")
	steps.WriteString(`use staff_hatch
use registrar
reply I want to set
reply Half each
reply Will it last
expect "both opposed to it and alive" in says
reply the too many
reply Draw lots
reply Confirm
key escape
expect vars.water == "halves" and vars.shortfall == "lot"
use staff_exit
use way_out
`)
	include("to-crossing")
	include("town-bus")
	include("credits")
	script := filepath.Join(t.TempDir(), "steps.txt")
	if err := os.WriteFile(script, []byte(steps.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "fio", "play", "--watch", "--headless", "--script", script).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "Low water") {
		t.Errorf("%v\n%s", err, output)
	}
}
