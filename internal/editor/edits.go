package editor

import (
	"cmp"
	"image"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/internal/splice"
	"github.com/fio-rpg/fio/iso"
)

// draft is a text on its way through the splices of one edit. It stops at the first that fails.
type draft struct {
	text *splice.Doc
	err  error
	// added is the last item that was added.
	added splice.Path
}

func (d *draft) take(text *splice.Doc, err error) {
	if d.err = err; err == nil {
		d.text = text
	}
}

func (d *draft) set(path splice.Path, value string) {
	if d.err == nil {
		d.take(d.text.Set(path, value))
	}
}

func (d *draft) add(list splice.Path, item string) {
	if d.err != nil {
		return
	}
	if d.take(d.text.Append(list, item)); d.err == nil {
		d.added = list.Item(len(d.text.Node(list).Content) - 1)
	}
}

// remove takes a list away with its last item.
func (d *draft) remove(path splice.Path) {
	if d.err != nil {
		return
	}
	if list, _ := path.Split(); d.text.Node(list) != nil && len(d.text.Node(list).Content) == 1 {
		path = list
	}
	d.take(d.text.Delete(path))
}

// setKey is set for a key of a thing, which may so far be written as just a hex.
func (d *draft) setKey(t *thing, key, value string) {
	if at := pair(t.area.Min.Sub(t.origin)); d.text.Node(t.path) == nil || d.text.Node(t.path).Kind == yaml.SequenceNode {
		if key == "at" {
			d.set(t.path, value)
			return
		}
		d.set(t.path, "{at: "+at+"}")
	}
	d.set(t.path.Key(key), value)
}

// edit makes one step that can be undone, or shows why it cannot. It returns what was added, if anything.
func (e *editor) edit(change func(*draft)) (added splice.Path, ok bool) {
	d := &draft{text: e.doc.text}
	if change(d); d.err == nil {
		d.err = e.doc.change(d.text.Bytes())
	}
	if d.err != nil {
		e.refuse(d.err)
		return "", false
	}
	e.say("")
	if reflect.DeepEqual(e.doc.loaded.Names(), e.palette.source.Names()) {
		e.refresh()
	} else {
		// Someone has added to protos/ meanwhile.
		e.restock()
	}
	return d.added, true
}

// create is edit that selects what it adds.
func (e *editor) create(list splice.Path, item string) {
	if added, ok := e.edit(func(d *draft) { d.add(list, item) }); ok {
		e.choose(e.find(func(t *thing) bool { return t.path == added }))
	}
}

// holder returns the room round a hex, or else the level, and the hex as it is written there.
func (e *editor) holder(at image.Point) (splice.Path, string) {
	if room := e.roomRound(at); room != nil {
		return room.path, pair(at.Sub(room.area.Min))
	}
	return levelPath(e.level), pair(at)
}

func (e *editor) move(t *thing, by image.Point) {
	e.edit(func(d *draft) { d.move(t, t.path, by) })
}

// move shifts a thing, or a copy of it at another path.
func (d *draft) move(t *thing, path splice.Path, by image.Point) {
	if t.kind != wallThing {
		moved := *t
		moved.path = path
		d.setKey(&moved, "at", pair(t.area.Min.Sub(t.origin).Add(by)))
		return
	}
	for _, key := range []string{"path", "doors", "doorways", "windows", "breaches"} {
		for i, node := range items(t.node, key) {
			at := path.Key(key).Item(i)
			if node.Kind == yaml.MappingNode {
				at, node = at.Key("at"), splice.Child(node, "at")
			}
			d.set(at, pair(readPair(node).Add(by)))
		}
	}
}

func (e *editor) resize(t *thing, by image.Point) {
	if !slices.Contains([]kind{roomThing, exitThing, triggerThing, floorThing, roofThing, scatterThing}, t.kind) || word(t.node, "grid") != "" {
		e.say("This " + t.kind.String() + " has no size to change.")
		return
	}
	e.edit(func(d *draft) {
		d.setKey(t, "size", pair(t.area.Size().Add(by)))
		if t.kind != roomThing {
			return
		}
		// The openings in a wall that moves go with it.
		for _, o := range e.things {
			far := lastOf(t.area)
			if (o.kind == doorThing || o.kind == openingThing) && strings.HasPrefix(string(o.path), string(t.path.Key(""))) &&
				(by.X != 0 && o.area.Min.X == far.X || by.Y != 0 && o.area.Min.Y == far.Y) {
				d.move(o, o.path, by)
			}
		}
	})
}

