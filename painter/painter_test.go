package painter_test

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/treetest"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// placed is a command with its space looked up.
type placed struct {
	stamp widgets.Stamp
	key   zorder.Key
	space widgets.Space
}

// stamps is a canvas that keeps what is drawn on it, and a leaf that draws that again.
type stamps struct {
	widgets.Node
	all []widgets.Stamp
}

func (s *stamps) View() image.Rectangle    { return image.Rectangle{} }
func (s *stamps) Draw(stamp widgets.Stamp) { s.all = append(s.all, stamp) }

func (s *stamps) Paint(c widgets.Canvas) {
	for _, stamp := range s.all {
		c.Draw(stamp)
	}
}

// sortEverything is the obvious painter.
func sortEverything(t *rapid.T, tree *treetest.Tree) []placed {
	var all []placed
	var slots [zorder.Bands]int
	var walk widgets.Preorder
	for walk.Start(tree.Root, image.Rectangle{Max: tree.Size}); !walk.Done(); walk.Next() {
		var drawn stamps
		walk.Current().Paint(&drawn)
		for _, stamp := range drawn.all {
			key, err := zorder.NewKey(walk.Band(), slots[walk.Band()], stamp.Offset)
			if err != nil {
				t.Fatal(err)
			}
			if walk.Space().ToFrame(stamp.Bounds()).Overlaps(walk.Space().Clip) {
				all = append(all, placed{stamp, key, walk.Space()})
			}
		}
		slots[walk.Band()]++
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.key, b.key) })
	return all
}

func TestListIsWhatShowsSortedByKey(t *testing.T) {
	// One painter serves every tree, since a frame must not depend on the last.
	var p painter.Painter
	rapid.Check(t, func(t *rapid.T) {
		tree := treetest.Random(t)
		list, err := p.Paint(tree.Root, tree.Size, 7)
		if err != nil || list.Size != tree.Size || list.Elapsed != 7 {
			t.Fatalf("got %+v, %v", list, err)
		}
		var got []placed
		for _, command := range list.Commands {
			got = append(got, placed{command.Stamp, command.Key, list.Spaces[command.Space]})
		}
		if want := sortEverything(t, tree); !slices.Equal(got, want) {
			t.Fatalf("got:\n%v\nwant:\n%v", got, want)
		}
	})
}

func TestBandsNeverMixAndSubtreesAreAtomic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := treetest.Random(t)
		list, err := new(painter.Painter).Paint(tree.Root, tree.Size, 0)
		if err != nil {
			t.Fatal(err)
		}
		var owners [zorder.Bands][]widgets.Component
		last := zorder.World
		for _, command := range list.Commands {
			owner := tree.Owner[command.Image]
			band := tree.Band[owner]
			if band < last || band != command.Key.Band() {
				t.Fatalf("%s, of band %s, is drawn in %s after %s", owner.Base().Name, band, command.Key.Band(), last)
			}
			owners[band], last = append(owners[band], owner), band
		}
		for subtree := range tree.Parent {
			for _, run := range owners {
				inside := func(c widgets.Component) bool { return tree.Within(c, subtree) }
				run = run[max(slices.IndexFunc(run, inside), 0):]
				for len(run) > 0 && inside(run[0]) {
					run = run[1:]
				}
				if slices.ContainsFunc(run, inside) {
					t.Fatalf("something is drawn between the parts of %s", subtree.Base().Name)
				}
			}
		}
	})
}

func dot(x, offset int) widgets.Stamp {
	stamp := widgets.Fill(image.Rect(x, 0, x+1, 1), widgets.White())
	stamp.Offset = offset
	return stamp
}

func TestOffsetsOrderOneComponentOnly(t *testing.T) {
	var root widgets.Group
	root.Add(
		&stamps{all: []widgets.Stamp{dot(3, zorder.MaxOffset), dot(1, 0), dot(2, 0), dot(0, -1)}},
		&stamps{all: []widgets.Stamp{dot(4, zorder.MinOffset)}},
	)
	list, err := new(painter.Painter).Paint(&root, image.Pt(5, 1), 0)
	if err != nil || len(list.Commands) != 5 {
		t.Fatalf("got %+v, %v", list, err)
	}
	for i, command := range list.Commands {
		if command.At.X != i {
			t.Errorf("dot %d is drawn in place %d", command.At.X, i)
		}
	}
}

func TestBadOffsetNamesTheComponent(t *testing.T) {
	var p painter.Painter
	// The stamp is out of view, where the mistake must not stay hidden.
	leaf := &stamps{Node: widgets.Node{Name: "lamp"}, all: []widgets.Stamp{dot(99, 512)}}
	if _, err := p.Paint(leaf, image.Pt(5, 1), 0); err == nil || !strings.Contains(err.Error(), `"lamp": offset 512 is out of range`) {
		t.Errorf("error is %v", err)
	}
	leaf.all[0] = dot(0, 0)
	if _, err := p.Paint(leaf, image.Pt(5, 1), 0); err != nil {
		t.Errorf("the next frame fails too: %v", err)
	}
}

// busyFrame returns a function that paints about 10,000 tiles after a stamp of a higher band.
func busyFrame(t testing.TB, byNumber bool) func() {
	world, size := treetest.Map(byNumber)
	hud := &stamps{all: []widgets.Stamp{dot(0, 1), dot(1, 0)}}
	if err := hud.SetBand(zorder.HUD); err != nil {
		t.Fatal(err)
	}
	var root widgets.Group
	root.Add(hud, world)
	var p painter.Painter
	return func() {
		if _, err := p.Paint(&root, size, 0); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, byNumber := range []bool{false, true} {
		if allocs := testing.AllocsPerRun(5, busyFrame(t, byNumber)); allocs != 0 {
			t.Errorf("sorted=%v: %v allocations a frame", byNumber, allocs)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, order := range []string{"rows", "numbers"} {
		b.Run(order, func(b *testing.B) {
			paint := busyFrame(b, order == "numbers")
			paint()
			b.ReportAllocs()
			for b.Loop() {
				paint()
			}
		})
	}
}
