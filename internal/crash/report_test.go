package crash_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/script"
)

func begin(t *testing.T, parent string) *crash.Report {
	t.Helper()
	report, err := crash.Begin(parent)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestARecordingMayOutgrowTheLimitOfAScript(t *testing.T) {
	report := begin(t, t.TempDir())
	line := []byte("# " + strings.Repeat("x", 1<<20) + "\n")
	for range 10 {
		// A buffer may end in the middle of a line.
		_, _ = report.Write(line[:len(line)-9])
		_, _ = report.Write(line[len(line)-9:])
	}
	_, _ = report.Write([]byte("seed 7\n"))
	if err := report.Keep(&crash.Panic{}); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(report.Recording())
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if steps, err := script.Parse(report.Recording(), file); err != nil || steps.Seed == nil {
		t.Errorf("the last line was not reached: %v", err)
	}
}

func overflow(depth int) int { return overflow(depth+1) + 1 } //nolint:staticcheck // It is meant to exhaust the stack.

func TestAFatalErrorLeavesItsReportAndAKilledRunIsSweptUp(t *testing.T) {
	if parent := os.Getenv("FIO_TEST_REPORTS"); parent != "" {
		begin(t, parent)
		debug.SetMaxStack(1 << 16)
		t.Log(overflow(0))
	}
	parent := t.TempDir()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	if child.Env = append(os.Environ(), "FIO_TEST_REPORTS="+parent); child.Run() == nil {
		t.Fatal("the child did not die")
	}
	begin(t, parent)
	stacks, _ := filepath.Glob(filepath.Join(parent, "*", "stack.txt"))
	for _, stack := range stacks {
		if err := os.Chtimes(stack, time.Time{}, time.Now().AddDate(0, -1, 0)); err != nil {
			t.Fatal(err)
		}
	}
	begin(t, parent).Discard()
	left, _ := filepath.Glob(filepath.Join(parent, "*", "stack.txt"))
	if len(stacks) != 2 || len(left) != 1 {
		t.Fatalf("of %q, these are left: %q", stacks, left)
	}
	if text, _ := os.ReadFile(left[0]); !strings.Contains(string(text), "overflow") {
		t.Errorf("the stack is:\n%s", text)
	}
}
