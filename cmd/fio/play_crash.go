package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/version"
)

// reportsFolder lies among the saves.
const reportsFolder = "crashes"

// errCrashed fails a command that has already told of its panic.
var errCrashed = errors.New("fio has crashed")

func announceCrash(command *cobra.Command, caught *crash.Panic) error {
	command.PrintErrf("%v\nfio: crashed: %s\n", caught, caught.Cause)
	return errCrashed
}

// survive runs the session, and after a panic saves what it can.
func (s *session) survive(mistakes error) (err error) {
	caught := crash.Catch(func() { err = s.run(mistakes) })
	var news string
	if caught != nil {
		// A script is its own recording, and has no game to lose.
		if err = announceCrash(s.command, caught); s.recorder != nil {
			news = s.rescue(caught)
			s.command.PrintErr(news)
		}
	} else if s.report != nil {
		s.report.Discard()
	}
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	if news != "" {
		s.alert("fio has crashed", "fio has met a fault of its own, and must close.\n\n"+news)
	}
	return err
}

// rescue ends the report, writes the emergency save, and returns what to tell the player.
func (s *session) rescue(caught *crash.Panic) (news string) {
	// The report comes first, as trying the save out runs the faulty code again.
	if err := s.recorder.Abandon(); err != nil {
		news = fmt.Sprintf("The recording is cut short: %v\n", err)
	}
	if s.report != nil {
		news += fmt.Sprintf("A report that reproduces the crash is in\n%s\n", s.report.Dir)
		if err := s.report.Keep(caught); err != nil {
			news += fmt.Sprintf("It is incomplete: %v\n", err)
		}
	}
	switch name, err := s.shell.Rescue(); {
	case err != nil:
		news = fmt.Sprintf("No emergency save could be made: %v\nYour earlier saves are unharmed.\n", err) + news
	case name != "":
		news = fmt.Sprintf("Your game is saved as %q; Continue loads it.\n", name) + news
	}
	return news
}

func (s *session) beginReport(savesDir string) error {
	report, err := crash.Begin(filepath.Join(absolute(savesDir), reportsFolder))
	if err != nil {
		if report, err = crash.Begin(filepath.Join(os.TempDir(), "fio-"+reportsFolder)); err != nil {
			return err
		}
	}
	s.report = report
	// Saves that cannot be read here cannot be loaded in play either.
	_ = copySaves(report.Recording()+savesSuffix, savesDir)
	if err := report.Describe(s.summary()); err != nil {
		report.Discard()
		s.report = nil
		return err
	}
	return nil
}

func (s *session) summary() string {
	summary := fmt.Sprintf("fio crash report, format 1\n\nVersion:  %s\nSystem:   %s/%s, %d cores, %s\nRenderer: %s\nGame:     %s\n\nstack.txt has the cause, or is empty if fio was killed or is still running. This replays the run:\n\n%s\n",
		version.String(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), s.renderer,
		strings.TrimSpace(s.game.Title+" ("+s.game.Start+")"), shellLine(s.replayCommand()))
	if s.watch {
		summary += "\nThe game was watched, so the replay differs if its files were changed during play.\n"
	}
	return summary
}

// replayCommand has every flag that changes the game. The recording has the seed, the size and the settings.
func (s *session) replayCommand() []string {
	words := []string{"fio", "play"}
	if s.target != "" {
		words = append(words, absolute(s.target))
	}
	for _, path := range s.data.data {
		words = append(words, "--data", absolute(path))
	}
	for _, path := range s.data.mods {
		words = append(words, "--mod", absolute(path))
	}
	for _, flag := range [...][2]string{{"--ambient", s.ambient.String()}, {"--map", s.start.mapPath}, {"--level", s.start.level}, {"--at", s.start.at}} {
		if flag[1] != "" {
			words = append(words, flag[:]...)
		}
	}
	if s.watch {
		words = append(words, "--watch")
	}
	return append(words, "--headless", "--script", s.report.Recording())
}

// absolute leaves alone the name of a MAP file that is found in the mounts.
func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if _, missing := os.Stat(path); err != nil || missing != nil && strings.EqualFold(filepath.Ext(path), ".map") {
		return path
	}
	return whole
}

// shellLine quotes the words that need it.
func shellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = shellWord(word)
	}
	return strings.Join(quoted, " ")
}
