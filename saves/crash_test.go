//go:build linux || darwin

package saves

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// These make the test binary a child that saves in the folder that they name.
const (
	saveForEver    = "SAVES_TEST_FOR_EVER"
	saveOnFullDisk = "SAVES_TEST_FULL_DISK"
	roomOnDisk     = 32 << 10
)

func TestMain(m *testing.M) {
	var err error
	if dir := os.Getenv(saveForEver); dir != "" {
		err = countUp(Store{Dir: dir, Version: 1})
	} else if dir := os.Getenv(saveOnFullDisk); dir != "" {
		err = overflow(Store{Dir: dir, Version: 1})
	} else {
		os.Exit(m.Run())
	}
	fmt.Println(err)
}

func numbered(n int) Save {
	return sample(strconv.Itoa(n), strings.Repeat(strconv.Itoa(n%10), 2*roomOnDisk))
}

// countUp saves ever higher numbers, and prints each once it is saved.
func countUp(s Store) error {
	last, err := s.Read(Named("a"))
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(last.Name)
	for ; err == nil; n++ {
		fmt.Println(n)
		err = s.Write(Named("a"), numbered(n+1))
	}
	return err
}

// overflow makes the system cut every write off, as a full disk would.
func overflow(s Store) error {
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: roomOnDisk, Max: roomOnDisk}); err != nil {
		return err
	}
	// First the new save is too large; then it fits, and the copy of the old one does not.
	return errors.Join(s.Write(Named("a"), numbered(3)), s.Write(Named("a"), sample("small", "")))
}

func child(t *testing.T, mode string, s Store) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = append(os.Environ(), mode+"="+s.Dir)
	return command
}

func numberIn(t *testing.T, s Store, slot Slot) int {
	t.Helper()
	save, err := s.Read(slot)
	must(t, err)
	n, err := strconv.Atoi(save.Name)
	must(t, err)
	expectState(t, s, slot, string(numbered(n).Sections["state"]))
	return n
}

func TestAKilledProcessNeverCostsASave(t *testing.T) {
	s, slot := newStore(t), Named("a")
	must(t, s.Write(slot, numbered(1)))
	start := time.Now()
	must(t, s.Write(slot, numbered(2)))
	// Kills are spread over a few saves, however fast this disk is.
	span := min(3*time.Since(start), 20*time.Millisecond) + time.Millisecond
	for range 200 {
		command := child(t, saveForEver, s)
		output, err := command.StdoutPipe()
		must(t, err)
		must(t, command.Start())
		lines := bufio.NewScanner(output)
		lines.Scan()
		time.Sleep(rand.N(span))
		must(t, command.Process.Kill())
		last := lines.Text()
		for lines.Scan() {
			last = lines.Text()
		}
		promised, err := strconv.Atoi(last)
		if command.Wait() == nil || err != nil {
			t.Fatalf("the child ended by itself: %s", last)
		}
		current, previous := numberIn(t, s, slot), numberIn(t, s, slot.Previous())
		if current < promised || previous != current && previous != current-1 {
			t.Fatalf("after %d was saved, the slot holds %d and before it %d", promised, current, previous)
		}
		expectList(t, s, strconv.Itoa(current))
	}
	if drafts, _ := fs.Glob(os.DirFS(s.Dir), ".*"); len(drafts) == 0 {
		t.Error("no kill came in the middle of a write, so nothing was proved")
	}
}

func TestAWriteThatFailsHalfWayCostsNothing(t *testing.T) {
	s, slot := newStore(t), Named("a")
	must(t, s.Write(slot, numbered(1)))
	must(t, s.Write(slot, numbered(2)))
	output, err := child(t, saveOnFullDisk, s).Output()
	must(t, err)
	if strings.Count(string(output), syscall.EFBIG.Error()) != 2 {
		t.Fatalf("both writes should fail: %s", output)
	}
	if current, previous := numberIn(t, s, slot), numberIn(t, s, slot.Previous()); current != 2 || previous != 1 {
		t.Errorf("the slot holds %d and before it %d", current, previous)
	}
	if left, _ := fs.Glob(os.DirFS(s.Dir), "*"); len(left) != 2 {
		t.Errorf("the folder holds %q", left)
	}
}
