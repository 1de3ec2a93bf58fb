package main

import (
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
	var finished []string
	for _, route := range []string{"fight", "fight-bram", "talk", "stealth"} {
		output, err := exec.CommandContext(t.Context(), "fio", "play", "--headless", "--script", filepath.Join(campaignFolder, "walkthroughs", route+".txt")).CombinedOutput()
		if err != nil {
			t.Errorf("%s: %v\n%s", route, err, output)
		}
		finished = append(finished, strings.Split(string(output), "\n")...)
	}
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
	steps.WriteString("new\n")
	slaughter(game.Start)
	for _, key := range []string{"crossing", "camp", "headworks"} {
		steps.WriteString("use way_out\n")
		// Each must be on the player's map by now.
		include("to-" + key)
		i := slices.IndexFunc(game.Campaign.Overland.Places, func(p content.Place) bool { return p.Key == key })
		slaughter(game.Campaign.Overland.Places[i].To.Map)
	}
	steps.WriteString(`use garrity
click take_all
use yard_down
use quarters_down
use marsh
click take_all
use filter_down
use registrar
reply I want to set
reply Half each
reply Confirm
key escape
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
