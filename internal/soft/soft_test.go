package soft_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/internal/soft/listtest"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// reference draws a list the obvious way, one pixel of the frame at a time.
func reference(list *painter.List) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: list.Size})
	for i := 3; i < len(dst.Pix); i += 4 {
		dst.Pix[i] = 0xFF
	}
	for _, c := range list.Commands {
		space := list.Spaces[c.Space]
		area := space.ToFrame(c.Bounds()).Intersect(space.Clip)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				over, under := colourAt(list, c.Stamp, space.FromFrame(image.Pt(x, y))), dst.RGBAAt(x, y)
				weight := int(over.A) + int(over.A)/128
				blend := func(a, b uint8) uint8 { return uint8((int(a)*weight + int(b)*(256-weight) + 128) / 256) }
				dst.SetRGBA(x, y, color.RGBA{blend(over.R, under.R), blend(over.G, under.G), blend(over.B, under.B), 0xFF})
			}
		}
	}
	return dst
}

func colourAt(list *painter.List, s widgets.Stamp, p image.Point) color.NRGBA {
	tint := channels(s.Left, s.Right, func(left, right int) int {
		width, centre := 2*s.Source.Dx(), 2*(p.X-s.At.X)+1
		return (left*(width-centre) + right*centre + width/2) / width
	})
	times := func(a, b int) int { return a * (b + 1) / 256 }
	if s.Field != nil {
		tint = channels(tint, s.Field.At(p), times)
	}
	if s.Image == nil {
		return tint
	}
	p = p.Sub(s.At).Add(s.Source.Min)
	colour := s.Image.At(p.X, p.Y)
	if index := s.Image.Pix[p.Y*s.Image.Width+p.X]; s.Image.Palette != nil && s.Image.Palette.Cycling && pal.Cycles(index) {
		colour, tint = pal.CycleColor(index, list.Elapsed), color.NRGBA{0xFF, 0xFF, 0xFF, tint.A}
	}
	return channels(colour, tint, times)
}

func channels(a, b color.NRGBA, f func(a, b int) int) color.NRGBA {
	each := func(a, b uint8) uint8 { return uint8(f(int(a), int(b))) }
	return color.NRGBA{each(a.R, b.R), each(a.G, b.G), each(a.B, b.B), each(a.A, b.A)}
}

// render draws over rubbish, into the middle of a larger image.
func render(r *soft.Renderer, list *painter.List) *image.RGBA {
	bounds := image.Rectangle{Max: list.Size}
	dst := image.NewRGBA(bounds.Inset(-3))
	for i := range dst.Pix {
		dst.Pix[i] = uint8(i * 7)
	}
	dst = dst.SubImage(bounds).(*image.RGBA)
	r.Render(list, dst)
	return dst
}

func randomList(t *rapid.T) *painter.List {
	return listtest.Random(t, image.Pt(200-rapid.IntRange(0, 199).Draw(t, "narrower"), 130-rapid.IntRange(0, 129).Draw(t, "lower")))
}

func TestVectorAndPortableCodeMatchTheReference(t *testing.T) {
	renderers := map[string]*soft.Renderer{"this processor's": soft.New(), "portable": soft.NewPortable()}
	rapid.Check(t, func(t *rapid.T) {
		list := randomList(t)
		want := reference(list)
		for name, r := range renderers {
			if err := listtest.Compare(render(r, list), want, 0); err != nil {
				t.Fatalf("%s code: %v", name, err)
			}
		}
	})
}

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	r, list := soft.New(), listtest.Town(1, true)
	light := list.Commands[0].Field
	samples := light.Samples
	light.Samples = slices.Clip(samples[:1])
	func() {
		defer func() {
			if cause := fmt.Sprint(recover()); !strings.Contains(cause, "out of range") {
				t.Errorf("the panic was %q", cause)
			}
		}()
		render(r, list)
	}()
	light.Samples = samples
	if err := listtest.Compare(render(r, list), render(soft.NewPortable(), list), 0); err != nil {
		t.Errorf("the next frame: %v", err)
	}
}

func TestTownMatchesTheReferenceAfterItsLightChanges(t *testing.T) {
	r, list := soft.New(), listtest.Town(3, true)
	render(r, list)
	slices.Reverse(list.Commands[0].Field.Samples)
	if err := listtest.Compare(render(r, list), reference(list), 0); err != nil {
		t.Fatal(err)
	}
}

