//go:build linux

// Package packaging tests fio as a user gets it: installed, with its source gone.
package packaging

import (
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/fio-rpg/fio/internal/xvfb"
)

const diskTester = "#!/bin/sh\necho fio-3.33\n"

func TestInstalled(t *testing.T) {
	source, home := copyCheckout(t), t.TempDir()
	prefix, staged, dist := filepath.Join(home, "my $games"), filepath.Join(home, "staged"), filepath.Join(home, "dist")
	// Make reads $$ as $.
	prefixSetting := "PREFIX=" + strings.ReplaceAll(prefix, "$", "$$")

	run(t, source, "make", "install", prefixSetting)
	run(t, source, "make", "install", "PREFIX=/opt/fio", "DESTDIR="+staged)
	expect(t, read(t, staged, "opt/fio/share/applications/fio-rpg.desktop"), `Exec="/opt/fio/bin/fio-rpg"`)
	run(t, source, "make", "uninstall", "PREFIX=/opt/fio", "DESTDIR="+staged)
	if left := files(t, staged); len(left) > 0 {
		t.Errorf("make uninstall left %v", left)
	}
	expect(t, run(t, source, "make", "dist", "DPKG_DEB_COMPRESSOR_TYPE=none", "MINGW_SDL="+home), "skipping Windows")
	check(t, os.Rename(filepath.Join(source, "dist"), dist))
	check(t, os.RemoveAll(source))

	t.Run("from a clone", func(t *testing.T) {
		t.Parallel()
		playAndUnpack(t, filepath.Join(prefix, "bin/fio"))
		expect(t, read(t, prefix, "share/applications/fio-rpg.desktop"), `/my \\$games/bin/fio-rpg"`)
		expect(t, read(t, prefix, "share/man/man6/fio-frm-unpack.6"), `\-\-sheet`)
		expect(t, read(t, prefix, "share/bash-completion/completions/fio-rpg"), "__start_fio-rpg fio-rpg")
	})

	t.Run("from the package", func(t *testing.T) {
		t.Parallel()
		xvfb.Require(t, "dpkg-deb")
		xvfb.Require(t, "dpkg-shlibdeps")
		root, deb := t.TempDir(), only(t, dist, "fio-rpg_*.deb")
		run(t, root, "dpkg-deb", "--extract", deb, ".")
		program := filepath.Join(root, "usr/games/fio")
		playAndUnpack(t, program)

		version := strings.TrimPrefix(run(t, root, program, "--version"), "fio ")
		expect(t, run(t, root, "dpkg-deb", "--field", deb), "Package: fio-rpg\n", "Version: "+version, "libsdl2-2.0-0 (>=", "libsdl2-mixer-2.0-0")
		expect(t, read(t, root, "usr/share/doc/fio-rpg/copyright"), "The fio authors", "github.com/spf13/cobra", "Apache License")
		expect(t, read(t, root, "usr/share/applications/fio-rpg.desktop"), "Exec=/usr/games/fio-rpg\n")
		all := files(t, root)
		expect(t, strings.Join(all, " "), "256x256/apps/fio-rpg.png", "zsh/vendor-completions/_fio-rpg", "vendor_completions.d/fio-rpg.fish", "docs/manual.md")
		ours := regexp.MustCompile(`fio-rpg|^usr/games/fio$|^usr/share/man/man6/fio`)
		if others := slices.DeleteFunc(all, ours.MatchString); len(others) > 0 {
			t.Errorf("another package may own %v", others)
		}
	})

	t.Run("from the tarball, beside the disk tester", func(t *testing.T) {
		t.Parallel()
		folder, taken, elsewhere := t.TempDir(), t.TempDir(), t.TempDir()
		run(t, folder, "tar", "xf", only(t, dist, "fio-rpg-*-linux-*.tar.gz"))
		installer := only(t, folder, "fio-rpg-*/install.sh")
		check(t, os.Mkdir(filepath.Join(taken, "bin"), 0o755))
		check(t, os.WriteFile(filepath.Join(taken, "bin/fio"), []byte(diskTester), 0o755))
		path := "PATH=" + filepath.Join(taken, "bin") + ":" + os.Getenv("PATH")

		expect(t, run(t, folder, "env", path, "PREFIX="+elsewhere, installer), "hides the other")
		expect(t, run(t, folder, "env", "PREFIX="+taken, installer), "is left alone")
		expect(t, run(t, folder, filepath.Join(taken, "bin/fio-rpg"), "--help"), "fio-rpg [command]")
		run(t, folder, "env", "PREFIX="+taken, installer, "--uninstall")
		if left := files(t, taken); len(left) != 1 || read(t, taken, "bin/fio") != diskTester {
			t.Errorf("want only the disk tester, as it was; got %v", left)
		}
	})
}

// playAndUnpack wins the campaign and unpacks a sprite, in an empty folder and with no environment.
func playAndUnpack(t *testing.T, program string) {
	t.Helper()
	inputs, empty := t.TempDir(), t.TempDir()
	check(t, os.CopyFS(inputs, os.DirFS("../assets/campaign/walkthroughs")))
	check(t, os.WriteFile(filepath.Join(inputs, "logo.frm"), []byte(read(t, "..", "assets/base/kit/ui/logo.frm")), 0o644))
	fio := func(args ...string) string {
		return run(t, empty, "env", slices.Concat([]string{"-i", "HOME=" + empty, program}, args)...)
	}

	expect(t, fio("play", "--headless", "--script", filepath.Join(inputs, "stealth.txt")), "Low water")
	fio("frm", "unpack", filepath.Join(inputs, "logo.frm"), "-o", "png")
	picture, err := png.Decode(strings.NewReader(read(t, empty, "png/logo/0-000.png")))
	if err != nil || picture.Bounds().Empty() {
		t.Errorf("the unpacked frame is no picture: %v", err)
	}
}

// copyCheckout copies the working tree as it stands. Reading each file here also
// tells the test cache that the result depends on it.
func copyCheckout(t *testing.T) (to string) {
	t.Helper()
	// Go's build cache goes by path, so the copy is always in one place, and runs take turns.
	to = "../bin/checkout-copy"
	check(t, os.MkdirAll("../bin", 0o755))
	lock, err := os.Open("../bin")
	check(t, err)
	check(t, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX))
	t.Cleanup(func() {
		check(t, os.RemoveAll(to))
		check(t, lock.Close())
	})
	check(t, os.RemoveAll(to))
	check(t, os.Mkdir(to, 0o755))

	entries, err := os.ReadDir("..")
	check(t, err)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name[0] == '.' || name == "bin" || name == "dist":
		case entry.IsDir():
			check(t, os.CopyFS(filepath.Join(to, name), os.DirFS(filepath.Join("..", name))))
		case entry.Type().IsRegular():
			check(t, os.WriteFile(filepath.Join(to, name), []byte(read(t, "..", name)), 0o644))
		}
	}
	return to
}

// run returns all that a command prints, and demands that it succeed.
func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = folder
	// The settings of a "make test" round this must not reach the installs.
	command.Env = append(command.Environ(), "MAKEFLAGS=", "DESTDIR=")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

// files lists all but the folders under root.
func files(t *testing.T, root string) (names []string) {
	t.Helper()
	check(t, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func only(t *testing.T, folder, pattern string) string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(folder), pattern)
	if len(names) != 1 {
		t.Fatalf("want one %s in %s, got %v (%v)", pattern, folder, names, err)
	}
	return filepath.Join(folder, names[0])
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	check(t, err)
	return string(data)
}

func expect(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