func (t *thing) turnable() bool  { return t.kind == objectThing || t.kind == startThing }
func (t *thing) copyable() bool  { return t.kind != startThing && t.kind < levelThing }
func (t *thing) deletable() bool { return t.kind != mapThing && t.node != nil }

func (e *editor) turn(t *thing, step int) {
	if !t.turnable() {
		e.say("Only objects and the start can be turned.")
		return
	}
	facing := e.doc.loaded.Start.Facing
	if t.kind == objectThing {
		facing = 0
		for d := range iso.Direction(iso.Directions) {
			if written := word(t.node, "facing"); strings.EqualFold(written, d.String()) || written == strconv.Itoa(int(d)) {
				facing = d
			}
		}
	}
	e.edit(func(d *draft) { d.setKey(t, "facing", turned(facing, step).String()) })
}

func turned(d iso.Direction, step int) iso.Direction {
	return iso.Direction((int(d) + step + iso.Directions) % iso.Directions)
}

func (e *editor) delete(t *thing) {
	if !t.deletable() {
		e.say("The " + t.kind.String() + " cannot be deleted.")
		return
	}
	if _, ok := e.edit(func(d *draft) { d.remove(t.path) }); !ok {
		return
	}
	// A click on one bush selects them all, and much of what goes may be out of sight.
	if e.choose(nil); slices.Contains([]kind{scatterThing, prefabThing, roomThing, levelThing}, t.kind) {
		e.say("Deleted the whole " + t.kind.String() + ", with all that it put down. Ctrl+Z brings it back.")
	}
}

// duplicate puts a copy under the pointer, or else beside the thing.
func (e *editor) duplicate(t *thing) {
	if !t.copyable() {
		e.say("The " + t.kind.String() + " cannot be copied.")
		return
	}
	by := image.Pt(t.area.Dx(), 0)
	if found, _ := e.pointed(); e.view.pointing && !slices.Contains(found, t) {
		by = e.view.hex().Sub(t.area.Min)
	}
	list, _ := t.path.Split()
	added, ok := e.edit(func(d *draft) {
		d.add(list, copied(t.node))
		d.move(t, d.added, by)
	})
	if ok {
		e.choose(e.find(func(t *thing) bool { return t.path == added }))
	}
}

// copied writes a thing again, in its own style and without ids, which are unique.
func copied(node *yaml.Node) string {
	var plain func(*yaml.Node) *yaml.Node
	plain = func(node *yaml.Node) *yaml.Node {
		node = cmp.Or(node.Alias, node)
		twin := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
		for i := 0; i < len(node.Content); i++ {
			if node.Kind == yaml.MappingNode && i%2 == 0 && strings.EqualFold(node.Content[i].Value, "id") {
				i++
				continue
			}
			twin.Content = append(twin.Content, plain(node.Content[i]))
		}
		return twin
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if twin := plain(node); node.Style&yaml.FlowStyle != 0 || encoder.Encode(twin) != nil {
		return splice.Flow(twin)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// setProperty gives a key what was typed, or takes the key away if that is nothing.
func (e *editor) setProperty(t *thing, key, typed string) bool {
	_, ok := e.edit(func(d *draft) {
		read := splice.Typed
		if key == "to" {
			read = e.destination
		}
		switch value, err := read(typed); {
		case strings.TrimSpace(typed) != "":
			d.err = err
			d.setKey(t, key, value)
		case splice.Child(t.node, key) != nil:
			d.take(d.text.Delete(t.path.Key(key)))
		}
	})
	return ok
}

func (e *editor) addLevel() {
	count := len(e.doc.loaded.Levels)
	list, _ := levelPath(0).Split()
	if _, ok := e.edit(func(d *draft) {
		d.add(list, "floor: "+splice.Scalar(cmp.Or(word(d.text.Node(levelPath(e.level)), "floor"), e.roomFloor.name)))
	}); ok {
		e.showLevel(count)
		e.choose(e.find(func(t *thing) bool { return t.kind == levelThing }))
	}
}