func TestViewEqualsTheCropOfALargerRender(t *testing.T) {
	r := soft.New()
	rapid.Check(t, func(t *rapid.T) {
		list := listtest.Random(t, image.Pt(200, 130))
		whole := render(r, list)
		crop := image.Rect(rapid.IntRange(0, 99).Draw(t, "left"), rapid.IntRange(0, 64).Draw(t, "top"),
			rapid.IntRange(100, 200).Draw(t, "right"), rapid.IntRange(65, 130).Draw(t, "bottom"))
		list.Size = crop.Size()
		for i, s := range list.Spaces {
			list.Spaces[i] = widgets.Space{Origin: s.Origin.Sub(crop.Min), Scale: s.Scale, Clip: s.Clip.Intersect(crop).Sub(crop.Min)}
		}
		if err := listtest.Compare(render(r, list), whole.SubImage(crop).(*image.RGBA), 0); err != nil {
			t.Fatal(err)
		}
	})
}

// The floor is kept from frame to frame, and must not show it.
func TestScrollingOverAFloorThatChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := listtest.Floor(t)
		r, space := soft.New(), world.Spaces[0]
		for frame := range 8 {
			if rapid.IntRange(0, 3).Draw(t, "change") == 0 {
				i := rapid.IntRange(1, len(world.Commands)-1).Draw(t, "tile")
				world.Commands[i].Image = world.Commands[i-1].Image
			}
			space.Origin = space.Origin.Add(image.Pt(rapid.IntRange(-25, 25).Draw(t, "dx"), rapid.IntRange(-9, 9).Draw(t, "dy")))
			list := &painter.List{Size: world.Size, Spaces: []widgets.Space{space}}
			for _, c := range world.Commands {
				if c.Bounds().Overlaps(space.View()) {
					list.Commands = append(list.Commands, c)
				}
			}
			if err := listtest.Compare(render(r, list), reference(list), 0); err != nil {
				t.Fatalf("frame %d: %v", frame, err)
			}
		}
	})
}

func TestBGRASwapsRedAndBlue(t *testing.T) {
	plain, swapped := soft.New(), soft.NewBGRA()
	rapid.Check(t, func(t *rapid.T) {
		list := randomList(t)
		got := render(swapped, list)
		for i := 0; i < len(got.Pix); i += 4 {
			got.Pix[i], got.Pix[i+2] = got.Pix[i+2], got.Pix[i]
		}
		if err := listtest.Compare(got, render(plain, list), 0); err != nil {
			t.Fatal(err)
		}
	})
}

func TestUntintedOpaquePixelsKeepTheirColour(t *testing.T) {
	m := &assets.Image{Width: 256, Height: 1, Palette: &assets.Palette{}}
	for i := range m.Width {
		m.Pix = append(m.Pix, uint8(i))
		m.Palette.Colors[i] = color.NRGBA{uint8(i), uint8(255 - i), uint8(i * 7), 0xFF}
	}
	got := render(soft.New(), &painter.List{
		Size:     m.Bounds().Max,
		Spaces:   []widgets.Space{{Scale: 1, Clip: m.Bounds()}},
		Commands: []painter.Command{{Stamp: widgets.StampOf(assets.Picture{Image: m}, image.Point{})}},
	})
	for x, want := range m.Palette.Colors {
		if got.RGBAAt(x, 0) != color.RGBA(want) {
			t.Fatalf("index %d is %v, want %v", x, got.RGBAAt(x, 0), want)
		}
	}
}

func TestASourceBeyondItsImageIsClear(t *testing.T) {
	m := &assets.Image{Width: 3, Height: 2, Pix: slices.Repeat([]uint8{0xFF}, 3*2*4)}
	stamp := widgets.StampOf(assets.Picture{Image: m}, image.Pt(20, 20))
	list := &painter.List{
		Size: image.Pt(50, 50), Spaces: []widgets.Space{{Scale: 1, Clip: image.Rect(0, 0, 50, 50)}}, Commands: []painter.Command{{Stamp: stamp}},
	}
	want := reference(list)
	list.Commands[0].Source, list.Commands[0].At = m.Bounds().Inset(-20), image.Point{}
	for _, r := range []*soft.Renderer{soft.New(), soft.NewPortable()} {
		if err := listtest.Compare(render(r, list), want, 0); err != nil {
			t.Error(err)
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	r, list := soft.New(), listtest.Town(2, true)
	dst := render(r, list)
	if allocs := testing.AllocsPerRun(20, func() { r.Render(list, dst) }); allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func BenchmarkRender(b *testing.B) {
	dst := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	b.Run("portable", func(b *testing.B) {
		r, list := soft.NewPortable(), listtest.Town(1, true)
		for b.Loop() {
			r.Render(list, dst)
		}
	})
	for _, night := range []bool{false, true} {
		for _, scale := range []int{1, 2, 3} {
			b.Run(fmt.Sprintf("night=%v/scale=%d", night, scale), func(b *testing.B) {
				r, list := soft.New(), listtest.Town(scale, night)
				r.Render(list, dst)
				b.ReportAllocs()
				for b.Loop() {
					r.Render(list, dst)
				}
			})
		}
	}
}
