package main

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const docsFolder = "../../docs"

// TestTutorial does what docs/tutorial.md tells its reader to do, and with
// FIO_PICTURES set redraws its pictures.
func TestTutorial(t *testing.T) {
	r := &reader{t: t, dir: t.TempDir()}
	const block = "\n\n```\\w*\n((?s:.*?))```"
	steps := []struct {
		pattern string
		do      func(parts []string)
	}{
		{"```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?", func(p []string) { r.typeIn(p[1], p[2]) }},
		{"In `(.+)`, change `(.+)` to `(.+)`\\.", func(p []string) { r.replace(p[1], p[2], p[3]) }},
		{"In `(.+)`, add this under the line `(.+)`:" + block, func(p []string) { r.replace(p[1], p[2]+"\n", p[2]+"\n"+p[3]) }},
		{"Make the file `(.+)`:" + block, func(p []string) { r.write(filepath.Join(r.dir, p[1]), p[2]) }},
		{"Save \\[.+\\]\\((.+)\\) as `(.+)`\\.", func(p []string) { r.write(filepath.Join(r.dir, p[2]), r.read(filepath.Join(docsFolder, p[1]))) }},
		{"<!-- picture: (.+) -->\n!\\[.+\\]\\((.+)\\)", func(p []string) { r.picture(p[1], p[2]) }},
	}
	for page := r.read(filepath.Join(docsFolder, "tutorial.md")); page != ""; {
		done, _, _ := strings.Cut(page, "\n")
		known := false
		for _, step := range steps {
			if parts := regexp.MustCompile("^" + step.pattern).FindStringSubmatch(page); parts != nil {
				step.do(parts)
				done, known = parts[0], true
			}
		}
		if !known && regexp.MustCompile("^(```|In `|<!--)").MatchString(done) {
			t.Fatalf("this is no step that the test can take: %.200s", page)
		}
		page = strings.TrimPrefix(page[len(done):], "\n")
	}
	if !strings.Contains(r.said, "The quest works.") {
		t.Errorf("the tutorial ends with %q, and not with a finished quest", r.said)
	}
}

// reader follows the tutorial.
type reader struct {
	t   *testing.T
	dir string
	// playing is the last command that would open a window, and said is what the last commands printed.
	playing []string
	said    string
}

func (r *reader) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) read(path string) string {
	data, err := os.ReadFile(path)
	r.check(err)
	return string(data)
}

func (r *reader) write(path, text string) { r.check(os.WriteFile(path, []byte(text), 0o666)) }

func (r *reader) replace(file, old, with string) {
	text := r.read(filepath.Join(r.dir, file))
	if n := strings.Count(text, old); n != 1 {
		r.t.Fatalf("%s has %q %d times, so the reader cannot tell where to edit", file, old, n)
	}
	r.write(filepath.Join(r.dir, file), strings.Replace(text, old, with, 1))
}

// typeIn runs commands, which may fail only if the page shows all that they then print.
func (r *reader) typeIn(commands, shown string) {
	r.said = ""
	for line := range strings.Lines(commands) {
		switch words := strings.Fields(line); {
		case words[0] == "cd":
			r.dir = filepath.Join(r.dir, words[1])
		case words[1] == "play" && !slices.Contains(words, "--script"):
			r.playing = words
			r.play("expect player.alive and not mistakes")
		default:
			out, err := r.run(words)
			if r.said += out; err != nil && (shown == "" || out != shown) {
				r.t.Fatalf("%s%v\n%s", line, err, out)
			}
		}
	}
	if shown != "" && r.said != shown {
		r.t.Fatalf("%sprints\n%sbut the page shows\n%s", commands, r.said, shown)
	}
}

func (r *reader) run(words []string) (string, error) {
	command := exec.CommandContext(r.t.Context(), words[0], words[1:]...)
	command.Dir = r.dir
	out, err := command.CombinedOutput()
	return string(out), err
}

// play runs the reader's game with a script in place of the window.
func (r *reader) play(steps string) {
	script := filepath.Join(r.t.TempDir(), "steps.txt")
	r.write(script, "new\n"+steps)
	if out, err := r.run(append(slices.Clone(r.playing), "--headless", "--size", "960x600", "--script", script)); err != nil {
		r.t.Fatalf("%v: %v\n%s", r.playing, err, out)
	}
}

// picture takes steps, or the names of scripts, with semicolons between them.
func (r *reader) picture(steps, name string) {
	path := filepath.Join(docsFolder, name)
	if os.Getenv("FIO_PICTURES") == "" {
		r.read(path)
		return
	}
	var script []string
	for step := range strings.SplitSeq(steps, "; ") {
		if strings.HasSuffix(step, ".txt") {
			step = r.read(filepath.Join(r.dir, step))
		}
		script = append(script, step)
	}
	shot := filepath.Join(r.t.TempDir(), "shot.png")
	r.play(strings.Join(append(script, "screenshot "+shot), "\n"))
	picture, err := png.Decode(strings.NewReader(r.read(shot)))
	r.check(err)
	var small bytes.Buffer
	r.check(jpeg.Encode(&small, picture, &jpeg.Options{Quality: 78}))
	r.write(path, small.String())
}
