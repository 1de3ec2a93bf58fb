package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
)

// maxPNGSide bounds what a small file can make us allocate.
const maxPNGSide = 8192

func decodePNG(data []byte) (*Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if config.Width > maxPNGSide || config.Height > maxPNGSide {
		return nil, fmt.Errorf("the picture is %d x %d; the limit is %d pixels a side", config.Width, config.Height, maxPNGSide)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	straight, ok := decoded.(*image.NRGBA)
	if !ok {
		straight = image.NewNRGBA(decoded.Bounds())
		draw.Draw(straight, straight.Rect, decoded, image.Point{}, draw.Src)
	}
	return &Image{Width: config.Width, Height: config.Height, Pix: straight.Pix}, nil
}
