package walls

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// strays is how many pixels of an outline may fall to neither of two pieces.
const strays = 2

// street is pieces laid side by side, with the number that cover each pixel.
type street struct {
	*sprite.Picture
	solids, shadows map[image.Point]int
}

// lay puts pieces on the nodes of an axis from first on.
func lay(a axis, first int, pieces ...*sprite.Picture) street {
	s := street{sprite.NewPicture(image.Rect(-200, -200, 200, 100)), map[image.Point]int{}, map[image.Point]int{}}
	for n, piece := range pieces {
		piece = piece.Moved(a.pixels.Mul(first + n))
		s.Draw(piece)
		for k, pixel := range piece.Pix {
			at := piece.Rect.Min.Add(image.Pt(k%piece.Rect.Dx(), k/piece.Rect.Dx()))
			if pixel.A == 255 {
				s.solids[at]++
			} else if pixel.A > 0 {
				s.shadows[at]++
			}
		}
	}
	return s
}

func eachPixel(rect image.Rectangle, visit func(at image.Point)) {
	for k := range rect.Dx() * rect.Dy() {
		visit(rect.Min.Add(image.Pt(k%rect.Dx(), k/rect.Dx())))
	}
}

func TestPiecesReassembleTheWholeWall(t *testing.T) {
	for _, s := range []style{brickStyle(), ruinStyle()} {
		for _, a := range axes() {
			// The opening takes phases 7, 0 and 1, so the pattern wraps too.
			run := wall{style: s, axis: a}.pieces(0, phases)
			for _, o := range []opening{doorway(), window(), breach()} {
				w := wall{s, a, 0, o}
				gap := w.pieces(-1, 3)
				laid := lay(a, -4, run[4], run[5], run[6], gap[0], gap[1], gap[2], run[2], run[3], run[4])
				rect := a.view(-1, 3)
				whole := render.Model(a.place(w.model(-8, 8)), render.Options{Ground: render.BareGround, Rect: rect})
				holes, unlike, doubled := 0, 0, 0
				eachPixel(rect, func(at image.Point) {
					want, got := whole.At(at.X, at.Y), laid.At(at.X, at.Y)
					switch {
					case laid.shadows[at] > 1:
						doubled++
					case want.A < 255:
					case got.A < 255:
						holes++
					case max(want.R, got.R)-min(want.R, got.R) > 24:
						unlike++
					}
				})
				// Debris lies over the foot of the plain pieces, and accounts for the unlike pixels.
				if holes > strays || doubled > 0 || unlike > len(laid.solids)/50 {
					t.Errorf("%s %s on axis %d: %d holes, %d doubled shadows, %d of %d pixels unlike",
						s.name, o.name, a.index, holes, doubled, unlike, len(laid.solids))
				}
			}
		}
	}
}

func TestAJointClosesTheWallInEveryPhase(t *testing.T) {
	for _, s := range []style{brickStyle(), ruinStyle()} {
		for _, a := range axes() {
			run, joint := wall{style: s, axis: a}.pieces(0, phases), s.joint([...]int{1 | 4, 2 | 8}[a.index])
			for phase := range phases {
				laid := lay(a, -1, run[(phase+7)%phases], joint, run[(phase+1)%phases])
				holes, plain := 0, run[phase]
				eachPixel(plain.Rect, func(at image.Point) {
					// Debris at the foot belongs to the plain piece alone.
					if plain.At(at.X, at.Y).A == 255 && laid.solids[at] == 0 && at.Y < -14 {
						holes++
					}
				})
				if holes > strays {
					t.Errorf("%s, axis %d, phase %d: the joint leaves %d pixels open", s.name, a.index, phase, holes)
				}
			}
		}
	}
}

func TestTheDoorFillsItsDoorwayUntilItOpens(t *testing.T) {
	door := plankDoor().render()
	for _, a := range axes() {
		frames := door.Runs[3*a.index]
		doorway := lay(a, -1, wall{style: brickStyle(), axis: a, opening: doorway()}.pieces(-1, 3)...)
		daylight := func(leaf sprite.Frame) (pixels int) {
			eachPixel(image.Rect(-14, -60, 14, -12), func(at image.Point) {
				if doorway.solids[at] == 0 && leaf.At(at.X, at.Y).A < 255 {
					pixels++
				}
			})
			return pixels
		}
		if shut, open := daylight(frames[0]), daylight(frames[len(frames)-1]); shut > 0 || open < 150 {
			t.Errorf("axis %d: %d pixels show through the shut door and %d through the open one", a.index, shut, open)
		}
	}
}
