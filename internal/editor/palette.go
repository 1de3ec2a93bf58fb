package editor

import (
	"image"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// section is a heading of the palette.
type section uint8

const (
	grounds section = iota
	roofs
	walls
	prefabs
	scenery
	containers
	people
	loot
	decals
	others
)

func (s section) String() string {
	return [...]string{"Grounds", "Roofs", "Walls", "Prefabs", "Scenery", "Containers", "People", "Items", "Decals", "Others"}[s]
}

func sectionOf(k content.Kind) section {
	if s, listed := map[content.Kind]section{
		content.Scenery: scenery, content.Container: containers, content.Person: people, content.Item: loot, content.Decal: decals,
	}[k]; listed {
		return s
	}
	return others
}

const (
	cellWidth, cellHeight = 54, 60
	captionHeight         = 16
)

// entry is something that can be put on a map, and its button.
type entry struct {
	widgets.Button
	palette *palette
	section section
	name    string
	// picture is made when it first shows.
	picture *assets.Image
}

// palette lists all that the map can name.
type palette struct {
	editor   *editor
	scroller *widgets.Scroller
	search   *field
	entries  []*entry
	// source is the map whose definitions are listed, and samples what has been built from them.
	source  *content.Map
	samples map[string][]content.Object
	rect    image.Rectangle
	// tops holds where each heading is in the list.
	tops map[section]int
}

func (p *palette) stock(m *content.Map) {
	p.source, p.samples, p.entries = m, map[string][]content.Object{}, nil
	add := func(s section, name string) {
		item := &entry{palette: p, section: s, name: name}
		item.Name, item.Tip, item.OnClick = "palette_"+name, name, func() {
			if p.editor.submitField() {
				p.editor.take(item)
			}
		}
		if s <= prefabs {
			item.Name = [...]string{"ground_", "roof_", "wall_", "prefab_"}[s] + name
		}
		p.entries = append(p.entries, item)
	}
	names := m.Names()
	for s, list := range [...][]string{grounds: names.Grounds, roofs: names.Roofs, walls: names.Walls, prefabs: names.Prefabs} {
		for _, name := range list {
			add(section(s), name)
		}
	}
	for _, name := range names.Protos {
		// One that has a mistake is listed too: placing it tells what that is.
		if proto, _ := m.Placed(name); proto != nil {
			add(sectionOf(proto.Kind), name)
		} else {
			add(others, name)
		}
	}
	slices.SortStableFunc(p.entries, func(a, b *entry) int { return int(a.section) - int(b.section) })
}

// named returns an entry of a section, or else its first, or else one without a name.
func (p *palette) named(s section, name string) *entry {
	found := &entry{section: s}
	for _, item := range p.entries {
		if item.section == s && (item.name == name || found.name == "") {
			found = item
		}
	}
	return found
}

func (p *palette) prefab(name string) []content.Object {
	name = yamldoc.Fold(name)
	if _, made := p.samples[name]; !made {
		p.samples[name] = p.source.SamplePrefab(name)
		backToFront(p.samples[name])
	}
	return p.samples[name]
}

func backToFront(objects []content.Object) {
	depth := func(o content.Object) int {
		if o.Proto.Flat {
			return -2 * content.MaxSide
		}
		return o.Hex.Band()
	}
	slices.SortStableFunc(objects, func(a, b content.Object) int { return depth(a) - depth(b) })
}

// sample returns the objects that an entry would put at [0, 0].
func (p *palette) sample(item *entry) []content.Object {
	switch item.section {
	case prefabs:
		return p.prefab(item.name)
	case walls:
		corner := p.source.SampleWall(item.name)
		backToFront(corner)
		return corner
	}
	if proto, _ := p.source.Placed(item.name); proto != nil {
		return []content.Object{{Proto: proto}}
	}
	return nil
}

// layOut lists the entries that have every word of the search in their name or their heading.
func (p *palette) layOut() {
	look, list := p.editor.look, &p.scroller.Content
	list.Clear()
	p.scroller.LayOut(p.rect, 0, cellHeight)
	offset, columns, words := 0, max(p.scroller.RowWidth()/cellWidth, 1), strings.Fields(yamldoc.Fold(p.search.Text))
	p.tops = map[section]int{}
	column := 0
	for _, item := range p.entries {
		text := yamldoc.Fold(item.name + " " + item.section.String())
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			continue
		}
		if _, headed := p.tops[item.section]; !headed {
			list.Add(&widgets.Label{Rect: image.Rect(2, offset+2, p.rect.Dx(), offset+20), Font: look.Font, Color: look.Heading, Text: item.section.String()})
			p.tops[item.section], offset, column = offset, offset+20, 0
		}
		if column == 0 {
			offset += cellHeight
		}
		item.Rect, column = image.Rect(0, -cellHeight, cellWidth, 0).Add(image.Pt(column*cellWidth, offset)), (column+1)%columns
		list.Add(item)
	}
	if offset == 0 {
		list.Add(&widgets.Label{Rect: image.Rect(2, 2, p.rect.Dx(), 40), Font: look.Font, Color: look.Hint, Text: "Nothing is called that."})
	}
	p.scroller.LayOut(p.rect, offset, cellHeight)
}

