package ui

import (
	"image"
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// contrast returns the mean difference between two lines of length pixels that start at a and b.
func contrast(p *sprite.Picture, a, b, step image.Point, length int) float64 {
	sum := 0.0
	for range length {
		c, d := p.At(a.X, a.Y), p.At(b.X, b.Y)
		sum += math.Abs(float64(c.R)-float64(d.R)) + math.Abs(float64(c.G)-float64(d.G))
		a, b = a.Add(step), b.Add(step)
	}
	return sum / float64(2*length)
}

func TestNineSlicesWrap(t *testing.T) {
	for name, part := range map[string]struct {
		draw   func() sprite.Sprite
		border int
	}{
		"plate": {plate, 16}, "screen": {screen, 10}, "button": {button, 6}, "tag": {tag, 3},
		"window": {window, 20}, "slot": {slot, 6}, "paper": {paper, 12}, "slider_track": {sliderTrack, 4},
	} {
		for frame, p := range part.draw().Runs[0] {
			// The first line after the middle must be the middle's own first line again.
			width, height := p.Rect.Dx(), p.Rect.Dy()
			across := contrast(p.Picture, image.Pt(part.border, 0), image.Pt(width-part.border, 0), image.Pt(0, 1), height)
			down := contrast(p.Picture, image.Pt(0, part.border), image.Pt(0, height-part.border), image.Pt(1, 0), width)
			if max(across, down) > 3 {
				t.Errorf("%s, frame %d: seams of %.1f levels across and %.1f down", name, frame, across, down)
			}
		}
	}
}

func TestButtonStatesHaveOneSizeAndDarkFaces(t *testing.T) {
	frames := button().Runs[0]
	if len(frames) != 4 {
		t.Fatalf("%d frames, want 4", len(frames))
	}
	for i, frame := range frames {
		if want := image.Rect(0, 0, 180, 30); frame.Rect != want {
			t.Errorf("frame %d is %v, want %v", i, frame.Rect, want)
		}
		for x := 6; x < 174; x++ {
			if face := frame.At(x, 15); face.G > 96 {
				t.Errorf("frame %d: %v at x = %d is too pale for a label", i, face, x)
			}
		}
	}
}

func TestCursorsCoverTheirHotSpot(t *testing.T) {
	for name, draw := range map[string]func() sprite.Sprite{
		"arrow": arrowCursor, "look": lookCursor, "use": useCursor, "pan": panCursor, "wait": waitCursor,
		"aim": aimCursor, "talk": talkCursor, "take": takeCursor,
	} {
		for i, frame := range draw().Runs[0] {
			if spot := frame.At(0, 0); spot.A != 255 || spot == ink() {
				t.Errorf("%s, frame %d: the hot spot is %v", name, i, spot)
			}
		}
	}
}

func TestHexesCoverTheGroundOnce(t *testing.T) {
	centres := []image.Point{{}, {16, -12}, {32, 0}, {16, 12}, {-16, 12}, {-32, 0}, {-16, -12}}
	for y := -8; y < 8; y++ {
		for x := -16; x < 16; x++ {
			owners := 0
			for _, centre := range centres {
				if inHex(x-centre.X, y-centre.Y) {
					owners++
				}
			}
			if owners != 1 {
				t.Errorf("pixel (%d, %d) is in %d hexes", x, y, owners)
			}
		}
	}
}
