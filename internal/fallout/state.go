package fallout

import (
	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
)

// The bits of an object's flags.
const (
	hiddenFlag       int32 = 0x1
	flatFlag         int32 = 0x8
	walkThroughFlag  int32 = 0x10
	litFlag          int32 = 0x20
	multihexFlag     int32 = 0x800
	translucentShift       = 14
	translucentFlags int32 = 0x3F << translucentShift
	lightThroughFlag int32 = 0x20000000
	shootThroughFlag int32 = -0x80000000
	throughFlags           = walkThroughFlag | lightThroughFlag | shootThroughFlag
)

const (
	openBit   int32 = 0x1
	deadBit   int32 = 0x80
	lockedBit int32 = 0x02000000
	// unwritten is 0xCCCCCCCC, memory that the original tools never set.
	unwritten int32 = -0x33333334
	fullLight int32 = 65536
)

// The most that the general keys say. Anything beyond is a leftover.
const mostRadius, mostFrame, mostOffset = 8, 65535, 10000

// translucencies is in the order of their flags.
func translucencies() []string { return []string{"red", "never", "wall", "glass", "steam", "energy"} }

type lamp struct{ radius, percent int32 }

// look is what a prototype says of its objects, unless they say otherwise.
type look struct {
	blocks, blocksLight, blocksShots, flat, multihex, hidden bool
	translucent                                              string
	light                                                    lamp
	// flags are those that no general key stands for, and extra is the extra words that have names.
	flags int32
	extra [mostExtra]int32
}

// state is all that an object's line says of its record.
type state struct {
	look
	hex, facing, frame int32
	offset             [2]int32
	open, locked       bool
	to                 destination
}

// prototype is a PID with one FID. It translates between lines and records.
type prototype struct {
	key   string
	pid   pro.PID
	fid   pro.FID
	class class
	// marker says that only editors draw it.
	marker bool
	// openFrame is the frame that an open door or container shows.
	openFrame int32
	// openShift is the sum of the steps up to that frame. A MAP adds it to the offset; fio takes it from the art.
	openShift [2]int32
	// ownMap is the number of the map that it is on, or 0 if that is not known.
	ownMap int32
	look   look
}

// kindLook is what fio assumes of a kind.
func kindLook(kind string) look {
	flat := kind == "decal" || kind == "item" || kind == "exit"
	solid := !flat && kind != "effect"
	return look{flat: flat, blocks: solid, blocksShots: solid, blocksLight: kind == "door" || kind == "wall"}
}

// solid reports whether things of a class can stop walkers and shots.
func (c class) solid() bool { return c.of == pro.Critter || c.of == pro.Scenery || c.of == pro.Wall }

// keyedFlags returns the flags that general keys stand for.
func (c class) keyedFlags() int32 {
	const always = hiddenFlag | flatFlag | multihexFlag | translucentFlags | lightThroughFlag
	if c.solid() {
		return always | throughFlags
	}
	return always
}

// shift returns how far the art of an object has moved it in opening.
func (p *prototype) shift(open bool) [2]int32 {
	if open {
		return p.openShift
	}
	return [2]int32{}
}

// lock returns the word that holds an object's lock, or nil.
func (p *prototype) lock(o *fomap.Object) *int32 {
	switch p.class.name {
	case door:
		return &o.Extra[0]
	case container:
		return &o.State
	}
	return nil
}

func (p *prototype) dead(o *fomap.Object) bool {
	return p.class.name == critter && o.Extra[conditionWord]&deadBit != 0
}

// read returns what a line would say of a record.
func (p *prototype) read(o *fomap.Object) state {
	has := func(flag int32) bool { return o.Flags&flag != 0 }
	solid := p.class.solid()
	s := state{
		look: look{
			blocks: solid && !has(walkThroughFlag), blocksLight: !has(lightThroughFlag), blocksShots: solid && !has(shootThroughFlag),
			flat: has(flatFlag), multihex: has(multihexFlag) && p.class.name != door, hidden: p.marker || has(hiddenFlag),
			flags: o.Flags &^ p.class.keyedFlags(),
		},
		hex: max(o.Hex, 0), facing: o.Rotation, frame: clamp(o.Frame, 0, mostFrame),
		to: p.destination(o.Extra),
	}
	for i, name := range translucencies() {
		if s.translucent == "" && has(1<<(translucentShift+i)) {
			s.translucent = name
		}
	}
	if has(litFlag) && o.LightIntensity > 0 {
		s.light = lamp{clamp(o.LightRadius, 0, mostRadius), max((min(o.LightIntensity, fullLight)*100+fullLight/2)/fullLight, 1)}
	}
	for i, name := range p.class.extra {
		if name != "" {
			s.extra[i] = o.Extra[i]
		}
	}
	if lock := p.lock(o); lock != nil {
		s.locked = *lock&lockedBit != 0
		s.open = p.class.name == door && *lock&openBit != 0 || p.class.name == container && s.frame != 0
	}
	shift := p.shift(s.open)
	s.offset = [2]int32{clamp(o.OffsetX-shift[0], -mostOffset, mostOffset), clamp(o.OffsetY-shift[1], -mostOffset, mostOffset)}
	return p.settle(s)
}

