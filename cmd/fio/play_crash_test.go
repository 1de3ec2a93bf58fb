package main

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/loop"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// faulty is a machine with a fault in one of its parts, and a player who walks off the first map.
type faulty struct {
	loop.Display
	fs.FS
	shell *screens.Shell
	// fault is the part that panics once the player is past faultyRow.
	fault    string
	scripted bool
	polls    int
}

const faultyRow = 24

func (m *faulty) strike(part string) {
	if part != m.fault || m.shell == nil {
		return
	}
	if w := m.shell.State().World; w != nil && w.Object(w.Player()).Hex.Row >= faultyRow {
		panic("a fault in " + part)
	}
}

func (m *faulty) Open(name string) (fs.File, error) {
	if m.fault == "loading" && m.shell != nil && name == "far.yaml" {
		panic("a fault in loading")
	}
	return m.FS.Open(name)
}

func (m *faulty) SetLoops([]sound.Loop) { m.strike("a tick") }
func (m *faulty) Visible() bool         { return !m.scripted }

func (m *faulty) Play(*sound.Clip, sound.Gain) {
	if m.shell.State().Screen == "pause" {
		m.strike("a button")
	}
}

func (m *faulty) Present(*painter.List) error {
	m.strike("drawing")
	return nil
}

func (m *faulty) Capture(list *painter.List) (*image.RGBA, error) { return nil, m.Present(list) }

func (m *faulty) Poll(events []widgets.Event) ([]widgets.Event, bool) {
	if m.scripted {
		return events, false
	}
	if m.shell.Loading() {
		time.Sleep(time.Millisecond)
		return events, false
	}
	click := func(at image.Point, _ error) []widgets.Event {
		return append(events, widgets.Event{Kind: widgets.PointerDown, Frame: at}, widgets.Event{Kind: widgets.PointerUp, Frame: at})
	}
	state := m.shell.State()
	switch m.polls++; {
	case m.polls == 2:
		return click(m.shell.Locate("continue")), false
	case m.polls == 5:
		return click(m.shell.LocateHex(iso.Hex{Col: 20, Row: 27})), false
	case m.polls < 5 || m.fault != "a button" || state.World.Object(state.World.Player()).Hex.Row < faultyRow:
		return events, m.polls > 600
	case state.Screen == "pause":
		return click(m.shell.Locate("resume")), false
	}
	return append(events, widgets.Event{Kind: widgets.KeyDown, Key: "escape"}), false
}

// playWithFault runs `fio play` on a faulty machine.
func playWithFault(t *testing.T, fault string, args ...string) (log, alert string, err error) {
	t.Helper()
	var f playFlags
	var output bytes.Buffer
	command := f.command()
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := f.check(command); err != nil {
			return err
		}
		game, err := f.open(args[0])
		if err != nil {
			return err
		}
		machine := &faulty{Display: loop.Headless(image.Pt(800, 600)), FS: os.DirFS(args[0]), fault: fault, scripted: f.script != ""}
		game.Files = game.Files.With(assets.Mount{Name: "disk", FS: machine})
		s := &session{playFlags: &f, command: command, target: args[0], game: game, alert: func(_, text string) { alert = text }}
		s.newDisplay = func(shell *screens.Shell, _ string) (loop.Display, func(), error) {
			machine.shell, shell.Speaker = shell, machine
			return machine, func() {}, nil
		}
		return s.survive(nil)
	}
	command.SetArgs(args)
	command.SetOut(&output)
	command.SetErr(&output)
	command.SilenceErrors, command.SilenceUsage = true, true
	err = command.ExecuteContext(t.Context())
	return output.String(), alert, err
}

func TestACrashLeavesASaveThatLoadsAndAReportThatReplaysIt(t *testing.T) {
	game := filepath.Join(t.TempDir(), "game")
	if err := os.CopyFS(game, fstest.MapFS{
		"game.yaml": {Data: []byte("format: 1\ntitle: Faults\nstart: near.yaml")},
		"near.yaml": {Data: []byte("format: 1\nsize: [40, 40]\nstart: [20, 10]\nlevels: [{floor: dirt, exits: [{at: [15, 27], size: [10, 1], to: {map: far.yaml}}]}]")},
		"far.yaml":  {Data: []byte("format: 1\nsize: [40, 40]\nlevels: [{floor: dirt}]")},
	}); err != nil {
		t.Fatal(err)
	}
	// The row shows which state was saved: that of the crash, or the checkpoint before the walk.
	for fault, savedRow := range map[string]string{"drawing": "24", "a tick": "20", "a button": "20", "loading": "20", "": ""} {
		t.Run(fault, func(t *testing.T) {
			dir := t.TempDir()
			saves, steps := filepath.Join(dir, "saves"), filepath.Join(dir, "steps.txt")
			script := func(text string) {
				t.Helper()
				if err := os.WriteFile(steps, []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
				if log, _, err := playWithFault(t, "", game, "--headless", "--saves", saves, "--script", steps); err != nil {
					t.Fatalf("%v\n%s", err, log)
				}
			}
			// The crash is reached only from this save, which the report must therefore bring.
			script("new\nwalk 20 20\nsave before")
			log, alert, err := playWithFault(t, fault, game, "--ambient", "50", "--saves", saves, "--settings", filepath.Join(dir, "settings.yaml"))
			reports, _ := filepath.Glob(filepath.Join(saves, reportsFolder, "*"))
			if fault == "" {
				if err != nil || alert != "" || reports != nil {
					t.Fatalf("a clean run gave %v, the alert %q and the reports %q", err, alert, reports)
				}
				return
			}
			cause := "panic: a fault in " + fault
			if !errors.Is(err, errCrashed) || len(reports) != 1 || !strings.Contains(log, cause) {
				t.Fatalf("got %v and the reports %q:\n%s", err, reports, log)
			}
			for _, told := range []string{log, alert} {
				if !strings.Contains(told, `"Emergency 1"`) || !strings.Contains(told, reports[0]) {
					t.Errorf("the player is told only:\n%s", told)
				}
			}
			if stack, _ := os.ReadFile(filepath.Join(reports[0], "stack.txt")); !bytes.Contains(stack, []byte(cause)) || !bytes.Contains(stack, []byte("(*faulty)")) {
				t.Errorf("the stack is:\n%s", stack)
			}
			script("click continue\nexpect messages[-1] == 'Loaded: Emergency 1.'\nexpect player.at[1] == " + savedRow + "\nload before")

			summary, _ := os.ReadFile(filepath.Join(reports[0], "report.txt"))
			_, line, _ := strings.Cut(string(summary), "\nfio play ")
			args := strings.Fields(strings.ReplaceAll(line, "'", ""))
			if !slices.Contains(args, "--ambient") {
				t.Fatalf("the report is:\n%s", summary)
			}
			if log, _, err := playWithFault(t, fault, args...); !errors.Is(err, errCrashed) || !strings.Contains(log, cause) {
				t.Errorf("the replay gave %v:\n%s", err, log)
			}
			if log, _, err := playWithFault(t, "", args...); err != nil {
				t.Errorf("with the fault mended, the replay gave %v:\n%s", err, log)
			}
		})
	}
}
