// Package editor is `fio map edit`, which docs/editor.md describes.
//
// The document is the map's text. An edit splices that, and the game's own
// loader reads the result, so what is shown is what would be saved and played.
package editor

import (
	"fmt"
	"image"
	"path/filepath"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

type editor struct {
	shell *screens.Shell
	look  screens.Look
	ui    widgets.Viewport
	doc   *document
	// name is the file's, and noticed what another program wrote in it that the user already knows of.
	name    string
	noticed []byte
	// restored says that the rescued work has been taken up, so that its file can go once that is saved or discarded.
	restored bool
	// keyTick is the last of ticks in which a key did something.
	ticks, keyTick int

	view       view
	controls   controls
	palette    palette
	properties properties
	// field has the keyboard, unless it is nil.
	field *field

	level    int
	things   []*thing
	selected *thing

	tool    tool
	gesture *gesture
	// These are what the tools put down. brush is how many hexes it reaches round the pointer's.
	surface, style, roomFloor, roomRoof, object *entry
	facing                                      iso.Direction
	brush                                       int
}

// Open returns a shell that shows the editor on a map, whose file need not exist. seed is for playing it.
//
// rescue is for a run that ends with nobody to ask. It writes any unsaved work beside the map,
// where the next Open finds it, and returns that file's path or "".
func Open(mounts *assets.FS, path string, seed uint64) (shell *screens.Shell, rescue func() (string, error), err error) {
	e, err := open(mounts, path, seed)
	if err != nil {
		return nil, nil, err
	}
	return e.shell, e.rescue, nil
}

func open(mounts *assets.FS, path string, seed uint64) (*editor, error) {
	doc, err := openDocument(mounts, path)
	if err != nil {
		return nil, err
	}
	shell, err := screens.New(doc.game, seed)
	if err != nil {
		return nil, err
	}
	e := &editor{shell: shell, look: shell.Look(), doc: doc, name: filepath.Base(path), brush: 1}
	e.view.editor, e.palette.editor, e.properties.editor = e, e, e
	e.view.Name, e.view.zoom, e.view.walls, e.view.blends = "map view", 1, true, tiles.Blends{}
	e.buildControls()
	e.restock()
	e.goToStart()
	e.choose(nil)
	shell.Host(e)
	e.offerRescued()
	return e, nil
}

// restock is refresh for a text whose definitions may have changed.
func (e *editor) restock() {
	e.palette.stock(e.doc.loaded)
	e.palette.layOut()
	renew := func(held **entry, s section, name string) {
		if *held != nil {
			s, name = (*held).section, (*held).name
		}
		if name != "" {
			*held = e.palette.named(s, name)
		}
	}
	renew(&e.surface, grounds, "sand")
	renew(&e.style, walls, "brick")
	renew(&e.roomFloor, grounds, "planks")
	renew(&e.roomRoof, roofs, "tin")
	renew(&e.object, scenery, "barrel")
	e.refresh()
}

// refresh follows a change of the text or the level.
func (e *editor) refresh() {
	e.level = min(e.level, len(e.doc.loaded.Levels)-1)
	e.things = listThings(e.doc.text, e.doc.loaded, e.level)
	e.view.rebuild()
	if before := e.selected; before != nil {
		e.choose(e.find(func(t *thing) bool { return t.path == before.path }))
	}
}

// choose selects a thing, or nothing.
func (e *editor) choose(t *thing) {
	e.selected = t
	_, figure := e.view.figure(t)
	e.view.scene.Outline(figure, gold())
	e.properties.show(t)
	e.layOutProperties()
}

func (e *editor) toggle(option *bool) {
	*option = !*option
	e.refresh()
}

func (e *editor) showLevel(level int) {
	count := len(e.doc.loaded.Levels)
	if count == 1 {
		e.say("This map has one level; + adds another.")
	}
	e.level = (level + count) % count
	e.refresh()
}

func (e *editor) goToStart() {
	start := e.doc.loaded.Start
	e.level = start.Level
	e.refresh()
	e.view.lookAt(start.Hex.Center())
}

func (e *editor) undo() { e.travel("undo", &e.doc.past, &e.doc.future) }
func (e *editor) redo() { e.travel("redo", &e.doc.future, &e.doc.past) }

func (e *editor) travel(verb string, from, to *[][]byte) {
	if len(*from) == 0 {
		e.say("There is nothing to " + verb + ".")
		return
	}
	if err := e.doc.travel(from, to); err != nil {
		e.refuse(err)
		return
	}
	count := len(e.things)
	e.say("")
	if e.refresh(); len(e.things) != count {
		// The selected path may now lead to its neighbour.
		e.choose(nil)
	}
}

// play starts a game on the free hex nearest to the pointer or, if that is off the map, at the start.
func (e *editor) play() {
	const reach = 6
	m := *e.doc.loaded
	if at := e.view.hex(); e.view.pointing && at.In(e.whole()) {
		near, least := block(at, at).Inset(-reach), 2*reach
		for i := range near.Dx() * near.Dy() {
			h := hexOf(near.Min.Add(image.Pt(i%near.Dx(), i/near.Dx())))
			if distance := h.Distance(hexOf(at)); distance < least && e.view.stage.Free(h) {
				m.Start.Level, m.Start.Hex, least = e.level, h, distance
			}
		}
		if least == 2*reach {
			e.complain("There is no room to stand near " + pair(at) + ".")
			return
		}
	}
	e.shell.Try(&m)
}

// Parts implements [screens.Guest].
func (e *editor) Parts() (world, controls widgets.Component) { return &e.view.group, &e.controls }

// Tick implements [screens.Guest].
func (e *editor) Tick() {
	if e.ticks++; e.ticks%watchTicks == 0 {
		e.watchDisk()
		e.watchSupplies()
	}
	e.view.now += sim.Tick
	e.view.scene.SetTime(e.view.now)
	e.updateControls()
}

// Status implements [screens.Guest].
func (e *editor) Status() string {
	e.updateControls()
	return e.doing() + "\n" + e.controls.file.Text + "\n" + e.controls.message.Text
}

// LocateHex implements [screens.Guest].
func (e *editor) LocateHex(h iso.Hex) (image.Point, error) {
	if !e.doc.loaded.Grid.Contains(h) {
		return image.Point{}, fmt.Errorf("hex %v is off the map", h)
	}
	return e.bringOut(h.Center().Add(e.view.lift())), nil
}

// bringOut returns the frame's pixel for one of the world, having moved the view if that did not show.
func (e *editor) bringOut(world image.Point) image.Point {
	v := &e.view
	open := v.clip
	if !e.properties.Hidden {
		open.Max.X = e.properties.Rect.Min.X * e.ui.Scale
	}
	if !e.controls.notice.Hidden {
		open.Max.Y = e.controls.notice.Rect.Min.Y*e.ui.Scale + e.ui.Origin.Y
	}
	inFrame := func() image.Point { return v.space().ToFrame(image.Rectangle{Min: world}).Min }
	if !inFrame().In(open) {
		v.lookAt(world.Add(v.middle().Sub(open.Min.Add(open.Max).Div(2)).Div(v.zoom)))
	}
	return inFrame()
}

// Locate implements [screens.Guest], for an object by its id or else by its prototype.
func (e *editor) Locate(name string) (image.Point, error) {
	for _, o := range e.view.stage.Level.Objects {
		if yamldoc.Fold(o.ID) != yamldoc.Fold(name) && (o.ID != "" || o.Proto.Key != yamldoc.Fold(name)) {
			continue
		}
		e.bringOut(o.Hex.Center())
		if at, seen := e.view.picker.Locate(name); seen {
			return at, nil
		}
	}
	return image.Point{}, fmt.Errorf("nothing called %s shows in the editor; the palette shows what is typed in `search`", yamldoc.Quote(name))
}
