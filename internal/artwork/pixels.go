// Package artwork makes ordinary pictures fit for the game: it cuts sheets,
// projects textures, and acts out the poses that a figure lacks.
package artwork

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/fio-rpg/fio/assets"
)

// faint is the greatest alpha that counts as margin, since erasers leave dust.
const faint = 8

func blank(size image.Point) *assets.Image {
	return &assets.Image{Width: size.X, Height: size.Y, Pix: make([]uint8, 4*size.X*size.Y)}
}

// view shares the pixels of a true-colour image.
func view(img *assets.Image) *image.NRGBA {
	return &image.NRGBA{Pix: img.Pix, Stride: 4 * img.Width, Rect: img.Bounds()}
}

// paint makes a true-colour picture that covers a box.
func paint(box image.Rectangle, shade func(x, y int) color.NRGBA) assets.Picture {
	img := blank(box.Size())
	canvas := view(img)
	for y := range img.Height {
		for x := range img.Width {
			canvas.SetNRGBA(x, y, shade(box.Min.X+x, box.Min.Y+y))
		}
	}
	return assets.Picture{Image: img, At: box.Min}
}

func colorAt(p assets.Picture, x, y int) color.NRGBA {
	if p.Image == nil {
		return color.NRGBA{}
	}
	return p.Image.At(x-p.At.X, y-p.At.Y)
}

// Crop copies a part of an image.
func Crop(img *assets.Image, part image.Rectangle) *assets.Image { return paint(part, img.At).Image }

// inked returns the box round what can be seen in a part of an image.
func inked(img *assets.Image, part image.Rectangle) (box image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		first, last := part.Min.X, part.Max.X
		for first < last && img.At(first, y).A <= faint {
			first++
		}
		for first < last && img.At(last-1, y).A <= faint {
			last--
		}
		box = box.Union(image.Rect(first, y, last, y+1))
	}
	return box
}

func trimmed(p assets.Picture) assets.Picture {
	box := inked(p.Image, p.Image.Bounds())
	return assets.Picture{Image: Crop(p.Image, box), At: p.At.Add(box.Min)}
}

// mirrored turns a picture round the column of its anchor.
func mirrored(p assets.Picture) assets.Picture {
	box := p.Bounds()
	return paint(image.Rect(1-box.Max.X, box.Min.Y, 1-box.Min.X, box.Max.Y), func(x, y int) color.NRGBA { return colorAt(p, -x, y) })
}

func tinted(p assets.Picture, change func(color.NRGBA) color.NRGBA) assets.Picture {
	return paint(p.Bounds(), func(x, y int) color.NRGBA { return change(colorAt(p, x, y)) })
}

// resized keeps the edges of pixels when it enlarges, and blends them when it shrinks.
func resized(img *assets.Image, size image.Point) *assets.Image {
	if size == img.Bounds().Size() {
		return img
	}
	var scaler draw.Scaler = draw.BiLinear
	if size.Y > img.Height {
		scaler = draw.NearestNeighbor
	}
	if img.Palette != nil {
		img = Crop(img, img.Bounds())
	}
	out := blank(size)
	scaler.Scale(view(out), out.Bounds(), view(img), img.Bounds(), draw.Src, nil)
	return out
}

// Within shrinks an image, if it must, to fit a square.
func Within(img *assets.Image, side int) *assets.Image {
	longest := max(img.Width, img.Height, side)
	return resized(img, image.Pt(max(img.Width*side/longest, 1), max(img.Height*side/longest, 1)))
}

func over(top, below color.NRGBA) color.NRGBA {
	above, under := int(top.A)*0xFF, int(below.A)*int(0xFF-top.A)
	if above+under == 0 {
		return color.NRGBA{}
	}
	mix := func(a, b uint8) uint8 { return uint8((int(a)*above + int(b)*under) / (above + under)) }
	return color.NRGBA{R: mix(top.R, below.R), G: mix(top.G, below.G), B: mix(top.B, below.B), A: uint8((above + under) / 0xFF)}
}

// washed lays a translucent colour over whatever is there.
func washed(wash color.NRGBA) func(color.NRGBA) color.NRGBA {
	return func(c color.NRGBA) color.NRGBA {
		mixed := over(wash, color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xFF})
		mixed.A = c.A
		return mixed
	}
}

func frameOf(p assets.Picture) assets.Frame { return assets.Frame{Picture: p, Body: p} }

// Tinted returns a sprite in true colour, with every pixel changed.
func Tinted(art *assets.Sprite, change func(color.NRGBA) color.NRGBA) *assets.Sprite {
	twins := map[*assets.Image]*assets.Image{}
	return rework(art, func(_ int, run []assets.Frame) (changed []assets.Frame) {
		for _, old := range run {
			if twins[old.Image] == nil {
				twins[old.Image] = tinted(old.Picture, change).Image
			}
			frame := frameOf(assets.Picture{Image: twins[old.Image], At: old.At})
			frame.Step = old.Step
			changed = append(changed, frame)
		}
		return changed
	})
}

// rework returns a sprite with the timing of another, and each run changed.
func rework(art *assets.Sprite, change func(direction int, run []assets.Frame) []assets.Frame) *assets.Sprite {
	var runs [directions][]assets.Frame
	for direction := range runs {
		runs[direction] = change(direction, art.Frames(direction))
	}
	return assets.Compose(runs, art.FrameTime, art.ActionFrame)
}

// Parted returns the frame of a picture whose translucent black is a shadow.
func Parted(p assets.Picture) assets.Frame {
	only := func(shadow bool) assets.Picture {
		return trimmed(tinted(p, func(c color.NRGBA) color.NRGBA {
			if shadow != (c.A < 0xFF && c.R|c.G|c.B == 0) {
				return color.NRGBA{}
			}
			return c
		}))
	}
	if shadow := only(true); shadow.Image.Width > 0 {
		return assets.Frame{Picture: p, Body: only(false), Shadow: shadow}
	}
	return frameOf(p)
}
