// Package archive extracts DAT archives to the disk and packs folders into them.
package archive

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Options are those of extracting and of packing.
type Options struct {
	Output string
	Force  bool
	// Log takes failures, the summary and, if ProgressBar is set, a bar.
	Log         io.Writer
	ProgressBar bool
}

// progress counts files. It is safe for concurrent use.
type progress struct {
	mutex        sync.Mutex
	log          io.Writer
	bar          *progressbar.ProgressBar
	done, failed int
}

func newProgress(options Options, verb string, files int) *progress {
	return &progress{log: options.Log, bar: progressbar.NewOptions(max(files, 1),
		progressbar.OptionSetWriter(options.Log),
		progressbar.OptionSetVisibility(options.ProgressBar),
		progressbar.OptionSetDescription(verb),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// record counts a file. A bar that cannot be drawn is no failure.
func (p *progress) record(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if err != nil {
		p.failed++
		_ = p.bar.Clear()
		fmt.Fprintln(p.log, "fio:", err)
	} else {
		p.done++
	}
	_ = p.bar.Add(1)
}

func (p *progress) clear() { _ = p.bar.Clear() }

func countFiles(count int) string {
	if count == 1 {
		return "1 file"
	}
	return fmt.Sprintf("%d files", count)
}
