package soft

import (
	"image"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// stripRows is about how high a strip is: its pixels and their light stay in a core's cache.
const stripRows = 48

// frame is what the workers share while a list is drawn. Each writes only its own strips of the target and the floor.
type frame struct {
	order   channelOrder
	spaces  []widgets.Space
	target  plane
	cycle   cycle
	floor   backdrop
	strokes []stroke
	// common has the bits that are set all over each of the frame's fields.
	common           map[*widgets.Field]pixel
	strips           []strip
	stripTop, height int
	// base is the space that the list begins in. With only black under
	// them, its first strokes can be drawn small and magnified together.
	base widgets.Space
}

// strip lists what touches some rows of the frame: tiles of the floor that are not kept, strokes of the base, and the rest.
type strip struct{ floor, base, rest []int32 }

// plan turns a list's commands into strokes, and sorts those into strips.
func (f *frame) plan(list *painter.List, target plane, cache *sheetCache) {
	f.spaces, f.target = list.Spaces, target
	f.setCycle(list)
	commands, inBase := f.findBase(list)
	f.cutStrips()
	f.floor.begin()
	f.strokes = f.strokes[:0]

	const lookAhead = 16
	var (
		field *widgets.Field
		space widgets.Space
		view  image.Rectangle
	)
	current, common, flooring := -1, white, true
	for i := range commands {
		if next := i + lookAhead; next < len(commands) {
			cache.expect(commands[next].Image)
		}
		c := &commands[i]
		if c.Space != current {
			current, space = c.Space, list.Spaces[c.Space]
			space.Clip = space.Clip.Intersect(target.rect)
			view = space.View()
		}
		f.strokes = append(f.strokes, stroke{})
		last := len(f.strokes) - 1
		s := &f.strokes[last]
		if s.place(c, f.order); !s.area.overlaps(view) {
			f.strokes = f.strokes[:last]
			continue
		}
		if c.Field != field {
			field, common = c.Field, f.commonTo(c.Field)
		}
		if s.solidField = common.opaque(); common != white {
			s.field = field
		}
		plain := false
		if c.Image != nil {
			slot := cache.get(c.Image)
			if s.sheet, plain = slot.sheet, slot.plain; !plain && s.sheet.cycling != nil {
				s.sheet.cycling.show(&f.cycle)
			}
		}
		if flooring = flooring && i < inBase && f.floor.admit(s, plain); flooring {
			f.strokes = f.strokes[:last]
			continue
		}
		for strips, n := f.stripsOf(s, &space), 0; n < len(strips); n++ {
			if i < inBase {
				strips[n].base = append(strips[n].base, int32(last))
			} else {
				strips[n].rest = append(strips[n].rest, int32(last))
			}
		}
	}
	f.planFloor()
}

func (f *frame) planFloor() {
	if len(f.floor.tiles) == 0 {
		f.floor.rect = image.Rectangle{}
		return
	}
	f.floor.scroll(f.base.View())
	for i := range f.floor.tiles {
		if tile := &f.floor.tiles[i]; !tile.area.rectangle().In(f.floor.kept) {
			for strips, n := f.stripsOf(tile, &f.base), 0; n < len(strips); n++ {
				strips[n].floor = append(strips[n].floor, int32(i))
			}
		}
	}
}

// cutStrips cuts between the base's rows, so that none is drawn twice.
func (f *frame) cutStrips() {
	scale := f.base.Scale
	f.height = (stripRows + scale - 1) / scale * scale
	f.stripTop = f.base.Origin.Y + f.base.FromFrame(image.Point{}).Y*scale
	f.strips = resize(f.strips, (f.target.rect.Max.Y-f.stripTop+f.height-1)/f.height)
	for i := range f.strips {
		s := &f.strips[i]
		s.floor, s.base, s.rest = s.floor[:0], s.base[:0], s.rest[:0]
	}
}

// stripsOf returns those that a stroke touches. Some of it must show.
func (f *frame) stripsOf(s *stroke, space *widgets.Space) []strip {
	top := max(space.Origin.Y+int(s.area.top)*space.Scale, space.Clip.Min.Y)
	bottom := min(space.Origin.Y+int(s.area.bottom)*space.Scale, space.Clip.Max.Y)
	return f.strips[uint32(top-f.stripTop)/uint32(f.height) : uint32(bottom-1-f.stripTop)/uint32(f.height)+1]
}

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

// findBase sets the base. It returns the commands from the first that is not black on black, and how many of them are in the base.
func (f *frame) findBase(list *painter.List) (commands []painter.Command, inBase int) {
	commands = list.Commands
	for len(commands) > 0 && commands[0].Image == nil && f.order.pack(commands[0].Left)|f.order.pack(commands[0].Right)|black == black {
		commands = commands[1:]
	}
	if f.base = (widgets.Space{Scale: 1}); len(commands) == 0 {
		return nil, 0
	}
	first := commands[0].Space
	for inBase < len(commands) && (commands[inBase].Space == first || list.Spaces[commands[inBase].Space] == list.Spaces[first]) {
		inBase++
	}
	f.base = list.Spaces[first]
	f.base.Clip = f.base.Clip.Intersect(f.target.rect)
	return commands, inBase
}

// rows returns the pixels of a strip.
func (f *frame) rows(strip int) image.Rectangle {
	top := f.stripTop + strip*f.height
	return image.Rect(0, top, f.target.rect.Max.X, top+f.height).Intersect(f.target.rect)
}

// release lets go of the caller's memory.
func (f *frame) release() {
	f.spaces, f.target = nil, plane{}
	clear(f.common)
}
