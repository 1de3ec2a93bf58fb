package listtest

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// Town returns a dense 1920x1080 frame: a floor, 2,000 sprites with shadows at
// scale 1 (fewer when magnified), a see-through hole and a panel of text. At
// night the floor has a field of 30 lights and the sprites have tints.
func Town(scale int, night bool) *painter.List {
	screen := image.Rect(0, 0, 1920, 1080)
	t := town{
		dice: rand.New(rand.NewPCG(1, 2)),
		list: &painter.List{Size: screen.Max, Spaces: []widgets.Space{
			{Origin: image.Pt(-4001, -3002), Scale: scale, Clip: screen},
			{Scale: 2, Clip: image.Rect(320, 880, 1600, 1080)},
		}},
	}
	t.palette, t.view = randomPalette(t.dice, true), t.list.Spaces[0].View()
	if night {
		t.light = t.lamps(30)
	}
	t.floor()
	t.sprites(2000 / (scale * scale))
	t.panel()
	return t.list
}

type town struct {
	dice    *rand.Rand
	list    *painter.List
	palette *assets.Palette
	view    image.Rectangle
	light   *widgets.Field
}

func (t *town) add(space int, stamp widgets.Stamp) {
	t.list.Commands = append(t.list.Commands, painter.Command{Stamp: stamp, Space: space})
}

func whole(m *assets.Image, at image.Point) widgets.Stamp {
	return widgets.StampOf(assets.Picture{Image: m}, at)
}

// blob makes a diamond (power 1) or an ellipse (power 2) of 20 indices from first on.
func (t *town) blob(width, height, first int, power float64) *assets.Image {
	m := &assets.Image{Width: width, Height: height, Pix: make([]uint8, width*height), Palette: t.palette}
	for i := range m.Pix {
		x, y := float64(2*(i%width)+1)/float64(width)-1, float64(2*(i/width)+1)/float64(height)-1
		if math.Pow(math.Abs(x), power)+math.Pow(math.Abs(y), power) <= 1.03 {
			m.Pix[i] = uint8(first + t.dice.IntN(20))
		}
	}
	return m
}

func (t *town) lamps(count int) *widgets.Field {
	f := &widgets.Field{Origin: t.view.Min, Cell: image.Pt(16, 12), Cols: t.view.Dx()/16 + 2, Rows: t.view.Dy()/12 + 2}
	lamps := make([]image.Point, count)
	for i := range lamps {
		lamps[i] = pointIn(t.dice, image.Rect(0, 0, f.Cols, f.Rows))
	}
	for i := range f.Cols * f.Rows {
		glow := 0.0
		for _, lamp := range lamps {
			glow += max(0, 1-math.Hypot(float64(i%f.Cols-lamp.X), float64(i/f.Cols-lamp.Y))/12)
		}
		glow = min(glow, 1)
		f.Samples = append(f.Samples, color.NRGBA{R: uint8(60 + 195*glow), G: uint8(70 + 160*glow), B: uint8(110 + 70*glow), A: 0xFF})
	}
	return f
}

func (t *town) floor() {
	tiles := make([]*assets.Image, 64)
	for i := range tiles {
		tiles[i] = t.blob(80, 36, 50+i, 1)
	}
	for row := -1; row*18 < t.view.Dy(); row++ {
		for x := -40 * (row & 1); x < t.view.Dx(); x += 80 {
			stamp := whole(tiles[t.dice.IntN(len(tiles))], t.view.Min.Add(image.Pt(x, row*18)))
			stamp.Field = t.light
			t.add(0, stamp)
		}
	}
}

func (t *town) sprites(count int) {
	sprites := []*assets.Image{t.blob(20, 30, 225, 2)}
	for i := range 150 {
		sprites = append(sprites, t.blob(16+t.dice.IntN(24), 20+t.dice.IntN(60), 50+i, 2))
	}
	shadow := t.blob(30, 12, 1, 2)
	hole := &widgets.Field{Origin: t.view.Min.Add(t.view.Size().Div(2)), Cell: image.Pt(8, 8), Cols: 21, Rows: 21}
	for i := range hole.Cols * hole.Rows {
		sample := widgets.White()
		sample.A = uint8(min(255, 26*math.Hypot(float64(i%hole.Cols-10), float64(i/hole.Cols-10))))
		hole.Samples = append(hole.Samples, sample)
	}
	for i := range count {
		at := t.view.Min.Add(image.Pt(t.dice.IntN(t.view.Dx()), i*t.view.Dy()/count))
		stamp := whole(sprites[t.dice.IntN(len(sprites))], at)
		t.add(0, whole(shadow, at.Add(image.Pt(0, stamp.Source.Dy()-8))))
		if t.light != nil {
			// One sprite in three is a wall, lit at both ends.
			if stamp = stamp.Tinted(t.light.At(at)); i%3 == 0 {
				stamp.Right = t.light.At(at.Add(image.Pt(stamp.Source.Dx(), 0)))
			}
		}
		if stamp.Bounds().Overlaps(hole.Bounds()) {
			stamp.Field = hole
		}
		t.add(0, stamp)
	}
}

func (t *town) panel() {
	area := t.list.Spaces[1].View()
	t.add(1, widgets.Fill(area, color.NRGBA{R: 40, G: 36, B: 30, A: 0xFF}))
	glyphs := &assets.Image{Width: 128, Height: 10}
	for range glyphs.Width * glyphs.Height {
		glyphs.Pix = append(glyphs.Pix, 0xFF, 0xFF, 0xFF, uint8(0xFF*(t.dice.IntN(3)/2)))
	}
	for i := range 240 {
		stamp := whole(glyphs, area.Min.Add(image.Pt(8+i%40*7, 8+i/40*12))).Tinted(color.NRGBA{R: 60, G: 250, A: 0xFF})
		stamp.Source = image.Rect(0, 0, 6, 10).Add(image.Pt(6*t.dice.IntN(20), 0))
		t.add(1, stamp)
	}
}
