package gpu

import (
	"image"
	"image/color"
	"maps"
	"math/bits"
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/widgets"
)

const (
	smallestSide = 64
	firstSide    = 2048
	largestSide  = 8192
	// largestPiece is the side of the squares into which large images are cut.
	largestPiece = 512
	// An atlas that fills up within this many frames is too small.
	crowdedFrames = 600
	// An image that is not drawn for this many frames may be forgotten.
	staleFrames = 4096
)

// pieceKey names the piece of an image that starts at a pixel.
type pieceKey struct {
	image *assets.Image
	x, y  int32
}

// region is a part of an image and its place in the texture.
type region struct {
	source image.Rectangle
	at     image.Point
}

// piece is up to one square of an image. Its cycling pixels take no light, so
// they are clear in still, and have a region to themselves.
type piece struct {
	still, cycling region
	// shown has the colour last uploaded for each cycling index in use.
	shown    []shownColour
	lastUsed int
}

type shownColour struct {
	index  uint8
	colour color.NRGBA
}

// atlas keeps pieces of images in the device's texture. When that is full it
// is emptied, and what is still in use comes back as it is drawn. Texel (0, 0) is white.
type atlas struct {
	device                   Device
	side, maxSide, pieceSide int
	lost                     bool
	shelves                  shelves
	pieces                   map[pieceKey]*piece
	cycle                    [256]color.NRGBA
	frame, emptiedAt         int
	scratch                  []color.NRGBA
}

func newAtlas(device Device, maxSide int) atlas {
	// Powers of two keep texture coordinates exact.
	maxSide = 1 << (bits.Len(uint(min(max(maxSide, smallestSide), largestSide))) - 1)
	return atlas{
		device: device, lost: true, pieces: map[pieceKey]*piece{},
		side: min(firstSide, maxSide), maxSide: maxSide, pieceSide: min(largestPiece, maxSide/4),
	}
}

func (a *atlas) beginFrame(elapsed time.Duration) error {
	a.frame++
	for i := range a.cycle {
		a.cycle[i] = pal.CycleColor(uint8(i), elapsed)
	}
	if a.frame%staleFrames == 0 {
		maps.DeleteFunc(a.pieces, func(_ pieceKey, p *piece) bool { return a.frame-p.lastUsed > staleFrames })
	}
	if a.lost {
		return a.empty()
	}
	return nil
}

// makeRoom empties the atlas, and doubles it if it filled up quickly.
func (a *atlas) makeRoom() error {
	if a.frame-a.emptiedAt < crowdedFrames && a.side < a.maxSide {
		a.side, a.lost = 2*a.side, true
		if a.empty() == nil {
			return nil
		}
		// The device has no memory for it, so make do.
		a.side, a.maxSide = a.side/2, a.side/2
	}
	return a.empty()
}

func (a *atlas) empty() error {
	if a.lost {
		if err := a.device.ReplaceTexture(a.side); err != nil {
			return err
		}
	}
	a.lost, a.emptiedAt = false, a.frame
	clear(a.pieces)
	a.shelves = shelves{side: a.side, rows: a.shelves.rows[:0]}
	white := image.Rect(0, 0, 1, 1)
	a.shelves.place(white.Size())
	a.scratch = append(a.scratch[:0], widgets.White())
	return a.device.Upload(white, a.scratch)
}

// mayCycle reports whether an image, if there is one, may have cycling pixels.
func (a *atlas) mayCycle(m *assets.Image) bool {
	if m == nil || m.Palette == nil || !m.Palette.Cycling {
		return false
	}
	if m.Width > a.pieceSide || m.Height > a.pieceSide {
		return true
	}
	if p := a.pieces[pieceKey{image: m}]; p != nil {
		return len(p.shown) > 0
	}
	return slices.ContainsFunc(m.Pix, pal.Cycles)
}

// piece returns a piece whose texels are up to date, or nil if there is no room for it.
func (a *atlas) piece(key pieceKey) (*piece, error) {
	p := a.pieces[key]
	if p == nil {
		p = newPiece(key.image, image.Rect(0, 0, a.pieceSide, a.pieceSide).Add(image.Pt(int(key.x), int(key.y))))
		var fits bool
		if p.still.at, fits = a.shelves.place(p.still.source.Size()); fits && len(p.shown) > 0 {
			p.cycling.at, fits = a.shelves.place(p.cycling.source.Size())
		}
		if !fits {
			return nil, nil
		}
		a.pieces[key] = p
		if err := a.upload(key.image, p.still, false); err != nil {
			return nil, err
		}
	}
	p.lastUsed = a.frame
	stale := false
	for i, shown := range p.shown {
		if now := a.cycle[shown.index]; now != shown.colour {
			p.shown[i].colour, stale = now, true
		}
	}
	if stale {
		return p, a.upload(key.image, p.cycling, true)
	}
	return p, nil
}

func newPiece(m *assets.Image, square image.Rectangle) *piece {
	source := square.Intersect(m.Bounds())
	p := &piece{still: region{source: source}}
	if m.Palette == nil || !m.Palette.Cycling {
		return p
	}
	var seen [256]bool
	for y := source.Min.Y; y < source.Max.Y; y++ {
		for x := source.Min.X; x < source.Max.X; x++ {
			index := m.Pix[y*m.Width+x]
			if !pal.Cycles(index) {
				continue
			}
			p.cycling.source = p.cycling.source.Union(image.Rect(x, y, x+1, y+1))
			if !seen[index] {
				seen[index], p.shown = true, append(p.shown, shownColour{index: index})
			}
		}
	}
	return p
}

// upload sends either the cycling pixels of a region or all the others.
func (a *atlas) upload(m *assets.Image, r region, cycling bool) error {
	mayCycle := m.Palette != nil && m.Palette.Cycling
	a.scratch = a.scratch[:0]
	for y := r.source.Min.Y; y < r.source.Max.Y; y++ {
		for x := r.source.Min.X; x < r.source.Max.X; x++ {
			var colour color.NRGBA
			if cycling {
				colour = a.cycle[m.Pix[y*m.Width+x]]
			} else if !mayCycle || !pal.Cycles(m.Pix[y*m.Width+x]) {
				colour = m.At(x, y)
			}
			a.scratch = append(a.scratch, colour)
		}
	}
	return a.device.Upload(image.Rectangle{Min: r.at, Max: r.at.Add(r.source.Size())}, a.scratch)
}
