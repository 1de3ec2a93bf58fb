package main

import (
	"fmt"
	"io"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/settings"
)

// readSettings gives the shell the player's settings, and returns what keeps
// their changes. A script has none unless it is given a file.
func (f *playFlags) readSettings(shell *screens.Shell, log io.Writer) (keep func(settings.Settings) error) {
	path := f.settings
	if path == "" && f.script != "" {
		return nil
	} else if path == "" {
		path = settings.UserPath()
	}
	chosen, err := settings.Read(path)
	if err != nil {
		fmt.Fprintf(log, "%v\nfio: playing on with the settings that could be read; %s is left as it is\n", err, path)
		shell.ReportSettingsTrouble()
	}
	shell.Apply(chosen)
	f.window.Fullscreen = f.window.Fullscreen || chosen.Fullscreen
	return func(changed settings.Settings) error { return settings.Write(path, changed) }
}
