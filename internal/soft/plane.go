package soft

import "image"

// plane is a rectangle of pixels.
type plane struct {
	pix    []pixel
	stride int
	rect   image.Rectangle
	// origin is the index that the pixel at (0, 0) would have.
	origin int
}

// index returns where a pixel is in pix.
func (p *plane) index(x, y int) int { return p.origin + y*p.stride + x }

// row returns the pixels from x0 up to x1.
func (p *plane) row(y, x0, x1 int) []pixel { return p.pix[p.index(x0, y):p.index(x1, y)] }

// margin is how far a kernel may go beyond either side of a plane of our own: a field's cell and a vector.
const margin = maxPeriod + 2*lanes

// reset makes the plane cover a rectangle, with any content and with margins.
func (p *plane) reset(r image.Rectangle) {
	// With an odd number of cache lines to a row, the rows of a column do not evict each other.
	const line = 16
	p.stride, p.rect = ((r.Dx()+margin+line-1)/line|1)*line, r
	p.pix, p.origin = resize(p.pix, margin+r.Dy()*p.stride), margin-r.Min.Y*p.stride-r.Min.X
}

// resize returns a slice of the given length and any content, reusing s if it can.
func resize[T any](s []T, length int) []T {
	if length > cap(s) {
		return make([]T, length, length+length/4)
	}
	return s[:length]
}
