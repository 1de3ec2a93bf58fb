package light

import (
	"image"
	"iter"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// Lamps are kept by district, so that a frame never looks at those that are far away.
func district(p image.Point) image.Point { return image.Pt(p.X>>9, p.Y>>8) }

// Add puts a lamp on the map.
func (m *Map) Add(lamp *Lamp) { m.lamps[district(lamp.at)] = append(m.lamps[district(lamp.at)], lamp) }

// Remove takes a lamp away.
func (m *Map) Remove(lamp *Lamp) {
	home := district(lamp.at)
	m.lamps[home] = slices.DeleteFunc(m.lamps[home], func(other *Lamp) bool { return other == lamp })
}

// Move puts one of the map's lamps at a world pixel. Shadows are cast from the hex.
func (m *Map) Move(lamp *Lamp, h iso.Hex, at image.Point) {
	if lamp.at != at || lamp.hex != h {
		m.Remove(lamp)
		lamp.move(h, at)
		m.Add(lamp)
	}
}

// WallChanged says that a hex has begun or ceased to stop light.
func (m *Map) WallChanged(h iso.Hex) {
	// A wall at the rim of a lamp's light is lit by way of the hexes before it.
	const margin = 2*pixelsAcross + 1
	for lamp := range m.lampsOn(image.Rectangle{Min: h.Center(), Max: h.Center()}.Inset(-margin)) {
		lamp.traced = false
	}
}

// lampsOn yields the lamps that may shine on an area.
func (m *Map) lampsOn(area image.Rectangle) iter.Seq[*Lamp] {
	return func(yield func(*Lamp) bool) {
		reach := reachOf(content.MaxLightRadius)
		first, last := district(area.Min.Sub(reach)), district(area.Max.Add(reach))
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				for _, lamp := range m.lamps[image.Pt(x, y)] {
					if lamp.bounds.Overlaps(area) && !yield(lamp) {
						return
					}
				}
			}
		}
	}
}
