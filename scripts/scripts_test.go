//go:build unix

// Package scripts tests the set-up scripts on a PATH that holds nothing but mocks.
package scripts

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// programs maps a mock's name to its shell code.
type programs map[string]string

// record makes a mock print how it was called.
const record = `echo "ran ${0##*/} $*"`

// provide makes a mock package manager put the programs in $AFTER on PATH.
const provide = record + `; [ "$1" = update ] || /bin/cp "$AFTER"/* "$PATH"`

func (p programs) with(more programs) programs {
	both := maps.Clone(p)
	maps.Copy(both, more)
	return both
}

func (p programs) write(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, code := range p {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+code+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// run runs a script in an empty folder, and returns its output with its exit status as the last line.
func run(t *testing.T, before, after programs, script string, args ...string) string {
	t.Helper()
	// Reading the script also tells the test cache that the result depends on it.
	code, err := os.ReadFile(script)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "/bin/sh", slices.Concat([]string{"-c", string(code), script}, args)...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"PATH=" + before.write(t), "AFTER=" + after.write(t)}
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%sexit %d", out, cmd.ProcessState.ExitCode())
}

// expect checks that the output has the parts in order, and starts with the first.
func expect(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest, found := output, strings.HasPrefix(output, parts[0])
	for i := 0; found && i < len(parts); i++ {
		_, rest, found = strings.Cut(rest, parts[i])
	}
	if !found {
		t.Errorf("got:\n%s\nwant, in order: %q", output, parts)
	}
}

func TestDeps(t *testing.T) {
	bare := programs{"go": "", "make": "", "uname": "echo Linux", "id": "echo 0", "env": `exec /usr/bin/env "$@"`, "dpkg": "echo amd64"}
	user := bare.with(programs{"id": "echo 1000"})
	sudo := programs{"sudo": `echo "as root"; exec "$@"`}
	build := programs{"gcc": "", "pkg-config": ""}
	all := build.with(programs{"Xvfb": "", "xdotool": "", "dpkg-shlibdeps": "", "dpkg-query": "printf 'installed installed '", "rpm": "", "pacman": ""})
	oldSDL := programs{"gcc": "", "pkg-config": `[ "$1" = --modversion ] && echo 2.0.10`}
	apt := programs{"apt-get": provide}
	const missing = "fio: missing: a C compiler, pkg-config, the headers of SDL2 2.0.18 or later, the headers of SDL2_mixer"

	for _, c := range []struct {
		name, goal    string
		before, after programs
		want          []string
	}{
		{"nothing missing", "test", bare.with(all).with(apt), nil, []string{"exit 0"}},
		{"apt for building", "build", bare.with(apt), build, []string{
			missing + ".", "installing with: apt-get", "ran apt-get update",
			"ran apt-get install -y --no-install-recommends gcc libc6-dev pkg-config libsdl2-dev libsdl2-mixer-dev\nexit 0",
		}},
		{"apt for only what is missing", "test", user.with(sudo).with(build).with(apt), all, []string{
			"fio: missing: dpkg-shlibdeps, Xvfb, xdotool, Mesa.", "installing with: sudo apt-get", "as root\nran apt-get update",
			"as root\nran apt-get install -y --no-install-recommends dpkg-dev xvfb xdotool libgl1 libgl1-mesa-dri\nexit 0",
		}},
		{"apt for packaging", "dist", bare.with(build).with(apt), all, []string{"fio: missing: dpkg-shlibdeps.", "recommends dpkg-dev\nexit 0"}},
		{"apt with a broken source", "build", bare.with(programs{"apt-get": `[ "$1" != update ] || exit 100; ` + provide}), build, []string{
			missing, "update failed", "ran apt-get install", "exit 0",
		}},
		{"dnf", "test", user.with(sudo).with(programs{"dnf": provide}), all, []string{
			missing, "as root\nran dnf install -y gcc pkgconf-pkg-config SDL2-devel SDL2_mixer-devel xorg-x11-server-Xvfb xdotool mesa-libGL mesa-dri-drivers\nexit 0",
		}},
		{"pacman", "test", bare.with(programs{"pacman": `[ "$1" != -Q ] || exec xdotool; ` + provide}), build.with(programs{"Xvfb": "", "xdotool": ""}), []string{
			missing, "ran pacman -S --needed --noconfirm gcc pkgconf sdl2-compat sdl2_mixer xorg-server-xvfb xdotool mesa\nexit 0",
		}},
		{"brew needs neither root nor X11", "test", user.with(programs{"brew": provide, "clang": "", "uname": "echo Darwin"}), build, []string{
			"fio: missing: pkg-config, the headers", "installing with: brew", "ran brew install pkgconf sdl2 sdl2_mixer\nexit 0",
		}},
		{"no sudo", "build", user.with(apt), nil, []string{missing, "no sudo. As root, run: apt-get install", "exit 1"}},
		{"no package manager", "build", bare, nil, []string{missing, "by hand", "exit 1"}},
		{"failed install", "build", bare.with(programs{"dnf": "exit 1"}), nil, []string{missing, "that failed", "run: dnf install", "exit 1"}},
		{"useless install", "build", bare.with(programs{"dnf": ""}), nil, []string{missing, "still missing", "exit 1"}},
		{"old SDL", "build", bare.with(apt), oldSDL, []string{missing, "SDL2 is 2.0.10, and fio needs 2.0.18", "exit 1"}},
		{"no Go", "build", apt, nil, []string{"fio: Go is not on PATH", "exit 1"}},
		{"bad usage", "play", bare, nil, []string{"usage:", "exit 2"}},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, run(t, c.before, c.after, "deps.sh", c.goal), c.want...) })
	}
}

func TestLint(t *testing.T) {
	linter := func(version string) programs {
		return programs{"golangci-lint": `[ "$1" != version ] || echo "golangci-lint has version ` + version + ` built"; echo "` + version + ` did $*"`}
	}
	installer := programs{"go": record + `; /bin/cp -R "$AFTER" "$GOBIN"`}
	expect(t, run(t, installer.with(linter("2.15.0")), nil, "lint.sh", "./..."), "2.15.0 did run ./...\nexit 0")
	for _, before := range []programs{installer, installer.with(linter("1.64.0"))} {
		expect(t, run(t, before, linter("2.15.0"), "lint.sh", "./..."),
			"fio: building golangci-lint", "ran go install", "@v2.15.0", "2.15.0 did run ./...\nexit 0")
	}
}
