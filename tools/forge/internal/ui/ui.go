// Package ui makes the parts of the interface.
//
// They are modelled in the picture's own space: a unit is a pixel, x runs right,
// y runs down and z rises toward the viewer.
package ui

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/font"
	"github.com/fio-rpg/fio/tools/forge/internal/ui/title"
)

// Assets lists what the package makes.
func Assets() []asset.Asset {
	return []asset.Asset{
		{Name: "ui/font.png", Bytes: font.PNG},
		{Name: "ui/font.txt", Bytes: font.Index},
		{Name: "ui/plate", Render: plate},
		{Name: "ui/screen", Render: screen},
		{Name: "ui/button", Render: button},
		{Name: "ui/tag", Render: tag},
		{Name: "ui/window", Render: window},
		{Name: "ui/slot", Render: slot},
		{Name: "ui/paper", Render: paper},
		{Name: "ui/slider_track", Render: sliderTrack},
		{Name: "ui/slider_knob", Render: sliderKnob},
		{Name: "ui/toggle", Render: toggle},
		{Name: "ui/round_button", Render: roundButton},
		{Name: "ui/arrows", Render: arrows},
		{Name: "ui/digits", Render: digits},
		{Name: "ui/lamp", Render: pointLamp},
		{Name: "ui/combat_light", Render: combatLight},
		{Name: "ui/vent", Render: vent},
		{Name: "ui/gauge", Render: gauge},
		{Name: "ui/pipes", Render: pipes},
		{Name: "ui/cursor_arrow", Render: arrowCursor},
		{Name: "ui/cursor_look", Render: lookCursor},
		{Name: "ui/cursor_use", Render: useCursor},
		{Name: "ui/cursor_aim", Render: aimCursor},
		{Name: "ui/cursor_talk", Render: talkCursor},
		{Name: "ui/cursor_take", Render: takeCursor},
		{Name: "ui/cursor_pan", Render: panCursor},
		{Name: "ui/cursor_wait", Render: waitCursor},
		{Name: "ui/hex", Render: hexCursor},
		{Name: "ui/logo", Render: logo},
		{Name: "ui/title", Render: title.Render, OwnPalette: true},
	}
}
