package scene

import (
	"flag"
	"image"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// A case renders a whole map, so there are fewer unless -rapid.checks asks for more.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.checks", "25"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestAViewEqualsTheCropOfTheWholeRender(t *testing.T) {
	studio := newStudio(t)
	rapid.Check(t, func(t *rapid.T) {
		s := studio.anySet(t)
		s.PointAt(anyHex(t), Reachable)
		all := s.stage.Map.Grid.Bounds().Inset(-220)
		whole := s.render(all)
		for range 25 {
			size := image.Pt(rapid.IntRange(1, 200).Draw(t, "width"), rapid.IntRange(1, 200).Draw(t, "height"))
			near := anyHex(t).Center().Add(image.Pt(rapid.IntRange(-400, 300).Draw(t, "x"), rapid.IntRange(-300, 200).Draw(t, "y")))
			if view := (image.Rectangle{Max: size}).Add(near).Intersect(all); !view.Empty() {
				if p, differs := difference(s.render(view), whole); differs {
					t.Fatalf("the view %v differs at %v", view, p)
				}
			}
		}
		if far := s.paint(all.Add(image.Pt(-90_000, 70_000))); len(far.Commands) != 0 {
			t.Fatalf("%d things are drawn far off the map", len(far.Commands))
		}
	})
}

func TestPiecesKeepUpWithTheirFigures(t *testing.T) {
	studio := newStudio(t)
	rapid.Check(t, func(t *rapid.T) {
		s := studio.play(anyMap(t))
		s.world.Order(sim.Command{Verb: sim.Go, Hex: anyHex(t)})
		for range 40 {
			s.tick()
			for _, stroke := range s.strokes(around(s.player.Hex, 400, 300)) {
				p, isPiece := stroke.by.(*piece)
				if !isPiece {
					continue
				}
				want := p.figure.stamp(p.part)
				if !p.strip.Empty() {
					want = want.Cropped(p.strip)
				}
				if stroke.Image != want.Image || stroke.Source != want.Source || stroke.At != want.At {
					t.Fatalf("tick %d: %s is drawn as %+v, want %+v", s.world.Ticks(), p.figure.Proto.Key, stroke.Stamp, want)
				}
			}
		}
	})
}

func TestAFrameDependsOnThePresentStateAlone(t *testing.T) {
	studio := newStudio(t)
	rapid.Check(t, func(t *rapid.T) {
		s := studio.anySet(t)
		view := s.stage.Map.Grid.Bounds().Inset(-60)
		if p, differs := difference(s.render(view), studio.film(s.world).render(view)); differs {
			t.Fatalf("a fresh scene differs at %v", p)
		}
	})
}

// pickable reports whether a component is more than a shadow, a mark or glass.
func pickable(component widgets.Component) bool {
	if p, ok := component.(*piece); ok {
		return p.part == body
	}
	_, ok := Subject(component)
	return ok
}

func TestTheRouterPicksWhatThePainterDrewLast(t *testing.T) {
	studio := newStudio(t)
	rapid.Check(t, func(t *rapid.T) {
		s := studio.anySet(t)
		focus := s.player.Hex
		if rapid.Bool().Draw(t, "elsewhere") {
			focus = anyHex(t)
		}
		s.PointAt(focus, Unreachable)
		s.Outline(s.player.Entity, widgets.White())
		s.Float(s.player.Entity, "Hello", widgets.White())
		view := around(focus, 48, 40).Add(image.Pt(rapid.IntRange(-50, 50).Draw(t, "x"), rapid.IntRange(-50, 50).Draw(t, "y")))
		strokes := s.strokes(view)
		for i := range view.Dx() * view.Dy() {
			at := image.Pt(i%view.Dx(), i/view.Dx())
			var want widgets.Component
			for _, stroke := range strokes {
				if stroke.Covers(view.Min.Add(at)) && pickable(stroke.by) {
					want = stroke.by
				}
			}
			if got := s.router.Pick(at); got != want {
				t.Fatalf("at %v the router picks %T %p, and the painter drew %T %p", view.Min.Add(at), got, got, want, want)
			}
		}
	})
}

func TestFlatThingsArePaintedBeforeUprightOnes(t *testing.T) {
	studio := newStudio(t)
	rapid.Check(t, func(t *rapid.T) {
		s := studio.anySet(t)
		upright := false
		for _, stroke := range s.strokes(s.stage.Map.Grid.Bounds().Inset(-100)) {
			if p, ok := stroke.by.(*piece); ok && p.part == body {
				if p.figure.Proto.Flat && upright {
					t.Fatalf("the %s comes after something upright", p.Name)
				}
				upright = !p.figure.Proto.Flat
			}
		}
		if !upright {
			t.Fatalf("not even the player is painted")
		}
	})
}

func TestAStillIsTheSameAcrossItsBlocksAndPicksWhatItShows(t *testing.T) {
	studio := newStudio(t)
	still := NewStill(studio.load(street), 0)
	view := around(hex(14, 14), 200, 200)
	wide := view
	wide.Min.X -= 1948
	part, err := still.Render(view)
	if err != nil {
		t.Fatal(err)
	}
	whole, err := still.Render(wide)
	if err != nil {
		t.Fatal(err)
	}
	if p, differs := difference(part, whole); differs {
		t.Errorf("the pictures differ at %v", p)
	}
	if got, _ := still.Pick(hex(30, 30).Center().Sub(image.Pt(0, 10))); got.ID != "barrel" {
		t.Errorf("picked %q, want the barrel", got.ID)
	}
	if _, found := still.Pick(hex(35, 35).Center()); found {
		t.Error("bare floor is an object")
	}
	if _, err := still.Render(image.Rect(0, 0, 1<<20, 1<<20)); err == nil {
		t.Error("an endless picture was made")
	}
}
