package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/splice"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// tool is what the left button does on the map.
type tool uint8

const (
	selectTool tool = iota
	placeTool
	startTool
	brushTool
	rectangleTool
	eraseTool
	roomTool
	wallTool
	lightTool
	doorTool
	windowTool
	doorwayTool
	exitTool
	triggerTool
	toolCount
)

type toolFacts struct {
	title string
	key   widgets.Key
	tip   string
}

func (t tool) facts() toolFacts {
	return [toolCount]toolFacts{
		{"Select", "v", "Click to select, again for what is behind; drag to move"},
		{"Place", "p", "Click to place; R turns"},
		{"Start", "s", "Click where the player begins"},
		{"Brush", "b", "Drag to paint; [ and ] change the size"},
		{"Area", "a", "Drag over a rectangle to fill it"},
		{"Erase", "e", "Drag to rub out what the brush laid"},
		{"Room", "m", "Drag from corner to corner"},
		{"Wall", "w", "Drag along the wall"},
		{"Lamp", "l", "Click to put a light"},
		{"Door", "d", "Click a wall to put a door in it"},
		{"Window", "n", "Click a wall to put a window in it"},
		{"Gap", "g", "Click a wall to put a doorway in it"},
		{"Exit", "x", "Drag over the hexes that lead elsewhere"},
		{"Trigger", "t", "Drag over the hexes that run code"},
	}[t]
}

const largestBrush = 4

// gesture is a press of the left button that has not ended.
type gesture struct {
	from, to image.Point
	stroke   painting
	// held is what the select tool drags, and next what it selects if there was no drag.
	held, next *thing
}

func (e *editor) useTool(t tool) {
	if e.tool, e.gesture = t, nil; t != selectTool {
		e.choose(nil)
	}
	e.view.showRoofs(e.view.roofs || e.laysRoofs())
	e.say("")
}

// take picks up an entry of the palette, and a tool that uses it.
func (e *editor) take(picked *entry) {
	next := e.tool
	switch {
	case picked.section == grounds && next == roomTool:
		e.roomFloor = picked
	case picked.section == roofs && next == roomTool:
		if e.roomRoof == picked {
			picked = &entry{}
		}
		e.roomRoof = picked
	case picked.section <= roofs:
		if e.surface = picked; next != rectangleTool {
			next = brushTool
		}
	case picked.section == walls:
		if e.style = picked; next != wallTool {
			next = roomTool
		}
	default:
		e.object, next = picked, placeTool
	}
	e.useTool(next)
}

// inHand returns the entries that the tool uses.
func (e *editor) inHand() []*entry {
	switch e.tool {
	case placeTool:
		return []*entry{e.object}
	case brushTool, rectangleTool:
		return []*entry{e.surface}
	case wallTool:
		return []*entry{e.style}
	case roomTool:
		return []*entry{e.style, e.roomFloor, e.roomRoof}
	}
	return nil
}

func (e *editor) laysRoofs() bool {
	return (e.tool == brushTool || e.tool == rectangleTool) && e.surface.section == roofs
}

// aim returns the hex that the tool is pointed at. Walls are tall, so a tool for openings takes the one that is seen.
func (e *editor) aim() image.Point {
	at := e.view.hex()
	if e.tool >= doorTool && e.tool <= doorwayTool && e.wallAt(at) == nil {
		if o, picked := e.view.object(); picked && o.Proto.Built() {
			return pointOf(o.Hex)
		}
	}
	return at
}

func (e *editor) wallAt(at image.Point) *thing {
	return e.find(func(t *thing) bool { return t.walled(at) })
}

func (e *editor) whole() image.Rectangle {
	return image.Rect(0, 0, e.doc.loaded.Grid.Cols, e.doc.loaded.Grid.Rows)
}

// press reports false if there is nothing there to work on, so that the drag can move the view.
func (e *editor) press() bool {
	at := e.aim()
	g := &gesture{from: at, to: at, stroke: painting{}}
	if e.tool != selectTool {
		if at.In(e.whole()) {
			e.gesture = g
			e.drag()
		}
		return e.gesture != nil
	}
	e.gesture = g
	found, seen := e.pointed()
	// Walls and the like are where the hand slips, so they move only once they are selected.
	switch i := slices.Index(found, e.selected); {
	case seen && i != 0 && found[0].kind <= objectThing:
		e.choose(found[0])
		g.held, g.next = found[0], found[0]
	case i >= 0:
		if g.next = found[(i+1)%len(found)]; e.selected.kind != scatterThing {
			g.held = e.selected
		}
	case len(found) > 0:
		g.next = found[0]
	}
	return g.held != nil
}

func (e *editor) drag() {
	g, last := e.gesture, lastOf(e.whole())
	from, to := g.to, e.aim()
	if e.tool != selectTool {
		to = image.Pt(min(max(to.X, 0), last.X), min(max(to.Y, 0), last.Y))
	}
	if g.to = to; e.tool != brushTool && e.tool != eraseTool {
		return
	}
	for h := range iso.NewLine(hexOf(from), hexOf(to)).All() {
		tip := e.brushAt(pointOf(h))
		for i := range tip.Dx() * tip.Dy() {
			g.stroke[tip.Min.Add(image.Pt(i%tip.Dx(), i/tip.Dx()))] = '#'
		}
	}
}

func (e *editor) brushAt(at image.Point) image.Rectangle {
	return block(at, at).Inset(-e.brush).Intersect(e.whole())
}

