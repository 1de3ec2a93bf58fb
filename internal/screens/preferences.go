package screens

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

// Apply replaces the settings, and lays everything out to suit.
func (s *Shell) Apply(next settings.Settings) {
	size := s.size
	s.Settings, s.size = next, image.Point{}
	s.Resize(size)
}

// largestScale leaves the interface 640 by 435 of its own pixels.
func largestScale(frame image.Point) int {
	return min(max(min(frame.X/640, frame.Y/435), 1), settings.MaxScale)
}

func (s *Shell) scaleFor(frame image.Point) int {
	if s.Settings.Scale == 0 {
		return max(min(frame.X/640, (frame.Y+90)/480), 1)
	}
	return min(s.Settings.Scale, largestScale(frame))
}

func (s *Shell) toggleFullscreen() {
	s.Fullscreen = !s.Fullscreen
	s.Settings.Fullscreen = s.Fullscreen
}

// yieldKeys takes from the menus' buttons any key that the player has given to
// an action that works in menus, so that a key for saving never quits.
func (s *Shell) yieldKeys() {
	var walk widgets.Preorder
	for walk.Start(&s.root, image.Rectangle{}); !walk.Done(); walk.Next() {
		if button, is := walk.Current().(*widgets.Button); is {
			if action, taken := s.Settings.Keys.Find(button.Key); taken && action.WorksInMenus() {
				button.Key = ""
			}
		}
	}
}

// UseSpeaker sends the sound to a speaker, at the player's volumes.
func (s *Shell) UseSpeaker(speaker sound.Speaker) {
	s.Speaker = &volumes{speaker: speaker, settings: &s.Settings}
}

type volumes struct {
	speaker  sound.Speaker
	settings *settings.Settings
	loops    []sound.Loop
}

func (v *volumes) turnDown(gain sound.Gain, volume int) sound.Gain {
	// The square suits the ear, which hears little change in the upper half of a straight scale.
	level := float64(v.settings.Master*volume) / (settings.MaxVolume * settings.MaxVolume)
	scale := func(side uint8) uint8 { return uint8(math.Ceil(float64(side) * level * level)) }
	return sound.Gain{Left: scale(gain.Left), Right: scale(gain.Right)}
}

func (v *volumes) Play(clip *sound.Clip, gain sound.Gain) {
	v.speaker.Play(clip, v.turnDown(gain, v.settings.Effects))
}

func (v *volumes) SetLoops(loops []sound.Loop) {
	v.loops = v.loops[:0]
	for _, loop := range loops {
		v.loops = append(v.loops, sound.Loop{Clip: loop.Clip, Gain: v.turnDown(loop.Gain, v.settings.Ambience)})
	}
	v.speaker.SetLoops(v.loops)
}

// ReportSettingsTrouble makes the options screen say that changes will not last.
func (s *Shell) ReportSettingsTrouble() {
	s.settingsNote = "The settings file is faulty or cannot be written, so changes last until you quit."
}
