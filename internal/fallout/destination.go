package fallout

import (
	"github.com/fio-rpg/fio/formats/fomap"
)

// Map numbers with a meaning of their own.
const (
	thisMap  = 0
	worldMap = -2
)

// location is a place on some map. The zero location is none.
type location struct {
	placed             bool
	hex, level, facing int32
}

func locate(hex, level, facing int32) location {
	if hex < 0 || hex >= fomap.Side*fomap.Side || level < 0 || level >= fomap.Elevations || facing < 0 || facing > 5 {
		return location{}
	}
	return location{true, hex, level, facing}
}

func unpackLocation(word int32) location { return locate(word&(1<<26-1), word>>29&7, word>>26&7) }

func (l location) packed() int32 {
	if !l.placed {
		return -1
	}
	return l.hex | l.facing<<26 | l.level<<29
}

// destination is where an object leads. The zero destination is nowhere.
type destination struct {
	// number is thisMap, worldMap or a section of maps.txt.
	number int32
	location
}

// mapWord returns where among the extra words of stairs or a ladder the map is; the location is the other.
func (c class) mapWord() int {
	if c.name == stairs {
		return 1
	}
	return 0
}

func (p *prototype) destination(extra []int32) destination {
	var to destination
	switch p.class.name {
	case exitGrid:
		if extra[0] <= 0 {
			return destination{number: worldMap}
		}
		if to.number = extra[0]; extra[1] > 0 {
			to.location = locate(extra[1], extra[2], extra[3])
		}
	case stairs, ladder:
		i := p.class.mapWord()
		if to.location = unpackLocation(extra[1-i]); to.placed {
			to.number = max(extra[i], thisMap)
		}
	case oldLadder:
		to.location = unpackLocation(extra[0])
	}
	return to.from(p.ownMap)
}

// from returns a destination as the map of a number sees it.
func (d destination) from(own int32) destination {
	if d.number == own && d.placed {
		d.number = thisMap
	}
	return d
}

// lead changes only the words that have to change.
func (p *prototype) lead(extra []int32, to destination) {
	was := p.destination(extra)
	if was == to {
		return
	}
	switch p.class.name {
	case exitGrid:
		if extra[0] = to.number; to.number == thisMap {
			extra[0] = p.ownMap
		}
		if extra[1] = -1; to.placed {
			extra[1], extra[2], extra[3] = to.hex, to.level, to.facing
		}
	case stairs, ladder:
		i := p.class.mapWord()
		if extra[1-i] = to.packed(); p.destination(extra) != to {
			extra[i] = to.number
		}
	case oldLadder:
		extra[0] = to.packed()
	}
}
