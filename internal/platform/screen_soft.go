//go:build cgo

package platform

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
)

// softScreen draws in Go, straight into the memory that the window system shows.
type softScreen struct {
	window   *sdl.Window
	renderer *soft.Renderer
	// spare is drawn in when the window's memory has another size or format.
	spare *sdl.Surface
}

func newSoftScreen(window *sdl.Window) *softScreen {
	return &softScreen{window: window, renderer: soft.NewBGRA()}
}

func (s *softScreen) name() string { return Soft }
func (s *softScreen) show() error  { return s.window.UpdateSurface() }
func (s *softScreen) close()       { s.spare.Free() }

// reset has nothing to do, because every frame is drawn afresh.
func (s *softScreen) reset() {}

func (s *softScreen) size() (image.Point, error) {
	surface, err := s.window.GetSurface()
	if err != nil {
		return image.Point{}, err
	}
	return surface.Bounds().Size(), nil
}

func (s *softScreen) draw(list *painter.List) error {
	surface, err := s.window.GetSurface()
	if err != nil {
		return err
	}
	format := surface.Format.Format
	if surface.Bounds().Size() == list.Size && (format == sdl.PIXELFORMAT_RGB888 || format == sdl.PIXELFORMAT_ARGB8888) {
		s.render(list, surface)
		return nil
	}
	if s.spare == nil || s.spare.Bounds().Size() != list.Size {
		s.spare.Free()
		if s.spare, err = sdl.CreateRGBSurfaceWithFormat(0, int32(list.Size.X), int32(list.Size.Y), 32, sdl.PIXELFORMAT_RGB888); err != nil {
			return err
		}
	}
	s.render(list, s.spare)
	if err := surface.FillRect(nil, sdl.MapRGB(surface.Format, 0, 0, 0)); err != nil {
		return err
	}
	return s.spare.Blit(nil, surface, nil)
}

func (s *softScreen) render(list *painter.List, surface *sdl.Surface) {
	s.renderer.Render(list, &image.RGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: surface.Bounds()})
}

func (s *softScreen) read(dst *image.RGBA) error {
	surface, err := s.window.GetSurface()
	if err != nil {
		return err
	}
	size := dst.Rect.Intersect(surface.Bounds()).Size()
	return sdl.ConvertPixels(int32(size.X), int32(size.Y), surface.Format.Format, surface.Data(), int(surface.Pitch),
		uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&dst.Pix[0]), dst.Stride)
}
