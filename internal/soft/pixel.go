package soft

import "image/color"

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

func (o channelOrder) pack(c color.NRGBA) pixel { return o.of(c.R, c.G, c.B, c.A) }

func (o channelOrder) of(r, g, b, a uint8) pixel {
	if o == bgra {
		r, b = b, r
	}
	return pixel(r) | pixel(g)<<8 | pixel(b)<<16 | pixel(a)<<24
}

// orClear returns 0 for any pixel that cannot be seen.
func (p pixel) orClear() pixel {
	if p>>24 == 0 {
		return 0
	}
	return p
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
