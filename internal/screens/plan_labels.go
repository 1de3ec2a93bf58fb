package screens

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// landmarkKind is in the order in which landmarks are given room for their names.
type landmarkKind uint8

const (
	acquaintance landmarkKind = iota
	wayOut
	namedDoor
	// plainDoor is named only under the pointer.
	plainDoor
)

func (k landmarkKind) tint() color.NRGBA {
	switch k {
	case acquaintance:
		return widgets.White()
	case wayOut:
		return wayBlue()
	}
	return amber()
}

// landmark is something that has a name on the plan.
type landmark struct {
	kind landmarkKind
	name string
	hex  iso.Hex
	// at is its pixel of the plan, and box is its label's place, or empty where there is no room.
	at  image.Point
	box image.Rectangle
}

// landmarks returns what the player knows by name on the level.
func (p *play) landmarks() (marks []landmark) {
	stage := p.world.Stage()
	for _, exit := range stage.Level.Exits {
		if middle := middleOf(exit.Area); !exit.OnStep && exit.To.Barred == "" {
			marks = append(marks, landmark{kind: wayOut, name: p.wayName(exit.To, "way out"), hex: iso.Hex{Col: middle.X, Row: middle.Y}})
		}
	}
	for _, e := range stage.Objects {
		o := p.world.Object(e)
		switch {
		case o.Proto == nil || o.Proto.Hidden || o.Proto.Name == "":
		case o.To != nil:
			marks = append(marks, landmark{kind: wayOut, name: p.wayName(*o.To, o.Proto.Name), hex: o.Hex})
		case o.Proto.Kind == content.Door:
			mark := landmark{kind: plainDoor, name: capitalised(o.Proto.Name), hex: o.Hex}
			if usual, err := stage.Map.Placed(o.Proto.Key); err == nil && usual.Name != o.Proto.Name {
				mark.kind = namedDoor
			}
			marks = append(marks, mark)
		case p.acquainted(o):
			marks = append(marks, landmark{kind: acquaintance, name: capitalised(o.Proto.Name), hex: o.Hex})
		}
	}
	slices.SortStableFunc(marks, func(a, b landmark) int { return cmp.Compare(a.kind, b.kind) })
	return marks
}

// acquainted leaves out the nameless crowd, the dead, and those who follow the player.
func (p *play) acquainted(o sim.Object) bool {
	singular := o.ID != "" || o.Proto.Name == capitalised(o.Proto.Name)
	gone := o.Proto.Kind == content.Person && !p.world.Alive(o.Entity) || p.world.Companion(o.Entity)
	return singular && !gone && o.Proto.Dialogue != nil && p.world.Met(o.Proto.Name)
}

// wayName tells where a way leads only once the player has been there.
func (p *play) wayName(to content.Destination, own string) string {
	if to.Overland {
		return "World map"
	}
	if name := p.world.KnownName(to); name != "" {
		return "To " + name
	}
	return capitalised(own)
}

// planLabels writes the names of landmarks over the plan. It is never hit.
type planLabels struct {
	widgets.Node
	shell *Shell
	marks []landmark
	label *widgets.Label
	// page is where the plan is in the interface.
	page image.Rectangle
}

// placeLabels puts each name beside its landmark, clear of the others, of all landmarks and of the player.
func placeLabels(marks []landmark, font *widgets.Font, page image.Rectangle, player image.Point) {
	const gap, twinReach = 4, 90
	taken := []image.Rectangle{image.Rectangle{Min: player, Max: player}.Inset(-crossArm)}
	for _, mark := range marks {
		if mark.kind != plainDoor {
			taken = append(taken, image.Rectangle{Min: mark.at, Max: mark.at}.Inset(-2))
		}
	}
	for i := range marks {
		mark := &marks[i]
		// A signpost stands beside the exit that it points to, and one label does for both.
		twin := func(other landmark) bool {
			return other.name == mark.name && !other.box.Empty() && apart(other.at, mark.at) < twinReach*twinReach
		}
		if mark.kind == plainDoor || slices.ContainsFunc(marks[:i], twin) {
			continue
		}
		w, h := font.Width(mark.name)+4, font.Height()
		for _, corner := range [...]image.Point{
			{-w / 2, -h - gap}, {gap, -h / 2}, {-w - gap, -h / 2}, {-w / 2, gap},
			{0, -h - gap}, {-w, -h - gap}, {0, gap}, {-w, gap}, {gap + 2*crossArm, -h / 2}, {-w - gap - 2*crossArm, -h / 2},
		} {
			if box := image.Rect(0, 0, w, h).Add(mark.at.Add(corner)); box.In(page) && !slices.ContainsFunc(taken, box.Overlaps) {
				mark.box, taken = box, append(taken, box)
				break
			}
		}
	}
}

// apart returns the square of a distance.
func apart(a, b image.Point) int {
	d := a.Sub(b)
	return d.X*d.X + d.Y*d.Y
}

// pointed returns the landmark nearest the pointer, or nil if none is near.
func (l *planLabels) pointed() (nearest *landmark) {
	const reach = 8
	at, least := l.shell.uiPointer().Sub(l.page.Min), reach*reach
	for i := range l.marks {
		if distance := apart(l.marks[i].at, at); distance < least {
			nearest, least = &l.marks[i], distance
		}
	}
	return nearest
}

func (l *planLabels) Paint(c widgets.Canvas) {
	for _, mark := range l.marks {
		if mark.kind != plainDoor {
			dot := image.Rect(-1, -1, 2, 2).Add(l.page.Min.Add(mark.at))
			c.Draw(widgets.Fill(dot.Inset(-1), color.NRGBA{A: 0xFF}))
			c.Draw(widgets.Fill(dot, mark.kind.tint()))
		}
		if box := mark.box.Add(l.page.Min); !box.Empty() {
			c.Draw(widgets.Fill(box, color.NRGBA{G: 0x10, A: 0x70}))
			l.write(c, mark, box)
		}
	}
	if mark := l.pointed(); mark != nil {
		font, padding, at := l.label.Font, image.Pt(5, 2), l.page.Min.Add(mark.at)
		box := widgets.Place(image.Pt(font.Width(mark.name), font.Height()).Add(padding.Mul(2)), image.Rectangle{Min: at, Max: at}.Inset(-5), l.page)
		l.shell.theme.tag.Draw(c, box)
		l.write(c, *mark, image.Rectangle{Min: box.Min.Add(padding), Max: box.Max.Sub(padding)})
	}
}

func (l *planLabels) write(c widgets.Canvas, mark landmark, box image.Rectangle) {
	l.label.Text, l.label.Color, l.label.Rect = mark.name, mark.kind.tint(), box
	l.label.Paint(c)
}
