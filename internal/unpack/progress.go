package unpack

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress counts finished work and tells the user, from any goroutine.
type progress struct {
	mutex        sync.Mutex
	log          io.Writer
	output       string
	bar          *progressbar.ProgressBar // nil unless log is a terminal
	summary      Summary
	saidFallback bool
	// existing holds a refusal for each sprite that was unpacked before.
	existing []error
}

func newProgress(options Options, jobs int) *progress {
	p := &progress{log: options.Log, output: options.Output}
	if options.ProgressBar && jobs > 1 {
		p.bar = progressbar.NewOptions(jobs,
			progressbar.OptionSetWriter(options.Log),
			progressbar.OptionSetDescription("Unpacking"),
			progressbar.OptionSetWidth(30),
			progressbar.OptionShowCount(),
			progressbar.OptionThrottle(50*time.Millisecond),
			progressbar.OptionClearOnFinish(),
		)
	}
	return p
}

func (p *progress) fail(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.summary.Failures++
	p.say("fio: " + err.Error())
}

func (p *progress) finishJob(j job, frames int, err error) {
	exists := errors.Is(err, fs.ErrExist)
	if err != nil && !exists {
		p.fail(err)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if exists {
		p.summary.Failures++
		p.existing = append(p.existing, err)
	}
	if err == nil {
		p.summary.Sprites++
		p.summary.Frames += frames
		p.giveNotices(j)
	}
	if p.bar != nil {
		_ = p.bar.Add(1) // A bar that cannot be drawn is no reason to stop.
	}
}

func (p *progress) giveNotices(j job) {
	if j.palette.isFallback && !p.saidFallback {
		p.saidFallback = true
		p.say("note: no palette found for " + j.source.path + "; using fio's own wherever there is none, " +
			"so other games' art will show the wrong colours (give --palette FILE)")
	}
	if name := stem(j.source.path); filepath.Base(j.folder) != name {
		p.say(fmt.Sprintf("note: %s is in %s, because another sprite is called %s", j.source.path, j.folder, name))
	}
	if gaps := j.source.gaps(); gaps != "" {
		p.say("note: " + j.source.path + ": " + gaps)
	}
}

// close prints and returns the summary, once every job has ended.
func (p *progress) close() Summary {
	s := p.summary
	if count := len(p.existing); count == 1 {
		p.say("fio: " + p.existing[0].Error())
	} else if count > 1 {
		p.say(fmt.Sprintf("fio: %d sprites already exist in %s; use --force to replace them", count, p.output))
	}
	if s.Sprites == 0 {
		p.say("Unpacked nothing.")
		return s
	}
	line := fmt.Sprintf("Unpacked %s (%s) into %s", counted(s.Sprites, "sprite"), counted(s.Frames, "frame"), p.output)
	if s.Failures > 0 {
		line += fmt.Sprintf("; %d failed", s.Failures)
	}
	p.say(line)
	return s
}

// say prints a line in place of the bar, which comes back at its next step.
func (p *progress) say(line string) {
	if p.bar != nil {
		_ = p.bar.Clear() // As for Add.
	}
	fmt.Fprintln(p.log, line)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
