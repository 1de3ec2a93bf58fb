// Package scene shows one level of the simulation as five layers of widgets:
// tiles, the hex cursor, walls and objects, roofs, and glass.
//
// It reads the simulation and never changes it. Its layers are in world pixels,
// and the cost of a frame follows the view, not the map.
package scene

import (
	"image"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/light"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// Options holds what only a scene that is played needs.
type Options struct {
	Font *widgets.Font
	// Hex has a frame for each [Mark].
	Hex *assets.Sprite
	// Blends is for whoever shows one map again and again. It may be nil.
	Blends tiles.Blends
}

// Scene is the level that the world was on when the scene was made.
type Scene struct {
	widgets.Group
	// Camera leads to world pixels. Lettering leads to those of floating text,
	// which does not grow with the zoom.
	Camera, Lettering widgets.Viewport

	world   *sim.World
	stage   *sim.Stage
	options Options
	now     time.Duration
	extent  image.Rectangle
	// view is the world pixels that are being painted.
	view image.Rectangle

	light   *light.Map
	floor   *tileLayer[floorTile]
	cursor  *hexCursor
	objects *objectLayer
	effects effectLayer
	dots    dotLayer
	roofs   *roofLayer
	glass   *glassLayer

	figures map[ecs.Entity]*figure
	walls   map[iso.Hex]content.Joins
	// player is nil in a world at rest.
	player *figure
	egg    egg
	// lowWalls is for the editor.
	lowWalls bool
	// cellar is the roofless room that the player is in, on a level that has no sky.
	cellar image.Rectangle
}

// New builds the scene of the world's present level.
func New(world *sim.World, options Options) *Scene {
	stage := world.Stage()
	s := &Scene{
		world: world, stage: stage, options: options, egg: newEgg(),
		figures: make(map[ecs.Entity]*figure, len(stage.Objects)+1), walls: map[iso.Hex]content.Joins{},
	}
	s.Name = "scene"
	s.light = light.NewMap(stage.Level, stage.Map.Grid, obstacles{stage, s.walls})
	s.floor, s.objects, s.roofs = newFloorLayer(s), newObjectLayer(stage.Map), newRoofLayer(s)
	s.effects.Name, s.effects.scene = "effects", s
	s.cursor = &hexCursor{scene: s}
	s.glass = newGlassLayer(s)
	s.Add(s.inWorld(s.floor, &s.dots, newCursorLayer(s), s.objects, &s.effects, s.roofs)...)
	s.Add(s.glass)

	s.extent = stage.Level.Floor.Extent().Union(s.roofs.extent)
	for _, lamp := range stage.Level.Lamps {
		s.light.Add(light.NewLamp(lamp.Light, lamp.Hex))
	}
	for _, e := range stage.Objects {
		s.extent = s.extent.Union(s.addFigure(e).bounds())
	}
	for _, e := range stage.Objects {
		// Only now is all there that a person may be before or behind.
		if f := s.figures[e]; f.Proto.Kind == content.Person {
			f.settle()
		}
	}
	if world.Player() != 0 {
		s.player = s.addFigure(world.Player())
		s.followPlayer()
	}
	return s
}

func (s *Scene) inWorld(components ...widgets.Component) []widgets.Component {
	for _, component := range components {
		component.Base().Viewport = &s.Camera
	}
	return components
}

// obstacles is what light needs to know of the scene.
type obstacles struct {
	*sim.Stage
	walls map[iso.Hex]content.Joins
}

func (o obstacles) Joins(h iso.Hex) (content.Joins, bool) {
	joins, ok := o.walls[h]
	return joins, ok
}

// Refresh shows an object as the simulation now has it, unless it has left the level.
func (s *Scene) Refresh(e ecs.Entity) {
	f, now := s.figures[e], s.world.Object(e)
	if f == nil || now.Stage != s.stage {
		return
	}
	if now.Proto.Flat != f.Proto.Flat {
		f.lift()
	}
	f.Object = now
	if f == s.player {
		f.relight()
	}
	f.settle()
	if f.Proto.Kind == content.Door {
		s.light.WallChanged(f.Hex)
		s.player.settle()
	}
	if f == s.player {
		s.followPlayer()
	}
}

func (s *Scene) followPlayer() {
	s.egg.moveTo(s.player.anchor)
	s.roofs.hideOver(s.player.standing)
	s.cellar = cellarAround(s.stage.Level, s.player.standing)
}

// SetTime sets the clock of animations, flames and floating messages.
func (s *Scene) SetTime(now time.Duration) {
	s.now = now
	s.effects.update()
	s.glass.update()
}

// HideAids takes away, or brings back, what is no part of the world: the hex cursor, dots, outlines and floating text.
func (s *Scene) HideAids(hidden bool) {
	s.cursor.Hidden, s.dots.Hidden, s.glass.Hidden = hidden, hidden, hidden
}

// HideRoofs takes all roofs away.
func (s *Scene) HideRoofs() { s.roofs.Hidden = true }

// Paint draws nothing. It comes before the layers, and lights what they will show.
func (s *Scene) Paint(c widgets.Canvas) {
	view, reach := widgets.Space{Scale: 1, Clip: c.View()}.Enter(s.Camera).View(), s.objects.reach
	// A wall also reads the light on its neighbours.
	const neighbour = 32
	lit := image.Rectangle{Min: view.Min.Sub(reach.Max), Max: view.Max.Sub(reach.Min)}.Union(view).Inset(-neighbour)
	if s.stage.Level.Daylight && s.world.Stage() == s.stage {
		s.light.SetAmbient(s.world.Ambient())
	}
	s.light.Update(lit, s.now)
	s.view = view
	s.floor.trim()
	s.roofs.sheets.trim()
}

// Extent returns the box round the floor, roofs and objects that the level has.
func (s *Scene) Extent() image.Rectangle { return s.extent }

// Subject returns the object that a component shows, which is zero for a floor
// or a roof, and whether the component is a part of the scene at all.
func Subject(component widgets.Component) (ecs.Entity, bool) {
	switch c := component.(type) {
	case *piece:
		return c.figure.Entity, true
	case *floorTile, *roofTile:
		return 0, true
	}
	return 0, false
}

// Rise returns how far above the ground that it stands for a component is drawn.
func Rise(component widgets.Component) int {
	_, roof := component.(*roofTile)
	if p, isPiece := component.(*piece); roof || isPiece && p.figure.Proto.OnRoof {
		return iso.RoofHeight
	}
	return 0
}

// Anchor returns the world pixel on which an object stands.
func (s *Scene) Anchor(e ecs.Entity) image.Point {
	if f := s.figures[e]; f != nil {
		return f.anchor
	}
	return image.Point{}
}

// BoundsOf returns the box round the solid pixels of an object.
func (s *Scene) BoundsOf(e ecs.Entity) image.Rectangle {
	f := s.figures[e]
	if f == nil {
		return image.Rectangle{}
	}
	return f.stamp(body).Bounds()
}
