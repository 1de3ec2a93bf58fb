package router

import (
	"image"
	"iter"
	"strings"

	"github.com/fio-rpg/fio/widgets"
)

// Locate returns a point of the frame at which Pick gives a component with the
// given name, in any letter case, or a descendant of it.
//
// It searches outwards from the centre of the component's
//
//	Bounds() image.Rectangle
//
// or, if it has none or they are empty, of what it and its descendants paint.
func (r *Router) Locate(name string) (image.Point, bool) {
	if name == "" {
		return image.Point{}, false
	}
	var tree probe
	tree.all(r.root, r.frame)
	for i, found := range tree.found {
		if !strings.EqualFold(found.component.Base().Name, name) {
			continue
		}
		// In postorder, a subtree is the run of deeper components that ends with its root.
		first := i
		for first > 0 && tree.found[first-1].depth > found.depth {
			first--
		}
		if point, ok := r.search(&tree, tree.found[first:i+1]); ok {
			return point, true
		}
	}
	return image.Point{}, false
}

// search returns a point at which a part of a subtree is picked.
func (r *Router) search(tree *probe, subtree []finding) (image.Point, bool) {
	members := make(map[widgets.Component]bool, len(subtree))
	for _, found := range subtree {
		members[found.component] = true
	}
	inFront := map[widgets.Component]receiver{}
	for found := range tree.frontToBack {
		if members[found.component] {
			break
		}
		inFront[found.component] = found.receiver
	}
	// Asking the last thing that was in the way is far cheaper than picking again.
	var cover receiver
	for point := range outwards(extent(subtree)) {
		if cover.hit(point) {
			continue
		}
		picked := r.Pick(point)
		if members[picked] {
			return point, true
		}
		cover = inFront[picked]
	}
	return image.Point{}, false
}

// extent returns the part of the frame in which to look for a subtree.
func extent(subtree []finding) image.Rectangle {
	root := subtree[len(subtree)-1]
	if bounds := boundsOf(root.component); !bounds.Empty() {
		return root.space.ToFrame(bounds).Intersect(root.space.Clip)
	}
	var area image.Rectangle
	for _, found := range subtree {
		box := boxCanvas{view: found.space.View(), box: boundsOf(found.component)}
		found.component.Paint(&box)
		area = area.Union(found.space.ToFrame(box.box))
	}
	if area.Empty() {
		// A component may be hit where it paints nothing.
		return root.space.Clip
	}
	return area.Intersect(root.space.Clip)
}

func boundsOf(component widgets.Component) image.Rectangle {
	if bounded, ok := component.(interface{ Bounds() image.Rectangle }); ok {
		return bounded.Bounds()
	}
	return image.Rectangle{}
}

// boxCanvas keeps the box round what is drawn on it.
type boxCanvas struct{ view, box image.Rectangle }

func (c *boxCanvas) View() image.Rectangle    { return c.view }
func (c *boxCanvas) Draw(stamp widgets.Stamp) { c.box = c.box.Union(stamp.Bounds()) }

// outwards yields the points of a rectangle, in square rings round its centre.
func outwards(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		centre := area.Min.Add(area.Size().Div(2))
		for radius := range max(area.Dx(), area.Dy())/2 + 1 {
			ring := pixel(centre).Inset(-radius)
			part := ring.Intersect(area)
			for y := part.Min.Y; y < part.Max.Y; y++ {
				step := 2 * radius
				if y == ring.Min.Y || y == ring.Max.Y-1 {
					step = 1
				}
				for x := ring.Min.X; x < ring.Max.X; x += step {
					if point := image.Pt(x, y); point.In(area) && !yield(point) {
						return
					}
				}
			}
		}
	}
}
