package soft

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// stripRows is about how high a strip is: its pixels and their light stay in a core's cache.
const stripRows = 36

// stroke is a command as the workers need it. It fits in one cache line, since it goes from core to core.
type stroke struct {
	// sheet is nil for a fill, and field if it would change nothing.
	sheet *sheet
	field *widgets.Field
	area  box
	// x and y are where the corner of the whole image lies.
	x, y        int32
	left, right pixel
	space       int32
	solidField  bool
}

type box struct{ left, top, right, bottom int32 }

func (b box) rectangle() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.left), int(b.top)), Max: image.Pt(int(b.right), int(b.bottom))}
}

// frame is what the workers share, and only read, while a list is drawn.
type frame struct {
	order   channelOrder
	spaces  []widgets.Space
	target  plane
	cycle   cycle
	strokes []stroke
	// common has the bits that are set all over each of the frame's fields.
	common map[*widgets.Field]pixel
	// strips lists the strokes that touch each strip.
	strips           [][]int32
	stripTop, height int
	// The strokes before baseEnd are all in base. With only black under
	// them they can be lit together, and drawn small and magnified together.
	base    widgets.Space
	baseEnd int
}

// plan turns a list's commands into strokes, and sorts those into strips.
func (f *frame) plan(list *painter.List, target plane, cache *sheetCache) {
	f.spaces, f.target = list.Spaces, target
	f.setCycle(list)
	commands := f.findBase(list)

	// Strips are cut between the base's rows, so that none is drawn twice.
	scale := f.base.Scale
	f.height = (stripRows + scale - 1) / scale * scale
	f.stripTop = f.base.Origin.Y + f.base.FromFrame(image.Point{}).Y*scale
	f.strips = resize(f.strips, (list.Size.Y-f.stripTop+f.height-1)/f.height)
	for i := range f.strips {
		f.strips[i] = f.strips[i][:0]
	}

	f.strokes = resize(f.strokes, len(commands))
	const lookAhead = 16
	var (
		field *widgets.Field
		space widgets.Space
		view  image.Rectangle
	)
	current, common := -1, white
	for i := range commands {
		if next := i + lookAhead; next < len(commands) {
			cache.expect(commands[next].Image)
		}
		c, s := &commands[i], &f.strokes[i]
		if c.Space != current {
			current, space = c.Space, list.Spaces[c.Space]
			space.Clip = space.Clip.Intersect(target.rect)
			view = space.View()
		}
		left, top := c.At.X, c.At.Y
		right, bottom := left+c.Source.Max.X-c.Source.Min.X, top+c.Source.Max.Y-c.Source.Min.Y
		if max(left, view.Min.X) >= min(right, view.Max.X) || max(top, view.Min.Y) >= min(bottom, view.Max.Y) {
			continue
		}
		s.area = box{narrow(left), narrow(top), narrow(right), narrow(bottom)}
		s.x, s.y = int32(c.At.X-c.Source.Min.X), int32(c.At.Y-c.Source.Min.Y)
		s.left, s.right, s.space = f.order.pack(c.Left), f.order.pack(c.Right), int32(c.Space)
		if c.Field != field {
			field, common = c.Field, f.commonTo(c.Field)
		}
		if s.field, s.solidField = field, common.opaque(); common == white {
			s.field = nil
		}
		if s.sheet = nil; c.Image != nil {
			slot := cache.get(c.Image)
			if s.sheet = slot.sheet; slot.cycling != nil {
				slot.cycling.show(&f.cycle)
			}
		}
		top, bottom = max(space.Origin.Y+top*space.Scale, space.Clip.Min.Y), min(space.Origin.Y+bottom*space.Scale, space.Clip.Max.Y)
		for strip := (top - f.stripTop) / f.height; f.stripTop+strip*f.height < bottom; strip++ {
			f.strips[strip] = append(f.strips[strip], int32(i))
		}
	}
}

// narrow keeps the edge of an endless fill on its own side.
func narrow(n int) int32 { return int32(min(max(n, math.MinInt32/2), math.MaxInt32/2)) }

func (f *frame) setCycle(list *painter.List) {
	var colours [256]pixel
	for i := range colours {
		if pal.Cycles(uint8(i)) {
			colours[i] = f.order.pack(pal.CycleColor(uint8(i), list.Elapsed))
		}
	}
	if colours != f.cycle.colours {
		f.cycle = cycle{colours, f.cycle.version + 1}
	}
}

func (f *frame) commonTo(field *widgets.Field) pixel {
	if field == nil {
		return white
	}
	common, known := f.common[field]
	if !known {
		common = commonBits(field)
		f.common[field] = common
	}
	return common
}

// findBase sets the base, and returns the commands from the first that is not black on black.
func (f *frame) findBase(list *painter.List) []painter.Command {
	commands, spaces := list.Commands, list.Spaces
	for len(commands) > 0 && commands[0].Image == nil && f.order.pack(commands[0].Left)|f.order.pack(commands[0].Right)|black == black {
		commands = commands[1:]
	}
	f.base, f.baseEnd = widgets.Space{Scale: 1}, 0
	if len(commands) > 0 {
		f.base = spaces[commands[0].Space]
		for f.baseEnd < len(commands) && spaces[commands[f.baseEnd].Space] == f.base {
			f.baseEnd++
		}
	}
	return commands
}

// strip returns the pixels of a strip.
func (f *frame) strip(i int) image.Rectangle {
	top := f.stripTop + i*f.height
	return image.Rect(0, top, f.target.rect.Max.X, top+f.height).Intersect(f.target.rect)
}

// release lets go of the caller's memory.
func (f *frame) release() {
	f.spaces, f.target = nil, plane{}
	clear(f.common)
}
