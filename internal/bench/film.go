package bench

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/painter"
)

const (
	frameWidth, frameHeight = 1920, 1080
	// The camera goes round a circle, by about four pixels a frame.
	lapFrames, lapRadius = 240, 150
)

// The least that every frame must have in view.
const (
	leastObjects = 1000
	leastWalkers = 100
	leastLights  = 30
)

// film is the frame scene: a town whose people never rest, under a camera that never stops.
type film struct {
	world    *sim.World
	scene    *scene.Scene
	painter  painter.Painter
	renderer *soft.Renderer
	picture  *image.RGBA
	dice     *rand.Rand
	// near holds the objects that come into view at some time.
	near  []ecs.Entity
	homes map[ecs.Entity]iso.Hex
	// fewest is the least that was in view during the first lap.
	fewest census
}

type census struct{ objects, walkers, lights int }

// newFilm returns the scene on a map of some size. It has been round once, so that its tiles are cut and its art is ready.
func newFilm(side int) (*film, error) {
	town, err := loadTown(side)
	if err != nil {
		return nil, err
	}
	world, err := sim.New(town, 1)
	if err != nil {
		return nil, err
	}
	f := &film{
		world: world, scene: scene.New(world, scene.Options{}), renderer: soft.New(), dice: rand.New(rand.NewPCG(1, 1)),
		picture: image.NewRGBA(image.Rect(0, 0, frameWidth, frameHeight)), homes: map[ecs.Entity]iso.Hex{},
		fewest: census{math.MaxInt, math.MaxInt, math.MaxInt},
	}
	seen := f.view(0).Union(f.view(lapFrames / 2)).Inset(-lapRadius)
	for _, e := range world.Stage().Objects {
		if o := world.Object(e); o.Hex.Center().In(seen) {
			if f.near = append(f.near, e); o.Proto.Kind == content.Person {
				f.homes[e] = o.Hex
			}
		}
	}
	for range lapFrames {
		if _, err := f.frame(); err != nil {
			return nil, err
		}
		now := f.count()
		f.fewest = census{min(f.fewest.objects, now.objects), min(f.fewest.walkers, now.walkers), min(f.fewest.lights, now.lights)}
	}
	if f.fewest.objects < leastObjects || f.fewest.walkers < leastWalkers || f.fewest.lights < leastLights {
		return nil, fmt.Errorf("the scene is too thin to measure: %v", f.fewest)
	}
	return f, nil
}

func (c census) String() string {
	return fmt.Sprintf("at least %d objects, %d walkers and %d lights in view", c.objects, c.walkers, c.lights)
}

// view returns the world pixels that show at a tick.
func (f *film) view(tick int) image.Rectangle {
	down, across := math.Sincos(2 * math.Pi * float64(tick) / lapFrames)
	middle := iso.Hex{Col: townMiddle, Row: townMiddle}.Center().Add(image.Pt(int(lapRadius*across), int(lapRadius*down)))
	return f.picture.Rect.Add(middle.Sub(f.picture.Rect.Max.Div(2)))
}

// count goes by the hex that a thing stands on, and so leaves out what only reaches into the view.
func (f *film) count() (c census) {
	view := f.view(f.world.Ticks())
	for _, e := range f.near {
		o := f.world.Object(e)
		if !o.Hex.Center().In(view) {
			continue
		}
		if c.objects++; o.Walking {
			c.walkers++
		}
		if o.Proto.Light.Radius > 0 {
			c.lights++
		}
	}
	return c
}

// advance plays a tick and moves the camera.
func (f *film) advance() {
	for _, e := range f.near {
		home, person := f.homes[e]
		const reach, tries = 7, 20
		for try := 0; person && try < tries && !f.world.Object(e).Walking; try++ {
			goal := iso.Hex{Col: home.Col - reach + f.dice.IntN(2*reach), Row: home.Row - reach + f.dice.IntN(2*reach)}
			if onStreet := max(goal.Col%blockSide, goal.Row%blockSide) >= streetStart; onStreet && f.world.SendTo(e, goal) {
				break
			}
		}
	}
	for _, event := range f.world.Advance() {
		if event.Kind == sim.Changed {
			f.scene.Refresh(event.Object)
		}
	}
	f.scene.SetTime(f.now())
	f.scene.Camera.Origin = f.view(f.world.Ticks()).Min.Mul(-1)
}

func (f *film) now() time.Duration { return time.Duration(f.world.Ticks()) * sim.Tick }

func (f *film) paint() (*painter.List, error) {
	return f.painter.Paint(f.scene, f.picture.Rect.Max, f.now())
}

// frame moves on, and returns how long the walk, the sort and the render then take.
func (f *film) frame() (time.Duration, error) {
	f.advance()
	start := time.Now()
	list, err := f.paint()
	if err == nil {
		f.renderer.Render(list, f.picture)
	}
	return time.Since(start), err
}
