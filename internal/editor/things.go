package editor

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/splice"
	"github.com/fio-rpg/fio/iso"
)

// kind is what a thing is. A click finds the earlier kinds first.
type kind uint8

const (
	startThing kind = iota
	lightThing
	objectThing
	doorThing
	openingThing
	wallThing
	prefabThing
	exitThing
	triggerThing
	roomThing
	roofThing
	floorThing
	scatterThing
	levelThing
	mapThing
)

func (k kind) String() string {
	return [...]string{"start", "light", "object", "door", "opening", "wall", "prefab", "exit", "trigger", "room", "roof", "floor", "scatter", "level", "map"}[k]
}

// thing is a part of the text that can be selected. Positions have columns for X and rows for Y.
type thing struct {
	kind kind
	path splice.Path
	// node is nil for a start that the map leaves unsaid.
	node *yaml.Node
	// origin is what its positions count from.
	origin image.Point
	// area is where it is on the map, and corners is a wall's path there.
	area    image.Rectangle
	corners []image.Point
}

func hexOf(p image.Point) iso.Hex   { return iso.Hex{Col: p.X, Row: p.Y} }
func pointOf(h iso.Hex) image.Point { return image.Pt(h.Col, h.Row) }
func pair(p image.Point) string     { return hexOf(p).String() }

