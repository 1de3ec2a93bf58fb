package screens

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// worldView is the chart under its fog, with the places and the traveller. A pixel of it is a step.
type worldView struct {
	widgets.Panel
	screen *worldScreen
	chart  *assets.Image
	fog    *widgets.Field
	// seen is what the fog was made from.
	seen []string
	// center is the step in the middle of the window.
	center    image.Point
	following bool
	press     *press
	held      []widgets.Key
}

func (v *worldView) Hit(at image.Point) bool { return at.In(v.chart.Bounds()) }

// Handle takes a click as a goal, and moves the view by a drag or the keys.
func (v *worldView) Handle(e widgets.Event) bool {
	switch p := v.press; {
	case e.Kind == widgets.PointerDown && p == nil:
		v.press = &press{button: e.Button, from: e.Frame, at: e.Frame}
	case e.Kind == widgets.PointerMove && p != nil:
		scale := v.screen.play.shell.ui.Scale
		if p.dragging = p.dragging || !e.Frame.Sub(p.from).Div(scale).In(image.Rectangle{}.Inset(-dragThreshold)); p.dragging {
			by := p.at.Sub(e.Frame).Div(scale)
			p.at = p.at.Sub(by.Mul(scale))
			v.pan(by)
		}
	case e.Kind == widgets.PointerUp && p != nil && p.button == e.Button:
		if v.press = nil; !p.dragging && e.Button == widgets.LeftButton {
			v.screen.head(e.At)
		}
	case e.Kind == widgets.KeyDown && v.wayOf(e.Key) != image.Point{}:
		if !slices.Contains(v.held, e.Key) {
			v.held = append(v.held, e.Key)
			v.pan(v.wayOf(e.Key))
		}
	case e.Kind == widgets.KeyUp && slices.Contains(v.held, e.Key):
		v.held = slices.DeleteFunc(v.held, func(key widgets.Key) bool { return key == e.Key })
	case e.Kind == widgets.Cancel:
		v.letGo()
	default:
		return false
	}
	return true
}

func (v *worldView) letGo() { v.press, v.held = nil, nil }

func (v *worldView) wayOf(key widgets.Key) image.Point {
	return v.screen.play.panel.arrow(key).Mul(panPerTick)
}

func (v *worldView) pan(by image.Point) { v.center, v.following = v.center.Add(by), false }

// steer moves the view by the keys that are held.
func (v *worldView) steer() {
	for _, key := range v.held {
		v.pan(v.wayOf(key))
	}
}

// show fills a window with the chart, about the traveller unless the player has moved the view.
func (v *worldView) show(window image.Rectangle, j sim.Journey) {
	within := func(at, room, whole int) int {
		if whole <= room {
			return whole / 2
		}
		return min(max(at, room/2), whole-room+room/2)
	}
	if v.following {
		v.center = j.At
	}
	v.center = image.Pt(within(v.center.X, window.Dx(), v.chart.Width), within(v.center.Y, window.Dy(), v.chart.Height))
	v.Viewport.Clip, v.Viewport.Origin = window, window.Min.Add(window.Size().Div(2)).Sub(v.center)
	if v.fog == nil || !slices.Equal(v.seen, j.Seen) {
		v.seen, v.fog = j.Seen, fogOf(j, v.chart.Bounds().Size().Div(sim.SquareSteps))
	}
}

func fogOf(j sim.Journey, size image.Point) *widgets.Field {
	fog := &widgets.Field{Origin: sim.Middle(image.Pt(-1, -1)), Cell: image.Pt(sim.SquareSteps, sim.SquareSteps), Cols: size.X + 2, Rows: size.Y + 2}
	for i := range fog.Cols * fog.Rows {
		// A square is lit by those round it too, which rounds off the fog's edge.
		lit := 0
		for k, weight := range [...]int{1, 2, 1, 2, 4, 2, 1, 2, 1} {
			if j.Sees(image.Pt(min(max(i%fog.Cols+k%3-2, 0), size.X-1), min(max(i/fog.Cols+k/3-2, 0), size.Y-1))) {
				lit += weight
			}
		}
		const dark, fullyLit = 0x3C, 14
		level := uint8(dark + (0xFF-dark)*min(lit, fullyLit)/fullyLit)
		fog.Samples = append(fog.Samples, color.NRGBA{R: level, G: level, B: max(level, dark+8), A: 0xFF})
	}
	return fog
}

func (v *worldView) Paint(c widgets.Canvas) {
	const dotPitch = 6
	land := widgets.StampOf(assets.Picture{Image: v.chart}, image.Point{})
	land.Field = v.fog
	c.Draw(land)
	j := v.screen.play.world.Journey()
	if !j.Leg.Moving() {
		return
	}
	from := j.At
	for _, to := range append([]image.Point{j.Leg.Goal}, j.Route...) {
		line := from.Sub(to)
		length := max(line.X, -line.X, line.Y, -line.Y)
		for step := 0; step < length-dotPitch/2; step += dotPitch {
			dot := image.Rect(-1, -1, 1, 1).Add(to.Add(line.Mul(step).Div(length)))
			c.Draw(widgets.Fill(dot.Add(image.Pt(1, 1)), color.NRGBA{A: 0xC0}))
			c.Draw(widgets.Fill(dot, paleAmber()))
		}
		from = to
	}
}

// traveller marks the player over the places, and is never hit.
type traveller struct {
	widgets.Node
	play *play
}

func (t *traveller) Paint(c widgets.Canvas) {
	at, lamps := t.play.world.Journey().At, &t.play.shell.theme.lamps
	for _, arm := range [...]image.Rectangle{image.Rect(-8, 0, 9, 1), image.Rect(0, -8, 1, 9)} {
		c.Draw(widgets.Fill(arm.Add(at).Inset(-1), color.NRGBA{A: 0xB0}))
		c.Draw(widgets.Fill(arm.Add(at), paleAmber()))
	}
	red := lamps[len(lamps)-1]
	c.Draw(widgets.StampOf(assets.Picture{Image: red}, at.Sub(red.Bounds().Size().Div(2))))
}

// cropChart fills a picture with the country round the traveller.
func (s *Shell) cropChart(picture *image.NRGBA, j sim.Journey) {
	// The player may have left the map in this very tick.
	s.paintChart()
	fog, size := fogOf(j, s.chart.Bounds().Size().Div(sim.SquareSteps)), picture.Rect.Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		var land color.NRGBA
		if at := j.At.Add(image.Pt(x, y)).Sub(size.Div(2)); at.In(s.chart.Bounds()) {
			land = s.chart.At(at.X, at.Y)
			for _, channel := range [...]*uint8{&land.R, &land.G, &land.B} {
				*channel = uint8(int(*channel) * int(fog.At(at).G) / 0xFF)
			}
		}
		land.A = 0xFF
		picture.SetNRGBA(x, y, land)
	}
}