// settle overrides what being open or hidden decides. An open door is described
// as if shut, since fio lets things through it anyway.
func (p *prototype) settle(s state) state {
	switch {
	case s.hidden && !p.marker:
		s.blocks, s.blocksLight, s.blocksShots, s.light = false, false, false, lamp{}
	case s.open && p.class.name == door:
		s.blocks, s.blocksLight, s.blocksShots = true, true, true
	}
	return s
}

// implied returns what a line says when it gives only these two keys.
func (p *prototype) implied(hidden, open bool) state {
	s := state{look: p.look, open: open}
	if s.hidden = hidden; open {
		s.frame = p.openFrame
	}
	return p.settle(s)
}

// build returns a new record that reads as want, as far as one can.
func (p *prototype) build(want state) fomap.Object {
	o := fomap.Object{PID: p.pid, FID: p.fid, Flags: throughFlags, CombatID: -1, SID: -1, Script: -1}
	if len(p.class.extra) > 0 {
		o.Extra = make([]int32, len(p.class.extra))
		copy(o.Extra, p.class.blank)
	}
	if want.hidden {
		// What being hidden overrides stays as the prototype has it.
		p.write(&o, state{look: p.look, to: want.to})
	}
	p.write(&o, want)
	return o
}

// write makes a record read as want. It touches only what reads otherwise, so
// that values which a line rounds or leaves out survive unless they are edited.
func (p *prototype) write(o *fomap.Object, want state) {
	o.Flags = o.Flags&p.class.keyedFlags() | want.flags
	have := p.read(o)
	if have.hidden != want.hidden {
		o.Flags ^= hiddenFlag
	}
	if lock := p.lock(o); lock != nil && (have.locked != want.locked || have.open != want.open && p.class.name == door) {
		if *lock == unwritten {
			*lock = 0
		}
		setBits(lock, lockedBit, want.locked)
		if p.class.name == door && have.open != want.open {
			setBits(lock, openBit, want.open)
			setBits(&o.Flags, throughFlags, want.open)
		}
	}
	update := func(field *int32, have, want int32) {
		if have != want {
			*field = want
		}
	}
	update(&o.Frame, have.frame, want.frame)
	have = p.read(o)
	p.writeLook(o, have.look, want.look)
	update(&o.Hex, have.hex, want.hex)
	update(&o.Rotation, have.facing, want.facing)
	shift := p.shift(have.open)
	update(&o.OffsetX, have.offset[0]+shift[0], want.offset[0]+shift[0])
	update(&o.OffsetY, have.offset[1]+shift[1], want.offset[1]+shift[1])
	p.lead(o.Extra, want.to)
}

func (p *prototype) writeLook(o *fomap.Object, have, want look) {
	update := func(flag int32, wasSet, set bool) {
		if wasSet != set {
			setBits(&o.Flags, flag, set)
		}
	}
	update(walkThroughFlag, !have.blocks, !want.blocks)
	update(lightThroughFlag, !have.blocksLight, !want.blocksLight)
	update(shootThroughFlag, !have.blocksShots, !want.blocksShots)
	update(flatFlag, have.flat, want.flat)
	update(multihexFlag, have.multihex, want.multihex)
	if have.translucent != want.translucent {
		for i, name := range translucencies() {
			setBits(&o.Flags, 1<<(translucentShift+i), name == want.translucent)
		}
	}
	if have.light != want.light {
		o.LightRadius = want.light.radius
		if have.light.percent != want.light.percent {
			o.LightIntensity = want.light.percent * fullLight / 100
		}
		if want.light.percent > 0 {
			o.Flags |= litFlag
		}
	}
	for i, name := range p.class.extra {
		if name != "" {
			o.Extra[i] = want.extra[i]
		}
	}
}

func setBits(word *int32, bits int32, set bool) {
	if *word &^= bits; set {
		*word |= bits
	}
}

func clamp(n, low, high int32) int32 { return min(max(n, low), high) }

// toggle is a general key that is true or false.
type toggle struct {
	name  string
	value *bool
}

func (l *look) switches() []toggle {
	return []toggle{
		{"hidden", &l.hidden}, {"flat", &l.flat}, {"blocks", &l.blocks},
		{"blocks_light", &l.blocksLight}, {"blocks_shots", &l.blocksShots}, {"multihex", &l.multihex},
	}
}
