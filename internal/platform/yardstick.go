//go:build cgo

package platform

import (
	"errors"
	"image"
	"image/color"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// Yardstick draws lists with SDL's own software renderer, to measure ours against. It needs no display.
//
// It takes SDL's fastest way, a copy with one tint for each stamp, and so has less to do: light is
// flat across a tile, and colours do not cycle.
type Yardstick struct {
	surface  *sdl.Surface
	renderer *sdl.Renderer
	textures map[*assets.Image]*sdl.Texture
}

// NewYardstick returns one for lists of a size.
func NewYardstick(size image.Point) (*Yardstick, error) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, sdl.PIXELFORMAT_RGB888)
	if err != nil {
		return nil, err
	}
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		surface.Free()
		return nil, err
	}
	return &Yardstick{surface, renderer, map[*assets.Image]*sdl.Texture{}}, nil
}

// Close frees the textures too.
func (y *Yardstick) Close() {
	_ = y.renderer.Destroy()
	y.surface.Free()
}

// Draw draws a list, and returns how long that took once its textures were made.
func (y *Yardstick) Draw(list *painter.List) (time.Duration, error) {
	textures := make([]*sdl.Texture, len(list.Commands))
	tints := make([]color.NRGBA, len(list.Commands))
	for i := range list.Commands {
		var err error
		if textures[i], err = y.texture(list.Commands[i].Image); err != nil {
			return 0, err
		}
		tints[i] = middleTint(&list.Commands[i].Stamp)
	}

	start := time.Now()
	err := errors.Join(y.renderer.SetClipRect(nil), y.renderer.SetDrawColor(0, 0, 0, 0xFF), y.renderer.Clear())
	var from, to sdl.Rect
	for i, space := 0, -1; i < len(list.Commands) && err == nil; i++ {
		c, texture, tint := &list.Commands[i], textures[i], tints[i]
		if c.Space != space {
			space, to = c.Space, rectOf(list.Spaces[c.Space].Clip)
			err = y.renderer.SetClipRect(&to)
		}
		from, to = rectOf(c.Source), rectOf(list.Spaces[space].ToFrame(c.Bounds()))
		if c.Image == nil {
			from = sdl.Rect{W: 1, H: 1}
		}
		err = errors.Join(err, texture.SetColorMod(tint.R, tint.G, tint.B), texture.SetAlphaMod(tint.A), y.renderer.Copy(texture, &from, &to))
	}
	err = errors.Join(err, y.renderer.Flush())
	return time.Since(start), err
}

func middleTint(s *widgets.Stamp) color.NRGBA {
	field := widgets.White()
	if s.Field != nil {
		field = s.Field.At(s.At.Add(s.Source.Size().Div(2)))
	}
	mix := func(left, right, field uint8) uint8 { return uint8((int(left) + int(right)) * int(field) / (2 * 0xFF)) }
	l, r := s.Left, s.Right
	return color.NRGBA{R: mix(l.R, r.R, field.R), G: mix(l.G, r.G, field.G), B: mix(l.B, r.B, field.B), A: mix(l.A, r.A, field.A)}
}

// texture returns an image's, or one white pixel for nil.
func (y *Yardstick) texture(m *assets.Image) (*sdl.Texture, error) {
	if texture := y.textures[m]; texture != nil {
		return texture, nil
	}
	key := m
	if m == nil {
		m = &assets.Image{Width: 1, Height: 1, Pix: []uint8{0xFF, 0xFF, 0xFF, 0xFF}}
	}
	pix := make([]uint32, m.Width*m.Height)
	for i := range pix {
		c := m.At(i%m.Width, i/m.Width)
		pix[i] = uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	}
	texture, err := y.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, int32(m.Width), int32(m.Height))
	if err != nil {
		return nil, err
	}
	y.textures[key] = texture
	return texture, errors.Join(texture.UpdateRGBA(nil, pix, m.Width), texture.SetBlendMode(sdl.BLENDMODE_BLEND))
}
