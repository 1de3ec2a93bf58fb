package gpu

import "image"

// shelves packs rectangles into a square, in rows of like height.
type shelves struct {
	side int
	rows []shelf
	// bottom is where the next row starts.
	bottom int
}

type shelf struct {
	// free is the top-left corner of the row's free part.
	free   image.Point
	height int
}

// place reserves a rectangle and returns its top-left corner, if there is room.
func (s *shelves) place(size image.Point) (at image.Point, fits bool) {
	const grain = 8
	height := (size.Y + grain - 1) / grain * grain
	var best *shelf
	for i := range s.rows {
		row := &s.rows[i]
		if row.height >= height && row.free.X+size.X <= s.side && (best == nil || row.height < best.height) {
			best = row
		}
	}
	if wasteful := best == nil || best.height > height+height/4; wasteful && s.bottom+height <= s.side {
		s.rows = append(s.rows, shelf{free: image.Pt(0, s.bottom), height: height})
		s.bottom += height
		best = &s.rows[len(s.rows)-1]
	}
	if best == nil {
		return image.Point{}, false
	}
	at = best.free
	best.free.X += size.X
	return at, true
}
