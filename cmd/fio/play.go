package main

import (
	"cmp"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/loop"
	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/script"
)

type playFlags struct {
	data             gameFlags
	ambient          ambientFlag
	window           platform.Options
	size, script     string
	saves            string
	transcript       string
	settings, record string
	seed             int64
	start            startFlags
	headless, force  bool
	watch            bool
	kitArt           content.KitArt
}

func newPlayCommand() *cobra.Command { return new(playFlags).command() }

func (f *playFlags) command() *cobra.Command {
	command := &cobra.Command{
		Use:   "play [GAME | MAP]",
		Short: "Play the built-in game, a game's folder or one map",
		Example: `  fio play --fullscreen
  fio play mygame --watch --map farm --at 20,35
  fio play mygame/maps/farm.yaml
  fio play VAULT13.MAP --data ~/fallout --ambient 50
  fio play --headless --seed 7 --script walk.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command); err != nil {
				return err
			}
			return f.play(command, cmp.Or(args...))
		},
	}
	f.data.addTo(command)
	f.ambient.addTo(command)
	f.start.addTo(command)
	f.addDisplayFlags(command)
	flags := command.Flags()
	flags.BoolVar(&f.window.Fullscreen, "fullscreen", false, "fill the display")
	flags.Int64Var(&f.seed, "seed", 0, "seed the dice with `N` (default: at random; 0 with --script)")
	flags.StringVar(&f.saves, "saves", "", "keep saves in `DIR` (default: your data folder; a temporary one with --script)")
	flags.StringVar(&f.script, "script", "", "play the steps in `FILE`, then exit")
	flags.StringVar(&f.record, "record", "", "write what you play to `FILE`, as a script")
	flags.StringVar(&f.transcript, "transcript", "", "write all the text that is shown to `FILE`, with totals of words, clicks and action")
	flags.StringVar(&f.settings, "settings", "", "keep the settings in `FILE` (default: your config folder; none with --script)")
	flags.BoolVar(&f.watch, "watch", false, "reload the game's files as they are saved, and show where things are defined")
	flags.BoolVar(&f.force, "force", false, "let screenshots, the recording and the transcript replace files")
	return command
}

// addDisplayFlags adds those that the editor has too.
func (f *playFlags) addDisplayFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.size, "size", "", "open a window of `WxH`, from 640x480 (default: most of the desktop; 1280x720 with --script)")
	flags.StringVar(&f.window.Renderer, "renderer", platform.Auto, "draw with `auto|gpu|soft`")
	flags.BoolVar(&f.headless, "headless", false, "run the script without a window, as fast as possible")
}

// check finds bad usage, and fills in the defaults that depend on other flags.
func (f *playFlags) check(command *cobra.Command) error {
	if f.headless && f.script == "" {
		return usageError("--headless needs --script FILE, or nothing would ever happen")
	}
	if f.record != "" && f.script != "" {
		return usageError("--record is for a player; it cannot be used with --script")
	}
	if f.record != "" && (f.watch || f.start != startFlags{}) {
		return usageError("--record cannot be used with --watch, --map, --level or --at, which a replay would lack")
	}
	if err := f.checkTranscript(); err != nil {
		return err
	}
	if f.script != "" {
		// A script's clicks and hashes must mean the same on every machine.
		f.size = cmp.Or(f.size, "1280x720")
	} else if !command.Flags().Changed("seed") {
		f.seed = rand.Int64()
	}
	if f.size != "" {
		size, ok := parseNumbers(strings.ToLower(f.size), "x", 2)
		if !ok || size[0] < 1 {
			return usageError("--size is %q; it must be WxH, such as 1280x720", f.size)
		}
		f.window.Size = image.Pt(size[0], size[1])
	}
	if err := f.window.Check(); err != nil {
		return usageError("%w", err)
	}
	return nil
}

func (f *playFlags) play(command *cobra.Command, target string) error {
	game, mistakes := f.open(target)
	// A watched game opens even so, and waits to be mended.
	if mistakes != nil && (!f.watch || game == nil) {
		return mistakes
	}
	s := &session{playFlags: f, command: command, target: target, game: game, newDisplay: f.openDisplay, alert: platform.Alert}
	return s.survive(mistakes)
}

// session is one run of `fio play`.
type session struct {
	*playFlags
	command    *cobra.Command
	target     string
	game       *content.Game
	newDisplay func(shell *screens.Shell, title string) (display loop.Display, done func(), err error)
	alert      func(title, text string)

	// The rest is set as far as the run gets. A script has no report or recorder.
	shell    *screens.Shell
	renderer string
	report   *crash.Report
	recorder *script.Recorder
	// cleanups wait until any crash has been dealt with.
	cleanups []func()
}

func (s *session) run(mistakes error) error {
	command, log := s.command, s.command.ErrOrStderr()
	defer limitMemory()()
	start, err := s.start.destination(s.game)
	if err != nil {
		return err
	}
	steps, err := s.readSteps(command)
	if err != nil {
		return err
	}
	shell, err := screens.NewAt(s.game, uint64(s.seed), start)
	if err != nil {
		return err
	}
	if shell.Transcript, err = s.newTranscript(); err != nil {
		return err
	}
	savesDir, doneWithSaves, err := s.savesFolder(s.game, s.target)
	if err != nil {
		return err
	}
	s.shell, s.cleanups = shell, append(s.cleanups, doneWithSaves)
	if err := s.stockSaves(steps, savesDir); err != nil {
		return err
	}
	options := loop.Options{Log: log, Keep: s.readSettings(shell, log)}
	shell.KeepSavesIn(savesDir)
	// A maker hears of mistakes before a window opens. The built-in game need not wait for that.
	if mistakes == nil && (s.target != "" || s.data.paths() != nil || start != nil) {
		mistakes = awaitStart(command, shell)
	}
	if shell.Log = log; s.watch {
		watcher, err := s.follow(shell, s.game, s.target, mistakes)
		if err != nil {
			return err
		}
		defer watcher.Close()
	} else if mistakes != nil {
		return mistakes
	}
	display, closeDisplay, err := s.newDisplay(shell, cmp.Or(s.game.Title, s.game.Start)+" - fio")
	if err != nil {
		return err
	}
	s.renderer, s.cleanups = display.Renderer(), append(s.cleanups, closeDisplay)
	play := func() error { return loop.Run(command.Context(), shell, display, options) }
	if steps != nil {
		options.Runner = steps.Run(shell, script.Options{Output: command.OutOrStdout(), Force: s.force})
		if steps.Recorded {
			// A recording brings another player's settings.
			options.Keep = nil
		}
		return s.transcribing(play)
	}
	finish, err := s.startRecording(savesDir)
	if err != nil {
		return err
	}
	options.Recorder = s.recorder
	err = errors.Join(s.transcribing(play), finish())
	if !shell.Quit() {
		// The window was closed, or the program interrupted.
		err = errors.Join(err, shell.Autosave())
	}
	return err
}

// openDisplay opens the window and the sound, unless the run is headless.
func (f *playFlags) openDisplay(shell *screens.Shell, title string) (display loop.Display, done func(), err error) {
	if f.headless {
		return loop.Headless(f.window.Size), func() {}, nil
	}
	f.window.Title, f.window.Icon = title, shell.Icon()
	window, err := platform.Open(f.window)
	if err != nil {
		return nil, nil, err
	}
	// With no audio device the game runs silent.
	audio, silent := platform.OpenAudio()
	if silent == nil {
		shell.UseSpeaker(audio)
	}
	return loop.Windowed(window), func() {
		if silent == nil {
			audio.Close()
		}
		window.Close()
	}, nil
}

// awaitStart returns what keeps the game from beginning.
func awaitStart(command *cobra.Command, shell *screens.Shell) error {
	first, err := shell.FirstMap()
	if err == nil {
		printNotes(command, first.Notes)
	}
	shell.AwaitLoading()
	return cmp.Or(shell.TakeFailure(), err)
}

func readScript(path string) (*script.Script, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return script.Parse(path, file)
}
