package screens

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
)

func withSaves(t *testing.T) player {
	t.Helper()
	p := atMenu(t, image.Pt(640, 480))
	p.KeepSavesIn(t.TempDir())
	p.NewGame()
	p.AwaitLoading()
	p.wait(fadeTicks)
	return p
}

func (p player) mustSave(name string) uint64 {
	p.t.Helper()
	p.wait(1)
	if err := p.Save(name); err != nil {
		p.t.Fatal(err)
	}
	return p.play.world.Hash()
}

func (p player) expectSaves(want ...string) {
	p.t.Helper()
	entries, err := p.saves.List()
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name)
	}
	if err != nil || !slices.Equal(got, want) {
		p.t.Fatalf("the saves are %q, %v; want %q", got, err, want)
	}
}

func (p player) expectSaveDialog(name, words string) {
	p.t.Helper()
	p.AwaitLoading()
	if got := p.State().Screen; got != name || !strings.Contains(p.dialog.columns[0].Text, words) {
		p.t.Fatalf("the screen is %s, want %s with %q", got, name, words)
	}
}

// loadsOnEnter presses Enter, and returns the hash before any tick has passed.
func (p player) loadsOnEnter() uint64 {
	p.Send(widgets.Event{Kind: widgets.KeyDown, Key: "enter"})
	p.AwaitLoading()
	return p.play.world.Hash()
}

func TestATypedNameMakesASaveAndReplacesOneOnlyWhenAsked(t *testing.T) {
	p := withSaves(t)
	saveAs := func(name string) {
		p.key("f4")
		p.Send(widgets.Event{Kind: widgets.Text, Text: name})
		p.key("enter")
	}
	saveAs("../Подвал? ")
	saveAs("../Подвал?")
	p.expectSaveDialog("confirm", "Подвал")
	p.key("escape")
	p.Send(widgets.Event{Kind: widgets.Text, Text: "!"})
	p.key("enter")
	saveAs("Autosave 2")
	p.expectSaveDialog("save_failed", "without asking")
	p.expectSaves("../Подвал?!", "../Подвал?")
}

func TestAnUnusableSaveIsExplainedAndThePreviousOneOffered(t *testing.T) {
	slot := saves.Named("camp")
	rewrite := func(p player, version int, world string) error {
		sections := map[string][]byte{worldSection: []byte(world), messagesSection: []byte("[]")}
		return saves.Store{Dir: p.saves.Dir, Version: version}.Write(slot, saves.Save{Sections: sections})
	}
	for words, spoil := range map[string]func(player) error{
		"Update fio":   func(p player) error { return rewrite(p, saveVersion+1, "{}") },
		"is damaged":   func(p player) error { return rewrite(p, saveVersion, "{") },
		"does not fit": func(p player) error { return rewrite(p, saveVersion, `{"maps": [{"path": "gone.yaml"}]}`) },
		"is missing": func(p player) error {
			p.mustSave("camp")
			return os.Remove(filepath.Join(p.saves.Dir, slot.String()))
		},
	} {
		p := withSaves(t)
		want := p.mustSave("camp")
		if err := spoil(p); err != nil {
			t.Fatal(err)
		}
		p.key("f5")
		p.key("enter")
		p.expectSaveDialog("load_failed", words)
		if got := p.loadsOnEnter(); got != want || p.State().Screen != "play" {
			t.Errorf("%s: the previous save gives %x on the %s screen, want %x", words, got, p.State().Screen, want)
		}
	}
}

func TestADamagedQuicksaveFallsBackOnTheLastOne(t *testing.T) {
	p := withSaves(t)
	for range rotationSlots + 1 {
		p.key("f6")
	}
	p.mustSave("camp")
	p.expectSaves("camp", "Quicksave 1", "Quicksave 3", "Quicksave 2")
	if err := os.Truncate(filepath.Join(p.saves.Dir, saves.Named("Quicksave 1").String()), 2000); err != nil {
		t.Fatal(err)
	}
	p.key("f7")
	p.expectSaveDialog("load_failed", "Quicksave 3")
}

func TestSavingLeavesTheViewAloneAndPicturesTheWorld(t *testing.T) {
	p := withSaves(t)
	p.play.panel.zoom(1)
	before := p.frame()
	if err := p.Save("camp"); err != nil || !bytes.Equal(before.Pix, p.frame().Pix) {
		t.Errorf("saving changed the frame, or failed: %v", err)
	}
	file, err := p.saves.ReadSection(saves.Named("camp"), thumbnailSection)
	picture := decodeThumbnail(file)
	if picture == nil {
		t.Fatalf("no thumbnail: %v", err)
	}
	if ground := picture.At(thumbnailWidth/2, thumbnailHeight-1); ground.R == 0 {
		t.Errorf("the ground is %v", ground)
	}
}

func TestALongListScrollsToItsSelectionAndAllocatesNothing(t *testing.T) {
	p := withSaves(t)
	oldest := p.mustSave("0")
	for i := 1; i < 12; i++ {
		p.mustSave(strconv.Itoa(i))
	}
	p.key("f5")
	for range 20 {
		p.key("down")
	}
	p.moveTo(p.find("slot_12"))
	steady := func() {
		p.Tick()
		if _, err := p.Paint(); err != nil {
			t.Fatal(err)
		}
	}
	if allocations := testing.AllocsPerRun(5, steady); allocations != 0 {
		t.Errorf("a steady frame allocates %v times", allocations)
	}
	if got := p.loadsOnEnter(); got != oldest {
		t.Errorf("the last row loads %x, want %x", got, oldest)
	}
}
