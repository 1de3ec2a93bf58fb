package screens

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

const uiFolder = "kit/ui/"

// theme is the interface's art.
type theme struct {
	fixtures
	items                       itemArt
	fight                       fightArt
	font                        *widgets.Font
	plate, glass, tag           widgets.Skin
	button                      widgets.ButtonStyle
	title, logo                 *assets.Image
	fittings                    []*assets.Image
	hex                         *assets.Sprite
	arrow, look, use, pan, wait *assets.Sprite
	talk                        *assets.Sprite
	click, refuse               *sound.Clip
	menuLoops                   []sound.Loop
}

func loadTheme(game *content.Game) (*theme, error) {
	var failure error
	sprite := func(name string) *assets.Sprite {
		var s *assets.Sprite
		palettePath, _ := assets.FindPalette(game.Files, path.Join(uiFolder, name))
		palette, err := game.Sprites.Palette(palettePath)
		if err == nil {
			s, err = game.Sprites.Sprite(path.Join(uiFolder, name), palette)
		}
		if err != nil {
			s, failure = assets.Still(&assets.Image{}), cmp.Or(failure, err)
		}
		return s
	}
	frame := func(name string, index int) *assets.Image {
		frames := sprite(name).Frames(0)
		return frames[index%len(frames)].Image
	}
	skin := func(name string, index, border int) widgets.Skin {
		return widgets.Skin{Image: frame(name, index), Border: border}
	}
	clip := func(name string) *sound.Clip {
		c, err := game.Sound("kit/sounds/" + name)
		if !errors.Is(err, fs.ErrNotExist) {
			failure = cmp.Or(failure, err)
		}
		return c
	}
	t := &theme{
		click: clip("click.wav"), refuse: clip("refuse.wav"), menuLoops: []sound.Loop{{Clip: clip("wind.wav"), Gain: sound.Full()}},
		plate: skin("plate.frm", 0, 16), glass: skin("screen.frm", 0, 10), tag: skin("tag.frm", 0, 3),
		button: widgets.ButtonStyle{
			Up: skin("button.frm", 0, 6), Hover: skin("button.frm", 1, 6), Down: skin("button.frm", 2, 6), Lit: skin("button.frm", 3, 6),
			Color: amber(), HoverColor: paleAmber(),
		},
		title: frame("title.frm", 0), logo: frame("logo.frm", 0),
		fittings: []*assets.Image{frame("gauge.frm", 0), frame("vent.frm", 0), frame("pipes.frm", 0)},
		hex:      sprite("hex.frm"),
		arrow:    sprite("cursor_arrow.frm"), look: sprite("cursor_look.frm"), use: sprite("cursor_use.frm"),
		pan: sprite("cursor_pan.frm"), wait: sprite("cursor_wait.frm"), talk: sprite("cursor_talk.frm"),
	}
	t.fixtures = loadFixtures(skin)
	t.items = loadItemArt(sprite, clip)
	t.fight = loadFightArt(sprite, clip)
	sheet := frame("font.png", 0)
	runes, err := fs.ReadFile(game.Files, uiFolder+"font.txt")
	if err = errors.Join(failure, err); err == nil {
		t.font, err = widgets.NewFont(sheet, string(runes))
	}
	if err != nil {
		return nil, fmt.Errorf("loading the interface: %w", err)
	}
	t.button.Font = t.font
	return t, nil
}

func (s *Shell) newButton(name, text string, key widgets.Key, click func()) *widgets.Button {
	return &widgets.Button{Node: widgets.Node{Name: name}, Style: &s.theme.button, Text: text, Key: key, OnClick: func() {
		s.Speaker.Play(s.theme.click, sound.Full())
		click()
	}}
}

func (t *theme) newLabel(text string, tint color.NRGBA, align widgets.Align) *widgets.Label {
	return &widgets.Label{Font: t.font, Text: text, Color: tint, Align: align}
}

func (t *theme) drawShadowed(c widgets.Canvas, text string, at image.Point, tint color.NRGBA) {
	for _, shift := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		t.font.Draw(c, text, at.Add(shift), color.NRGBA{A: 0xFF})
	}
	t.font.Draw(c, text, at, tint)
}
