package ui

import (
	"image"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

func TestControlsHaveDistinctStatesOfOneSize(t *testing.T) {
	for name, want := range map[string]struct {
		draw                  func() sprite.Sprite
		frames, width, height int
	}{
		"slider_track": {sliderTrack, 1, 104, 12}, "slider_knob": {sliderKnob, 3, 13, 20},
		"toggle": {toggle, 2, 40, 20}, "round_button": {roundButton, 3, 18, 18}, "arrows": {arrows, 8, 18, 18},
		"digits": {digits, 12, 10, 17}, "lamp": {pointLamp, 4, 7, 7}, "combat_light": {combatLight, 3, 56, 56},
	} {
		part := want.draw()
		frames := part.Runs[0]
		if len(frames) != want.frames || !part.Untrimmed {
			t.Errorf("%s has %d frames (untrimmed: %v), want %d untrimmed", name, len(frames), part.Untrimmed, want.frames)
		}
		for i, frame := range frames {
			if rect := image.Rect(0, 0, want.width, want.height); frame.Rect != rect || frame.Used() != rect {
				t.Errorf("%s, frame %d fills %v of %v, want %v", name, i, frame.Used(), frame.Rect, rect)
			}
			for j, earlier := range frames[:i] {
				if slices.Equal(frame.Pix, earlier.Pix) {
					t.Errorf("%s: frames %d and %d are the same", name, j, i)
				}
			}
		}
	}
}

func TestDigitsAreOpaqueGreysAndOnlyTheLastIsBlank(t *testing.T) {
	for i, frame := range digits().Runs[0] {
		brightest := uint8(0)
		for _, pixel := range frame.Pix {
			if pixel != sprite.Solid(pixel.G, pixel.G, pixel.G) {
				t.Fatalf("frame %d has the pixel %v", i, pixel)
			}
			brightest = max(brightest, pixel.G)
		}
		if blank := i == 11; blank && brightest > 48 || !blank && brightest < 220 {
			t.Errorf("frame %d is at most %d bright", i, brightest)
		}
	}
}

func TestLampsShowTheirColoursInOrder(t *testing.T) {
	hue := func(p sprite.Pixel) string {
		switch r, g := int(p.R), int(p.G); {
		case max(r, g) < 110:
			return "dark"
		case g > r:
			return "green"
		case 3*g > 2*r:
			return "yellow"
		}
		return "red"
	}
	for name, part := range map[string]struct {
		draw func() sprite.Sprite
		at   image.Point
		want []string
	}{
		"lamp":         {pointLamp, image.Pt(4, 3), []string{"dark", "green", "yellow", "red"}},
		"combat_light": {combatLight, image.Pt(28, 38), []string{"dark", "green", "red"}},
	} {
		var got []string
		for _, frame := range part.draw().Runs[0] {
			got = append(got, hue(frame.At(part.at.X, part.at.Y)))
		}
		if !slices.Equal(got, part.want) {
			t.Errorf("%s shows %v, want %v", name, got, part.want)
		}
	}
}

func TestTheSightIsCentredOnItsHotSpot(t *testing.T) {
	if used := aimCursor().Runs[0][0].Used(); used.Min.Add(used.Max) != image.Pt(1, 1) {
		t.Errorf("the sight covers %v", used)
	}
}