func (p *palette) reveal(s section) {
	if top, listed := p.tops[s]; listed {
		p.scroller.ScrollTo(top)
	}
}

// jump scrolls to the next heading, or with a step of -1 to the one before.
func (p *palette) jump(step int) {
	for i := range others + 1 {
		if step < 0 {
			i = others - i
		}
		if top, listed := p.tops[i]; listed && (top-p.scroller.Offset())*step > 0 {
			p.reveal(i)
			return
		}
	}
}

// takeFirst takes the first entry that the search has left.
func (p *palette) takeFirst() {
	children := p.scroller.Content.Forward(image.Rectangle{})
	for ; !children.Done(); children.Next() {
		if item, is := children.Current().(*entry); is {
			p.editor.take(item)
			return
		}
	}
}

func (item *entry) Paint(c widgets.Canvas) {
	if !item.Rect.Overlaps(c.View()) {
		return
	}
	look, box := item.palette.editor.look, item.Rect.Inset(1)
	back, tint := faint(look.Hint, 0x28), look.Hint
	if slices.Contains(item.palette.editor.inHand(), item) {
		back, tint = faint(gold(), 0x70), widgets.White()
	}
	c.Draw(widgets.Fill(box, back))
	room := box.Size().Sub(image.Pt(2, captionHeight))
	if item.picture == nil {
		item.picture = thumbnail(item.stamps(), room)
	}
	c.Draw(widgets.StampOf(assets.Picture{Image: item.picture}, box.Min.Add(image.Pt(1, 1)).Add(room.Sub(item.picture.Bounds().Size()).Div(2))))
	caption := fitted(look.Font, item.name, box.Dx())
	look.Font.Draw(c, caption, image.Pt(box.Min.X+(box.Dx()-look.Font.Width(caption)+1)/2, box.Max.Y-look.Font.Height()), tint)
}

// fitted cuts a text short to a width.
func fitted(font *widgets.Font, text string, width int) string {
	if font.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	for len(runes) > 0 && font.Width(string(runes)+"..") > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + ".."
}

func (item *entry) stamps() (stamps []widgets.Stamp) {
	if m := item.palette.source; item.section <= roofs {
		find := m.Ground
		if item.section == roofs {
			find = m.Roof
		}
		// The middle of a patch of tiles shows more of it than one tile would.
		const side = 3
		surface, _ := find(item.name)
		middle := iso.Square{Col: 1, Row: 1}.Origin().Add(image.Pt(iso.TileWidth, iso.TileHeight).Div(2))
		for i := 0; surface != nil && i < side*side; i++ {
			square := iso.Square{Col: i % side, Row: i / side}
			stamp := widgets.StampOf(assets.Picture{Image: surface.Tile(square)}, square.Origin())
			stamps = append(stamps, stamp.Cropped(image.Rect(-25, -20, 25, 20).Add(middle)))
		}
		return stamps
	}
	for _, o := range item.palette.sample(item) {
		if item.section == people {
			o.Facing = iso.SE
		}
		if item.section == loot && o.Proto.Icon != nil {
			return []widgets.Stamp{widgets.StampOf(o.Proto.Icon.Frames(0)[0].Picture, image.Point{})}
		}
		stamps = append(stamps, stampOf(o))
	}
	return stamps
}

// thumbnail draws stamps into one picture, made smaller if it would not fit.
func thumbnail(stamps []widgets.Stamp, room image.Point) *assets.Image {
	var box image.Rectangle
	for _, stamp := range stamps {
		box = box.Union(stamp.Bounds())
	}
	full := image.NewNRGBA(box)
	for _, stamp := range stamps {
		for i := range stamp.Source.Dx() * stamp.Source.Dy() {
			at := image.Pt(i%stamp.Source.Dx(), i/stamp.Source.Dx())
			if pixel := stamp.Image.At(stamp.Source.Min.X+at.X, stamp.Source.Min.Y+at.Y); pixel.A != 0 {
				full.SetNRGBA(stamp.At.X+at.X, stamp.At.Y+at.Y, pixel)
			}
		}
	}
	shrink := max(float64(box.Dx())/float64(room.X), float64(box.Dy())/float64(room.Y), 1)
	small := image.NewNRGBA(image.Rect(0, 0, max(int(float64(box.Dx())/shrink), 1), max(int(float64(box.Dy())/shrink), 1)))
	draw.CatmullRom.Scale(small, small.Rect, full, box, draw.Src, nil)
	return &assets.Image{Width: small.Rect.Dx(), Height: small.Rect.Dy(), Pix: small.Pix}
}
