package editor

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

const (
	buttonHeight, buttonPitch = 22, 23
	barHeight, statusHeight   = 34, 20
	sideWidth                 = 210
)

// controls is all but the map, in the interface's pixels.
type controls struct {
	widgets.Panel
	bar, side, shelf, status, notice widgets.Panel
	// groups holds the bar's buttons.
	groups                        [][]*widgets.Button
	tools                         [toolCount]*widgets.Button
	sections                      [2]*widgets.Button
	level                         *widgets.Button
	roofs, walls, blocking, light *widgets.Button
	where, file, message          widgets.Label
	area                          image.Rectangle
}

// newButton returns a button that first takes what is typed in a field.
func (e *editor) newButton(name, text, tip string, click func()) *widgets.Button {
	return &widgets.Button{Node: widgets.Node{Name: name}, Style: e.look.Button, Text: text, Tip: tip, OnClick: func() {
		if e.submitField() {
			click()
		}
	}}
}

func (e *editor) newArrow(name string, style *widgets.ButtonStyle, tip string, click func()) *widgets.Button {
	arrow := e.newButton(name, "", tip, click)
	arrow.Style = style
	return arrow
}

func (e *editor) buildControls() {
	c, look := &e.controls, e.look
	c.bar.Skin, c.side.Skin, c.shelf.Skin, c.status.Skin, c.notice.Skin = look.Plate, look.Plate, look.Glass, look.Tag, look.Tag
	c.where, c.file = widgets.Label{Font: look.Font, Color: look.Text}, widgets.Label{Font: look.Font, Color: look.Heading, Align: widgets.AlignRight}
	c.message.Font = look.Font
	c.status.Add(&c.where, &c.file)
	c.notice.Add(&c.message)
	e.buildBar()
	e.buildSide()
	e.buildProperties()
	// Keys go to the front first, and the map's are the last resort.
	c.OnEvent = e.handleKey
	c.Add(&c.bar, &c.side, &c.status, &e.properties, &c.notice)
}

func (e *editor) buildBar() {
	c := &e.controls
	whole := func(k kind) func() {
		return func() { e.choose(e.find(func(t *thing) bool { return t.kind == k })) }
	}
	c.level = e.newButton("level", "", "The keys of this level", whole(levelThing))
	c.roofs = e.newButton("roofs", "Roofs", "Show the roofs [1]", func() { e.toggle(&e.view.roofs) })
	c.walls = e.newButton("walls", "Walls", "Show walls at full height [2]", func() { e.toggle(&e.view.walls) })
	c.blocking = e.newButton("blocking", "Blocks", "Show where nobody can walk [3]", func() { e.toggle(&e.view.blocking) })
	c.light = e.newButton("light", "Light", "Show the light, at night if the level is bright [4]", func() { e.toggle(&e.view.light) })
	c.groups = [][]*widgets.Button{
		{e.newButton("save", "Save", "Save [Ctrl+S]", func() { e.save(nil) }), e.newButton("undo", "Undo", "Undo [Ctrl+Z]", e.undo), e.newButton("redo", "Redo", "Redo [Ctrl+Y]", e.redo)},
		{
			e.newButton("map", "Map", "The keys of the whole map", whole(mapThing)),
			e.newArrow("level_down", e.look.Left, "The level before [,]", func() { e.showLevel(e.level - 1) }), c.level,
			e.newArrow("level_up", e.look.Right, "The next level [.]", func() { e.showLevel(e.level + 1) }),
			e.newButton("add_level", "+", "Add a level", e.addLevel),
		},
		{c.roofs, c.walls, c.blocking, c.light},
		{e.newButton("play", "Play", "Play from the start; F5 plays from the pointer", e.play), e.newButton("help", "Help", "List the keys [F1]", e.showHelp)},
	}
	for _, group := range c.groups {
		for _, button := range group {
			c.bar.Add(button)
		}
	}
}

func (e *editor) buildSide() {
	c, p := &e.controls, &e.palette
	for t := range toolCount {
		facts := t.facts()
		c.tools[t] = e.newButton("tool_"+strings.ToLower(facts.title), facts.title, facts.tip+" ["+settings.KeyTitle(facts.key)+"]", func() { e.pickTool(t) })
		c.side.Add(c.tools[t])
	}
	p.scroller, p.search = e.newScroller("palette"), e.newField("search", "", "Search [Ctrl+F]")
	p.search.OnChange = func() {
		p.layOut()
		p.scroller.ScrollTo(0)
	}
	p.search.OnSubmit = func() {
		e.submitField()
		p.takeFirst()
	}
	c.sections = [2]*widgets.Button{
		e.newArrow("section_before", e.look.Left, "The heading before", func() { p.jump(-1) }),
		e.newArrow("section_next", e.look.Right, "The next heading", func() { p.jump(1) }),
	}
	c.shelf.Add(p.scroller)
	c.side.Add(p.search, c.sections[0], c.sections[1], &c.shelf)
}

