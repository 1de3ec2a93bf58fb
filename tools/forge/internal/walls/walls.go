// Package walls makes walls and doors.
//
// A wall is modelled in its own space: x runs along it, the face that the
// camera sees is toward -y, and the origin is the node of a hex. It is rendered
// whole and then dealt out to its hexes.
package walls

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, d := range doors() {
		assets = append(assets, asset.Asset{Name: "doors/" + d.name, Render: d.render})
	}
	for _, s := range styles() {
		folder := "walls/" + s.name + "/"
		assets = append(assets,
			asset.Asset{Name: folder + "run", Render: s.runs},
			asset.Asset{Name: folder + "joints", Render: s.joints})
		for _, o := range s.openings {
			assets = append(assets, asset.Asset{Name: folder + o.name, Render: func() sprite.Sprite { return s.opened(o) }})
		}
	}
	return assets
}

func styles() []style {
	return []style{brickStyle(), ruinStyle(), adobeStyle(), scrapStyle(), fenceStyle(), caveStyle(), bunkerStyle()}
}

func (s style) runs() sprite.Sprite {
	var frames []*sprite.Picture
	for _, a := range axes() {
		frames = append(frames, wall{style: s, axis: a}.pieces(0, phases)...)
	}
	return sprite.Of(frames...)
}

func (s style) opened(o opening) sprite.Sprite {
	var frames []*sprite.Picture
	for _, a := range axes() {
		for phase := range phases {
			frames = append(frames, wall{s, a, phase, o}.pieces(-1, 3)...)
		}
	}
	return sprite.Of(frames...)
}

func (s style) joints() sprite.Sprite {
	frames := make([]*sprite.Picture, 16)
	for mask := range frames {
		frames[mask] = s.joint(mask)
	}
	return sprite.Of(frames...)
}
