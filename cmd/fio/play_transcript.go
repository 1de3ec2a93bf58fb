package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/transcript"
)

// newTranscript returns nil if none is wanted. It refuses a file before anything else is written.
func (f *playFlags) newTranscript() (*transcript.Writer, error) {
	if f.transcript == "" {
		return nil, nil
	}
	return transcript.New(), safefile.Check(f.transcript, f.force)
}

// checkTranscript keeps --force from writing it over the steps.
func (f *playFlags) checkTranscript() error {
	for flag, other := range map[string]string{"--script": f.script, "--record": f.record} {
		if f.transcript != "" && other != "" && filepath.Clean(other) == filepath.Clean(f.transcript) {
			return usageError("--transcript and %s name the same file", flag)
		}
	}
	return nil
}

// transcribing plays, and writes the transcript if one is wanted. It has its totals however play ends.
func (s *session) transcribing(play func() error) (err error) {
	if s.transcript == "" {
		return play()
	}
	// The file grows as play goes on, so that it outlives a crash.
	file, err := os.Create(s.transcript)
	if err != nil {
		return err
	}
	defer func() {
		if failure := errors.Join(s.shell.Transcript.End(), file.Close()); failure != nil {
			err = errors.Join(err, fmt.Errorf("the transcript is cut short: %w", failure))
		}
	}()
	s.shell.Transcript.Begin(file)
	return play()
}
