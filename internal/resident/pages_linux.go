package resident

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// constants returns the read-only mappings of the program's file.
func constants() []span {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	// Without /proc the pages stay.
	mappings, _ := os.ReadFile("/proc/self/smaps")
	return pristine(string(mappings), program)
}

// pristine leaves out any mapping that was written to before it was made
// read-only, as by relocation, since the file could not bring that back.
func pristine(smaps, program string) (spans []span) {
	var pages span
	var wanted, written bool
	for line := range strings.Lines(smaps) {
		fields := strings.Fields(line)
		switch {
		case len(fields) < 2:
		case !strings.HasSuffix(fields[0], ":"):
			_, err := fmt.Sscanf(fields[0], "%x-%x", &pages.start, &pages.end)
			wanted, written = err == nil && fields[1] == "r--p" && strings.HasSuffix(line, " "+program+"\n"), false
		case fields[0] == "Anonymous:" || fields[0] == "Swap:":
			written = written || fields[1] != "0"
		case fields[0] == "VmFlags:" && wanted && !written:
			spans = append(spans, pages)
		}
	}
	return spans
}

// shed is only advice, so its failure does no harm. A page comes back when it is next read.
func (s span) shed() {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, s.start, s.end-s.start, unix.MADV_DONTNEED)
}
