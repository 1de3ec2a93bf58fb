// Package items makes what people carry. One model gives each item two sprites:
// the thing lying on the map, and its inventory picture.
//
// Models face -y, with +x to the right and +z up, and a unit is about one pixel
// of the inventory picture.
package items

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// item is a model and how it is shown.
type item struct {
	name  string
	model func() sdf.Shape
	// span is the length of its longest side on the map, in pixels.
	span float64
	pose pose
}

// pose is how an item sits for its inventory picture, in degrees.
type pose struct {
	roll, turn, tip float64
	frame           image.Point
	// upright things stand on the map, and the rest lie on their backs.
	upright bool
	// limp things collapse when they are dropped.
	limp bool
}

const frameHeight = 60

// long shows a thing from the side, its right end raised by roll.
func long(width int, roll float64) pose {
	return pose{roll: roll, turn: -8, tip: 12, frame: image.Pt(width, frameHeight)}
}

// flat shows a thing nearly face on.
func flat(roll float64) pose {
	return pose{roll: roll, turn: -14, tip: 12, frame: image.Pt(70, frameHeight)}
}

// standing shows a thing from a little above.
func standing(turn float64) pose {
	return pose{turn: turn, tip: 22, frame: image.Pt(70, frameHeight), upright: true}
}

func catalogue() []item {
	return slices.Concat(handWeapons(), guns(), ordnance(), armor(), medicine(), food(), tools(), goods(), papers(), spares())
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, it := range catalogue() {
		assets = append(assets,
			asset.Asset{Name: "items/" + it.name, Render: func() sprite.Sprite { return sprite.Of(it.dropped()) }},
			asset.Asset{Name: "items/" + it.name + "_icon", Render: func() sprite.Sprite { return sprite.Flat(it.icon()) }})
	}
	return assets
}

// dropped renders the item on the ground.
func (it item) dropped() *sprite.Picture {
	const (
		pixel = 1.0 / 32
		// acrossScreen turns +x to the right of the game's screen.
		acrossScreen = 60
		// fatten keeps blades and barrels from vanishing between pixels.
		fatten = 0.2 * pixel
	)
	model, askew, rise := centred(it.model()), -25.0, 0.5
	if it.pose.limp {
		model = model.Stretch(1, 0.4, 1.25)
	}
	if !it.pose.upright {
		// Propped a little toward the viewer, it shows more of its outline.
		model, askew, rise = model.RotX(-76), 24, 0.36
	}
	size := model.Bounds().Size()
	scale := it.span * pixel / max(size.X, size.Y, size.Z)
	model = model.Scale(scale).Move(0, 0, size.Z*scale*rise).RotZ(acrossScreen + askew).Grow(fatten)
	light := render.Daylight()
	light.Occlusion, light.Fill = 0.12, light.Fill.Scale(1.6)
	return outlined(render.Model(model, render.Options{Light: light, Haze: func(color, _ vec.V) vec.V { return faded(color) }}))
}

// icon renders the item as large as its frame allows.
func (it item) icon() *sprite.Picture {
	model := centred(it.model()).Place(vec.RotY(-it.pose.roll).Then(vec.RotZ(it.pose.turn)).Then(vec.RotX(it.pose.tip)), vec.V{})
	frame, scale := it.pose.frame, 0.4
	for draft := true; ; draft = false {
		picture := photograph(model, scale)
		size := picture.Rect.Size()
		if !draft && size.X <= frame.X && size.Y <= frame.Y {
			return picture
		}
		scale *= min(float64(frame.X-1)/float64(size.X), float64(frame.Y-1)/float64(size.Y))
	}
}

func photograph(model sdf.Shape, scale float64) *sprite.Picture {
	light := render.Studio()
	light.Sun, light.Occlusion = vec.New(1.4, 1.28, 1.08), 5
	// A cool light from the right lifts the shaded edge off a dark background.
	light.FillDir, light.Fill = vec.New(0.9, -0.15, -0.2).Unit(), vec.New(0.2, 0.25, 0.3)
	light.Sky, light.Bounce = light.Sky.Scale(0.8), light.Bounce.Scale(0.7)
	size := model.Bounds().Size()
	return render.Model(model, render.Options{
		Camera: render.Front(scale), Light: light, Ground: render.NoGround, Sharpen: 0.15,
		// The lamp is close, so that even a flat face is graded.
		Haze: func(color, p vec.V) vec.V { return aged(color, p).Scale(1 + 0.7*p.Z/size.Z - 0.35*p.X/size.X) },
	})
}

// outlined darkens the ground under a picture's lower edges, which sets a small
// thing off from earth of its own colour.
func outlined(picture *sprite.Picture) *sprite.Picture {
	const darkness = 140
	out := picture.Crop(picture.Rect.Inset(-1))
	for y := out.Rect.Min.Y; y < out.Rect.Max.Y; y++ {
		for x := out.Rect.Min.X; x < out.Rect.Max.X; x++ {
			if picture.At(x, y).A < darkness && max(picture.At(x, y-1).A, picture.At(x+1, y).A) == 255 {
				out.Set(x, y, sprite.Shadow(darkness))
			}
		}
	}
	return out
}

func centred(s sdf.Shape) sdf.Shape { return s.At(s.Bounds().Centre().Scale(-1)) }
