package widgets_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

func frameSkin() widgets.Skin {
	return widgets.Skin{Image: drawing("AabB", "cmne", "dopf", "CghD"), Border: 1}
}

func TestSkinTilesItsEdgesAndMiddle(t *testing.T) {
	r := newRecording()
	frameSkin().Draw(r, image.Rect(1, 0, 8, 5))
	frameSkin().Draw(r, image.Rect(9, 0, 11, 2))
	widgets.Skin{}.Draw(r, image.Rect(0, 0, 12, 5))
	wantArt(t, r,
		".AababaB.AB.",
		".cmnmnme.CD.",
		".dopopof....",
		".cmnmnme....",
		".CghghgD....")
}

func TestSkinCoversAnyRectangleOnceWhateverTheView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		skin := widgets.Skin{Image: drawing("abcde", "fghij", "klmno"), Border: rapid.IntRange(-1, 6).Draw(t, "border")}
		rect, whole, part := anyRect(t, 12), newRecording(), &recording{view: anyRect(t, 12)}
		skin.Draw(whole, rect)
		skin.Draw(part, rect)
		area := 0
		for _, stamp := range whole.stamps {
			area += stamp.Source.Dx() * stamp.Source.Dy()
			if !stamp.Source.In(skin.Image.Bounds()) || !stamp.Bounds().In(rect) {
				t.Fatalf("%v goes to %v", stamp.Source, stamp.Bounds())
			}
		}
		if area != rect.Dx()*rect.Dy() || whole.art(part.view) != part.art(part.view) {
			t.Fatalf("covered %d pixels:\n%s\nin the view:\n%s", area, whole.art(part.view), part.art(part.view))
		}
	})
}

func TestPanelBlocksThePointerOnlyIfItShows(t *testing.T) {
	panel := &widgets.Panel{Rect: image.Rect(0, 0, 3, 3)}
	press, key := widgets.Event{Kind: widgets.PointerDown}, widgets.Event{Kind: widgets.KeyDown}
	if panel.Hit(image.Pt(1, 1)) || panel.Handle(press) || len(record(panel).stamps) != 0 {
		t.Error("a bare panel is in the way")
	}
	panel.Shade = color.NRGBA{A: 1}
	if !panel.Hit(image.Pt(1, 1)) || panel.Hit(image.Pt(3, 1)) || !panel.Handle(press) || panel.Handle(key) {
		t.Error("a shaded panel must take the pointer in its rectangle, and no keys")
	}
	panel.OnEvent = func(e widgets.Event) bool { return e.Kind == widgets.KeyDown }
	if !panel.Handle(key) || !panel.Handle(press) {
		t.Error("OnEvent must add to what the panel takes")
	}
	panel.Skin = widgets.Skin{Image: drawing("aaa", "a.a", "aaa"), Border: 1}
	wantArt(t, record(panel), "aaa", "aoa", "aaa")
}

func TestButtonClicks(t *testing.T) {
	outside := image.Pt(9, 9)
	down, up := widgets.Event{Kind: widgets.PointerDown}, widgets.Event{Kind: widgets.PointerUp}
	for name, test := range map[string]struct {
		events []widgets.Event
		clicks int
	}{
		"click":           {[]widgets.Event{down, up, up}, 1},
		"release outside": {[]widgets.Event{down, {Kind: widgets.PointerUp, At: outside}}, 0},
		"out and back":    {[]widgets.Event{down, {Kind: widgets.PointerMove, At: outside}, up}, 1},
		"right button":    {[]widgets.Event{{Kind: widgets.PointerDown, Button: widgets.RightButton}, up}, 0},
		"right release":   {[]widgets.Event{down, {Kind: widgets.PointerUp, Button: widgets.RightButton}}, 0},
		"cancelled":       {[]widgets.Event{down, {Kind: widgets.Cancel}, up}, 0},
		"key":             {[]widgets.Event{{Kind: widgets.KeyDown, Key: "a", Modifiers: widgets.Shift}, {Kind: widgets.KeyUp, Key: "a"}}, 1},
		"other key":       {[]widgets.Event{{Kind: widgets.KeyDown, Key: "b"}}, 0},
		"repeat":          {[]widgets.Event{{Kind: widgets.KeyDown, Key: "a", Repeat: true}}, 0},
		"control":         {[]widgets.Event{{Kind: widgets.KeyDown, Key: "a", Modifiers: widgets.Control}}, 0},
		"alt":             {[]widgets.Event{{Kind: widgets.KeyDown, Key: "a", Modifiers: widgets.Alt}}, 0},
	} {
		clicks := 0
		button := &widgets.Button{Rect: image.Rect(0, 0, 5, 5), Key: "a", OnClick: func() { clicks++ }}
		for _, e := range test.events {
			button.Handle(e)
		}
		if clicks != test.clicks {
			t.Errorf("%s: %d clicks, want %d", name, clicks, test.clicks)
		}
	}
}

