package widgets_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/widgets"
)

func TestNewFontRefusesASheetThatDoesNotFit(t *testing.T) {
	row := strings.Repeat("#", 32)
	for name, test := range map[string]struct {
		sheet *assets.Image
		runes string
	}{
		"no sheet":   {nil, "a"},
		"no pixels":  {&assets.Image{}, "a"},
		"no runes":   {drawing(row), "\n"},
		"odd width":  {drawing(row + "#"), "a"},
		"odd height": {drawing(row, row, row), row + "a"},
	} {
		if _, err := widgets.NewFont(test.sheet, test.runes); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestCombiningAccentsShowOnTheirLetters(t *testing.T) {
	const composed, apart = "Zo\u00eb Andr\u00e9", "Zoe\u0308 Andre\u0301"
	font, got, want := kitFont(t), newRecording(), newRecording()
	font.Draw(got, apart, image.Point{}, widgets.White())
	font.Draw(want, composed, image.Point{}, widgets.White())
	if !slices.Equal(got.stamps, want.stamps) {
		t.Errorf("%d glyphs are drawn, which are not the %d of %q", len(got.stamps), len(want.stamps), composed)
	}
	if width := font.Width(composed); font.Width(apart) != width || len(font.Wrap(apart, width)) != 1 {
		t.Errorf("it is %d wide and wraps as %q, want one line of %d", font.Width(apart), font.Wrap(apart, width), width)
	}
}

func TestGlyphsAdvanceByTheirInk(t *testing.T) {
	blank := strings.Repeat(".", 29*3)
	font, err := widgets.NewFont(drawing("#...#...."+blank, "#...##..."+blank), "ab \r\n")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"": 0, "a": 2, "b": 4, " ": 4, "z": 4, "ab a": 12} {
		if got := font.Width(text); got != want {
			t.Errorf("%q is %d wide, want %d", text, got, want)
		}
	}
	r := newRecording()
	font.Draw(r, "ab a", image.Pt(1, 0), widgets.White())
	wantArt(t, r,
		".#..#......#.",
		".#..##.....#.")
}

func TestUnknownRunesShowTheReplacement(t *testing.T) {
	r, font := newRecording(), kitFont(t)
	font.Draw(r, "語\xff\ufffd?", image.Point{}, widgets.White())
	if s := r.stamps; font.Height() != 13 || s[0].Source != s[2].Source || s[1].Source != s[2].Source || s[3].Source == s[2].Source {
		t.Errorf("height %d, stamps %v", font.Height(), s)
	}
	r = newRecording()
	tinyFont(t).Draw(r, "a語", image.Point{}, widgets.White())
	wantArt(t, r, "a.?.")
}

func TestWrap(t *testing.T) {
	font := tinyFont(t)
	for _, test := range []struct {
		text  string
		width int
		want  []string
	}{
		{"", 10, nil},
		{"ab cd ef", 12, []string{"ab cd", "ef"}},
		{"ab   cd", 11, []string{"ab", "cd"}},
		{"a bcdefg h", 8, []string{"a", "bcde", "fg", "h"}},
		{"a\r\n\n b\n", 99, []string{"a", "", " b"}},
		{"aé", -3, []string{"a", "é"}},
	} {
		if got := font.Wrap(test.text, test.width); !slices.Equal(got, test.want) {
			t.Errorf("%q in %d is %q, want %q", test.text, test.width, got, test.want)
		}
	}
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	font := kitFont(t)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("iWa.Ж語  \n"))).Draw(t, "text")
		width := rapid.IntRange(1, 80).Draw(t, "width")
		lines := font.Wrap(text, width)
		for _, line := range lines {
			if font.Width(line) > width && utf8.RuneCountInString(line) > 1 {
				t.Fatalf("%q is too wide", line)
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("the lines are %q", lines)
		}

		label := &widgets.Label{Font: font, Text: text}
		label.Rect.Max = label.Measure(width)
		if r := record(label); len(r.stamps) != utf8.RuneCountInString(squeeze(text)) || !r.ink().In(label.Rect) {
			t.Fatalf("%v shows %d glyphs in %v", label.Rect, len(r.stamps), r.ink())
		}
	})
}

