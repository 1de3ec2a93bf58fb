//go:build cgo

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/soft/listtest"
	"github.com/fio-rpg/fio/internal/xvfb"
)

// desktop is an X display and a folder to work in.
type desktop struct {
	t            *testing.T
	display, dir string
}

func newDesktop(t *testing.T) desktop { return desktop{t, xvfb.Start(t), t.TempDir()} }

// command prepares a program; TestMain has put the real fio on the PATH.
func (d desktop) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.t.Context(), 3*time.Minute)
	d.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Env = d.dir, append(os.Environ(), "DISPLAY="+d.display, "SDL_VIDEODRIVER=x11", "XDG_DATA_HOME="+d.dir)
	return command
}

func (d desktop) run(program string, args ...string) string {
	d.t.Helper()
	output, err := d.command(program, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d desktop) script(steps string) (path string) {
	d.t.Helper()
	path = filepath.Join(d.dir, "script.txt")
	if err := os.WriteFile(path, []byte(steps), 0o644); err != nil {
		d.t.Fatal(err)
	}
	return path
}

// obey runs fio to its end, does something for each line that it prints, and returns its standard error.
func (d desktop) obey(fio *exec.Cmd, do func(line string)) string {
	d.t.Helper()
	var complaints bytes.Buffer
	fio.Stderr = &complaints
	output, err := fio.StdoutPipe()
	if err == nil {
		err = fio.Start()
	}
	if err != nil {
		d.t.Fatal(err)
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		do(lines.Text())
	}
	if err := fio.Wait(); err != nil {
		d.t.Fatalf("%v\n%s", err, &complaints)
	}
	return complaints.String()
}

func (d desktop) picture(name string) *image.RGBA {
	d.t.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, name))
	if err != nil {
		d.t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		d.t.Fatal(err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

// The script only watches, and prints where to click; all input comes from xdotool.
func TestARealPointerWalksThePlayerAndOpensADoor(t *testing.T) {
	xvfb.Require(t, "xdotool")
	d := newDesktop(t)
	fio := d.command("fio", "play", townFolder(t), "--size", "1000x700", "--script", d.script(`
		print where("new")
		until screen == "choose"
		print where("start")
		until screen == "play"
		print where(62, 63)
		until player.at == [62, 63] and not player.moving
		expect not object("store_door").open
		print where("store_door")
		until object("store_door").open
		expect player.at[1] == 56
	`))
	clicks := 0
	d.obey(fio, func(line string) {
		var x, y int
		if _, err := fmt.Sscanf(line, "[%d, %d]", &x, &y); err != nil {
			t.Fatalf("%q is not a point", line)
		}
		window := d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "fio$")
		d.run("xdotool", "mousemove", "--window", window, fmt.Sprint(x), fmt.Sprint(y), "click", "1")
		clicks++
	})
	if clicks != 4 {
		t.Errorf("%d clicks", clicks)
	}
}

func TestGPUMatchesSoftInTheTown(t *testing.T) {
	const tolerance = 8
	d := newDesktop(t)
	xvfb.Require(t, "xdotool")
	steps := `
		move new
		screenshot R-menu.png
		new
		shiftclick hex 52 53
		until not player.moving
		rightclick storekeeper
		screenshot R-store.png
	`
	// The display's own pointer is kept out of the window.
	d.run("xdotool", "mousemove", "0", "0")
	d.run("fio", "play", townFolder(t), "--size", "800x600", "--headless", "--script", d.script(strings.ReplaceAll(steps, "R-", "headless-")))
	for renderer, allowed := range map[string]int{"soft": 0, "gpu": tolerance} {
		d.run("fio", "play", townFolder(t), "--size", "800x600", "--renderer", renderer, "--script", d.script(strings.ReplaceAll(steps, "R-", renderer+"-")))
		for _, shot := range []string{"-menu.png", "-store.png"} {
			if err := listtest.Compare(d.picture(renderer+shot), d.picture("headless"+shot), allowed); err != nil {
				t.Errorf("%s%s: %v", renderer, shot, err)
			}
		}
	}
}