func TestButtonShowsItsState(t *testing.T) {
	skin := func(char string) widgets.Skin { return widgets.Skin{Image: drawing(char)} }
	button := &widgets.Button{Rect: image.Rect(0, 0, 3, 3), Text: "#", Style: &widgets.ButtonStyle{
		Up: skin("u"), Hover: skin("h"), Down: skin("d"), Lit: skin("l"),
		Font: tinyFont(t), Color: color.NRGBA{R: 0xFF, A: 0xFF}, HoverColor: widgets.White(),
	}}
	wantArt(t, record(button), "uuu", "u+u", "uuo")
	button.Handle(widgets.Event{Kind: widgets.Enter})
	wantArt(t, record(button), "hhh", "h#h", "hho")
	button.Handle(widgets.Event{Kind: widgets.PointerDown})
	wantArt(t, record(button), "ddd", "ddd", "dd#")
	button.Handle(widgets.Event{Kind: widgets.PointerMove, At: image.Pt(9, 9)})
	wantArt(t, record(button), "uuu", "u+u", "uuo")
	button.Lit = true
	wantArt(t, record(button), "lll", "l+l", "llo")
}

func TestIconIsHitWhereItIsNotClear(t *testing.T) {
	icon := &widgets.Icon{Picture: assets.Picture{Image: drawing("a.", ".b"), At: image.Pt(-1, -1)}, At: image.Pt(2, 1)}
	wantArt(t, record(icon), ".a.", "..b")
	if !icon.Hit(image.Pt(1, 0)) || icon.Hit(image.Pt(2, 0)) || icon.Bounds() != image.Rect(1, 0, 3, 2) {
		t.Errorf("the icon in %v is hit elsewhere than it shows", icon.Bounds())
	}
	if new(widgets.Icon).Hit(image.Point{}) {
		t.Error("an empty icon is hit")
	}
}

func TestCursorLoopsWithItsDrift(t *testing.T) {
	file := &frm.File{FPS: 10}
	file.Runs[0] = []frm.Frame{{Width: 1, Height: 1, Pix: []byte("a")}, {Width: 1, Height: 1, Pix: []byte("b"), Offset: image.Pt(1, 0)}}
	cursor := &widgets.Cursor{Sprite: assets.NewSprite(file, drawing("ab").Palette), At: image.Pt(1, 0)}
	for ms, want := range map[time.Duration]string{-500: ".a.", 99: ".a.", 100: "..b", 200: ".a."} {
		cursor.Elapsed = ms * time.Millisecond
		wantArt(t, record(cursor), want)
	}
	if cursor.Hit(cursor.At) {
		t.Error("the cursor is hit")
	}
}

