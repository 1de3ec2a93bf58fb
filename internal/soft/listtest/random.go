// Package listtest makes draw lists for the tests and benchmarks of renderers.
package listtest

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

const lastTranslucent = 40

// Random draws a list that may use every feature: indexed, cycling, true-colour
// and translucent pixels, fills, tints, shared fields, scales and clips.
func Random(t *rapid.T, size image.Point) *painter.List {
	list := &painter.List{Size: size, Elapsed: time.Duration(rapid.IntRange(0, 5000).Draw(t, "ms")) * time.Millisecond}
	// Bulk data comes from a seed, which keeps failures short.
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	palettes := []*assets.Palette{nil, randomPalette(dice, false), randomPalette(dice, true)}
	images := []*assets.Image{nil}
	for range 5 {
		images = append(images, randomImage(dice, palettes[dice.IntN(len(palettes))]))
	}
	// Renderers have a fast path for a floor: opaque tiles that come first and share their light.
	tiles, tile := rapid.IntRange(0, 4).Draw(t, "tiles"), cutOut(randomImage(dice, palettes[1]))
	images = append(images, tile)
	for space := range rapid.IntRange(0, 4).Draw(t, "spaces") {
		list.Spaces = append(list.Spaces, randomSpace(t, size))
		view := list.Spaces[space].View().Inset(-20)
		fields := []*widgets.Field{nil, nil, randomField(t, dice, view), randomField(t, dice, view)}
		for range rapid.IntRange(1, 10).Draw(t, "stamps") {
			stamp := widgets.Stamp{Image: images[rapid.IntRange(0, len(images)-1).Draw(t, "image")], Left: randomTint(t, dice)}
			stamp.Source = image.Rect(0, 0, 1+dice.IntN(150), 1+dice.IntN(90))
			if stamp.Image != nil {
				stamp.Source = stamp.Image.Bounds()
			}
			if rapid.Bool().Draw(t, "part") {
				stamp.Source = rectIn(dice, stamp.Source)
			}
			stamp.At = pointIn(dice, view).Sub(stamp.Source.Size().Div(2))
			if stamp.Right = stamp.Left; rapid.Bool().Draw(t, "ramp") {
				stamp.Right = randomTint(t, dice)
			}
			stamp.Field = fields[rapid.IntRange(0, len(fields)-1).Draw(t, "field")]
			if space == 0 && len(list.Commands) < tiles {
				stamp.Image, stamp.Source, stamp.Field = tile, tile.Bounds(), fields[2]
				stamp = stamp.Tinted(widgets.White())
			}
			list.Commands = append(list.Commands, painter.Command{Stamp: stamp, Space: space})
		}
	}
	// Sorting by band can bring a space back after another.
	if n := len(list.Commands); n > 0 && rapid.Bool().Draw(t, "revisit") {
		list.Commands[n/3], list.Commands[n-1] = list.Commands[n-1], list.Commands[n/3]
	}
	return list
}

// Floor draws a list of one space, with overlapping opaque tiles all round its view.
func Floor(t *rapid.T) *painter.List {
	size, dice := image.Pt(150, 110), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	list := &painter.List{Size: size, Spaces: []widgets.Space{randomSpace(t, size)}}
	list.Spaces[0].Scale = rapid.IntRange(1, 2).Draw(t, "zoom")
	around := list.Spaces[0].View().Inset(-60)
	lights, palette := []*widgets.Field{nil, randomField(t, dice, around)}, randomPalette(dice, false)
	light := rapid.SampledFrom(lights).Draw(t, "light")
	for range 40 {
		m := cutOut(randomImage(dice, palette))
		m.Width, m.Height, m.Pix = 40, 30, slices.Repeat(m.Pix, 40*30)[:40*30]
		stamp := whole(m, pointIn(dice, around))
		stamp.Field = light
		list.Commands = append(list.Commands, painter.Command{Stamp: stamp})
	}
	return list
}

// cutOut clears the translucent pixels of an indexed image.
func cutOut(m *assets.Image) *assets.Image {
	for i, index := range m.Pix {
		if index <= lastTranslucent {
			m.Pix[i] = 0
		}
	}
	return m
}

