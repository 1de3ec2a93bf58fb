package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

// maxPNGSide bounds what a small file can make us allocate.
const maxPNGSide = 8192

func decodePNG(data []byte) (*Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, unusablePNG(data, err)
	}
	if config.Width > maxPNGSide || config.Height > maxPNGSide {
		return nil, fmt.Errorf("the picture is %d x %d; the limit is %d pixels a side", config.Width, config.Height, maxPNGSide)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, unusablePNG(data, err)
	}
	return &Image{Width: config.Width, Height: config.Height, Pix: straighten(decoded).Pix}, nil
}

func unusablePNG(data []byte, err error) error {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return fmt.Errorf("it is not a PNG, whatever its name; export it as one (%w)", err)
	}
	return fmt.Errorf("the PNG is damaged or cut short (%w)", err)
}

// straighten converts pixel by pixel: image/draw goes through premultiplied
// alpha, which changes the colour of translucent pixels.
func straighten(img image.Image) *image.NRGBA {
	if straight, ok := img.(*image.NRGBA); ok {
		return straight
	}
	straight := image.NewNRGBA(img.Bounds())
	if opaque, ok := img.(*image.RGBA); ok {
		// The decoder uses this type only for files without alpha.
		straight.Pix = opaque.Pix
		return straight
	}
	for y := range straight.Rect.Dy() {
		for x := range straight.Rect.Dx() {
			c := img.At(x, y)
			if deep, ok := c.(color.NRGBA64); ok {
				c = color.NRGBA{R: uint8(deep.R >> 8), G: uint8(deep.G >> 8), B: uint8(deep.B >> 8), A: uint8(deep.A >> 8)}
			}
			straight.Set(x, y, c)
		}
	}
	return straight
}
