package screens

import (
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sound"
)

// fightArt is what combat adds to the theme.
type fightArt struct {
	aim, flash, blood, impact, explosion *assets.Sprite
	pistol, rifle, shotgun, burst, blast *sound.Clip
	swing, punch, stab, fall             *sound.Clip
	ricochet, dryFire, growl, turn       *sound.Clip
}

func loadFightArt(sprite func(string) *assets.Sprite, clip func(string) *sound.Clip) fightArt {
	effect := func(name string) *assets.Sprite { return sprite("../effects/" + name + ".frm") }
	return fightArt{
		aim: sprite("cursor_aim.frm"), flash: effect("muzzle_flash"), blood: effect("blood"), impact: effect("impact"), explosion: effect("explosion"),
		pistol: clip("pistol_shot.wav"), rifle: clip("rifle_shot.wav"), shotgun: clip("shotgun_shot.wav"), burst: clip("burst.wav"), blast: clip("explosion.wav"),
		swing: clip("swing.wav"), punch: clip("punch.wav"), stab: clip("stab.wav"), fall: clip("body_fall.wav"),
		ricochet: clip("ricochet.wav"), dryFire: clip("dry_fire.wav"), growl: clip("growl.wav"), turn: clip("switch.wav"),
	}
}

func fireLight(radius int) content.Light {
	return content.Light{Radius: radius, Color: color.NRGBA{R: 0xF0, G: 0xC8, B: 0x88, A: 0xFF}}
}
