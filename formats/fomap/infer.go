package fomap

import (
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/fio-rpg/fio/formats/pro"
)

// mostInferred is the most extra words that an item or scenery has.
const mostInferred = 2

// extraWords returns the length that a prototype's type or subtype fixes.
func extraWords(pid pro.PID, version int32, subtypes Subtypes) (length int32, known bool) {
	var lengths []int32
	switch kind := pid.Type(); {
	case pid.IsExit():
		return 4, true
	case kind == pro.Critter:
		return 10, true
	case kind == pro.Item:
		lengths = []int32{pro.Weapon: 2, pro.Ammo: 1, pro.MiscItem: 1, pro.Key: 1}
	case kind == pro.Scenery:
		ladder := version - 18
		lengths = []int32{pro.Door: 1, pro.Stairs: 2, pro.Elevator: 2, pro.LadderUp: ladder, pro.LadderDown: ladder, pro.Generic: 0}
	default:
		return 0, true
	}
	if subtypes != nil {
		if subtype, ok := subtypes(pid); ok && subtype >= 0 && int(subtype) < len(lengths) {
			return lengths[subtype], true
		}
	}
	return 0, false
}

// check says why a record cannot be an object with count things in its inventory.
func (o *Object) check(count int32) error {
	switch {
	case o.Hex < -1 || o.Hex >= Side*Side:
		return fmt.Errorf("an object is on hex %d, outside the map", o.Hex)
	case o.Rotation < 0 || o.Rotation > 5:
		return fmt.Errorf("an object has the rotation %d", o.Rotation)
	case o.PID.Type() > pro.Misc || o.PID.Number() == 0:
		return fmt.Errorf("an object has the PID %v, which names no prototype", o.PID)
	case o.SID != -1 && uint32(o.SID)>>24 > 4:
		return fmt.Errorf("an object has the SID 0x%08X, which names no list of scripts", uint32(o.SID))
	case count < 0 || count > o.Capacity:
		return fmt.Errorf("an object holds %d things, with room for %d", count, o.Capacity)
	}
	return nil
}

// position is how far one reading of the objects has got.
type position struct {
	reader
	// begun counts elevations, and unclaimed is the part of the total that theirs leave.
	begun, unclaimed int32
	// left counts the records to come: of the elevation, then of each open inventory.
	left  [MaxDepth + 2]int32
	depth int
}

// guess is a length being tried, and the place just after the common words where it was first needed.
type guess struct {
	from   position
	pid    pro.PID
	length int32
}

type inference struct {
	position
	version  int32
	subtypes Subtypes
	lengths  map[pro.PID]int32
	guesses  []guess
	attempts int
}

// inferLengths returns the extra words of each prototype in the only reading of
// the objects that ends with the file.
func inferLengths(data []byte, start int, version int32, subtypes Subtypes) (map[pro.PID]int32, error) {
	n := &inference{version: version, subtypes: subtypes, lengths: map[pro.PID]int32{}}
	n.reader = reader{data: data, at: start}
	n.attempts = 4*(len(data)-start)/objectBytes + 64
	n.unclaimed = n.word()
	var found map[pro.PID]int32
	var furthest reader
	for {
		switch done := n.read(); {
		case done && found != nil:
			return nil, fmt.Errorf("offset %d: the objects can be read in two ways; their prototypes are needed", start)
		case done:
			found = maps.Clone(n.lengths)
		case n.attempts < 0:
			return nil, fmt.Errorf("offset %d: gave up guessing the lengths of objects; their prototypes are needed", min(max(furthest.at, n.at), len(data)))
		case errors.Is(n.err, io.ErrUnexpectedEOF) && furthest.at <= len(data):
			// No reading gets further than one that runs out of file.
			furthest = reader{at: len(data) + 1, err: n.err}
		case n.at > furthest.at:
			furthest = n.reader
		}
		if n.retry() {
			continue
		}
		if found == nil {
			return nil, furthest.err
		}
		return found, nil
	}
}

// retry goes back to the latest guess that has a length left.
func (n *inference) retry() bool {
	for len(n.guesses) > 0 {
		last := &n.guesses[len(n.guesses)-1]
		if last.length < mostInferred {
			last.length++
			n.position, n.lengths[last.pid] = last.from, last.length
			n.skip(last.length)
			return true
		}
		delete(n.lengths, last.pid)
		n.guesses = n.guesses[:len(n.guesses)-1]
	}
	return false
}

func (n *inference) skip(words int32) {
	if n.has(words, "an object") {
		n.at += 4 * int(words)
	}
}

// read goes on until the reading fails, and reports whether it reached the end.
func (n *inference) read() bool {
	for n.err == nil {
		switch {
		case n.left[n.depth] > 0:
			if n.attempts--; n.attempts < 0 {
				return false
			}
			n.record()
		case n.depth > 0:
			n.depth--
		case n.begun < Elevations:
			count := n.word()
			if count < 0 || count > n.unclaimed {
				n.fail(n.at-4, fmt.Errorf("elevation %d has %d objects, but the total leaves it %d", n.begun, count, n.unclaimed))
			}
			n.begun, n.unclaimed, n.left[0] = n.begun+1, n.unclaimed-count, count
		case n.unclaimed != 0:
			n.fail(n.at, fmt.Errorf("the elevations hold %d objects fewer than the total", n.unclaimed))
		case n.at < len(n.data):
			n.fail(n.at, fmt.Errorf("%d bytes follow the last object", len(n.data)-n.at))
		default:
			return true
		}
	}
	return false
}

func (n *inference) record() {
	if n.depth > 0 {
		n.skip(1)
	}
	start := n.at
	var o Object
	count := n.common(&o)
	if n.depth > MaxDepth {
		n.fail(start, errors.New("inventories are nested too deep"))
	} else if err := o.check(count); err != nil {
		n.fail(start, err)
	}
	if n.err != nil {
		return
	}
	n.left[n.depth]--
	n.depth++
	n.left[n.depth] = count
	length, known := n.lengths[o.PID]
	if !known {
		if length, known = extraWords(o.PID, n.version, n.subtypes); !known {
			n.guesses = append(n.guesses, guess{from: n.position, pid: o.PID})
		}
		n.lengths[o.PID] = length
	}
	n.skip(length)
}
