// Package xvfb gives a test an X display of its own.
package xvfb

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

const patience = 30 * time.Second

// Start runs a 1920x1080 X server until the test ends, and returns its value for DISPLAY.
func Start(t testing.TB) (display string) {
	t.Helper()
	Require(t, "Xvfb")
	numbers, announce, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer numbers.Close()

	// Without -noreset the server refuses clients for a moment each time the last one leaves.
	server := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24")
	var log bytes.Buffer
	server.Stderr, server.ExtraFiles, server.WaitDelay = &log, []*os.File{announce}, patience
	err = server.Start()
	announce.Close()
	if err != nil {
		t.Fatalf("starting Xvfb: %v", err)
	}
	ready := false
	// This runs after the cleanups of the display's clients, which die if it goes first.
	t.Cleanup(func() {
		// A server that is killed outright leaves its socket behind.
		_ = server.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(patience, func() { _ = server.Process.Kill() }).Stop()
		if err := server.Wait(); !ready {
			t.Logf("Xvfb ended with %v, and said:\n%s", err, &log)
		}
	})

	if err := numbers.SetReadDeadline(time.Now().Add(patience)); err != nil {
		t.Fatal(err)
	}
	number, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	ready = true
	return ":" + strings.TrimSpace(number)
}

// Require skips the test if a program is missing, or fails it if CI is set.
func Require(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err == nil {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip this test", program)
	}
	t.Skipf("%s is not installed; `make test` installs it", program)
}
