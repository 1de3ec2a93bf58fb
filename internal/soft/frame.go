package soft

import (
	"image"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// stripRows is about how high a strip is: its pixels and their light stay in a core's cache.
const stripRows = 36

// frame is what the workers share, and only read, while a list is drawn.
type frame struct {
	order  channelOrder
	list   *painter.List
	target plane
	// cycle has the colours of the cycling indices.
	cycle [256]pixel
	// sheets has the sheet of each command, or nil for a fill.
	sheets []*sheet
	// strips lists the commands that touch each strip.
	strips           [][]int32
	stripTop, height int
	// The commands before baseEnd are all in base, a magnified space. With only
	// black under them they can be drawn small and magnified together.
	base    widgets.Space
	baseEnd int
}

// plan sorts a list's commands into strips.
func (f *frame) plan(list *painter.List, target plane, cache *sheetCache) {
	f.list, f.target = list, target
	for i := range f.cycle {
		if pal.Cycles(uint8(i)) {
			f.cycle[i] = f.order.pack(pal.CycleColor(uint8(i), list.Elapsed))
		}
	}
	first := f.findBase()

	// Strips are cut between the base's rows, so that none is drawn twice.
	scale := f.base.Scale
	f.height = (stripRows + scale - 1) / scale * scale
	f.stripTop = f.base.Origin.Y + f.base.FromFrame(image.Point{}).Y*scale
	f.strips = resize(f.strips, (list.Size.Y-f.stripTop+f.height-1)/f.height)
	for i := range f.strips {
		f.strips[i] = f.strips[i][:0]
	}

	f.sheets = resize(f.sheets, len(list.Commands))
	for i := first; i < len(list.Commands); i++ {
		c := &list.Commands[i]
		space := &list.Spaces[c.Space]
		area := space.ToFrame(c.Bounds()).Intersect(space.Clip).Intersect(target.rect)
		if area.Empty() {
			continue
		}
		if c.Image != nil {
			f.sheets[i] = cache.get(c.Image)
		}
		for strip := (area.Min.Y - f.stripTop) / f.height; f.stripTop+strip*f.height < area.Max.Y; strip++ {
			f.strips[strip] = append(f.strips[strip], int32(i))
		}
	}
}

// findBase sets the base and returns the first command that is not black on black.
func (f *frame) findBase() (first int) {
	commands, spaces := f.list.Commands, f.list.Spaces
	for first < len(commands) && commands[first].Image == nil &&
		f.order.pack(commands[first].Left)|f.order.pack(commands[first].Right)|black == black {
		first++
	}
	f.base, f.baseEnd = widgets.Space{Scale: 1}, first
	if first < len(commands) && spaces[commands[first].Space].Scale > 1 {
		f.base = spaces[commands[first].Space]
		for f.baseEnd < len(commands) && spaces[commands[f.baseEnd].Space] == f.base {
			f.baseEnd++
		}
	}
	return first
}

// strip returns the pixels of a strip.
func (f *frame) strip(i int) image.Rectangle {
	top := f.stripTop + i*f.height
	return image.Rect(0, top, f.list.Size.X, top+f.height).Intersect(f.target.rect)
}

// release lets go of the caller's memory.
func (f *frame) release() {
	f.list, f.target = nil, plane{}
	clear(f.sheets)
}
