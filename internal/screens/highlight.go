package screens

import (
	"cmp"
	"image"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

// highlightTicks is how often the outlines are chosen again, which takes many picks.
const highlightTicks = 6

// highlight outlines, while its key is held, all that a click could use.
func (g *gamePanel) highlight() {
	p := g.play
	if !slices.Contains(g.held, p.shell.Key(settings.Highlight)) {
		g.highlighted = 0
		p.scene.ClearHighlights()
		return
	}
	if g.highlighted++; g.highlighted%highlightTicks != 1 {
		return
	}
	space := g.camera.space()
	p.scene.Highlight(space.View(), phosphor(), func(e ecs.Entity) bool {
		o := p.world.Object(e)
		return o.Proto != nil && (o.Usable() || o.Proto.Kind == content.Item)
	}, func(world image.Point) widgets.Component {
		return p.shell.router.Pick(space.ToFrame(image.Rectangle{Min: world}).Min)
	})
}

func (p *play) highlightedNames() (names []string) {
	for e := range p.scene.Highlighted {
		o := p.world.Object(e)
		names = append(names, cmp.Or(o.ID, p.nameOf(e)))
	}
	return names
}
