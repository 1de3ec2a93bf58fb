package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// quarterTurn takes a model that faces +x round to face -y.
const quarterTurn = -90

// twoWays shows ahead in directions 0 to 2, and turned in 3 to 5.
func twoWays(ahead, turned *sprite.Picture) sprite.Sprite {
	return sprite.Sprite{Runs: [6][]sprite.Frame{0: sprite.Frames(ahead), 3: sprite.Frames(turned)}}
}

// turning shows a model facing +x and then -y.
func turning(model sdf.Shape) sprite.Sprite {
	return twoWays(standing(model), standing(model.RotZ(quarterTurn)))
}

// reversing shows a plant from opposite sides: it has no front, and spreads
// across the screen.
func reversing(model sdf.Shape) sprite.Sprite {
	return twoWays(standing(model), standing(model.RotZ(180)))
}

// mirroring reflects +x to -y, for things that a quarter turn would show edge on.
func mirroring(model sdf.Shape) sprite.Sprite {
	mirror := vec.Rotation{X: vec.V{Y: -1}, Y: vec.V{X: -1}, Z: vec.V{Z: 1}}
	return twoWays(standing(model), standing(model.Place(mirror, vec.V{})))
}

// sunFor is harder the taller the model, because the usual soft edge swells the
// far end of a pole's shadow into a blot.
func sunFor(model sdf.Shape) render.Light {
	light := render.Daylight()
	light.Softness /= max(model.Bounds().Max.Z/1.5, 1)
	return light
}

func standing(model sdf.Shape) *sprite.Picture {
	return render.Model(model, render.Options{Light: sunFor(model)})
}

// oneWay is for things that look alike from every side.
func oneWay(model sdf.Shape) sprite.Sprite { return sprite.Of(standing(model)) }

// strewn renders a decal, whose small parts would otherwise each sit in a dark halo.
func strewn(model sdf.Shape) *sprite.Picture {
	options := render.Options{Light: render.Daylight()}
	options.Light.Occlusion = 0.09
	return render.Model(model, options)
}

// lying is turning for decals, and for heaps that merge with the ground.
func lying(model sdf.Shape) sprite.Sprite {
	return twoWays(strewn(model), strewn(model.RotZ(quarterTurn)))
}