func TestCroppingMovesTheTints(t *testing.T) {
	stamp := widgets.Fill(image.Rect(10, 0, 20, 5), color.NRGBA{R: 200, A: 0xFF})
	stamp.Right = color.NRGBA{G: 100, A: 0xFF}
	want := widgets.Stamp{
		Source: image.Rect(2, 1, 5, 5), At: image.Pt(12, 1),
		Left: color.NRGBA{R: 160, G: 20, A: 0xFF}, Right: color.NRGBA{R: 100, G: 50, A: 0xFF},
	}
	if got := stamp.Cropped(image.Rect(12, 1, 15, 9)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if stamp.Cropped(stamp.Bounds().Inset(-1)) != stamp || !stamp.Cropped(image.Rect(0, 0, 5, 5)).Bounds().Empty() {
		t.Error("cropping to more or to nothing went wrong")
	}
}

func TestFieldIsLinearAndMakesHoles(t *testing.T) {
	tile := &widgets.Tile{Stamp: widgets.Fill(image.Rect(-2, 0, 6, 1), widgets.White())}
	tile.Stamp.Field = &widgets.Field{Cell: image.Pt(4, 4), Cols: 2, Rows: 2, Samples: []color.NRGBA{{}, {A: 240}, {}, {A: 240}}}
	for x, want := range map[int]uint8{-2: 0, 0: 30, 1: 90, 2: 150, 3: 210, 5: 240} {
		for y := -1; y < 6; y++ {
			if got := tile.Stamp.Field.At(image.Pt(x, y)).A; got != want {
				t.Errorf("alpha at %d, %d is %d, want %d", x, y, got, want)
			}
		}
		if hit := tile.Hit(image.Pt(x, 0)); hit != (want >= 0x80) {
			t.Errorf("with alpha %d, hit is %v", want, hit)
		}
	}
}

func TestPlaceKeepsPopupsOnScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, near, screen := anyPoint(t, 1, 40), anyRect(t, 60), anyRect(t, 100)
		got := widgets.Place(size, near, screen)
		fits := size.X <= screen.Dx() && size.Y <= screen.Dy()
		if got.Size() != size || fits && !got.In(screen) || got.Min.X < screen.Min.X || got.Min.Y < screen.Min.Y {
			t.Fatalf("placed at %v", got)
		}
		room := near.Min.Y-size.Y >= screen.Min.Y || near.Max.Y+size.Y <= screen.Max.Y
		if room && near.In(screen) && got.Overlaps(near) {
			t.Fatalf("%v covers what it belongs to", got)
		}
	})
}

func TestZeroWidgetsShowNothing(t *testing.T) {
	list := &widgets.List{}
	list.Append("text")
	var root widgets.Panel
	root.Add(&widgets.Label{Text: "text"}, &widgets.Button{}, &widgets.Button{Style: &widgets.ButtonStyle{}},
		&widgets.Icon{}, &widgets.Tile{}, &widgets.Counter{}, &widgets.Cursor{}, list)
	if ink := record(&root).ink(); !ink.Empty() {
		t.Errorf("they paint %v", ink)
	}
}

func TestSteadyInterfaceAllocatesNothing(t *testing.T) {
	font, rect := kitFont(t), image.Rect(0, 0, 100, 40)
	label := &widgets.Label{Rect: rect, Font: font, Text: "Some words that take two lines", Outline: true}
	counter := &widgets.Counter{Rect: rect, Font: font, Value: -3, Decimals: 2}
	list := &widgets.List{Rect: rect, Font: font}
	for range 9 {
		list.Append(label.Text)
	}
	root := &widgets.Panel{Rect: rect, Skin: frameSkin()}
	root.Add(label, counter, list, &widgets.Cursor{Sprite: assets.Still(drawing("a"))},
		&widgets.Button{Rect: rect, Text: "OK", Style: &widgets.ButtonStyle{Up: frameSkin(), Font: font}})

	var p painter.Painter
	allocs := testing.AllocsPerRun(10, func() {
		counter.Value++
		label.Measure(50)
		if _, err := p.Paint(root, rect.Max, 0); err != nil {
			t.Fatal(err)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}
