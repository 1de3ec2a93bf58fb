package asset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"

	"golang.org/x/image/draw"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

const (
	sheetWidth = 1600 // after zooming
	sheetGap   = 4
	// longRun is the number of frames from which a run gets rows of its own.
	longRun = 4
)

// writeSheet lays out every frame, in the colours that the game will show.
func writeSheet(path string, zoom int, assets []Asset, art []sprite.Sprite, shared *pal.Palette) error {
	layout := shelves{width: sheetWidth / zoom}
	var frames []*image.NRGBA
	for i, a := range assets {
		colors, err := a.paletteFor(art[i], shared)
		if err != nil {
			return err
		}
		mapper := palette.NewMapper(colors)
		for _, run := range art[i].Runs {
			for _, frame := range layout.place(run) {
				frames = append(frames, display(frame, colors, mapper))
			}
		}
	}
	sheet := image.NewRGBA(image.Rectangle{Max: layout.used.Max.Add(image.Pt(sheetGap, sheetGap))})
	earth := color.RGBA{R: 134, G: 110, B: 80, A: 255}
	draw.Draw(sheet, sheet.Rect, image.NewUniform(earth), image.Point{}, draw.Src)
	for _, frame := range frames {
		draw.Draw(sheet, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	zoomed := image.NewRGBA(image.Rectangle{Max: sheet.Rect.Max.Mul(zoom)})
	draw.NearestNeighbor.Scale(zoomed, zoomed.Rect, sheet, sheet.Rect, draw.Src, nil)
	var data bytes.Buffer
	if err := png.Encode(&data, zoomed); err != nil {
		return err
	}
	return writeFile(path, data.Bytes())
}

// shelves places pictures left to right, in rows.
type shelves struct {
	width int
	next  image.Point
	used  image.Rectangle
}

// place moves a run's frames onto the sheet, with their ground at one height.
func (s *shelves) place(run []sprite.Frame) []*sprite.Picture {
	var all image.Rectangle
	for _, frame := range run {
		all = all.Union(frame.Used())
	}
	if len(run) >= longRun {
		s.newRow()
		defer s.newRow()
	}
	placed := slices.Grow([]*sprite.Picture(nil), len(run))
	for _, frame := range run {
		rect := frame.Used()
		rect.Min.Y, rect.Max.Y = all.Min.Y, all.Max.Y
		if s.next.X+rect.Dx() > s.width {
			s.newRow()
		}
		picture := frame.Crop(rect).Moved(s.next.Add(image.Pt(sheetGap, sheetGap)).Sub(rect.Min))
		s.next.X, s.used = picture.Rect.Max.X, s.used.Union(picture.Rect)
		placed = append(placed, picture)
	}
	return placed
}

func (s *shelves) newRow() { s.next = image.Pt(0, s.used.Max.Y) }

func display(picture *sprite.Picture, colors *pal.Palette, mapper *palette.Mapper) *image.NRGBA {
	out := image.NewNRGBA(picture.Rect)
	for y := out.Rect.Min.Y; y < out.Rect.Max.Y; y++ {
		for x := out.Rect.Min.X; x < out.Rect.Max.X; x++ {
			if index := mapper.Index(picture.At(x, y)); pal.Cycles(index) {
				out.SetNRGBA(x, y, pal.CycleColor(index, 0))
			} else if index != 0 {
				out.SetNRGBA(x, y, colors.Color(index))
			}
		}
	}
	return out
}
