package content

import (
	"fmt"
	"image"
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// scope is what the room or prefab that holds a line adds to it.
type scope struct {
	origin
	offset   iso.Hex
	idPrefix string
	prefabs  []*prefab
	// nowhere says that the offset is unknown, so lines are checked but not placed.
	nowhere bool
}

func (b *builder) buildLevel(level *Level, spec levelSpec, in scope) {
	b.level, b.plan, b.scatters = level, wallPlan{pieces: map[iso.Hex]*wallPiece{}}, nil
	b.used.lights, level.Place = 0, spec.Place
	whole := image.Rect(0, 0, b.result.Grid.Cols, b.result.Grid.Rows)
	b.lay(&level.Floor, whole, Patch{Surface: b.ground(spec.Floor, in.origin)}, spec.Floor.Place)
	level.Ambience = b.sound(spec.Ambience)
	level.OnEnter = b.effect(spec.OnEnter)
	b.addContents(spec.contentsSpec, in)
	b.applyPatches()
	if !b.stopped() {
		b.raiseWalls()
		b.scatterAll()
	}
	if b.lacks != nil && b.problems.Err() == nil {
		b.lacks.fitStandIns(level)
	}
}

func (b *builder) addContents(spec contentsSpec, in scope) {
	for _, floor := range spec.Floors {
		b.addFloor(floor, in)
	}
	for _, room := range spec.Rooms {
		b.addRoom(room, in)
	}
	for _, run := range spec.Walls {
		b.addRun(run, in)
	}
	for _, roof := range spec.Roofs {
		b.addRoof(roof, in)
	}
	for _, placed := range spec.Prefabs {
		b.addPrefab(placed, in)
	}
	for _, exit := range spec.Exits {
		b.addExit(exit, in)
	}
	for _, trigger := range spec.Triggers {
		b.addTrigger(trigger, in)
	}
	for _, s := range spec.Scatter {
		b.addScatter(s, in)
	}
	b.furnish(spec.furnishingSpec, in)
}

func (b *builder) addRoom(room roomSpec, in scope) {
	if !b.reserve(room.At.Place) {
		return
	}
	area := b.area(room.At, room.Size, in)
	b.rooms++
	b.level.Rooms = append(b.level.Rooms, area)
	b.lay(&b.level.Floor, area, Patch{Surface: b.ground(room.Floor, in.origin), Room: b.rooms}, room.At.Place)
	b.lay(&b.level.Roof, area, Patch{Surface: b.roof(room.Roof, in.origin)}, room.At.Place)
	first, last := iso.Hex{Col: area.Min.X, Row: area.Min.Y}, iso.Hex{Col: area.Max.X - 1, Row: area.Max.Y - 1}
	in.offset, in.nowhere = first, area.Empty()
	corners := []iso.Hex{first, {Col: last.Col, Row: first.Row}, last, {Col: first.Col, Row: last.Row}, first}
	b.planWall(room.Walls, corners, room.openingsSpec, in)
	b.furnish(room.furnishingSpec, in)
}

func (b *builder) addPrefab(spec prefabSpec, in scope) {
	if !b.reserve(spec.At.Place) {
		return
	}
	found := b.prefab(spec.Prefab)
	at, onMap := b.hex(spec.At, in)
	named := spec.ID.Set && b.checkID(spec.ID)
	switch {
	case found == nil:
	case slices.Contains(in.prefabs, found):
		b.problems.Addf(spec.Prefab.Place, "the prefab %s is placed inside itself", yamldoc.Quote(spec.Prefab.Value))
	case len(in.prefabs) == maxPrefabDepth:
		b.problems.Addf(spec.Prefab.Place, "prefabs are nested deeper than the limit of %d", maxPrefabDepth)
	default:
		if named {
			in.idPrefix += spec.ID.Value + "."
		}
		found.checked = true
		b.addContents(found.contentsSpec, scope{
			origin: found.origin, offset: at, idPrefix: in.idPrefix, prefabs: append(slices.Clip(in.prefabs), found),
			nowhere: !onMap || !named && !spec.ID.Absent(),
		})
	}
}

func (b *builder) furnish(spec furnishingSpec, in scope) {
	b.level.Objects = slices.Grow(b.level.Objects, len(spec.Objects))
	for _, object := range spec.Objects {
		b.addObject(object, in)
	}
	for _, lamp := range spec.Lights {
		if at, ok := b.hex(lamp.At, in); b.reserve(lamp.At.Place) && ok && b.shine(lamp.light(), lamp.At.Place) {
			b.level.Lamps = append(b.level.Lamps, Lamp{at, lamp.light(), lamp.At.Place})
		}
	}
}

func (b *builder) addObject(spec objectSpec, in scope) {
	if !b.reserve(spec.Place) {
		return
	}
	at, onMap := b.hex(spec.At, in)
	id, to := b.claimID(spec.ID, in), b.destination(spec.To, in)
	changed := spec.Own != nil && !spec.Own.changesNothing()
	if !changed {
		spec.Own = &b.nothing
	}
	own, proto := spec.Own, b.placedProto(&spec, in)
	switch {
	case spec.Proto.Absent() && own.Art.Absent() && own.Poses.Absent() && b.lacks == nil && !own.Hidden.Value:
		b.problems.Addf(spec.Place, `an object needs "proto" or "art"`)
	case spec.Proto.Absent():
		proto = b.derive(Proto{Name: spaced(spec.ID.Or("something")), Blocks: true, BlocksShots: true}, *own, in.origin)
	case proto == nil:
		b.derive(Proto{}, *own, in.origin)
	case changed:
		proto = b.derive(*proto, *own, in.origin)
	}
	if proto == nil {
		return
	}
	if spec.Holding.Set || spec.Dead.Set {
		proto = b.posed(*proto, spec)
	}
	if spec.OnRoof.Value {
		proto = hoisted(*proto)
	}
	if spec.Wares != nil {
		proto = new(*proto)
		proto.Wares = b.stacks(spec.Wares)
	}
	facing := iso.Direction(spec.Facing)
	if frames := len(proto.Art.Frames(int(facing))); spec.Frame.Value >= frames && (b.lacks != nil || proto.Hidden) {
		spec.Frame.Value = 0
	} else if spec.Frame.Value >= frames {
		b.problems.Addf(spec.Frame.Place, "there is no frame %d; the art has frames 0 to %d", spec.Frame.Value, frames-1)
	}
	if spec.Open.Set && !proto.Kind.Opens() {
		b.problems.Addf(spec.Open.Place, `only a door or a container can be "open"`)
	}
	if spec.Wander.Set && proto.Kind != Person {
		b.problems.Addf(spec.Wander.Place, `only a person can "wander"`)
	}
	if spec.Wounds.Set && proto.Kind != Person {
		b.problems.Addf(spec.Wounds.Place, `only a living person can have "wounds"`)
	}
	if spec.Count.Set && proto.Kind != Item {
		b.problems.Addf(spec.Count.Place, `only an item has a "count"`)
	}
	if proto.Kind == Item && changed {
		b.nameOneOff(proto, id, [2]int{at.Col, at.Row})
	}
	contents, key := b.stacks(spec.Contents), b.keyTo(proto, spec.Key)
	if held := b.proto(spec.Holding); held != nil {
		contents = append(contents, b.armed(held)...)
	}
	if onMap && proto.Kind == WayOut && to != nil {
		b.level.Exits = append(b.level.Exits, Exit{Area: image.Rect(at.Col, at.Row, at.Col+1, at.Row+1), To: *to, OnStep: true, Place: spec.Place})
	}
	if onMap {
		b.put(Object{
			ID: id, Proto: proto, Hex: at, Facing: facing, Frame: spec.Frame.Value,
			Open: spec.Open.Value, Wander: spec.Wander.Value, Wounds: spec.Wounds.Value, To: to,
			Offset: image.Pt(spec.Offset.Value[0], spec.Offset.Value[1]), Locked: spec.Locked.Or(spec.Key.Set), Contents: contents,
			OpensWith: key, Count: spec.Count.Value, If: b.presence(proto, spec.If),
		}, spec.Place)
	}
}

func (b *builder) stacks(specs []stackSpec) []Stack {
	var stacks []Stack
	for _, spec := range specs {
		if b.reserve(spec.Proto.Place) {
			stacks = append(stacks, Stack{portable(b.proto(spec.Proto)), spec.Count.Or(1), b.stacks(spec.Contents)})
		}
	}
	return stacks
}

func (b *builder) put(object Object, at yamldoc.Place) {
	if object.Place = at; b.stand(object.Proto, at) && b.shine(object.Proto.Light, at) {
		b.level.Objects = append(b.level.Objects, object)
	}
}

// hex returns a position in the map's own coordinates, and whether it is on the map.
func (b *builder) hex(at pair, in scope) (iso.Hex, bool) {
	if at.Failed() || in.nowhere {
		return iso.Hex{}, false
	}
	h := iso.Hex{Col: in.offset.Col + at.Value[0], Row: in.offset.Row + at.Value[1]}
	if b.result.Grid.Contains(h) {
		return h, true
	}
	if !b.problems.Has(at.Place) {
		counted := ""
		if in.offset != (iso.Hex{}) {
			counted = fmt.Sprintf(", which is %v from %v,", iso.Hex{Col: at.Value[0], Row: at.Value[1]}, in.offset)
		}
		b.problems.Addf(at.Place, "hex %v%s is off the map; %s", h, counted, span(b.result.Grid))
	}
	return h, false
}

func span(grid iso.Grid) string {
	return fmt.Sprintf("it runs from [0, 0] to [%d, %d]", grid.Cols-1, grid.Rows-1)
}

// area returns a block of hexes, or none if it is not wholly on the map.
func (b *builder) area(at, size pair, in scope) image.Rectangle {
	first, ok := b.hex(at, in)
	if !ok || size.Failed() {
		return image.Rectangle{}
	}
	grid := b.result.Grid
	extent := size.Or([2]int{grid.Cols - first.Col, grid.Rows - first.Row})
	if last := (iso.Hex{Col: first.Col + extent[0] - 1, Row: first.Row + extent[1] - 1}); !grid.Contains(last) {
		b.problems.Addf(size.Place, "from %v this size reaches hex %v, off the map; %s", first, last, span(grid))
		return image.Rectangle{}
	}
	return image.Rect(first.Col, first.Row, first.Col+extent[0], first.Row+extent[1])
}
