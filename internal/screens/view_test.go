package screens

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

func TestTheViewIsClampedOrCentred(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		grid := iso.Grid{Cols: between(3, 1000), Rows: between(3, 1000)}
		c := camera{viewport: &widgets.Viewport{}, extent: grid.Bounds(), ground: image.Rect(0, 0, grid.Cols, grid.Rows)}
		for range 10 {
			c.resize(image.Rect(0, 0, between(640, 3840), between(380, 2000)), between(1, 4))
			c.pan(vector{float64(between(-30000, 30000)), float64(between(-30000, 30000))})
			c.zoomBy(between(-4, 4), image.Pt(between(0, 640), between(0, 380)))
			world, frame := c.space().ToFrame(c.extent), c.viewport.Clip
			for _, gaps := range [][2]int{{world.Min.X, frame.Max.X - world.Max.X}, {world.Min.Y, frame.Max.Y - world.Max.Y}} {
				if covers, centred := max(gaps[0], gaps[1]) <= 0, max(gaps[0]-gaps[1], gaps[1]-gaps[0]) <= 1; !covers && !centred {
					t.Fatalf("the map lies at %v in a frame of %v", world, frame)
				}
			}
		}
	})
}

func TestZoomIsCrispAndKeepsThePointUnderThePointer(t *testing.T) {
	p := playing(t, hd())
	at := image.Pt(333, 222)
	before := p.play.panel.camera.space().FromFrame(at)
	p.Send(widgets.Event{Kind: widgets.Wheel, Frame: at, Notches: 2})
	space := p.play.panel.camera.space()
	if after := space.FromFrame(at); after != before || space.Scale != 3 {
		t.Fatalf("at zoom %d the pointer is on %v, not %v", space.Scale, after, before)
	}
	p.Send(widgets.Event{Kind: widgets.PointerGone})
	frame := p.frame()
	for y := 3; y < 600; y += 7 {
		for x := 3; x < 1280; x += 5 {
			corner := space.ToFrame(image.Rectangle{Min: space.FromFrame(image.Pt(x, y))}).Min
			if frame.At(x, y) != frame.At(corner.X, corner.Y) {
				t.Fatalf("pixel %d,%d differs from the corner of its block", x, y)
			}
		}
	}
}

func TestScreensCoverWindowsOfOddSizes(t *testing.T) {
	for _, size := range []image.Point{{640, 480}, {641, 999}, {1367, 769}, {1601, 901}, {2561, 1079}, {3839, 2159}} {
		menu, play := atMenu(t, size), playing(t, size)
		for _, p := range []player{menu, play} {
			list, err := p.Paint()
			if err != nil {
				t.Fatal(err)
			}
			// With everything drawn in white, a gap is black.
			for i := range list.Commands {
				c := &list.Commands[i]
				c.Image, c.Field, c.Left, c.Right = nil, nil, widgets.White(), widgets.White()
			}
			frame := image.NewRGBA(image.Rectangle{Max: size})
			soft.New().Render(list, frame)
			for i := 0; i < len(frame.Pix); i += 4 {
				if frame.Pix[i] == 0 {
					t.Fatalf("%s at %v has a gap at %d,%d", p.State().Screen, size, i/4%size.X, i/4/size.X)
				}
			}
		}
		for _, button := range play.play.face.buttons {
			if at := play.find(button.Name); !button.Rect.In(play.area) {
				t.Errorf("at %v the button %s is cut off, near %v", size, button.Name, at)
			}
		}
	}
}

func TestASmallLevelIsCentredOnBlack(t *testing.T) {
	p := playing(t, hd())
	p.click("hatch")
	p.arrive()
	p.Send(widgets.Event{Kind: widgets.PointerGone})
	p.wait(fadeTicks)
	frame, black := p.frame(), color.RGBA{A: 0xFF}
	for x := range 1280 {
		if frame.At(x, 0) != black || frame.At(x, 619) != black {
			t.Fatalf("the last level still shows in column %d", x)
		}
	}
	if frame.At(640, 310) == black {
		t.Error("the cellar is not in the middle")
	}
}

// boxCanvas keeps the box round what is drawn on it.
type boxCanvas struct{ view, box image.Rectangle }

func (c *boxCanvas) View() image.Rectangle    { return c.view }
func (c *boxCanvas) Draw(stamp widgets.Stamp) { c.box = c.box.Union(stamp.Bounds()) }

func TestTheNameTagStaysOnScreen(t *testing.T) {
	p := playing(t, image.Pt(640, 480))
	for _, at := range []image.Point{{0, 0}, {639, 0}, {0, 479}, {639, 479}} {
		p.moveTo(at)
		p.play.tag.label.Text = "a thing with a long name"
		canvas := boxCanvas{view: p.area}
		if p.play.tag.Paint(&canvas); canvas.box.Empty() || !canvas.box.In(p.area) {
			t.Errorf("for a pointer at %v the tag is at %v", at, canvas.box)
		}
	}
}

func TestTheDebugBandShowsTheTreeUnderThePointer(t *testing.T) {
	p := playing(t, hd())
	p.key("f3")
	p.moveTo(p.find("fire"))
	p.frame()
	shown := strings.ReplaceAll(p.debug.details.Text, "· ", "")
	if !strings.HasSuffix(shown, "root panel\ngame panel\nscene\nwall layer\nupright\ncell\nfire") || p.debug.grid.Hidden {
		t.Errorf("the band shows %q; grid hidden: %v", shown, p.debug.grid.Hidden)
	}
}

// steady returns a function that makes one whole frame, with the pointer on an object.
func steady(t testing.TB, size image.Point) func() {
	p := playing(t, size)
	p.press(p.find("fire"), widgets.RightButton, 0)
	frame, renderer := image.NewRGBA(image.Rectangle{Max: size}), soft.New()
	step := func() {
		p.Tick()
		list, err := p.Paint()
		if err != nil {
			t.Fatal(err)
		}
		renderer.Render(list, frame)
	}
	// Every frame of every animation is seen once.
	for range 150 {
		step()
	}
	return step
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(60, steady(t, image.Pt(640, 480))); allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func BenchmarkWholeFrame1080p(b *testing.B) {
	step := steady(b, image.Pt(1920, 1080))
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}

func TestTheFacePanelIsFilledInBeforeTheFirstTick(t *testing.T) {
	p := atMenu(t, hd())
	p.NewGame()
	p.AwaitLoading()
	if got, want := p.play.face.health.value, p.play.world.Sheet(p.play.world.Player()).Health(); got != want {
		t.Errorf("the panel shows %d hit points, not %d", got, want)
	}
}

func TestAClickInTheDarkMarginStopsInSight(t *testing.T) {
	p := playing(t, hd())
	stage := p.play.world.Stage()
	stage.Level.Fade = 12
	want := iso.Hex{Col: 6, Row: stage.Map.Grid.Rows - 7}
	if got := p.play.panel.inSight(iso.Hex{Col: 1, Row: 2000}); got != want {
		t.Errorf("the walk would end on %v, not %v", got, want)
	}
}
