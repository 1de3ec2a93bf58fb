// Package gpu turns a draw list into textured triangles for a graphics device.
//
// Every image goes into one atlas texture and clipping is done to the geometry,
// so a frame takes one to three draw calls. A frame like the last allocates nothing.
package gpu

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// Vertex is a corner of a triangle. It has the layout of SDL_Vertex.
type Vertex struct {
	// X and Y are in the frame's pixels.
	X, Y float32
	Tint color.NRGBA
	// U and V run from 0 to 1 across the texture.
	U, V float32
}

// Blend says how triangles combine with what is there.
type Blend uint8

const (
	// Over blends by straight alpha.
	Over Blend = iota
	// Multiply multiplies the colours and ignores alpha.
	Multiply
)

// Device has one square texture and draws from it with the nearest texel. Calls
// take effect in order, and keep none of their slices.
type Device interface {
	// ReplaceTexture makes a texture of any content, in place of the last one.
	ReplaceTexture(side int) error
	// Upload sets part of the texture from rows of red, green, blue and alpha.
	Upload(area image.Rectangle, pix []color.NRGBA) error
	// Draw draws a triangle for every three indices.
	Draw(vertices []Vertex, indices []int32, blend Blend) error
}

// Renderer draws lists on a device.
type Renderer struct {
	device    Device
	atlas     atlas
	mesh      mesh
	drawCalls int
	// err is the frame's first failure.
	err error
}

// New returns a renderer for a device whose texture may be up to maxSide
// pixels each way; less than 64 counts as 64.
func New(device Device, maxSide int) *Renderer {
	return &Renderer{device: device, atlas: newAtlas(device, maxSide)}
}

// Reset forgets the texture, as is needed once the device has lost it.
func (r *Renderer) Reset() { r.atlas.lost = true }

// DrawCalls returns how many times the last frame called [Device.Draw].
func (r *Renderer) DrawCalls() int { return r.drawCalls }

// Render draws a list on the device, which must have been cleared to black.
func (r *Renderer) Render(list *painter.List) error {
	r.drawCalls, r.err = 0, r.atlas.beginFrame(list.Elapsed)
	rest := r.drawFloor(list)
	for i := range rest {
		r.drawStamp(&rest[i].Stamp, &list.Spaces[rest[i].Space])
	}
	r.flush(Over)
	if r.err != nil {
		r.Reset()
		return fmt.Errorf("drawing on the graphics device: %w", r.err)
	}
	return nil
}

// drawFloor draws the first commands, for as long as they share a space and an
// opaque field, and returns the others. With only black under them they can be
// drawn unlit and then lit all at once, which takes far fewer triangles.
func (r *Renderer) drawFloor(list *painter.List) (rest []painter.Command) {
	rest = list.Commands
	if len(rest) == 0 || rest[0].Field == nil || !opaque(rest[0].Field) {
		return rest
	}
	light, space := rest[0].Field, &list.Spaces[rest[0].Space]
	var lit image.Rectangle
	for ; len(rest) > 0 && rest[0].Field == light && list.Spaces[rest[0].Space] == *space; rest = rest[1:] {
		stamp := rest[0].Stamp
		if r.atlas.mayCycle(stamp.Image) {
			break
		}
		stamp.Field, lit = nil, lit.Union(stamp.Bounds())
		r.drawStamp(&stamp, space)
	}
	r.flush(Over)
	lamp := widgets.Fill(lit, widgets.White())
	lamp.Field = light
	r.drawStamp(&lamp, space)
	r.flush(Multiply)
	return rest
}

func opaque(f *widgets.Field) bool {
	for _, sample := range f.Samples {
		if sample.A != 0xFF {
			return false
		}
	}
	return true
}

func (r *Renderer) drawStamp(stamp *widgets.Stamp, space *widgets.Space) {
	area := space.ToFrame(stamp.Bounds()).Intersect(space.Clip)
	if area.Empty() || r.err != nil {
		return
	}
	if stamp.Image == nil {
		r.mesh.add(&patch{stamp: stamp, space: space, u: 0.5 / float32(r.atlas.side), v: 0.5 / float32(r.atlas.side)}, area)
		return
	}
	shift := stamp.At.Sub(stamp.Source.Min)
	size, source := r.atlas.pieceSide, stamp.Source
	if stamp.Image.Width > size || stamp.Image.Height > size {
		source = source.Intersect(space.View().Sub(shift))
	}
	for y := source.Min.Y &^ (size - 1); y < source.Max.Y; y += size {
		for x := source.Min.X &^ (size - 1); x < source.Max.X; x += size {
			p := r.load(pieceKey{image: stamp.Image, x: int32(x), y: int32(y)})
			if r.err != nil {
				return
			}
			r.drawRegion(patch{stamp: stamp, space: space}, p.still, shift, area)
			if !p.cycling.source.Empty() {
				r.drawRegion(patch{stamp: stamp, space: space, unlit: true}, p.cycling, shift, area)
			}
		}
	}
}

// load returns a piece of an image, starting the atlas afresh if it is full.
func (r *Renderer) load(key pieceKey) *piece {
	p, err := r.atlas.piece(key)
	if p == nil && err == nil {
		if r.flush(Over); r.err != nil {
			return nil
		}
		if err = r.atlas.makeRoom(); err == nil {
			p, err = r.atlas.piece(key)
		}
	}
	r.err = err
	return p
}

// drawRegion draws the part of a region that falls in an area of the frame.
// Shift leads from the image's pixels to those of the stamp's space.
func (r *Renderer) drawRegion(p patch, from region, shift image.Point, area image.Rectangle) {
	whole := p.space.ToFrame(from.source.Add(shift))
	side := float32(r.atlas.side)
	p.anchor, p.step = whole.Min, 1/(side*float32(p.space.Scale))
	p.u, p.v = float32(from.at.X)/side, float32(from.at.Y)/side
	r.mesh.add(&p, area.Intersect(whole))
}

func (r *Renderer) flush(blend Blend) {
	if len(r.mesh.indices) > 0 && r.err == nil {
		r.drawCalls++
		r.err = r.device.Draw(r.mesh.vertices, r.mesh.indices, blend)
	}
	r.mesh.vertices, r.mesh.indices = r.mesh.vertices[:0], r.mesh.indices[:0]
}
