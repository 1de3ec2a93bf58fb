package screens

import (
	"errors"
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/saves"
)

const (
	emergencySaves = "Emergency"
	// checkpointTicks is the least time between two checkpoints on one level.
	checkpointTicks = 10 * sim.TicksPerSecond
	// trialTicks is how long an emergency save is played to see that it does not crash again at once.
	trialTicks = 2 * sim.TicksPerSecond
)

// checkpoint is the game at a moment when it was whole, for [Shell.Rescue].
type checkpoint struct {
	save  saves.Save
	stage *sim.Stage
	ticks int
}

// keepCheckpoint takes one on a new level, and before an order if the last is old.
// Frames without input therefore cost nothing.
func (s *Shell) keepCheckpoint(ordered bool) {
	p, last := s.play, &s.checkpoint
	if s.saves == nil || p == nil || s.Loading() || s.changing > 0 {
		return
	}
	if p.world.Stage() == last.stage && (!ordered || s.ticks-last.ticks < checkpointTicks) || p.dead() {
		return
	}
	if save, err := p.record(); err == nil {
		*last = checkpoint{save, p.world.Stage(), s.ticks}
	}
}

// Rescue writes an emergency save after a panic, in a slot of its own, and
// returns its name. That is empty if no game had begun. The shell is then of no further use.
func (s *Shell) Rescue() (name string, err error) {
	candidates := s.rescueCandidates()
	if len(candidates) == 0 {
		return "", nil
	}
	// A save that crashes again is still worth keeping for a mended fio.
	for _, thorough := range [...]bool{true, false} {
		for _, save := range candidates {
			if !s.tryOut(&save, thorough) {
				continue
			}
			if save.Name, err = s.saves.Next(emergencySaves, math.MaxInt); err != nil {
				return "", err
			}
			return save.Name, s.saves.Write(saves.Named(save.Name), save)
		}
	}
	return "", errors.New("what was left of the game does not load")
}

// rescueCandidates returns the states that could be saved, the best first.
func (s *Shell) rescueCandidates() (candidates []saves.Save) {
	if s.checkpoint.stage != nil {
		candidates = append(candidates, s.checkpoint.save)
	}
	if s.saves == nil || s.play == nil || s.Loading() {
		return candidates
	}
	// The world may be too broken even to be read.
	_ = crash.Catch(func() {
		switch present, err := s.play.record(); {
		case err != nil, s.play.dead():
		case s.changing > 0:
			// It may load and yet be half changed, with an item in nobody's hands.
			candidates = append(candidates, present)
		default:
			candidates = append([]saves.Save{present}, candidates...)
		}
	})
	return candidates
}

// tryOut reports whether a save loads in a fresh shell. If it is thorough, it
// also gives the save its picture and plays on for a while.
func (s *Shell) tryOut(save *saves.Save, thorough bool) (works bool) {
	caught := crash.Catch(func() {
		trial := newShell(s.game, s.theme, s.first)
		trial.show(newMainMenu(trial))
		trial.Resize(image.Pt(640, 480))
		works = true
		trial.resume(*save, func(error) { works = false })
		if trial.AwaitLoading(); !works || !thorough {
			return
		}
		save.Sections[thumbnailSection] = encodeThumbnail(trial.play.thumbnail())
		for range trialTicks {
			trial.Tick()
			trial.AwaitLoading()
		}
		_, err := trial.Paint()
		works = err == nil
	})
	return works && caught == nil
}
