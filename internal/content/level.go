package content

import (
	"image"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// PlayerID is the id of the player, which no object of a map may have.
const PlayerID = "player"

// scope is what the room or prefab that holds a line adds to it.
type scope struct {
	origin
	offset   iso.Hex
	idPrefix string
	prefabs  []*prefab
}

func (b *builder) buildLevel(level *Level, spec levelSpec, in scope) {
	b.level, b.plan, b.scatters = level, wallPlan{pieces: map[iso.Hex]*wallPiece{}}, nil
	whole := image.Rect(0, 0, b.result.Grid.Cols, b.result.Grid.Rows)
	b.lay(&level.Floor, whole, Patch{Surface: b.ground(spec.Floor)}, spec.Floor.Place)
	b.addContents(spec.contentsSpec, in)
	b.raiseWalls()
	b.scatterAll()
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
		b.lay(&b.level.Roof, b.area(roof.At, roof.Size, in), Patch{Surface: b.roof(roof.Roof)}, roof.Place)
	}
	for _, placed := range spec.Prefabs {
		b.addPrefab(placed, in)
	}
	for _, exit := range spec.Exits {
		exit.Size.Value, exit.Size.Set = exit.Size.Or([2]int{1, 1}), true
		if to := b.destination(exit.To, in); to != nil && b.reserve(exit.At.Place) {
			b.level.Exits = append(b.level.Exits, Exit{b.area(exit.At, exit.Size, in), *to})
		}
	}
	for _, s := range spec.Scatter {
		if area := b.area(s.At, s.Size, in); b.reserve(s.Place) {
			b.scatters = append(b.scatters, scatter{s, area})
		}
	}
	b.furnish(spec.furnishingSpec, in)
}

func (b *builder) addRoom(room roomSpec, in scope) {
	area := b.area(room.At, room.Size, in)
	if area.Empty() {
		return
	}
	b.rooms++
	b.lay(&b.level.Floor, area, Patch{Surface: b.ground(room.Floor), Room: b.rooms}, room.At.Place)
	b.lay(&b.level.Roof, area, Patch{Surface: b.roof(room.Roof)}, room.At.Place)
	first, last := iso.Hex{Col: area.Min.X, Row: area.Min.Y}, iso.Hex{Col: area.Max.X - 1, Row: area.Max.Y - 1}
	in.offset = first
	corners := []iso.Hex{first, {Col: last.Col, Row: first.Row}, last, {Col: first.Col, Row: last.Row}, first}
	b.planWall(room.Walls, corners, room.openingsSpec, in)
	b.furnish(room.furnishingSpec, in)
}

func (b *builder) addPrefab(spec prefabSpec, in scope) {
	found := b.prefab(spec.Prefab)
	at, onMap := b.hex(spec.At, in)
	switch {
	case found == nil || !onMap || !b.reserve(spec.At.Place):
	case slices.Contains(in.prefabs, found):
		b.problems.Addf(spec.Prefab.Place, "the prefab %s is placed inside itself", yamldoc.Quote(spec.Prefab.Value))
	case len(in.prefabs) == MaxPrefabDepth:
		b.problems.Addf(spec.Prefab.Place, "prefabs are nested deeper than the limit of %d", MaxPrefabDepth)
	default:
		if spec.ID.Set {
			in.idPrefix += spec.ID.Value + "."
		}
		b.addContents(found.contentsSpec, scope{found.origin, at, in.idPrefix, append(slices.Clip(in.prefabs), found)})
	}
}

func (b *builder) furnish(spec furnishingSpec, in scope) {
	for _, object := range spec.Objects {
		b.addObject(object, in)
	}
	for _, lamp := range spec.Lights {
		if at, ok := b.hex(lamp.At, in); ok && b.reserve(lamp.At.Place) {
			b.level.Lamps = append(b.level.Lamps, Lamp{at, lamp.light()})
		}
	}
}

