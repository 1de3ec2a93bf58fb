package screens

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"reflect"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// debugBand shows the frame time, the hex grid and the widgets under the pointer.
type debugBand struct {
	widgets.Group
	shell     *Shell
	grid      scene.Grid
	panel     unhitPanel
	frameTime widgets.Counter
	caption   *widgets.Label
	details   *widgets.Label
	smoothed  time.Duration
	renderer  string
	path      []widgets.Component
}

// unhitPanel lets the pointer through. Its size follows the frames that are
// drawn, on which a replay must not depend.
type unhitPanel struct {
	widgets.Node
	Rect  image.Rectangle
	Shade color.NRGBA
	parts []widgets.Component
}

func (p *unhitPanel) Paint(c widgets.Canvas) {
	c.Draw(widgets.Fill(p.Rect, p.Shade))
	for _, part := range p.parts {
		part.Paint(c)
	}
}

func newDebugBand(s *Shell) *debugBand {
	t := s.theme
	d := &debugBand{
		shell: s, caption: t.newLabel("Frame time, ms", phosphor(), widgets.AlignLeft), details: t.newLabel("", dimGreen(), widgets.AlignLeft),
		frameTime: widgets.Counter{Font: t.font, Color: phosphor(), Decimals: 1}, renderer: "no window",
	}
	d.Name, d.Hidden, d.panel.Shade = "debug", true, color.NRGBA{A: 0xD0}
	inBand(d, zorder.Debug)
	s.inInterface(&d.panel, "debug panel", zorder.Debug)
	d.panel.parts = []widgets.Component{d.caption, &d.frameTime, d.details}
	d.Add(&d.grid, &d.panel)
	return d
}

// ReportFrame gives the debug band the time that the last frame took to make.
func (s *Shell) ReportFrame(took time.Duration, renderer string) {
	d := s.debug
	d.smoothed, d.renderer = d.smoothed+(took-d.smoothed)/16, renderer
}

func (d *debugBand) update() {
	if d.Hidden {
		return
	}
	s := d.shell
	at, _ := s.router.Pointer()
	var text strings.Builder
	fmt.Fprintf(&text, "%d x %d, %s\n", s.size.X, s.size.Y, d.renderer)
	p, playing := s.screen.(*play)
	if d.grid.Hidden = !playing || s.dialog != nil; !d.grid.Hidden {
		d.grid.Scene, d.grid.Viewport = p.scene, &p.scene.Camera
		world := p.panel.camera.space().FromFrame(at)
		fmt.Fprintf(&text, "hex %v, pixel %d,%d\n", p.panel.hexAt(at), world.X, world.Y)
	}
	d.path = s.router.Path(d.path[:0], at)
	for depth, component := range d.path {
		kind := reflect.TypeOf(component).Elem().Name()
		fmt.Fprintf(&text, "\n%s%s", strings.Repeat("· ", depth), cmp.Or(component.Base().Name, kind))
	}
	const width, padding = 190, 6
	line := s.theme.font.Height()
	d.details.Text, d.frameTime.Value = text.String(), int(d.smoothed/(100*time.Microsecond))
	d.caption.Rect = image.Rect(0, 0, width, line).Add(image.Pt(2*padding, 2*padding))
	d.frameTime.Rect = d.caption.Rect
	d.details.Rect = image.Rect(0, line, width, line+d.details.Measure(width).Y).Add(d.caption.Rect.Min)
	d.panel.Rect = d.caption.Rect.Union(d.details.Rect).Inset(-padding)
}
