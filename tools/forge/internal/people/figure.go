package people

import (
	"sync"

	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/splat"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// figure is an outfit ready to draw. Its pieces are made when first needed, and
// shared by all its actions.
type figure struct {
	outfit
	costume func() []splat.Cloud
	weaves  func() []cloth.Weave
	blood   func() splat.Cloud
	weapons map[string]func() splat.Cloud
	drapes  map[string]func() [][]cloth.Drape // by action, garment and frame
}

func newFigure(o outfit) *figure {
	f := &figure{outfit: o, weapons: map[string]func() splat.Cloud{}, drapes: map[string]func() [][]cloth.Drape{}}
	f.costume = sync.OnceValue(func() (clouds []splat.Cloud) {
		for _, shape := range o.dress().shapes() {
			clouds = append(clouds, splat.Bake(shape))
		}
		return clouds
	})
	f.weaves = sync.OnceValue(func() (weaves []cloth.Weave) {
		for _, g := range o.loose {
			weaves = append(weaves, g.Weave(g.fabric))
		}
		return weaves
	})
	f.blood = sync.OnceValue(func() splat.Cloud { return splat.Bake(bloodPool()) })
	for _, w := range weapons() {
		f.weapons[w.name] = sync.OnceValue(func() splat.Cloud { return splat.Bake(w.model()) })
	}
	actions := map[string]action{}
	for _, a := range o.actions() {
		actions[a.name] = a
		f.drapes[a.name] = sync.OnceValue(func() [][]cloth.Drape { return f.hang(a, actions[a.from], actions[a.to]) })
	}
	return f
}

// hang simulates the garments, so that they match the actions on either side.
func (f *figure) hang(a, before, after action) [][]cloth.Drape {
	drapes := make([][]cloth.Drape, len(f.loose))
	for i, g := range f.loose {
		if a.loops() {
			drapes[i] = g.Follow(a.motion())
			continue
		}
		var to cloth.Drape
		if a.to != "" {
			to = f.drapes[a.to]()[i][after.handover()]
		}
		if a.eased != nil {
			for _, e := range a.eased {
				drapes[i] = append(drapes[i], e.drape(f.drapes[a.from]()[i][e.frame], to))
			}
			continue
		}
		drapes[i] = g.Play(a.motion(), f.drapes[a.from]()[i][before.handover()], to)
	}
	return drapes
}

// handover is the frame in which the next action starts.
func (a action) handover() int {
	if a.loops() {
		return 0
	}
	return a.frames - 1
}

// parts returns the figure in one frame, facing +x.
func (f *figure) parts(a action, frame int) []splat.Part {
	const lagSeconds = 0.06
	phase := a.phase(frame)
	pose := a.pose(phase)
	body := pose.Solve()
	earlier := body
	if a.stride > 0 {
		earlier = a.body(phase - lagSeconds/a.seconds())
	}
	var parts []splat.Part
	for i, bone := range bones(body, earlier) {
		parts = append(parts, splat.Part{Cloud: f.costume()[i], Axes: bone.Axes, Origin: bone.Origin})
	}
	for i, weave := range f.weaves() {
		parts = append(parts, splat.Part{Cloud: weave.Cloud(f.drapes[a.name]()[i][frame]), Axes: vec.Identity()})
	}
	if drawn := min(pose.Hold.Drawn, 1); drawn > 0.3 {
		parts = append(parts, splat.Part{
			Cloud: f.weapons[a.weapon](), Axes: scaling(vec.New(drawn, 1, 1)).Then(body.Weapon.Axes), Origin: body.Weapon.Origin,
		})
	}
	if a.blood != nil && a.blood(phase) > 0 {
		size := a.blood(phase)
		parts = append(parts, splat.Part{Cloud: f.blood(), Axes: scaling(vec.New(size, size, 1)), Origin: a.wound})
	}
	return transformed(parts, scaling(f.build))
}

func scaling(by vec.V) vec.Rotation {
	return vec.Rotation{X: vec.V{X: by.X}, Y: vec.V{Y: by.Y}, Z: vec.V{Z: by.Z}}
}

func transformed(parts []splat.Part, by vec.Rotation) []splat.Part {
	moved := make([]splat.Part, len(parts))
	for i, part := range parts {
		moved[i] = splat.Part{Cloud: part.Cloud, Axes: part.Axes.Then(by), Origin: by.Apply(part.Origin)}
	}
	return moved
}