// course returns a wall's path, which goes the longer way first and turns once. A slight slant is straightened.
func (g *gesture) course() []image.Point {
	size := block(g.from, g.to).Size()
	bend := image.Pt(g.to.X, g.from.Y)
	if size.Y > size.X {
		bend = image.Pt(g.from.X, g.to.Y)
	}
	if min(size.X, size.Y) <= 2 {
		return slices.Compact([]image.Point{g.from, bend})
	}
	return []image.Point{g.from, bend, g.to}
}

// release ends the gesture. panned says that it only moved the view.
func (e *editor) release(panned bool) {
	g, level := e.gesture, levelPath(e.level)
	if e.gesture = nil; g == nil || panned {
		return
	}
	area := block(g.from, g.to)
	where := "at: " + pair(area.Min) + ", size: " + pair(area.Size())
	switch e.tool {
	case selectTool:
		if g.held != nil && g.to != g.from {
			e.move(g.held, g.to.Sub(g.from))
		} else {
			e.choose(g.next)
		}
	case placeTool:
		e.place(g.to)
	case startTool:
		e.setStart(g.to)
	case brushTool, rectangleTool:
		e.lay(g, where)
	case eraseTool:
		e.rubOut(g.stroke)
	case roomTool:
		e.addRoom(area)
	case wallTool:
		var path []string
		for _, corner := range g.course() {
			path = append(path, pair(corner))
		}
		e.addTo(level.Key("walls"), "{style: %s, path: [%s]}", splice.Scalar(e.style.name), strings.Join(path, ", "))
	case lightTool:
		holder, at := e.holder(g.to)
		e.create(holder.Key("lights"), "{at: "+at+", radius: 5}")
	case doorTool, windowTool, doorwayTool:
		e.cut([...]string{"doors", "windows", "doorways"}[e.tool-doorTool], g.to)
	case exitTool:
		start := e.doc.loaded.Start
		e.create(level.Key("exits"), fmt.Sprintf("{%s, to: {level: %d, at: %v}}", where, start.Level, start.Hex))
	case triggerTool:
		e.create(level.Key("triggers"), "{"+where+", do: pass}")
	}
}

func (e *editor) addTo(list splice.Path, format string, args ...any) {
	e.edit(func(d *draft) { d.add(list, fmt.Sprintf(format, args...)) })
}

func (e *editor) place(at image.Point) {
	name := splice.Scalar(e.object.name)
	if e.object.section == prefabs {
		e.addTo(levelPath(e.level).Key("place"), "{prefab: %s, at: %s, id: %s}", name, pair(at), e.freeID(e.object.name))
		return
	}
	facing := ""
	if e.facing != 0 {
		facing = ", facing: " + e.facing.String()
	}
	holder, written := e.holder(at)
	e.addTo(holder.Key("objects"), "{proto: %s, at: %s%s}", name, written, facing)
}

// freeID returns an id that the text does not hold yet. Without one, a prefab that has ids could be placed only once.
func (e *editor) freeID(name string) string {
	text := strings.ToLower(splice.Flow(e.doc.text.Node("")))
	for n := 1; ; n++ {
		if id := name + strconv.Itoa(n); !strings.Contains(text, id) {
			return splice.Scalar(id)
		}
	}
}

func (e *editor) setStart(at image.Point) {
	path := splice.Path("").Key("start")
	start := &thing{path: path, area: block(at, at)}
	e.edit(func(d *draft) {
		if d.setKey(start, "at", pair(at)); e.level != e.doc.loaded.Start.Level {
			d.setKey(start, "level", splice.Scalar(cmp.Or(e.doc.loaded.Levels[e.level].Name, strconv.Itoa(e.level))))
		}
	})
}

// lay paints with the brush or the rectangle. A room's floor lies over all others, so a stroke inside one changes that.
func (e *editor) lay(g *gesture, where string) {
	list, key, roomKey, name := "floors", "ground", "floor", splice.Scalar(e.surface.name)
	if e.laysRoofs() {
		list, key, roomKey = "roofs", "roof", "roof"
	}
	room := e.roomRound(g.from)
	switch inside := room != nil && g.to.In(room.area); {
	case inside && (g.from == g.to || !e.laysRoofs() && word(room.node, "floor") != ""):
		e.edit(func(d *draft) { d.setKey(room, roomKey, name) })
	case e.tool == brushTool:
		e.paint(e.surface, g.stroke)
	default:
		e.addTo(levelPath(e.level).Key(list), "{%s: %s, %s}", key, name, where)
	}
}

func (e *editor) addRoom(area image.Rectangle) {
	if min(area.Dx(), area.Dy()) < 3 {
		e.say("Drag from corner to corner: a room is at least 3 hexes each way.")
		return
	}
	room := "at: " + pair(area.Min) + "\nsize: " + pair(area.Size())
	for i, used := range e.inHand() {
		if used.name != "" {
			room += "\n" + [...]string{"walls", "floor", "roof"}[i] + ": " + splice.Scalar(used.name)
		}
	}
	e.addTo(levelPath(e.level).Key("rooms"), "%s", room)
}

func (e *editor) cut(list string, at image.Point) {
	wall := e.wallAt(at)
	if wall == nil {
		e.say("Click a wall of a room, or one drawn with the wall tool.")
		return
	}
	if wall.kind == roomThing {
		at = at.Sub(wall.area.Min)
	}
	e.addTo(wall.path.Key(list), "%s", pair(at))
}