func (e *editor) buildProperties() {
	p := &e.properties
	p.Skin, p.glass.Skin, p.scroller = e.look.Plate, e.look.Glass, e.newScroller("properties")
	p.title = widgets.Label{Font: e.look.Font, Color: e.look.Heading, Outline: true}
	p.actions = []*widgets.Button{
		e.newButton("turn", "Turn", "Turn [R]", e.onSelected(func(t *thing) { e.turn(t, 1) })),
		e.newButton("copy", "Copy", "Duplicate [Ctrl+D]", e.onSelected(e.duplicate)),
		e.newButton("delete", "Delete", "Delete [Del]", e.onSelected(e.delete)),
		e.newButton("close", "Close", "Select nothing [Esc]", func() { e.choose(nil) }),
	}
	p.glass.Add(p.scroller)
	p.Add(&p.title, &p.glass)
	for _, button := range p.actions {
		p.Add(button)
	}
}

func (e *editor) newScroller(name string) *widgets.Scroller {
	scroller := widgets.NewScroller(name, e.look.Up, e.look.Down)
	scroller.Color = e.look.Hint
	return scroller
}

// pickTool is useTool that also scrolls the palette to what the tool needs.
func (e *editor) pickTool(t tool) {
	p := &e.palette
	if e.useTool(t); e.inHand() == nil {
		return
	}
	needed := e.inHand()[0].section
	if _, listed := p.tops[needed]; !listed {
		p.search.Text = ""
		p.layOut()
	}
	p.reveal(needed)
}

// LayOut implements [screens.Guest].
func (e *editor) LayOut(area image.Rectangle, ui widgets.Viewport) {
	const margin, columns, arrow = 8, 3, 18
	c := &e.controls
	c.area = area
	c.bar.Rect = image.Rect(0, 0, area.Dx(), barHeight)
	c.status.Rect = image.Rect(0, area.Dy()-statusHeight, area.Dx(), area.Dy())
	c.side.Rect = image.Rect(0, barHeight, sideWidth, c.status.Rect.Min.Y)
	c.layOutBar(e.look.Font)
	inner := c.side.Rect.Inset(margin)
	width := inner.Dx() / columns
	for i, button := range c.tools {
		button.Rect = image.Rect(0, 0, width-1, buttonHeight).Add(inner.Min).Add(image.Pt(i%columns*width+1, i/columns*buttonPitch))
	}
	top := c.tools[toolCount-1].Rect.Max.Y + 4
	e.palette.search.Rect = image.Rect(inner.Min.X, top, inner.Max.X-2*arrow-4, top+fieldHeight)
	for i, button := range c.sections {
		button.Rect = image.Rect(0, 0, arrow, arrow).Add(image.Pt(inner.Max.X-(2-i)*(arrow+1), top+2))
	}
	c.shelf.Rect = image.Rect(inner.Min.X, top+fieldHeight+2, inner.Max.X, inner.Max.Y)
	e.palette.rect = c.shelf.Rect.Inset(6)
	offset := e.palette.scroller.Offset()
	e.palette.layOut()
	e.palette.scroller.ScrollTo(offset)
	e.layOutProperties()
	e.say(c.message.Text)

	v := &e.view
	v.clip = widgets.Space{Origin: ui.Origin, Scale: ui.Scale}.ToFrame(image.Rect(sideWidth, barHeight, area.Dx(), c.status.Rect.Min.Y))
	v.lookAt(v.center)
	e.ui = ui
	e.updateControls()
}

func (c *controls) layOutBar(font *widgets.Font) {
	const padding, arrow, levelWidth, widestGap = 14, 18, 70, 24
	widthOf := func(button *widgets.Button) int {
		switch {
		case button == c.level:
			return levelWidth
		case button.Text == "":
			return arrow
		}
		return font.Width(button.Text) + padding
	}
	x, spare := 10, c.area.Dx()-20
	for _, group := range c.groups {
		for _, button := range group {
			spare -= widthOf(button) + 1
		}
	}
	for _, group := range c.groups {
		for _, button := range group {
			height := buttonHeight
			if button.Text == "" && button != c.level {
				height = arrow
			}
			button.Rect = image.Rect(x, 0, x+widthOf(button), height).Add(image.Pt(0, (barHeight-height)/2))
			x = button.Rect.Max.X + 1
		}
		x += min(spare/(len(c.groups)-1), widestGap)
	}
}

func (e *editor) layOutProperties() {
	area := e.controls.area
	e.properties.layOut(image.Rect(area.Dx()-min(max(area.Dx()/4, 224), 320), barHeight, area.Dx(), area.Dy()-statusHeight))
}

