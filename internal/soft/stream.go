package soft

import (
	"unsafe"

	"github.com/fio-rpg/fio/internal/prefetch"
)

// stream is the pixels that the next strip will want. The vector code asks for them a little with
// each row that it draws, so that memory and arithmetic work side by side. Asking for much at once
// does not help: the processor drops what it has no room for.
type stream struct {
	// at runs up to end, and then over spans from next on.
	at, end uintptr
	spans   []span
	next    int
	// recent has sheets that are likely to be in this core's cache, by their addresses.
	recent [1024]struct{ sheet, strip uint32 }
	strips uint32
}

// span is memory that is only ever asked for, never read.
type span struct{ start, end uintptr }

// restart drops what has not been asked for yet.
func (s *stream) restart() { s.at, s.end, s.spans, s.next = 0, 0, s.spans[:0], 0 }

func (s *stream) add(first *pixel, count int) {
	start := uintptr(unsafe.Pointer(first))
	s.spans = append(s.spans, span{start, start + 4*uintptr(count)})
}

// want adds the sheets of a strip.
func (s *stream) want(strokes []stroke, strip []int32) {
	// Of a larger sheet, a strip needs too small a part.
	const mostRows = 1024
	const strokeLead, sheetLead = 16, 8
	for n, i := range strip {
		if n+strokeLead < len(strip) {
			prefetch.Value(&strokes[strip[n+strokeLead]])
		}
		if n+sheetLead < len(strip) {
			prefetch.Value(strokes[strip[n+sheetLead]].sheet)
		}
		sheet := strokes[i].sheet
		if sheet == nil {
			continue
		}
		address, recent := uint32(uintptr(unsafe.Pointer(sheet))), &s.recent[hashOf(sheet, len(s.recent))]
		if rows := sheet.still.rows; len(rows) > 0 && len(rows) <= mostRows && (recent.sheet != address || s.strips-recent.strip > 1) {
			s.add(&rows[0][0], lanes*len(rows))
			prefetch.Slice(sheet.still.columns)
		}
		recent.sheet, recent.strip = address, s.strips
	}
}
