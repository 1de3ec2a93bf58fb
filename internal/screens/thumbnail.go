package screens

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

const (
	thumbnailWidth, thumbnailHeight = 208, 156
	// thumbnailShrink is how many of the world's pixels go into one of a thumbnail's, each way.
	thumbnailShrink = 2
)

// thumbnail pictures the player's surroundings, whatever the window, the view and the dialog.
func (p *play) thumbnail() *image.NRGBA {
	small := image.NewNRGBA(image.Rect(0, 0, thumbnailWidth, thumbnailHeight))
	if j := p.world.Journey(); j.Away {
		p.shell.cropChart(small, j)
		return small
	}
	large := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(thumbnailShrink)})
	camera, lettering := p.scene.Camera, p.scene.Lettering
	defer func() { p.scene.Camera, p.scene.Lettering = camera, lettering }()
	p.scene.HideAids(true)
	defer p.scene.HideAids(false)
	eyes := p.scene.Anchor(p.world.Player()).Sub(image.Pt(0, eyeLevel))
	p.scene.Camera, p.scene.Lettering = widgets.Viewport{Origin: large.Rect.Max.Div(2).Sub(eyes)}, widgets.Viewport{}
	// A save is worth having without its picture.
	if list, err := new(painter.Painter).Paint(p.scene, large.Rect.Max, 0); err == nil {
		soft.New().Render(list, large)
		draw.ApproxBiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	}
	return small
}

func encodeThumbnail(picture image.Image) []byte {
	var file bytes.Buffer
	// Only an empty picture or a failing writer is an error.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return file.Bytes()
}

// decodeThumbnail returns nil for anything but a PNG that fits the frame.
func decodeThumbnail(file []byte) *assets.Image {
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width > thumbnailWidth || size.Height > thumbnailHeight {
		return nil
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	plain := image.NewNRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, image.Point{}, draw.Src)
	return imageOf(plain)
}

func imageOf(picture *image.NRGBA) *assets.Image {
	return &assets.Image{Width: picture.Rect.Dx(), Height: picture.Rect.Dy(), Pix: picture.Pix}
}
