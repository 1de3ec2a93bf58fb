package screens

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
)

// What a save holds; see docs/saves.md. The version goes up when an older fio
// would lose something by loading a save.
const (
	saveVersion = 1

	worldSection, messagesSection, thumbnailSection = "world", "messages", "thumbnail"
	placeInfo, levelInfo, ticksInfo, characterInfo  = "place", "level", "ticks", "character"
)

// The rotations, and the number of slots in each.
const (
	quicksaves, autosaves = "Quicksave", "Autosave"
	rotationSlots         = 3
)

// rotationOf returns the rotation that owns a name, or "".
func rotationOf(name string) string {
	prefix, number, _ := strings.Cut(name, " ")
	if n, _ := strconv.Atoi(number); n < 1 || n > rotationSlots || prefix != quicksaves && prefix != autosaves {
		return ""
	}
	return prefix
}

// KeepSavesIn gives the shell a folder for saves. Until then it offers none.
func (s *Shell) KeepSavesIn(dir string) {
	s.saves = &saves.Store{Dir: dir, Version: saveVersion}
	s.refreshMainMenu()
}

func (s *Shell) refreshMainMenu() {
	if _, atMenu := s.screen.(*mainMenu); atMenu {
		s.show(newMainMenu(s))
	}
}

// Save saves the game in progress under a name, replacing any save of that name.
func (s *Shell) Save(name string) error { return s.saveIn(saves.Named(name), name) }

func (s *Shell) saveIn(slot saves.Slot, name string) error {
	p := s.play
	if s.saves == nil || p == nil || s.Loading() {
		return errors.New("there is no game to save")
	}
	if p.dead() {
		return errors.New("the dead cannot be saved")
	}
	save, err := p.record()
	if err != nil {
		return err
	}
	save.Name, save.Sections[thumbnailSection] = name, encodeThumbnail(p.thumbnail())
	if err = s.saves.Write(slot, save); err == nil {
		s.savedHash = p.world.Hash()
	}
	return err
}

// record returns a save that lacks only its name and its picture.
func (p *play) record() (saves.Save, error) {
	world, err := json.Marshal(p.world.Snapshot())
	if err != nil {
		return saves.Save{}, err
	}
	messages, err := json.Marshal(p.face.log.Texts())
	place, level := p.placeName()
	sheet := p.world.Sheet(p.world.Player())
	return saves.Save{
		Header: saves.Header{Time: time.Now(), Info: map[string]string{
			placeInfo: place, levelInfo: level, ticksInfo: strconv.Itoa(p.world.Ticks()),
			characterInfo: fmt.Sprintf("%s, level %d", cmp.Or(sheet.Name, "You"), sheet.Level),
		}},
		Sections: map[string][]byte{worldSection: world, messagesSection: messages},
	}, err
}

func (s *Shell) saveNext(rotation string) (name string, err error) {
	if name, err = s.saves.Next(rotation, rotationSlots); err != nil {
		return "", err
	}
	return name, s.Save(name)
}

func (s *Shell) quickSave() {
	name, err := s.saveNext(quicksaves)
	s.reportSave(name, err)
}

// reportSave goes back to play, or says what went wrong.
func (s *Shell) reportSave(name string, err error) {
	if err != nil {
		s.ask("save_failed", "The game was not saved", whyNotSaved(err), "Back")
		return
	}
	s.play.tell("Saved: " + name + ".")
	s.closeDialog()
}

func whyNotSaved(err error) string {
	return err.Error() + "\n\nYour game and your earlier saves are unharmed."
}

// Autosave saves the game in progress, if there is one that has changed since it was saved or loaded.
func (s *Shell) Autosave() error {
	s.AwaitLoading()
	if s.saves == nil || s.play == nil || s.play.dead() || s.play.world.Hash() == s.savedHash {
		return nil
	}
	if _, err := s.saveNext(autosaves); err != nil {
		return fmt.Errorf("the game was not autosaved: %w", err)
	}
	return nil
}

// autosaveOnArrival does not stop play for a failure, which would come again at every ladder.
func (s *Shell) autosaveOnArrival() {
	if err := s.Autosave(); err != nil {
		s.play.tell(capitalised(err.Error()))
		s.play.complain("The autosave failed.")
	}
}

// leave quits, but not with an unsaved game unless the player says so.
func (s *Shell) leave() {
	if err := s.Autosave(); err != nil {
		s.ask("save_failed", "The game was not saved", whyNotSaved(errors.Unwrap(err)), "Back",
			s.newButton("quit_anyway", "Quit anyway", "", func() { s.quit = true }))
		return
	}
	s.quit = true
}

// ask shows a message with choices. The last, which is Escape's, returns to the dialog before.
func (s *Shell) ask(name, heading, text, refusal string, choices ...*widgets.Button) {
	before := s.dialog
	s.setDialog(s.newDialog(name, heading, []*widgets.Label{s.theme.newLabel(text, phosphor(), widgets.AlignLeft)},
		append(choices, s.newButton("back", refusal, "escape", func() { s.setDialog(before) }))...))
}

// handleSaveKey takes the keys for saving and loading, in play and in the main and pause menus.
func (s *Shell) handleSaveKey(e widgets.Event) bool {
	playing := s.inGame()
	_, atMenu := s.screen.(*mainMenu)
	_, died := s.screen.(*death)
	switch {
	case s.saves == nil, !playing && !atMenu && !died, s.dialog != nil && s.dialog.Name != "pause":
		return false
	case playing && s.pressed(e, settings.Save):
		s.showSaveScreen()
	case playing && s.pressed(e, settings.QuickSave):
		s.quickSave()
	case s.pressed(e, settings.Load):
		s.showLoadScreen()
	case s.pressed(e, settings.QuickLoad):
		s.quickLoad()
	default:
		return false
	}
	return true
}

// pauseSaveButtons returns the pause menu's entries.
func (s *Shell) pauseSaveButtons() []*widgets.Button {
	if s.saves == nil {
		return nil
	}
	return []*widgets.Button{
		s.newActionButton("save", "Save", settings.Save, s.showSaveScreen),
		s.newActionButton("load", "Load", settings.Load, s.showLoadScreen),
	}
}
