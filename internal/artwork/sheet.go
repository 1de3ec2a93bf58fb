package artwork

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
)

const directions = iso.Directions

// The limits of what is cut from a picture.
const (
	maxFrameSide = 2048
	maxFrames    = 256
	// MaxPixels bounds all frames together, at the size at which they are shown.
	MaxPixels = 16 << 20
)

const usualFPS = 10

// Heading is the way that a row of a sheet faces, in eighths of a turn from up the screen.
type Heading int

const (
	north Heading = iota
	northEast
	east
	southEast
	south
	southWest
	west
	northWest
)

// UnmarshalText reads a compass point.
func (h *Heading) UnmarshalText(text []byte) error {
	names := []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown word %.20q; the choices are %s", text, strings.Join(names, ", "))
	}
	*h = Heading(i)
	return nil
}

// UsualRows returns the order of a number of rows, or nil if there is no custom for it.
func UsualRows(count int) []Heading {
	return map[int][]Heading{
		1: {east}, 2: {east, west}, 3: {northEast, east, southEast},
		4: {south, west, east, north}, 5: {north, northEast, east, southEast, south},
		6: {northEast, east, southEast, southWest, west, northWest},
		8: {north, northEast, east, southEast, south, southWest, west, northWest},
	}[count]
}

// Sheet is a picture of equal cells: a row for each heading, and a column for each frame.
type Sheet struct {
	Image *assets.Image
	// Rows is nil for one picture that shows alike in all directions.
	Rows []Heading
	// Frames and FPS may be 0, for 1 and 10.
	Frames, FPS int
}

// Fit says how a sheet's cells stand on a hex.
type Fit struct {
	// Anchor is the pixel of a cell that lies on the hex's centre.
	Anchor image.Point
	Scale  float64
}

func (s Sheet) grid() image.Point { return image.Pt(max(s.Frames, 1), max(len(s.Rows), 1)) }

// Cell returns the size of a cell.
func (s Sheet) Cell() image.Point {
	return image.Pt(s.Image.Width/s.grid().X, s.Image.Height/s.grid().Y)
}

func (s Sheet) cellAt(frame, row int) image.Rectangle {
	size := s.Cell()
	return image.Rectangle{Max: size}.Add(image.Pt(frame*size.X, row*size.Y))
}

// Fit stands the sheet on the lowest pixel of its first frames, and makes those
// height pixels high unless that is 0.
func (s Sheet) Fit(height int) Fit {
	var box image.Rectangle
	for row := range s.grid().Y {
		cell := s.cellAt(0, row)
		box = box.Union(inked(s.Image, cell).Sub(cell.Min))
	}
	if box.Empty() {
		box = image.Rectangle{Max: s.Cell()}
	}
	fit := Fit{Anchor: image.Pt(box.Min.X+box.Dx()/2, box.Max.Y-1), Scale: 1}
	if height > 0 {
		fit.Scale = float64(height) / float64(max(box.Dy(), 1))
	}
	return fit
}

// Cut returns the sheet as a sprite, without transparent margins.
func (s Sheet) Cut(fit Fit) (*assets.Sprite, error) {
	if err := s.check(fit.Scale); err != nil {
		return nil, err
	}
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*fit.Scale)), int(math.Round(float64(p.Y)*fit.Scale)))
	}
	var runs [directions][]assets.Frame
	made := map[source][]assets.Frame{}
	for direction := range runs {
		from := s.sourceOf(direction)
		for frame := len(made[from]); frame < s.grid().X; frame++ {
			cell := s.cellAt(frame, from.row)
			box := inked(s.Image, cell)
			// The anchor's lower edge stays put, so that enlarged feet do not sink.
			at := scaled(box.Min.Sub(cell.Min).Sub(fit.Anchor).Sub(image.Pt(0, 1))).Add(image.Pt(0, 1))
			picture := assets.Picture{Image: resized(Crop(s.Image, box), scaled(box.Size())), At: at}
			if from.mirror {
				picture = mirrored(picture)
			}
			made[from] = append(made[from], frameOf(picture))
		}
		runs[direction] = made[from]
	}
	return assets.Compose(runs, time.Second/time.Duration(cmp.Or(s.FPS, usualFPS)), s.grid().X/2), nil
}

func (s Sheet) check(scale float64) error {
	size, grid := s.Image.Bounds().Size(), s.grid()
	width, height := int(float64(s.Cell().X)*scale), int(float64(s.Cell().Y)*scale)
	switch {
	case grid.X > maxFrames:
		return fmt.Errorf("%d frames are over the limit of %d", grid.X, maxFrames)
	case size.X%grid.X != 0 || size.Y%grid.Y != 0:
		return fmt.Errorf("its %d x %d pixels do not divide into %d frames across and %d directions down", size.X, size.Y, grid.X, grid.Y)
	case max(width, height) > maxFrameSide:
		return fmt.Errorf(`it would be shown at %d x %d pixels, and the limit is %d a side; shrink it, or give it a smaller "height"`, width, height, maxFrameSide)
	case width*height*grid.X*grid.Y > MaxPixels:
		return errors.New(`its frames come to more than the limit of 16 million pixels; shrink it, or give it a smaller "height"`)
	}
	return nil
}

type source struct {
	row    int
	mirror bool
}

// sourceOf returns the row that faces most nearly in a direction, mirrored only if that is nearer.
func (s Sheet) sourceOf(direction int) (best source) {
	// The slants lean toward north and south, so that a sheet of four uses them all.
	wanted, least := [directions]int{40, 90, 140, 220, 270, 320}[direction], math.MaxInt
	for _, mirror := range [...]bool{false, true} {
		for row, heading := range s.Rows {
			degrees := 45 * int(heading)
			if mirror {
				degrees = 360 - degrees
			}
			apart := (degrees - wanted + 360) % 360
			if apart = min(apart, 360-apart); apart < least {
				best, least = source{row, mirror}, apart
			}
		}
	}
	return best
}
