package props

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// container is a prop whose model goes from shut at 0 to open at 1.
func container(name string, model func(open float64) sdf.Shape) prop {
	const frames, fps = 6, 12
	return prop{name, func() sdf.Shape { return model(0) }, func(sdf.Shape) sprite.Sprite {
		var ahead, turned []*sprite.Picture
		for i := range frames {
			pose := model(vec.Ramp(0, frames-1, float64(i)))
			ahead, turned = append(ahead, standing(pose)), append(turned, standing(pose.RotZ(quarterTurn)))
		}
		return sprite.Sprite{FPS: fps, Runs: [6][]sprite.Frame{0: sprite.Frames(ahead...), 3: sprite.Frames(turned...)}}
	}}
}

// varied is a prop with no front, which is grown afresh for each direction.
func varied(name string, model func(look uint64) sdf.Shape, view func(sdf.Shape) *sprite.Picture) prop {
	return prop{name, func() sdf.Shape { return model(0) }, func(sdf.Shape) sprite.Sprite {
		return sixWays(func(look uint64) *sprite.Picture { return view(model(look)) })
	}}
}

func sixWays(draw func(look uint64) *sprite.Picture) sprite.Sprite {
	var s sprite.Sprite
	for look := range uint64(len(s.Runs)) {
		s.Runs[look] = sprite.Frames(draw(look))
	}
	return s
}

// spinning loops a windmill. Only the pixels round its wheel are rendered again.
func spinning(model sdf.Shape) sprite.Sprite {
	const frames, fps, reach = 5, 12, 44
	still := standing(model)
	x, y := render.Game().Project(windmillHub())
	rect := image.Rect(-reach, -reach, reach, reach).Add(image.Pt(int(x), int(y)))
	pictures := make([]*sprite.Picture, frames)
	for i := range pictures {
		wheel := render.Model(windmillAt(float64(i)/frames), render.Options{Light: sunFor(model), Rect: rect})
		pictures[i] = still.Crop(still.Rect.Union(rect))
		for py := rect.Min.Y; py < rect.Max.Y; py++ {
			for px := rect.Min.X; px < rect.Max.X; px++ {
				pictures[i].Set(px, py, wheel.At(px, py))
			}
		}
	}
	s := sprite.Of(pictures...)
	s.FPS = fps
	return s
}
