package widgets_test

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/treetest"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

type walker interface {
	widgets.Iterator
	Start(widgets.Component, image.Rectangle)
	Depth() int
	Band() zorder.Band
	Space() widgets.Space
}

type visit struct {
	component widgets.Component
	depth     int
	band      zorder.Band
	space     widgets.Space
}

func visits(w walker, root widgets.Component, size image.Point) []visit {
	var all []visit
	w.Start(root, image.Rectangle{Max: size})
	for component := range widgets.All(w) {
		all = append(all, visit{component, w.Depth(), w.Band(), w.Space()})
	}
	return all
}

// recurse is the obvious preorder.
func recurse(tree *treetest.Tree, c widgets.Component, depth int, space widgets.Space) []visit {
	if c.Base().Hidden {
		return nil
	}
	if viewport := c.Base().Viewport; viewport != nil {
		space = space.Enter(*viewport)
	}
	all := []visit{{c, depth, tree.Band[c], space}}
	byZ := func(a, b widgets.Component) int { return cmp.Compare(a.Base().Z, b.Base().Z) }
	for _, child := range slices.SortedStableFunc(widgets.All(c.Forward(space.View())), byZ) {
		all = append(all, recurse(tree, child, depth+1, space)...)
	}
	return all
}

func TestPreorderIsDepthFirstAndPostorderItsReverse(t *testing.T) {
	var preorder widgets.Preorder
	var postorder widgets.Postorder
	rapid.Check(t, func(t *rapid.T) {
		tree := treetest.Random(t)
		want := recurse(tree, tree.Root, 0, widgets.Space{Scale: 1, Clip: image.Rectangle{Max: tree.Size}})
		if got := visits(&preorder, tree.Root, tree.Size); !slices.Equal(got, want) {
			t.Fatalf("preorder:\n%v\nwant:\n%v", got, want)
		}
		slices.Reverse(want)
		if got := visits(&postorder, tree.Root, tree.Size); !slices.Equal(got, want) {
			t.Fatalf("postorder:\n%v\nwant:\n%v", got, want)
		}
	})
}

func TestSiblingsAreInStableZOrder(t *testing.T) {
	var preorder widgets.Preorder
	var postorder widgets.Postorder
	rapid.Check(t, func(t *rapid.T) {
		zs := rapid.SampledFrom([]*rapid.Generator[int]{rapid.IntRange(-3, 3), rapid.IntRange(-40000, 40000), rapid.Int()}).Draw(t, "range")
		var root widgets.Group
		var want []widgets.Component
		for range rapid.SampledFrom([]int{0, 5, 60, 300}).Draw(t, "children") {
			want = append(want, &widgets.Node{Z: zs.Draw(t, "z")})
		}
		root.Add(want...)
		slices.SortStableFunc(want, func(a, b widgets.Component) int { return cmp.Compare(a.Base().Z, b.Base().Z) })
		want = slices.Insert(want, 0, widgets.Component(&root))

		preorder.Start(&root, image.Rectangle{})
		if !slices.Equal(slices.Collect(widgets.All(&preorder)), want) {
			t.Fatal("the preorder is not sorted")
		}
		slices.Reverse(want)
		postorder.Start(&root, image.Rectangle{})
		if !slices.Equal(slices.Collect(widgets.All(&postorder)), want) {
			t.Fatal("the postorder is not sorted")
		}
	})
}

func TestViewHoldsThePixelsUnderTheClip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		space := widgets.Space{Origin: anyPoint(t, -50, 50), Scale: rapid.IntRange(1, 4).Draw(t, "scale"), Clip: anyRect(t, 20)}
		p := anyPoint(t, -30, 30)
		covered := space.ToFrame(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		if space.FromFrame(covered.Min) != p || space.FromFrame(covered.Max.Sub(image.Pt(1, 1))) != p {
			t.Fatalf("%v covers %v, which does not map back to it", p, covered)
		}
		if p.In(space.View()) != covered.Overlaps(space.Clip) {
			t.Fatalf("view %v is wrong about %v", space.View(), p)
		}
	})
}

func TestGroupRemovesAndClears(t *testing.T) {
	var group widgets.Group
	a, b, c := &widgets.Node{}, &widgets.Node{}, &widgets.Node{}
	group.Add(a, b, c)
	group.Remove(b)
	group.Remove(b)
	if got := slices.Collect(widgets.All(group.Backward(image.Rectangle{}))); !slices.Equal(got, []widgets.Component{c, a}) {
		t.Errorf("children are %v", got)
	}
	if group.Clear(); group.Len() != 0 {
		t.Errorf("%d children are left", group.Len())
	}
}

func TestSetBandRefusesAnUnknownBand(t *testing.T) {
	if err := new(widgets.Node).SetBand(9); err == nil {
		t.Error("band 9 was accepted")
	}
}

func BenchmarkWalk(b *testing.B) {
	for _, byNumber := range []bool{false, true} {
		root, size := treetest.Map(byNumber)
		for _, w := range []walker{&widgets.Preorder{}, &widgets.Postorder{}} {
			b.Run(fmt.Sprintf("%T/sorted=%v", w, byNumber), func(b *testing.B) {
				b.ReportAllocs()
				nodes := 0
				for b.Loop() {
					nodes = 0
					for w.Start(root, image.Rectangle{Max: size}); !w.Done(); w.Next() {
						nodes++
					}
				}
				b.ReportMetric(float64(nodes), "nodes")
			})
		}
	}
}
