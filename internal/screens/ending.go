package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// endingScreen shows the first of the slides that are left.
type endingScreen struct {
	shell              *Shell
	backdrop           *backdrop
	root, frame, glass widgets.Panel
	picture            widgets.Icon
	text               *widgets.Label
	words              *widgets.Scroller
	next, skip         *widgets.Button
}

func (s *Shell) showEnding() {
	slides, err := s.play.world.Endings()
	if s.play = nil; err != nil {
		s.failure = err
		slides = append(slides, content.Ending{Text: "Script error: " + err.Error()})
	}
	s.showSlides(slides)
}

func (s *Shell) showSlides(slides []content.Ending) {
	if len(slides) == 0 {
		s.show(newMainMenu(s))
		return
	}
	s.Transcript.Place("Ending")
	s.Transcript.Text("[slide] ", slides[0].Text)
	t := s.theme
	v := &endingScreen{
		shell: s, backdrop: newBackdrop(t, color.NRGBA{R: 0x58, G: 0x50, B: 0x50, A: 0xFF}),
		text: t.newLabel(slides[0].Text, paleAmber(), widgets.AlignCenter), words: s.newScroller("words"),
		next: s.newButton("next", "Next", "enter", func() { s.showSlides(slides[1:]) }),
		skip: s.newButton("skip", "Main menu", "escape", func() { s.showSlides(nil) }),
	}
	s.inInterface(&v.root, "ending", zorder.HUD)
	v.frame.Skin, v.glass.Skin, v.picture.Viewport = t.window, t.plate, &widgets.Viewport{}
	v.text.Outline = true
	v.root.OnEvent = func(e widgets.Event) bool {
		turns := e.Kind == widgets.KeyDown && e.Key == "space" && !e.Repeat
		if turns {
			v.next.OnClick()
		}
		return turns
	}
	if load := slides[0].Picture; load != nil {
		if picture, err := load(); err != nil {
			s.failure = err
		} else {
			v.picture.Picture.Image = picture.Frames(0)[0].Image
		}
	}
	v.frame.Hidden = v.picture.Picture.Image == nil
	v.frame.Add(&v.picture)
	v.words.Content.Add(v.text)
	v.glass.Add(v.words)
	v.root.Add(&v.frame, &v.glass, v.next, v.skip)
	s.show(v)
}

func (*endingScreen) name() string                 { return "ending" }
func (v *endingScreen) parts() []widgets.Component { return []widgets.Component{v.backdrop, &v.root} }
func (*endingScreen) tick()                        {}
func (v *endingScreen) pointer() *assets.Sprite    { return v.shell.theme.arrow }

func (v *endingScreen) layOut() {
	const width, rim, textHeight, gap, tallest = 560, 16, 96, 6, 256
	area := v.shell.area
	v.backdrop.cover(v.shell.size)
	// A picture that is too large shows its middle.
	whole, shown := v.picture.Picture.Bounds().Size(), image.Point{}
	if !v.frame.Hidden {
		shown = image.Pt(min(whole.X+2*rim, width), min(whole.Y, tallest)+2*rim)
	}
	// The page is the same for every slide, so that Next stays under the pointer.
	const above = tallest + 2*rim
	height := above + textHeight + menuButtonHeight + 2*gap
	page := centered(image.Pt(width, height), area)
	v.frame.Rect = image.Rectangle{Max: shown}.Add(page.Min.Add(image.Pt((width-shown.X)/2, above-shown.Y)))
	*v.picture.Viewport = widgets.Viewport{Origin: v.frame.Rect.Min.Add(shown.Sub(whole).Div(2)), Clip: v.frame.Rect.Inset(rim)}
	v.glass.Rect = strip(page, above+gap, textHeight)
	room, line := v.glass.Rect.Inset(rim), v.text.Font.Height()
	v.words.LayOut(room, 0, line)
	needed := v.text.Measure(v.words.RowWidth()).Y
	v.text.Rect = image.Rect(0, 0, v.words.RowWidth(), needed).Add(image.Pt(0, max(room.Dy()-needed, 0)/2))
	v.words.LayOut(room, needed, line)
	v.skip.Rect = image.Rect(page.Min.X, page.Max.Y-menuButtonHeight, page.Min.X+menuButtonWidth, page.Max.Y)
	v.next.Rect = v.skip.Rect.Add(image.Pt(width-menuButtonWidth, 0))
}
