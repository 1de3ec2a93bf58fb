package soft

import (
	"image"
	"image/color"
)

// pixel is three colour channels and, in the top byte, straight alpha.
type pixel uint32

const (
	black pixel = 0xFF000000
	white pixel = 0xFFFFFFFF
)

// channelOrder says which colour is in a pixel's lowest byte.
type channelOrder uint8

const (
	rgba channelOrder = iota
	bgra
)

func (o channelOrder) pack(c color.NRGBA) pixel {
	if o == bgra {
		c.R, c.B = c.B, c.R
	}
	return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24
}

func (p pixel) opaque() bool { return p >= black }

// lit multiplies the colour channels and leaves alpha 0. A factor t stands for
// (t+1)/256, rounded down, so 255 changes nothing and 0 gives 0.
func (p pixel) lit(t pixel) pixel {
	return ((p&0xFF)*(t&0xFF+1)&0xFF00 |
		(p&0xFF00)*(t>>8&0xFF+1)&0xFF0000 |
		(p&0xFF0000)*(t>>16&0xFF+1)&0xFF000000) >> 8
}

// times multiplies all four channels.
func (p pixel) times(t pixel) pixel {
	return p.lit(t) | (p>>24)*(t>>24+1)>>8<<24
}

// over blends the pixel over an opaque one.
func (p pixel) over(under pixel) pixel {
	weight := uint64(p>>24 + p>>31)
	sum := p.spread()*weight + under.spread()*(256-weight) + 0x80_0080_0080
	sum = sum >> 8 & 0xFF_00FF_00FF
	return pixel(sum|sum>>24) | black
}

// spread gives each colour channel 16 bits, so that one multiplication scales all three.
func (p pixel) spread() uint64 {
	return (uint64(p) | uint64(p)<<24) & 0xFF_00FF_00FF
}

// plane is a rectangle of pixels.
type plane struct {
	pix    []pixel
	stride int
	rect   image.Rectangle
}

// row returns the pixels from x0 up to x1.
func (p *plane) row(y, x0, x1 int) []pixel {
	start := (y-p.rect.Min.Y)*p.stride - p.rect.Min.X
	return p.pix[start+x0 : start+x1]
}

// reset makes the plane cover a rectangle, with any content.
func (p *plane) reset(r image.Rectangle) {
	p.pix, p.stride, p.rect = resize(p.pix, r.Dx()*r.Dy()), r.Dx(), r
}

// resize returns a slice of the given length and any content, reusing s if it can.
func resize[T any](s []T, length int) []T {
	if length > cap(s) {
		return make([]T, length, length+length/4)
	}
	return s[:length]
}
