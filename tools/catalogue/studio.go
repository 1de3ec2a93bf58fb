package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

const sheetWidth, gap = 1100, 14

func backdrop() color.RGBA { return color.RGBA{R: 0x68, G: 0x5A, B: 0x4A, A: 0xFF} }

// studio photographs small maps on a plain floor.
type studio struct {
	game  *content.Game
	files fstest.MapFS
	font  *widgets.Font
}

func newStudio() (*studio, error) {
	tile := image.NewRGBA(image.Rect(0, 0, iso.TileWidth, iso.TileHeight))
	for y := range iso.TileHeight {
		for x := range iso.TileWidth {
			if iso.SquareAt(iso.Square{}.Origin().Add(image.Pt(x, y))) == (iso.Square{}) {
				draw.Draw(tile, image.Rect(x-1, y-1, x+2, y+2), image.NewUniform(backdrop()), image.Point{}, draw.Src)
			}
		}
	}
	var plain bytes.Buffer
	if err := png.Encode(&plain, tile); err != nil {
		return nil, err
	}
	s := &studio{files: fstest.MapFS{"plain.png": {Data: plain.Bytes()}, "map.yaml": {}}}
	mounts := assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "studio", FS: s.files})
	s.game = &content.Game{Files: mounts, Sprites: assets.NewCache(mounts, 1<<28)}
	glyphs, err := s.game.Sprites.Sprite("kit/ui/font.png", nil)
	if err != nil {
		return nil, err
	}
	runes, err := fs.ReadFile(mounts, "kit/ui/font.txt")
	if err == nil {
		s.font, err = widgets.NewFont(glyphs.Frames(0)[0].Image, string(runes))
	}
	return s, err
}

// shoot returns what a level adds to the plain floor.
func (s *studio) shoot(level string) (*assets.Image, error) {
	s.files["map.yaml"].Data = []byte("{format: 1, size: [90, 90], grounds: {plain: plain.png}, " +
		"prefabs: {subject: {" + level + "}}, levels: [{floor: plain, place: [{prefab: subject, at: [20, 20]}]}]}")
	m, err := s.game.LoadMap("map.yaml")
	if err != nil {
		return nil, err
	}
	view, err := scene.NewStill(m, 0).Render(image.Rect(-320, -340, 320, 120).Add(iso.Hex{Col: 50, Row: 50}.Center()))
	if err != nil {
		return nil, err
	}
	var used image.Rectangle
	for y := view.Rect.Min.Y; y < view.Rect.Max.Y; y++ {
		for x := view.Rect.Min.X; x < view.Rect.Max.X; x++ {
			if view.RGBAAt(x, y) != backdrop() {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	trimmed := image.NewRGBA(used)
	draw.Draw(trimmed, used, view, used.Min, draw.Src)
	return &assets.Image{Width: used.Dx(), Height: used.Dy(), Pix: trimmed.Pix}, nil
}

// sheet sets entries in rows, standing on their names.
func (s *studio) sheet(entries []entry) (*image.RGBA, error) {
	root := &widgets.Panel{Shade: color.NRGBA(backdrop())}
	var row *widgets.Group
	x, top, tallest := sheetWidth, 0, 0
	for _, e := range entries {
		var icons []*widgets.Icon
		var size image.Point
		for _, level := range e.levels {
			img, err := s.shoot(level)
			if err != nil {
				return nil, err
			}
			icons = append(icons, &widgets.Icon{Picture: assets.Picture{Image: img}, At: image.Pt(size.X, -img.Height)})
			size = image.Pt(size.X+img.Width+gap/3, max(size.Y, img.Height))
		}
		width := max(size.X, s.font.Width(e.name))
		if x+width > sheetWidth-gap {
			if row != nil {
				top += tallest + s.font.Height()
			}
			row, x, top, tallest = &widgets.Group{}, gap, top+gap, 0
			row.Viewport = &widgets.Viewport{}
			root.Add(row)
		}
		for _, icon := range icons {
			icon.At.X += x + (width-size.X)/2
			row.Add(icon)
		}
		row.Add(&widgets.Label{
			Rect: image.Rect(x, 2, x+width, 2+s.font.Height()), Font: s.font, Text: e.name,
			Color: widgets.White(), Align: widgets.AlignCenter, Outline: true,
		})
		x, tallest = x+width+gap, max(tallest, size.Y)
		row.Viewport.Origin.Y = top + tallest
	}
	root.Rect = image.Rect(0, 0, sheetWidth, top+tallest+s.font.Height()+gap)
	list, err := new(painter.Painter).Paint(root, root.Rect.Max, 0)
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(root.Rect)
	soft.New().Render(list, picture)
	return picture, nil
}
