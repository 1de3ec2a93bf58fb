// Package sounds synthesises the kit's sounds from struck bodies, filtered noise and a little room.
package sounds

import (
	"bytes"
	"hash/fnv"
	"math"
	"math/rand/v2"

	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
)

// recipe makes one sound. It has either once or loop, which gives a signal for each channel.
type recipe struct {
	name string
	// peak is the level of the loudest sample, in decibels below full scale.
	peak float64
	once func(studio) signal
	loop func(studio) []signal
}

func recipes() []recipe {
	return []recipe{
		{name: "step_dirt", peak: -17, once: studio.stepDirt},
		{name: "step_gravel", peak: -16, once: studio.stepGravel},
		{name: "step_stone", peak: -15, once: studio.stepStone},
		{name: "step_wood", peak: -18, once: studio.stepWood},
		{name: "step_metal", peak: -18, once: studio.stepMetal},
		{name: "door_open", peak: -12, once: studio.doorOpen},
		{name: "door_shut", peak: -9, once: studio.doorShut},
		{name: "metal_door_open", peak: -10, once: studio.metalDoorOpen},
		{name: "metal_door_shut", peak: -7, once: studio.metalDoorShut},
		{name: "gate", peak: -12, once: studio.gate},
		{name: "lid_open", peak: -12, once: studio.lidOpen},
		{name: "lid_shut", peak: -12, once: studio.lidShut},
		{name: "locked", peak: -12, once: studio.locked},
		{name: "ladder", peak: -13, once: studio.ladder},
		{name: "pistol_shot", peak: -3, once: studio.pistolShot},
		{name: "rifle_shot", peak: -3, once: studio.rifleShot},
		{name: "shotgun_shot", peak: -2.5, once: studio.shotgunShot},
		{name: "burst", peak: -4, once: studio.burst},
		{name: "dry_fire", peak: -10, once: studio.dryFire},
		{name: "reload", peak: -9, once: studio.reload},
		{name: "ricochet", peak: -11, once: studio.ricochet},
		{name: "swing", peak: -14, once: studio.swing},
		{name: "punch", peak: -8, once: studio.punch},
		{name: "stab", peak: -9, once: studio.stab},
		{name: "body_fall", peak: -8, once: studio.bodyFall},
		{name: "explosion", peak: -2, once: studio.explosion},
		{name: "pick_up", peak: -16, once: studio.pickUp},
		{name: "drop", peak: -14, once: studio.drop},
		{name: "coins", peak: -15, once: studio.coins},
		{name: "growl", peak: -9, once: studio.growl},
		{name: "screech", peak: -11, once: studio.screech},
		{name: "chitter", peak: -9, once: studio.chitter},
		{name: "click", peak: -15, once: studio.click},
		{name: "switch", peak: -15, once: studio.toggle},
		{name: "refuse", peak: -16, once: studio.refuse},
		{name: "level_up", peak: -10, once: studio.levelUp},
		{name: "fire_loop", peak: -14, loop: studio.fire},
		{name: "machine_loop", peak: -18, loop: studio.machine},
		{name: "wind", peak: -22, loop: studio.wind},
		{name: "cave", peak: -21, loop: studio.cave},
		{name: "bunker", peak: -27, loop: studio.bunker},
	}
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, r := range recipes() {
		assets = append(assets, asset.Asset{Name: "sounds/" + r.name + ".wav", Bytes: func() ([]byte, error) {
			var file bytes.Buffer
			err := sound.EncodeWAV(&file, r.clip())
			return file.Bytes(), err
		}})
	}
	return assets
}

func (r recipe) clip() *sound.Clip {
	seed := fnv.New64a()
	seed.Write([]byte(r.name))
	st := studio{rand.New(rand.NewPCG(seed.Sum64(), 0))}
	if r.once != nil {
		return quantise(r.peak, r.once(st).withoutRumble().trimmed())
	}
	channels := r.loop(st)
	for i, channel := range channels {
		channels[i] = channel.circular(signal.withoutRumble)
	}
	return quantise(r.peak, channels...)
}

// withoutRumble takes out any offset, and what is too low to hear.
func (s signal) withoutRumble() signal { return s.high(30) }

// trimmed cuts the tail where it falls 50 dB below the peak, and brings both ends to zero.
func (s signal) trimmed() signal {
	floor := s.peak() / 316
	for math.Abs(s[len(s)-1]) < floor {
		s = s[:len(s)-1]
	}
	last := float64(len(s)-1) / rate
	return s.shape(func(t float64) float64 { return min(t/0.0005, (last-t)/(last/6), 1) })
}

func quantise(decibels float64, channels ...signal) *sound.Clip {
	peak := 0.0
	for _, channel := range channels {
		peak = max(peak, channel.peak())
	}
	scale := math.MaxInt16 * math.Pow(10, decibels/20) / peak
	clip := &sound.Clip{Rate: rate, Channels: len(channels)}
	for i := range channels[0] {
		for _, channel := range channels {
			clip.Samples = append(clip.Samples, int16(math.Round(channel[i]*scale)))
		}
	}
	return clip
}