// block returns the hexes from one corner to another, both included.
func block(a, b image.Point) image.Rectangle {
	r := image.Rectangle{Min: a, Max: b}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

func lastOf(area image.Rectangle) image.Point { return area.Max.Sub(image.Pt(1, 1)) }

func word(node *yaml.Node, key string) string {
	if child := splice.Child(node, key); child != nil {
		return child.Value
	}
	return ""
}

func readPair(node *yaml.Node) image.Point {
	// The loader has passed the numbers, and what is absent is 0.
	x, _ := strconv.Atoi(word(node, "0"))
	y, _ := strconv.Atoi(word(node, "1"))
	return image.Pt(x, y)
}

func items(node *yaml.Node, key string) iter.Seq2[int, *yaml.Node] {
	return func(yield func(int, *yaml.Node) bool) {
		list := splice.Child(node, key)
		for i := 0; list != nil && i < len(list.Content); i++ {
			if item := splice.Child(list, strconv.Itoa(i)); item != nil && !yield(i, item) {
				return
			}
		}
	}
}

func levelPath(level int) splice.Path { return splice.Path("").Key("levels").Item(level) }

// listThings returns the things of a level, by kind, and in a kind the last laid first.
func listThings(text *splice.Doc, m *content.Map, level int) []*thing {
	type list struct {
		key  string
		kind kind
	}
	lists := []list{
		{"objects", objectThing}, {"lights", lightThing}, {"doors", doorThing}, {"doorways", openingThing}, {"windows", openingThing},
		{"breaches", openingThing}, {"walls", wallThing}, {"rooms", roomThing}, {"place", prefabThing}, {"exits", exitThing},
		{"triggers", triggerThing}, {"roofs", roofThing}, {"floors", floorThing}, {"scatter", scatterThing},
	}
	things := []*thing{{kind: mapThing, node: text.Node("")}, {kind: levelThing, path: levelPath(level), node: text.Node(levelPath(level))}}
	if path, at := splice.Path("").Key("start"), pointOf(m.Start.Hex); m.Start.Level == level {
		things = append(things, &thing{kind: startThing, path: path, node: text.Node(path), area: block(at, at)})
	}
	var gather func(holder *thing, origin image.Point)
	gather = func(holder *thing, origin image.Point) {
		for _, l := range lists {
			for i, node := range items(holder.node, l.key) {
				t := &thing{kind: l.kind, path: holder.path.Key(l.key).Item(i), node: node, origin: origin}
				t.measure(m.Grid)
				switch things = append(things, t); t.kind {
				case roomThing:
					gather(t, t.area.Min)
				case wallThing:
					gather(t, origin)
				}
			}
		}
	}
	gather(things[1], image.Point{})
	slices.Reverse(things)
	slices.SortStableFunc(things, func(a, b *thing) int { return cmp.Compare(a.kind, b.kind) })
	return things
}

// short reports whether the thing is written as just its hex.
func (t *thing) short() bool { return t.node == nil || t.node.Kind == yaml.SequenceNode }

func (t *thing) measure(grid iso.Grid) {
	at := readPair(splice.Child(t.node, "at")).Add(t.origin)
	if t.short() {
		at = readPair(t.node).Add(t.origin)
	}
	t.area = block(at, at)
	switch size := splice.Child(t.node, "size"); {
	case t.kind == wallThing:
		t.area = image.Rectangle{}
		for _, node := range items(t.node, "path") {
			corner := readPair(node)
			t.corners, t.area = append(t.corners, corner), t.area.Union(block(corner, corner))
		}
	case size != nil:
		t.area.Max = at.Add(readPair(size))
	case word(t.node, "grid") != "":
		t.area.Max = at.Add(readGrid(t.node).size())
	case t.kind >= roofThing:
		t.area.Max = image.Pt(grid.Cols, grid.Rows)
	}
	if t.kind == roomThing {
		t.corners = ring(t.area)
	}
}

func ring(area image.Rectangle) []image.Point {
	first, last := area.Min, lastOf(area)
	return []image.Point{first, {last.X, first.Y}, last, {first.X, last.Y}, first}
}

// walled reports whether a room or a wall has a piece on a hex.
func (t *thing) walled(at image.Point) bool {
	for i, corner := range t.corners {
		if at.In(block(corner, t.corners[max(i-1, 0)])) {
			return true
		}
	}
	return false
}

func (t *thing) covers(at image.Point) bool {
	switch {
	case t.kind == wallThing:
		return t.walled(at)
	case at.In(t.area) && word(t.node, "grid") != "":
		return readGrid(t.node).lays(at.Sub(t.area.Min))
	}
	return at.In(t.area)
}

// sort returns the name of what the thing is one of, or "".
func (t *thing) sort() string {
	if t.kind == openingThing {
		list, _ := t.path.Split()
		_, key := list.Split()
		return "in " + key
	}
	if t.kind >= levelThing {
		return word(t.node, "name")
	}
	return cmp.Or(word(t.node, "proto"), word(t.node, "prefab"), word(t.node, "style"), word(t.node, "walls"), word(t.node, "ground"), word(t.node, "roof"))
}

func (t *thing) title() string {
	title := strings.TrimSpace(t.kind.String() + " " + cmp.Or(word(t.node, "id"), t.sort()))
	if t.node == nil || t.kind == mapThing {
		return title
	}
	return fmt.Sprintf("%s, line %d", title, t.node.Line)
}

func (e *editor) find(wanted func(*thing) bool) *thing {
	if i := slices.IndexFunc(e.things, wanted); i >= 0 {
		return e.things[i]
	}
	return nil
}

// roomRound returns the room that has a hex inside its walls, or nil.
func (e *editor) roomRound(at image.Point) *thing {
	return e.find(func(t *thing) bool { return t.kind == roomThing && at.In(t.area.Inset(1)) })
}

// source returns the thing that puts an object on the level, or nil.
func (e *editor) source(o content.Object) *thing {
	at, built := pointOf(o.Hex), o.Proto.Built()
	own := e.find(func(t *thing) bool {
		switch t.kind {
		case objectThing:
			return t.area.Min == at && t.node.Line == o.Place.Line && strings.EqualFold(word(t.node, "proto"), o.Proto.Key) && !built
		case doorThing, openingThing:
			return t.area.Min == at && o.Joins != 0
		case wallThing, roomThing:
			return built && t.walled(at)
		case prefabThing:
			return slices.ContainsFunc(e.palette.prefab(t.sort()), func(part content.Object) bool {
				return pointOf(part.Hex).Add(t.area.Min) == at && part.Proto.Key == o.Proto.Key
			})
		case scatterThing:
			for _, name := range items(t.node, "protos") {
				if at.In(t.area) && strings.EqualFold(name.Value, o.Proto.Key) {
					return true
				}
			}
		}
		return false
	})
	return cmp.Or(own, e.find(func(t *thing) bool { return t.kind == objectThing && t.area.Min == at }))
}

// pointed returns what a click could mean, the likeliest first, and whether that one is seen there.
func (e *editor) pointed() (found []*thing, seen bool) {
	if !e.view.pointing {
		return nil, false
	}
	at := e.view.hex()
	var front *thing
	if o, picked := e.view.object(); picked {
		front = e.source(o)
	}
	for _, t := range e.things {
		if t != front && t.covers(at) {
			found = append(found, t)
		}
	}
	if front != nil {
		// The marks of the start and of lights are drawn over everything.
		marks := 0
		for marks < len(found) && found[marks].kind < objectThing {
			marks++
		}
		found = slices.Insert(found, marks, front)
	}
	return found, front != nil || len(found) > 0 && found[0].kind < roomThing
}
