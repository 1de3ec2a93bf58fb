package props

import (
	"bytes"
	"io/fs"
	"math"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/kittest"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

type prototype struct {
	Art       string
	Kind      string
	Footprint []float64
	Blocks    *bool
	Loop      bool
}

func prototypes(t *testing.T) map[string]prototype {
	t.Helper()
	paths, err := fs.Glob(base.FS(), "protos/props*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Objects map[string]prototype }
	for _, path := range paths {
		data := kittest.Read(t, path)
		if err := yaml.Unmarshal(data, &file); err != nil {
			t.Fatal(err)
		}
	}
	return file.Objects
}

func TestPrototypesAndAssetsMatch(t *testing.T) {
	var named, made []string
	for _, proto := range prototypes(t) {
		named = append(named, proto.Art)
	}
	for _, a := range Assets() {
		made = append(made, "kit/"+a.Name+".frm")
	}
	slices.Sort(named)
	slices.Sort(made)
	if !slices.Equal(named, made) {
		t.Errorf("the prototypes name\n%v\nbut the forge makes\n%v", named, made)
	}
}

func TestKitHoldsEachPrototypesArt(t *testing.T) {
	for name, proto := range prototypes(t) {
		t.Run(name, func(t *testing.T) {
			file := kittest.Sprite(t, proto.Art)
			for direction := range frm.Directions {
				frames := file.Frames(direction)
				if moves := proto.Loop || proto.Kind == "container"; moves != (len(frames) > 1) {
					t.Errorf("direction %d has %d frames; it should move: %v", direction, len(frames), moves)
				} else if moves && bytes.Equal(frames[0].Pix, frames[len(frames)-1].Pix) {
					t.Errorf("direction %d ends as it began", direction)
				}
				if slices.Max(frames[0].Pix) == 0 {
					t.Errorf("direction %d is blank", direction)
				}
			}
		})
	}
}

func TestFireAndScreensCycle(t *testing.T) {
	cycles := func(pixel sprite.Pixel) bool { return pal.Cycles(pixel.Index) }
	glowing, err := asset.Select(Assets(), "props/fire_barrel", "props/stove", "props/terminal", "props/computer_bank")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range glowing {
		for direction, run := range a.Render().Runs {
			for i, frame := range run {
				if !slices.ContainsFunc(frame.Pix, cycles) {
					t.Errorf("%s: direction %d, frame %d has no cycling colour", a.Name, direction, i)
				}
			}
		}
	}
}

// obstacle returns the extent of what a walker would bump into, which leaves out
// both gravel and boughs.
func obstacle(model sdf.Shape) vec.Box {
	const ankle, waist, step = 0.2, 1.0, 0.06
	bounds, found := model.Bounds(), vec.Box{}
	for z := ankle; z <= waist; z += step {
		for y := bounds.Min.Y; y <= bounds.Max.Y; y += step {
			for x := bounds.Min.X; x <= bounds.Max.X; x += step {
				if p := xyz(x, y, z); model.Distance(p, step) < step/2 {
					found = found.Union(vec.Box{Min: p, Max: p})
				}
			}
		}
	}
	return found
}

func TestFootprintsFitModels(t *testing.T) {
	// A model may miss each side of its footprint by less than a walker's half width.
	const tolerance, ownHex = 0.25, 1.0
	protos := prototypes(t)
	for _, p := range catalogue() {
		proto := protos[p.name]
		if proto.Kind == "decal" || proto.Blocks != nil && !*proto.Blocks {
			continue
		}
		box := obstacle(p.model())
		for i, reach := range []float64{-box.Min.X, -box.Min.Y, box.Max.X, box.Max.Y} {
			overhang := reach - ownHex/2
			if proto.Footprint != nil {
				overhang = math.Abs(reach - proto.Footprint[i%2]/2)
			}
			if overhang > tolerance {
				t.Errorf("%s spans %.2f, which does not fit footprint %v", p.name, box, proto.Footprint)
				break
			}
		}
	}
}
