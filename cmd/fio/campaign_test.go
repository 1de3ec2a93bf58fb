package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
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
