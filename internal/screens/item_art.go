package screens

import (
	"cmp"
	"image"

	"golang.org/x/image/draw"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

// itemArt is what the screens of items add to the theme.
type itemArt struct {
	take                 *assets.Sprite
	pickUp, drop, reload *sound.Clip
	turnKey              *sound.Clip
	fitted               map[iconKey]*assets.Image
}

type iconKey struct {
	picture *assets.Image
	room    image.Point
}

func loadItemArt(sprite func(string) *assets.Sprite, clip func(string) *sound.Clip) itemArt {
	return itemArt{
		take: sprite("cursor_take.frm"), pickUp: clip("pick_up.wav"), drop: clip("drop.wav"), reload: clip("reload.wav"),
		turnKey: clip("locked.wav"), fitted: map[iconKey]*assets.Image{},
	}
}

// drawIcon centres an item's picture in a rectangle, shrunk if it must be.
func (a *itemArt) drawIcon(c widgets.Canvas, item *content.Proto, in image.Rectangle) {
	key := iconKey{cmp.Or(item.Icon, item.Art).Frames(0)[0].Body.Image, in.Size()}
	if key.picture == nil {
		return
	}
	if a.fitted[key] == nil {
		a.fitted[key] = shrunkTo(key.picture, key.room)
	}
	icon := a.fitted[key]
	c.Draw(widgets.StampOf(assets.Picture{Image: icon}, centered(icon.Bounds().Size(), in).Min))
}

func shrunkTo(picture *assets.Image, room image.Point) *assets.Image {
	width, height := picture.Width, picture.Height
	if width <= room.X && height <= room.Y || width == 0 || height == 0 {
		return picture
	}
	size := image.Pt(room.X, max(height*room.X/width, 1))
	if size.Y > room.Y {
		size = image.Pt(max(width*room.Y/height, 1), room.Y)
	}
	large, small := image.NewNRGBA(picture.Bounds()), image.NewNRGBA(image.Rectangle{Max: size})
	for i := range width * height {
		large.SetNRGBA(i%width, i/width, picture.At(i%width, i/width))
	}
	draw.CatmullRom.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return &assets.Image{Width: size.X, Height: size.Y, Pix: small.Pix}
}