// uncover moves the view if the properties have opened over the pointer, and so over what it selected.
func (e *editor) uncover() {
	const room = 48
	v := &e.view
	if at := v.pointer.Sub(e.ui.Origin).Div(e.ui.Scale); !e.properties.Hidden && !v.panned && at.In(e.properties.Rect) {
		v.lookAt(v.center.Add(image.Pt((at.X-e.properties.Rect.Min.X+room)*e.ui.Scale/v.zoom, 0)))
	}
}

// say shows a message over the foot of the map, until the next.
func (e *editor) say(text string) {
	const padding = 6
	c := &e.controls
	if text != c.message.Text {
		c.message.Text, c.message.Color = text, e.look.Heading
	}
	size := c.message.Measure(c.area.Dx() - sideWidth - 4*padding)
	size.Y = min(size.Y, c.area.Dy()/3)
	c.message.Rect = image.Rectangle{Max: size}.Add(image.Pt(sideWidth+2*padding, c.status.Rect.Min.Y-size.Y-2*padding))
	c.notice.Rect, c.notice.Hidden = c.message.Rect.Inset(-padding), text == ""
}

// refuse says why an edit was not made. The places in the loader's messages are in a text that nobody will see.
func (e *editor) refuse(err error) {
	first, _, _ := strings.Cut(err.Error(), "\n")
	if file, rest, placed := strings.Cut(first, ": "); placed && strings.Contains(file, e.name+":") {
		first = rest
	}
	e.complain("Not done: " + first)
}

func (e *editor) complain(text string) {
	e.say(text)
	e.controls.message.Color = red()
}

// updateControls makes the buttons and the status line tell how things are.
func (e *editor) updateControls() {
	c, font := &e.controls, e.look.Font
	for t, button := range c.tools {
		button.Lit = tool(t) == e.tool
	}
	c.roofs.Lit, c.walls.Lit, c.blocking.Lit, c.light.Lit = e.view.roofs, e.view.walls, e.view.blocking, e.view.light
	c.level.Text = fitted(font, cmp.Or(e.doc.loaded.Levels[e.level].Name, fmt.Sprint("Level ", e.level)), c.level.Rect.Dx()-8)
	switch c.file.Text = e.name; {
	case e.doc.unsaved():
		c.file.Text += " (unsaved)"
	case e.doc.onDisk == nil:
		c.file.Text += " (new)"
	}
	c.file.Rect = c.status.Rect.Inset((statusHeight - font.Height()) / 2)
	c.file.Rect.Min.X, c.file.Rect.Max.X, c.file.Rect.Max.Y = 6, c.area.Dx()-6, c.status.Rect.Max.Y
	c.where.Rect, c.where.Text = c.file.Rect, fitted(font, e.doing(), c.file.Rect.Dx()-font.Width(c.file.Text)-12)
}

// doing tells of the hex under the pointer, and of what a click there is for.
func (e *editor) doing() string {
	var parts []string
	if at := e.aim(); e.view.pointing && at.In(e.whole()) {
		parts = append(parts, pair(at))
	}
	if g := e.gesture; g != nil && g.from != g.to && e.tool != selectTool {
		size := block(g.from, g.to).Size()
		parts = append(parts, fmt.Sprintf("%d x %d", size.X, size.Y))
	}
	if e.tool == selectTool {
		if found, _ := e.pointed(); len(found) > 0 {
			return strings.Join(append(parts, found[0].title()), "  ")
		}
	}
	var names []string
	for _, item := range e.inHand() {
		names = append(names, cmp.Or(item.name, "no roof"))
	}
	if names != nil {
		parts = append(parts, strings.Join(names, ", ")+":")
	}
	return strings.Join(append(parts, e.tool.facts().tip), "  ")
}

func (e *editor) showHelp() {
	e.shell.Prompt("help", "The editor", []string{
		`Ctrl+S: save.  Ctrl+Q: quit
Ctrl+Z, Ctrl+Y: undo, redo
F5: play from the pointer, and back
Right drag, arrows: move the view
Wheel, plus, minus: zoom
Home: go to the start
Comma, full stop: other levels
1 to 4: roofs, walls, blocks, light
Ctrl+F: search the palette
I: take what is under the pointer
Square brackets: the brush's size
Esc, right click: put the tool down`,
		`V: select    P: place    S: start
B: brush    A: area    E: erase
M: room    W: wall    L: lamp
D: door    N: window    G: gap
X: exit    T: trigger

Drag, arrows: move the selection
Shift+arrows: resize it
R, Shift+R: turn it
Ctrl+D: copy it to the pointer
Del: delete it
Click again: select what is behind`,
	}, screens.Answer{Name: "back", Text: "Back", Key: "escape"})
}
