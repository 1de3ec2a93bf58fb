package gpu

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/soft/listtest"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// The pixels that come of these calls are tested on a real device, in package platform.

var errNoMemory = errors.New("out of video memory")

// recorder is a device that counts its calls.
type recorder struct {
	// memoryFor is the largest texture that can be made; 0 is any.
	memoryFor                          int
	side, textures, uploads, triangles int
}

func (d *recorder) ReplaceTexture(side int) error {
	if d.side = 0; d.memoryFor > 0 && side > d.memoryFor {
		return errNoMemory
	}
	d.side = side
	d.textures++
	return nil
}

func (d *recorder) Upload(area image.Rectangle, pix []color.NRGBA) error {
	if !area.In(image.Rect(0, 0, d.side, d.side)) || len(pix) != area.Dx()*area.Dy() {
		return fmt.Errorf("%d pixels for %v of a texture of side %d", len(pix), area, d.side)
	}
	d.uploads++
	return nil
}

func (d *recorder) Draw(_ []Vertex, indices []int32, _ Blend) error {
	d.triangles += len(indices) / 3
	return nil
}

// frame draws a list and returns the calls that it took.
func frame(t testing.TB, r *Renderer, list *painter.List) recorder {
	t.Helper()
	d := r.device.(*recorder)
	d.textures, d.uploads, d.triangles = 0, 0, 0
	if err := r.Render(list); err != nil {
		t.Fatal(err)
	}
	return *d
}

func listOf(images ...*assets.Image) *painter.List {
	list := &painter.List{Size: image.Pt(640, 480), Spaces: []widgets.Space{{Scale: 1, Clip: image.Rect(0, 0, 640, 480)}}}
	for _, m := range images {
		list.Commands = append(list.Commands, painter.Command{Stamp: widgets.StampOf(assets.Picture{Image: m}, image.Point{})})
	}
	return list
}

func square(side int, index uint8) *assets.Image {
	return &assets.Image{Width: side, Height: side, Pix: bytes.Repeat([]byte{index}, side*side), Palette: &assets.Palette{Cycling: true}}
}

func TestSteadyTownUploadsAndAllocatesNothing(t *testing.T) {
	r, list := New(&recorder{}, 16384), listtest.Town(1, true)
	frame(t, r, list)
	if calls := frame(t, r, list); calls.uploads != 0 || r.DrawCalls() != 3 {
		t.Errorf("%d uploads and %d draw calls, want 0 and 3", calls.uploads, r.DrawCalls())
	}
	allocs := testing.AllocsPerRun(10, func() {
		list.Elapsed += 50 * time.Millisecond
		frame(t, r, list)
	})
	if allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestCyclingPixelsAreUploadedWhenTheirColourChanges(t *testing.T) {
	const slime = 229 // It steps every 200 ms.
	r, list := New(&recorder{}, 2048), listOf(square(8, slime), square(8, 1))
	frame(t, r, list)
	for _, step := range []struct{ ms, uploads int }{{199, 0}, {200, 1}, {399, 0}, {400, 1}} {
		list.Elapsed = time.Duration(step.ms) * time.Millisecond
		if got := frame(t, r, list).uploads; got != step.uploads {
			t.Errorf("at %d ms: %d uploads, want %d", step.ms, got, step.uploads)
		}
	}
}

func TestUniformFieldTakesOneQuad(t *testing.T) {
	list := listOf(square(64, 1))
	list.Commands[0].Field = &widgets.Field{Cell: image.Pt(4, 4), Cols: 9, Rows: 9, Samples: make([]color.NRGBA, 81)}
	if got := frame(t, New(&recorder{}, 2048), list).triangles; got != 2 {
		t.Errorf("%d triangles, want 2", got)
	}
}

func TestOnlyVisiblePiecesOfALargeImageAreUploaded(t *testing.T) {
	r := New(&recorder{}, 2048)
	frame(t, r, listOf())
	if got := frame(t, r, listOf(square(3000, 1))).uploads; got != 2 {
		t.Errorf("%d uploads, want the 2 pieces in view", got)
	}
}

func TestCrowdedAtlasGrowsAsFarAsMemoryAllows(t *testing.T) {
	var images []*assets.Image
	for range 20 {
		images = append(images, square(500, 1))
	}
	for _, memoryFor := range []int{2048, 8192} {
		r := New(&recorder{memoryFor: memoryFor}, 8192)
		frame(t, r, listOf(images...))
		frame(t, r, listOf(images...))
		calls := frame(t, r, listOf(images...))
		if want := min(memoryFor, 4096); calls.side != want || calls.textures != 0 || calls.triangles != 2*len(images) {
			t.Errorf("with memory for %d: %+v, want a lasting texture of %d and every image drawn", memoryFor, calls, want)
		}
	}
}

func TestFailureIsReportedAndTheNextFrameStartsAfresh(t *testing.T) {
	device := &recorder{memoryFor: 1}
	r, list := New(device, 2048), listOf(square(8, 1))
	if err := r.Render(list); !errors.Is(err, errNoMemory) {
		t.Fatalf("got %v, want %v", err, errNoMemory)
	}
	device.memoryFor = 0
	if calls := frame(t, r, list); calls.textures != 1 || calls.triangles != 2 {
		t.Errorf("got %+v, want a new texture and a quad", calls)
	}
}

func TestUnusedImagesAreForgotten(t *testing.T) {
	r, empty := New(&recorder{}, 2048), listOf()
	frame(t, r, listOf(square(8, 1)))
	for range 2 * staleFrames {
		frame(t, r, empty)
	}
	if len(r.atlas.pieces) != 0 {
		t.Errorf("%d pieces are still kept", len(r.atlas.pieces))
	}
}

func TestShelvesNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, length := shelves{side: 128}, rapid.IntRange(1, 32)
		var placed []image.Rectangle
		for range 80 {
			size := image.Pt(length.Draw(t, "width"), length.Draw(t, "height"))
			at, fits := s.place(size)
			if !fits {
				continue
			}
			r := image.Rectangle{Min: at, Max: at.Add(size)}
			for _, other := range placed {
				if r.Overlaps(other) || !r.In(image.Rect(0, 0, s.side, s.side)) {
					t.Fatalf("%v overlaps %v or the edge", r, other)
				}
			}
			placed = append(placed, r)
		}
	})
}

func BenchmarkMesh(b *testing.B) {
	r, list := New(&recorder{}, 8192), listtest.Town(1, true)
	triangles := frame(b, r, list).triangles
	b.ReportAllocs()
	for b.Loop() {
		frame(b, r, list)
	}
	b.ReportMetric(float64(triangles), "triangles")
}