func (b *builder) addObject(spec objectSpec, in scope) {
	at, onMap := b.hex(spec.At, in)
	id, to := b.claimID(spec.ID, in), b.destination(spec.To, in)
	proto := b.proto(spec.Proto)
	switch {
	case !spec.Proto.Set && !spec.Art.Set:
		b.problems.Addf(spec.Place, `an object needs "proto" or "art"`)
	case !spec.Proto.Set:
		proto = b.derive(Proto{Name: spaced(spec.ID.Or("something")), Blocks: true}, spec.protoSpec, in.origin)
	case proto != nil && spec.protoSpec != (protoSpec{}):
		proto = b.derive(*proto, spec.protoSpec, in.origin)
	}
	if proto == nil || !onMap {
		return
	}
	facing := iso.Direction(spec.Facing)
	if frames := len(proto.Art.Frames(int(facing))); spec.Frame.Value >= frames {
		b.problems.Addf(spec.Frame.Place, "there is no frame %d; the art has frames 0 to %d", spec.Frame.Value, frames-1)
	}
	if spec.Open.Set && proto.Kind != Door {
		b.problems.Addf(spec.Open.Place, `only a door can be "open"`)
	}
	if spec.Wander.Set && proto.Kind != Person {
		b.problems.Addf(spec.Wander.Place, `only a person can "wander"`)
	}
	b.put(Object{
		ID: id, Proto: proto, Hex: at, Facing: facing, Frame: spec.Frame.Value,
		Open: spec.Open.Value, Wander: spec.Wander.Value, To: to,
	}, spec.Place)
}

func (b *builder) put(object Object, at yamldoc.Place) {
	if b.reserve(at) {
		b.level.Objects = append(b.level.Objects, object)
	}
}

// reserve counts one placed thing, and reports whether the limits allow it.
func (b *builder) reserve(at yamldoc.Place) bool {
	if b.placed++; b.placed == MaxObjects+1 {
		b.problems.Addf(at, "the map places more than the limit of %d things", MaxObjects)
	}
	return b.placed <= MaxObjects && b.painted <= MaxPainted && !b.problems.Full()
}

func (b *builder) claimID(id text, in scope) string {
	if !id.Set {
		return ""
	}
	full := in.idPrefix + id.Value
	first, taken := b.ids[yamldoc.Fold(full)]
	switch {
	case strings.ContainsFunc(full, func(r rune) bool { return r <= ' ' }):
		b.problems.Addf(id.Place, "the id %s must be one word", yamldoc.Quote(full))
	case yamldoc.Fold(full) == PlayerID:
		b.problems.Addf(id.Place, "the id %q belongs to the player", PlayerID)
	case taken && first == id.Place:
		b.problems.Addf(id.Place, `the id %s is placed twice; give each placing of the prefab an "id" of its own`, yamldoc.Quote(full))
	case taken:
		b.problems.Addf(id.Place, "the id %s is already used at %s", yamldoc.Quote(full), first)
	default:
		b.ids[yamldoc.Fold(full)] = id.Place
	}
	return full
}

// hex returns a position in the map's own coordinates, and whether it is on the map.
func (b *builder) hex(at pair, in scope) (iso.Hex, bool) {
	h, grid := iso.Hex{Col: in.offset.Col + at.Value[0], Row: in.offset.Row + at.Value[1]}, b.result.Grid
	if !grid.Contains(h) {
		b.problems.Addf(at.Place, "hex %v is off the map, which runs from [0, 0] to [%d, %d]", h, grid.Cols-1, grid.Rows-1)
	}
	return h, grid.Contains(h)
}

// area returns a block of hexes, or none if it is not wholly on the map.
func (b *builder) area(at, size pair, in scope) image.Rectangle {
	first, ok := b.hex(at, in)
	grid := b.result.Grid
	extent := size.Or([2]int{grid.Cols - first.Col, grid.Rows - first.Row})
	if ok {
		_, ok = b.hex(pair{Value: [2]int{extent[0] - 1, extent[1] - 1}, Place: size.Place}, scope{offset: first})
	}
	if !ok {
		return image.Rectangle{}
	}
	return image.Rect(first.Col, first.Row, first.Col+extent[0], first.Row+extent[1])
}