// Compare returns an error naming the first pixel with a channel that is more than tolerance off.
func Compare(got, want *image.RGBA, tolerance int) error {
	if got.Rect.Size() != want.Rect.Size() {
		return fmt.Errorf("size is %v, want %v", got.Rect.Size(), want.Rect.Size())
	}
	for y := range want.Rect.Dy() {
		g, w := got.Pix[y*got.Stride:], want.Pix[y*want.Stride:]
		for i := range 4 * want.Rect.Dx() {
			if int(max(g[i], w[i])-min(g[i], w[i])) > tolerance {
				x := i / 4
				return fmt.Errorf("pixel (%d,%d) is %v, want %v within %d", x, y, g[4*x:][:4], w[4*x:][:4], tolerance)
			}
		}
	}
	return nil
}

func pointIn(dice *rand.Rand, r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(dice.IntN(r.Dx()), dice.IntN(r.Dy())))
}

func rectIn(dice *rand.Rand, r image.Rectangle) image.Rectangle {
	part := image.Rectangle{Min: pointIn(dice, r), Max: pointIn(dice, r)}.Canon()
	part.Max = part.Max.Add(image.Pt(1, 1))
	return part
}

func randomColour(dice *rand.Rand, opaque bool) color.NRGBA {
	bits := dice.Uint32()
	c := color.NRGBA{R: uint8(bits), G: uint8(bits >> 8), B: uint8(bits >> 16), A: uint8(bits >> 24)}
	if opaque {
		c.A = 0xFF
	}
	return c
}

func randomTint(t *rapid.T, dice *rand.Rand) color.NRGBA {
	tints := []color.NRGBA{widgets.White(), randomColour(dice, true), randomColour(dice, false), {A: 0xFF}}
	return tints[rapid.IntRange(0, len(tints)-1).Draw(t, "tint")]
}

func randomPalette(dice *rand.Rand, cycling bool) *assets.Palette {
	p := &assets.Palette{Cycling: cycling}
	for i := 1; i < len(p.Colors); i++ {
		p.Colors[i] = randomColour(dice, i > lastTranslucent)
		if cycling && pal.Cycles(uint8(i)) {
			p.Colors[i] = pal.CycleColor(uint8(i), 0)
		}
	}
	return p
}

// randomImage makes runs of clear, opaque and arbitrary pixels.
func randomImage(dice *rand.Rand, palette *assets.Palette) *assets.Image {
	m := &assets.Image{Width: 1 + dice.IntN(90), Height: 1 + dice.IntN(60), Palette: palette}
	kind := 0
	for range m.Width * m.Height {
		if dice.IntN(12) == 0 {
			kind = dice.IntN(3)
		}
		if palette != nil {
			m.Pix = append(m.Pix, []uint8{0, uint8(lastTranslucent + 1 + dice.IntN(180)), uint8(dice.Uint32())}[kind])
			continue
		}
		c := randomColour(dice, kind == 1)
		if kind == 0 {
			c.A = 0
		}
		m.Pix = append(m.Pix, c.R, c.G, c.B, c.A)
	}
	return m
}

func randomSpace(t *rapid.T, size image.Point) widgets.Space {
	far := rapid.IntRange(-50000, 50000)
	space := widgets.Space{
		Origin: image.Pt(far.Draw(t, "x"), far.Draw(t, "y")),
		Scale:  rapid.IntRange(1, 6).Draw(t, "scale"),
		Clip:   image.Rectangle{Max: size},
	}
	if rapid.Bool().Draw(t, "clipped") {
		x, y := rapid.IntRange(0, size.X), rapid.IntRange(0, size.Y)
		space.Clip = image.Rect(x.Draw(t, "left"), y.Draw(t, "top"), x.Draw(t, "right"), y.Draw(t, "bottom"))
	}
	return space
}

// randomField makes a lattice near a view, with some patches of equal samples.
func randomField(t *rapid.T, dice *rand.Rand, view image.Rectangle) *widgets.Field {
	f := &widgets.Field{
		Cell: image.Pt(rapid.IntRange(1, 20).Draw(t, "cell width"), rapid.IntRange(1, 20).Draw(t, "cell height")),
		Cols: 2 + dice.IntN(14), Rows: 2 + dice.IntN(14),
	}
	if dice.IntN(3) == 0 {
		f.Cell = image.Pt(16, 12)
	}
	f.Origin = pointIn(dice, view).Sub(f.Bounds().Size().Div(2))
	opaque, odds := dice.IntN(2) == 0, 1+dice.IntN(12)
	plain := []color.NRGBA{widgets.White(), randomColour(dice, opaque)}[dice.IntN(2)]
	for range f.Cols * f.Rows {
		sample := plain
		if dice.IntN(odds) == 0 {
			sample = randomColour(dice, opaque)
		}
		f.Samples = append(f.Samples, sample)
	}
	return f
}
