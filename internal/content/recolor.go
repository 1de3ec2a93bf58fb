package content

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"sync"
	"weak"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// wardrobe is what it takes to recolour a thing, and to recolour that again.
type wardrobe struct {
	undyed poses
	dyes   dyes
}

// dyes is the parts of a thing by name.
type dyes map[string]dye

// dye is a part's colour in the art, and the one that it is to have, if any.
type dye struct{ from, to tint }

// dye takes in a spec's colours, and works them into a prototype's plain art.
func (l *library) dye(p *Proto, spec protoSpec) {
	p.poses = p.undyed
	if len(spec.Colors)+len(spec.Recolor) > 0 {
		inherited := p.dyes
		p.dyes = dyes{}
		maps.Copy(p.dyes, inherited)
	}
	for _, part := range spec.Colors {
		p.dyes[yamldoc.Fold(part.Key)] = dye{from: part.Value}
	}
	for _, part := range spec.Recolor {
		name := yamldoc.Fold(part.Key)
		if d, known := p.dyes[name]; known {
			p.dyes[name] = dye{d.from, part.Value}
		} else {
			l.problems.Addf(part.Place, `the prototype's "colors" have no %s%s`, yamldoc.Quote(part.Key), yamldoc.Hint(name, slices.Sorted(maps.Keys(p.dyes))))
		}
	}
	var parts []dye
	for _, name := range slices.Sorted(maps.Keys(p.dyes)) {
		parts = append(parts, p.dyes[name])
	}
	if !slices.ContainsFunc(parts, func(d dye) bool { return d.to.A != 0 }) {
		return
	}
	// Poses are told apart by identity, so each sprite has one dyed twin, for as long as that is in use.
	var lock sync.Mutex
	twins := map[weak.Pointer[assets.Sprite]]weak.Pointer[assets.Sprite]{}
	dyed := func(art *assets.Sprite) *assets.Sprite {
		lock.Lock()
		defer lock.Unlock()
		twin := twins[weak.Make(art)].Value()
		if twin == nil && art != nil {
			maps.DeleteFunc(twins, func(_, old weak.Pointer[assets.Sprite]) bool { return old.Value() == nil })
			twin = art.Recolored(func(c color.NRGBA) color.NRGBA { return redye(c, parts) })
			twins[weak.Make(art)] = weak.Make(twin)
		}
		return twin
	}
	p.Art, p.Walk, p.Run, p.poses = dyed(p.Art), dyed(p.Walk), dyed(p.Run), poses{}
	for action, load := range p.undyed {
		p.poses[action] = func() (*assets.Sprite, error) {
			art, err := load()
			return dyed(art), err
		}
	}
}

// redye gives a colour the dye of the part that it is a shade of, and keeps its shading.
func redye(c color.NRGBA, parts []dye) color.NRGBA {
	// A shade is fully dyed within near of its part's hue, and not at all beyond far.
	const near, far = 0.045, 0.075
	shade := tint(c)
	part := slices.MinFunc(parts, func(a, b dye) int { return int(math.Copysign(1, shade.apart(a.from)-shade.apart(b.from))) })
	if part.to.A == 0 {
		return c
	}
	strength := min(max((far-shade.apart(part.from))/(far-near), 0), 1)
	light := shade.sum() / part.from.sum()
	mix := func(old, wanted uint8) uint8 {
		return uint8(min(float64(old)*(1-strength)+float64(wanted)*light*strength, 0xFF))
	}
	return color.NRGBA{R: mix(c.R, part.to.R), G: mix(c.G, part.to.G), B: mix(c.B, part.to.B), A: c.A}
}

func (t tint) sum() float64 { return max(float64(t.R)+float64(t.G)+float64(t.B), 1) }

// apart is how two colours differ in all but brightness.
func (t tint) apart(other tint) float64 {
	share := func(own, others uint8) float64 { return float64(own)/t.sum() - float64(others)/other.sum() }
	return math.Hypot(math.Hypot(share(t.R, other.R), share(t.G, other.G)), share(t.B, other.B))
}
