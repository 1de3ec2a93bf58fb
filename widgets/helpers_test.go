package widgets_test

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/widgets"
)

func anyPoint(t *rapid.T, from, to int) image.Point {
	return image.Pt(rapid.IntRange(from, to).Draw(t, "x"), rapid.IntRange(from, to).Draw(t, "y"))
}

func anyRect(t *rapid.T, side int) image.Rectangle {
	return image.Rectangle{Max: anyPoint(t, 0, side)}.Add(anyPoint(t, -side, side))
}

// recording is a canvas that keeps its stamps.
type recording struct {
	view   image.Rectangle
	stamps []widgets.Stamp
}

func (r *recording) View() image.Rectangle    { return r.view }
func (r *recording) Draw(stamp widgets.Stamp) { r.stamps = append(r.stamps, stamp) }

func newRecording() *recording { return &recording{view: image.Rect(-1000, -1000, 1000, 1000)} }

// record paints a tree.
func record(root widgets.Component) *recording {
	r := newRecording()
	var walk widgets.Preorder
	for walk.Start(root, r.view); !walk.Done(); walk.Next() {
		walk.Current().Paint(r)
	}
	return r
}

// ink returns the box round the stamps.
func (r *recording) ink() image.Rectangle {
	var box image.Rectangle
	for _, stamp := range r.stamps {
		box = box.Union(stamp.Bounds())
	}
	return box
}

// art shows the last stamp at each pixel: the index of an indexed image, and
// otherwise o for black, # for white and + for any other tint.
func (r *recording) art(area image.Rectangle) string {
	var rows []string
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := []byte(strings.Repeat(".", area.Dx()))
		for _, stamp := range r.stamps {
			for x := range row {
				if p := image.Pt(area.Min.X+x, y); stamp.Covers(p) {
					row[x] = mark(stamp, p.Sub(stamp.At).Add(stamp.Source.Min))
				}
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

func mark(stamp widgets.Stamp, source image.Point) byte {
	switch {
	case stamp.Image != nil && stamp.Image.Palette != nil && stamp.Image.Pix[source.Y*stamp.Image.Width+source.X] != '#':
		return stamp.Image.Pix[source.Y*stamp.Image.Width+source.X]
	case stamp.Left == widgets.White():
		return '#'
	case stamp.Left.R|stamp.Left.G|stamp.Left.B == 0:
		return 'o'
	default:
		return '+'
	}
}

func wantArt(t *testing.T, r *recording, rows ...string) {
	t.Helper()
	if got, want := r.art(image.Rect(0, 0, len(rows[0]), len(rows))), strings.Join(rows, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// drawing returns an image whose indices are the given characters. A dot is clear.
func drawing(rows ...string) *assets.Image {
	img := &assets.Image{Width: len(rows[0]), Height: len(rows), Pix: []byte(strings.Join(rows, "")), Palette: &assets.Palette{}}
	for _, index := range img.Pix {
		if index != '.' {
			img.Palette.Colors[index] = color.NRGBA{A: 0xFF}
		}
	}
	return img
}

// tinyFont is one pixel high. Its letters show as themselves and advance by 2,
// and the bullet shows as a star. The glyph of # takes the mark of its tint.
func tinyFont(t *testing.T) *widgets.Font {
	t.Helper()
	const runes = "abcdefghijklm0123456789-.?#• "
	row := strings.NewReplacer(".", ",", "•", "*", " ", ".").Replace(runes)
	font, err := widgets.NewFont(drawing(row+strings.Repeat(".", 32-len(row))), runes)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

// kitFont is the font that the game uses.
func kitFont(t testing.TB) *widgets.Font {
	t.Helper()
	const folder = "../assets/base/kit/ui"
	sheet, err := assets.NewCache(os.DirFS(folder), 0).Sprite("font.png", nil)
	if err != nil {
		t.Fatal(err)
	}
	runes, err := os.ReadFile(folder + "/font.txt")
	if err != nil {
		t.Fatal(err)
	}
	font, err := widgets.NewFont(sheet.Frames(0)[0].Image, string(runes))
	if err != nil {
		t.Fatal(err)
	}
	return font
}
