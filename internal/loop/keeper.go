package loop

import (
	"fmt"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
)

// settleTicks keeps a slider's drag from writing a file at every notch.
const settleTicks = sim.TicksPerSecond / 2

// keeper notices changes to the settings.
type keeper struct {
	kept, seen settings.Settings
	steady     int
}

func (l *loop) watchSettings() {
	k := &l.keeper
	if k.steady++; l.shell.Settings != k.seen {
		k.seen, k.steady = l.shell.Settings, 0
	}
	if k.steady == settleTicks {
		l.keepSettings()
	}
}

func (l *loop) keepSettings() {
	if l.Keep == nil || l.shell.Settings == l.keeper.kept {
		return
	}
	l.keeper.kept = l.shell.Settings
	if err := l.Keep(l.shell.Settings); err != nil {
		fmt.Fprintln(l.Log, "fio:", err)
		l.shell.ReportSettingsTrouble()
	}
}