func TestLabelAlignsAndCuts(t *testing.T) {
	label := &widgets.Label{Rect: image.Rect(1, 0, 10, 2), Font: tinyFont(t), Text: "abc d\nefg", Color: widgets.White()}
	wantArt(t, record(label), ".a.b.c....", ".d........", "..........")
	label.Align = widgets.AlignCenter
	wantArt(t, record(label), "...a.b.c..", ".....d....", "..........")
	label.Align, label.Text = widgets.AlignRight, "ab"
	wantArt(t, record(label), "......a.b.", "..........")
	label.Rect.Min.X = 7
	wantArt(t, record(label), "........a.", "........b.")

	label.Text, label.Outline, label.Rect = "##", true, image.Rect(1, 1, 5, 2)
	wantArt(t, record(label), "ooooo.", "o#o#o.", "ooooo.")
	if size := label.Measure(0); size != image.Pt(4, 1) {
		t.Errorf("without a limit the size is %v", size)
	}

	label.Font = kitFont(t)
	if r := record(label); len(r.stamps) != 0 {
		t.Error("part of a line shows")
	}
}

func TestCounter(t *testing.T) {
	font := tinyFont(t)
	for _, test := range []struct {
		value, decimals int
		want            string
	}{
		{0, 0, "0"}, {123, 1, "12,3"}, {5, 2, "0,05"}, {-5, 1, "-0,5"}, {-40, -1, "-40"},
		{math.MinInt32, 99, "-0,00000000002147483648"},
	} {
		counter := &widgets.Counter{Rect: image.Rect(0, 0, 60, 3), Font: font, Value: test.value, Decimals: test.decimals}
		text := strings.Join(strings.Split(test.want, ""), ".") + "."
		wantArt(t, record(counter), strings.Repeat(".", 60), strings.Repeat(".", 60-len(text))+text)
	}
}

func TestList(t *testing.T) {
	list := &widgets.List{Rect: image.Rect(0, 0, 12, 3), Font: tinyFont(t), Color: widgets.White(), Limit: 3}
	list.Append("#")
	wantArt(t, record(list), "............", "............", "*...#.......")
	list.Append("abcd")
	wantArt(t, record(list), "*...+.......", "*...a.b.....", "....c.d.....")
	list.Append("ef g")
	wantArt(t, record(list), "....c.d...++", "*...e.f...++", "....g.....++")

	wheel := func(notches int) { list.Handle(widgets.Event{Kind: widgets.Wheel, Notches: notches}) }
	wheel(99)
	wheel(-1)
	wantArt(t, record(list), "*...a.b...++", "....c.d...++", "*...e.f...++")
	list.Append("h")
	wantArt(t, record(list), "*...e.f...++", "....g.....++", "*...h.....++")
	if got := list.Texts(); !slices.Equal(got, []string{"abcd", "ef g", "h"}) {
		t.Errorf("the texts are %q", got)
	}

	wheel(99)
	list.Rect.Max.X = 18
	wantArt(t, record(list), "*...a.b.c.d.......", "*...e.f.....g.....", "*...h.............")
}

func TestListShowsWholeLinesInsideItsRect(t *testing.T) {
	font := kitFont(t)
	rapid.Check(t, func(t *rapid.T) {
		list := &widgets.List{Font: font, Color: color.NRGBA{G: 0xFF, A: 0xFF}, Limit: rapid.IntRange(0, 5).Draw(t, "limit")}
		t.Repeat(map[string]func(*rapid.T){
			"append": func(t *rapid.T) { list.Append(rapid.StringOf(rapid.RuneFrom([]rune("Wi \n"))).Draw(t, "text")) },
			"clear":  func(*rapid.T) { list.Clear() },
			"wheel": func(t *rapid.T) {
				list.Handle(widgets.Event{Kind: widgets.Wheel, Notches: rapid.IntRange(-9, 9).Draw(t, "notches")})
			},
			"resize": func(t *rapid.T) {
				list.Rect = anyRect(t, 80)
				list.Rect.Max.X += 30
			},
			"": func(t *rapid.T) {
				if ink := record(list).ink(); !ink.In(list.Rect) || list.Limit > 0 && list.Len() > list.Limit {
					t.Fatalf("%d items paint %v of %v", list.Len(), ink, list.Rect)
				}
			},
		})
	})
}
