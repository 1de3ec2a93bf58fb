package main

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/loop"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
)

// glimpsed is a window that is drawn twice in each second of the game, on a clock that skips every wait.
type glimpsed struct {
	loop.Display
	renderer *soft.Renderer
	frame    *image.RGBA
	drawn    time.Duration
}

func (g *glimpsed) Visible() bool { return g.Now()-g.drawn >= time.Second/2 }
func (*glimpsed) Stale() bool     { return true }

func (g *glimpsed) Present(list *painter.List) error {
	g.drawn = g.Now()
	g.renderer.Render(list, g.frame)
	return nil
}

// BenchmarkWalkthrough reports the peak of the whole process, so run one route at a time.
func BenchmarkWalkthrough(b *testing.B) {
	for _, route := range []string{"fight", "bram", "talk", "stealth"} {
		b.Run(route, func(b *testing.B) {
			scripts, _ := filepath.Glob(filepath.Join(campaignFolder, "walkthroughs", "*"+route+".txt"))
			f := &playFlags{}
			command := f.command()
			command.SetContext(b.Context())
			command.SetOut(io.Discard)
			f.script, f.window.Size = scripts[0], image.Pt(1920, 1080)
			var s *session
			for b.Loop() {
				game, err := f.open("")
				s = &session{playFlags: f, command: command, game: game}
				s.newDisplay = func(*screens.Shell, string) (loop.Display, func(), error) {
					return &glimpsed{Display: loop.Headless(f.window.Size), renderer: soft.New(), frame: image.NewRGBA(image.Rectangle{Max: f.window.Size})}, func() {}, nil
				}
				if err = s.survive(err); err != nil {
					b.Fatal(err)
				}
			}
			var heap runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&heap)
			runtime.KeepAlive(s)
			b.ReportMetric(float64(heap.HeapAlloc)/1e6, "live-MB")
			status, _ := os.ReadFile("/proc/self/status")
			if peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); peak != nil {
				kibibytes, _ := strconv.Atoi(string(peak[1]))
				b.ReportMetric(float64(kibibytes)*1024/1e6, "peak-MB")
			}
		})
	}
}

func TestTheMemoryLimitMakesRoomForALargeGame(t *testing.T) {
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	before := debug.SetMemoryLimit(-1)
	stop := limitMemory()
	// Pages that are never touched cost nothing.
	large := make([]byte, 400<<20)
	for tries := 0; debug.SetMemoryLimit(-1) < int64(len(large))*3/2; tries++ {
		if runtime.GC(); tries > 1000 {
			t.Fatalf("the limit stays at %d", debug.SetMemoryLimit(-1))
		}
		time.Sleep(time.Millisecond)
	}
	runtime.KeepAlive(large)
	if stop(); debug.SetMemoryLimit(-1) != before {
		t.Error("the limit outlasts the run")
	}
}
