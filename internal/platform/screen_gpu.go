//go:build cgo

package platform

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/internal/gpu"
	"github.com/fio-rpg/fio/painter"
)

// gpuScreen draws with SDL's accelerated renderer, as a [gpu.Device].
type gpuScreen struct {
	device   *sdl.Renderer
	texture  *sdl.Texture
	renderer *gpu.Renderer
	// area is kept here because a local that is handed to C would be allocated.
	area sdl.Rect
}

func newGPUScreen(window *sdl.Window, hardwareOnly bool) (*gpuScreen, error) {
	device, err := sdl.CreateRenderer(window, -1, sdl.RENDERER_ACCELERATED)
	if err != nil {
		return nil, err
	}
	s := &gpuScreen{device: device}
	if err := s.start(hardwareOnly); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *gpuScreen) start(hardwareOnly bool) error {
	info, err := s.device.GetInfo()
	if err != nil {
		return err
	}
	name := strings.TrimSpace(info.Name + " " + openGLDevice())
	if info.Flags&sdl.RENDERER_ACCELERATED == 0 || hardwareOnly && emulated(name) {
		return fmt.Errorf("SDL's %q is not graphics hardware", name)
	}
	s.renderer = gpu.New(s, int(min(info.MaxTextureWidth, info.MaxTextureHeight)))
	// An empty frame makes the texture, so that a failure shows now.
	return s.draw(&painter.List{})
}

// emulated reports whether a device's name is that of one which runs on the processor.
func emulated(device string) bool {
	return slices.ContainsFunc(
		[]string{"llvmpipe", "softpipe", "swrast", "swr ", "lavapipe", "swiftshader", "software", "gdi generic", "basic render"},
		func(mark string) bool { return strings.Contains(strings.ToLower(device), mark) })
}

func (s *gpuScreen) name() string { return GPU }
func (s *gpuScreen) reset()       { s.renderer.Reset() }

// close destroys the texture too.
func (s *gpuScreen) close() { _ = s.device.Destroy() }

func (s *gpuScreen) size() (image.Point, error) {
	width, height, err := s.device.GetOutputSize()
	return image.Pt(int(width), int(height)), err
}

func (s *gpuScreen) draw(list *painter.List) error {
	if err := s.device.SetDrawColor(0, 0, 0, 0xFF); err != nil {
		return err
	}
	if err := s.device.Clear(); err != nil {
		return err
	}
	return s.renderer.Render(list)
}

func (s *gpuScreen) read(dst *image.RGBA) error {
	return s.device.ReadPixels(s.rect(dst.Rect), uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&dst.Pix[0]), dst.Stride)
}

func (s *gpuScreen) show() error {
	s.device.Present()
	return nil
}

func (s *gpuScreen) rect(r image.Rectangle) *sdl.Rect {
	s.area = rectOf(r)
	return &s.area
}

func (s *gpuScreen) ReplaceTexture(side int) (err error) {
	if s.texture != nil {
		_ = s.texture.Destroy()
	}
	s.texture, err = s.device.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, int32(side), int32(side))
	return err
}

func (s *gpuScreen) Upload(area image.Rectangle, pix []color.NRGBA) error {
	return s.texture.Update(s.rect(area), unsafe.Pointer(&pix[0]), 4*area.Dx())
}

func (s *gpuScreen) Draw(vertices []gpu.Vertex, indices []int32, blend gpu.Blend) error {
	var mode sdl.BlendMode = sdl.BLENDMODE_BLEND
	if blend == gpu.Multiply {
		mode = sdl.BLENDMODE_MOD
	}
	if err := s.texture.SetBlendMode(mode); err != nil {
		return err
	}
	return s.device.RenderGeometry(s.texture, unsafe.Slice((*sdl.Vertex)(unsafe.Pointer(&vertices[0])), len(vertices)), indices)
}

func rectOf(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
