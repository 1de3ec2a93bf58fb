package crash

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"
)

// The files of a report; see docs/saves.md.
const (
	summaryFile   = "report.txt"
	stackFile     = "stack.txt"
	recordingFile = "recording.txt"
)

const (
	// partBytes keeps each file of a long recording well under the limit of a script.
	partBytes = 4 << 20
	// A folder without a stack is that of a run that was killed, or is still going.
	abandonedAfter = 7 * 24 * time.Hour
)

// Report is a folder that is filled as the run goes on, and discarded if that
// ends well. So it outlives even what no Go code can catch, such as a fault in a driver.
type Report struct {
	Dir string

	part        *os.File
	parts, size int
	err         error
}

// Begin makes a report's folder inside another, and has the runtime write its last words there.
func Begin(parent string) (*Report, error) {
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return nil, err
	}
	sweep(parent)
	dir, err := os.MkdirTemp(parent, time.Now().Format("2006-01-02-150405-"))
	if err != nil {
		return nil, err
	}
	r := &Report{Dir: dir, parts: 1}
	if r.part, err = os.Create(r.Recording()); err == nil {
		err = r.takeFatalErrors()
	}
	if err != nil {
		r.Discard()
		return nil, err
	}
	return r, nil
}

func (r *Report) takeFatalErrors() error {
	stack, err := os.Create(filepath.Join(r.Dir, stackFile))
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(stack, debug.CrashOptions{}), stack.Close())
}

// sweep removes what killed runs have left. What stays does no harm.
func sweep(parent string) {
	folders, _ := os.ReadDir(parent)
	for _, folder := range folders {
		dir := filepath.Join(parent, folder.Name())
		if stack, err := os.Stat(filepath.Join(dir, stackFile)); err == nil && stack.Size() == 0 && time.Since(stack.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(dir)
		}
	}
}

// Recording returns the path of the script that [Report.Write] fills.
func (r *Report) Recording() string { return filepath.Join(r.Dir, recordingFile) }

// Describe replaces the report's summary.
func (r *Report) Describe(summary string) error {
	return os.WriteFile(filepath.Join(r.Dir, summaryFile), []byte(summary), 0o666)
}

// Write adds to the recording. A full disk must not stop play, so any error waits for [Report.Keep].
func (r *Report) Write(text []byte) (int, error) {
	if r.err == nil {
		_, r.err = r.part.Write(text)
	}
	if r.size += len(text); r.err == nil && r.size > partBytes && text[len(text)-1] == '\n' {
		r.err = r.nextPart()
	}
	return len(text), nil
}

func (r *Report) nextPart() (err error) {
	r.parts, r.size = r.parts+1, 0
	name := fmt.Sprintf("recording-%d.txt", r.parts)
	if _, err := io.WriteString(r.part, "include "+name+"\n"); err != nil {
		return err
	}
	if err := r.part.Close(); err != nil {
		return err
	}
	r.part, err = os.Create(filepath.Join(r.Dir, name))
	return err
}

// Keep ends the report with a panic. The error says what the folder lacks.
func (r *Report) Keep(p *Panic) error {
	return errors.Join(r.close(), os.WriteFile(filepath.Join(r.Dir, stackFile), []byte(p.Error()), 0o666))
}

// Discard removes the folder, and the one round it if that is then empty.
func (r *Report) Discard() {
	_ = r.close()
	_ = os.RemoveAll(r.Dir)
	_ = os.Remove(filepath.Dir(r.Dir))
}

func (r *Report) close() error {
	closing := errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), r.part.Close())
	if r.err != nil {
		return r.err
	}
	return closing
}
