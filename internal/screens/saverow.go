package screens

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
)

// saveRow is one save in the list: its name, and under that its place and date.
type saveRow struct {
	widgets.Node
	entry              saves.Entry
	rect               image.Rectangle
	title, place, date *widgets.Label
	selected, hovered  bool
	onPress            func()
}

func newSaveRow(t *theme, entry saves.Entry) *saveRow {
	r := &saveRow{
		entry: entry, title: t.newLabel(entry.Name, phosphor(), widgets.AlignLeft),
		place: t.newLabel(placeOf(entry.Header), dimGreen(), widgets.AlignLeft), date: t.newLabel(dateOf(entry.Header), dimGreen(), widgets.AlignRight),
	}
	if rotationOf(entry.Name) != "" {
		r.title.Color = amber()
	}
	if errors.Is(entry.Err, saves.ErrNewer) {
		r.place.Text, r.place.Color = "From a newer fio", salmon()
	} else if entry.Err != nil {
		r.place.Text, r.place.Color = "Damaged", salmon()
	}
	return r
}

func placeOf(h saves.Header) string {
	if level := h.Info[levelInfo]; level != "" {
		return h.Info[placeInfo] + ", " + level
	}
	return h.Info[placeInfo]
}

func dateOf(h saves.Header) string { return h.Time.Local().Format("2 Jan 2006 15:04") }

func timePlayed(h saves.Header) string {
	ticks, _ := strconv.Atoi(h.Info[ticksInfo])
	seconds := ticks / sim.TicksPerSecond
	return fmt.Sprintf("Played for %d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func (r *saveRow) layOut(rect image.Rectangle) {
	const padding = 5
	font := r.title.Font
	r.rect = rect
	r.title.Rect = image.Rect(rect.Min.X+padding, 0, rect.Max.X-padding, font.Height()).Add(image.Pt(0, (rect.Min.Y+rect.Max.Y)/2-font.Height()))
	r.date.Rect = r.title.Rect.Add(image.Pt(0, font.Height()))
	r.place.Rect = r.date.Rect
	r.place.Rect.Max.X -= font.Width(r.date.Text) + padding
}

func (r *saveRow) Bounds() image.Rectangle { return r.rect }
func (r *saveRow) Hit(at image.Point) bool { return at.In(r.rect) }

func (r *saveRow) Paint(c widgets.Canvas) {
	if !r.rect.Overlaps(c.View()) {
		return
	}
	if glow := phosphor(); r.selected || r.hovered {
		if glow.A = 0x14; r.selected {
			glow.A = 0x34
		}
		c.Draw(widgets.Fill(r.rect, glow))
	}
	r.title.Paint(c)
	r.place.Paint(c)
	r.date.Paint(c)
}

func (r *saveRow) Handle(e widgets.Event) bool {
	switch {
	case e.Kind == widgets.Enter, e.Kind == widgets.Leave:
		r.hovered = e.Kind == widgets.Enter
	case e.Kind == widgets.PointerDown && e.Button == widgets.LeftButton:
		r.onPress()
	default:
		return e.Kind == widgets.PointerMove
	}
	return true
}
