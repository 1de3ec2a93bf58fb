package router_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/treetest"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/widgets"
)

// paintOwners returns the component that the painter draws last at each pixel.
func paintOwners(t *rapid.T, tree *treetest.Tree) map[image.Point]widgets.Component {
	list, err := new(painter.Painter).Paint(tree.Root, tree.Size, 0)
	if err != nil {
		t.Fatal(err)
	}
	owners := map[image.Point]widgets.Component{}
	for _, command := range list.Commands {
		space := list.Spaces[command.Space]
		area := space.ToFrame(command.Bounds()).Intersect(space.Clip)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if p := image.Pt(x, y); command.Covers(space.FromFrame(p)) {
					owners[p] = tree.Owner[command.Image]
				}
			}
		}
	}
	return owners
}

func route(root widgets.Component, size image.Point) *router.Router {
	r := router.New(root)
	r.Resize(size)
	return r
}

func TestWhatIsSeenIsWhatIsPicked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := treetest.Random(t)
		owners, r := paintOwners(t, tree), route(tree.Root, tree.Size)
		for y := -1; y <= tree.Size.Y; y++ {
			for x := -1; x <= tree.Size.X; x++ {
				p := image.Pt(x, y)
				if got := r.Pick(p); got != owners[p] {
					t.Fatalf("at %v: picked %v, painted %v", p, got, owners[p])
				}
				var want []widgets.Component
				for c := owners[p]; c != nil; c = tree.Parent[c] {
					want = slices.Insert(want, 0, c)
				}
				if got := r.Path([]widgets.Component{nil}, p); got[0] != nil || !slices.Equal(got[1:], want) {
					t.Fatalf("at %v: path %v, want %v", p, got, want)
				}
			}
		}
	})
}

func TestLocateFindsWhateverIsSeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := treetest.Random(t)
		owners, r := paintOwners(t, tree), route(tree.Root, tree.Size)
		seen := map[widgets.Component]bool{}
		for _, owner := range owners {
			for c := owner; c != nil; c = tree.Parent[c] {
				seen[c] = true
			}
		}
		for c := range tree.Parent {
			p, ok := r.Locate(strings.ToUpper(c.Base().Name))
			if ok != seen[c] || ok && !tree.Within(owners[p], c) {
				t.Fatalf("%s: seen %v, located %v at %v", c.Base().Name, seen[c], ok, p)
			}
		}
	})
}

// everywhere is hit at every point, and has neither bounds nor paint.
type everywhere struct{ widgets.Node }

func (*everywhere) Hit(image.Point) bool { return true }

func TestLocatePrefersTheCentre(t *testing.T) {
	s := newScene()
	s.root.Add(&everywhere{widgets.Node{Name: "backdrop", Z: -1}})
	s.back.Viewport = &widgets.Viewport{Origin: image.Pt(2, 0), Scale: 2}
	s.back.Rect = image.Rect(30, 30, 40, 40)
	for name, want := range map[string]image.Point{"item": {20, 20}, "back": {72, 70}, "backdrop": {50, 50}} {
		if got, ok := s.Locate(name); !ok || got != want {
			t.Errorf("%s is at %v, %v; want %v", name, got, ok, want)
		}
	}
	for _, name := range []string{"", "nobody"} {
		if _, ok := s.Locate(name); ok {
			t.Errorf("%q was found", name)
		}
	}
}

// busyRouter has the pointer over a map, beside a focused button.
func busyRouter() (*router.Router, image.Point) {
	world, size := treetest.Map(true)
	button := &widgets.Button{Rect: image.Rect(0, 0, 10, 10)}
	root := &widgets.Panel{OnEvent: func(widgets.Event) bool { return true }}
	root.Add(world, button)
	r, middle := route(root, size), size.Div(2)
	r.Focus(button)
	r.Send(widgets.Event{Kind: widgets.PointerMove, Frame: middle})
	return r, middle
}

func TestSteadyInputAllocatesNothing(t *testing.T) {
	r, middle := busyRouter()
	var path []widgets.Component
	for name, step := range map[string]func(){
		"Pick":    func() { r.Pick(middle) },
		"Path":    func() { path = r.Path(path[:0], middle) },
		"Refresh": r.Refresh,
		"key":     func() { r.Send(widgets.Event{Kind: widgets.KeyDown, Key: "a"}) },
		"drag": func() {
			r.Send(widgets.Event{Kind: widgets.PointerDown, Frame: middle})
			r.Refresh()
			r.Send(widgets.Event{Kind: widgets.PointerUp, Frame: middle})
		},
	} {
		if allocs := testing.AllocsPerRun(10, step); allocs != 0 {
			t.Errorf("%s allocates %v times", name, allocs)
		}
	}
}

func BenchmarkPick(b *testing.B) {
	r, middle := busyRouter()
	b.ReportAllocs()
	for b.Loop() {
		r.Pick(middle)
	}
}

func BenchmarkRefresh(b *testing.B) {
	r, _ := busyRouter()
	b.ReportAllocs()
	for b.Loop() {
		r.Refresh()
	}
}

func BenchmarkLocateCovered(b *testing.B) {
	world, size := treetest.Map(false)
	world.Name = "world"
	var root widgets.Group
	root.Add(world, &widgets.Panel{Rect: image.Rectangle{Max: size}, Shade: widgets.White()})
	r := route(&root, size)
	for b.Loop() {
		r.Locate("world")
	}
}
