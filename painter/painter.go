// Package painter walks a widget tree in preorder and makes the list that a
// renderer draws.
//
// Order is tree order. Each component takes the next slot of its band, so a
// subtree is one run of slots and nothing else can come between its parts. The
// cost is linear in what is in view, and a frame like the last allocates nothing.
package painter

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// Command is one drawing call and its place in the frame.
type Command struct {
	widgets.Stamp
	Key zorder.Key
	// Space is the index in [List.Spaces] of the space that the stamp is in.
	Space int
}

// List is a frame: its commands, drawn in order over opaque black.
type List struct {
	Size     image.Point
	Commands []Command
	Spaces   []widgets.Space
	// Elapsed is the clock of the cycling colours.
	Elapsed time.Duration
}

// Painter makes draw lists. The zero value is ready to use.
type Painter struct {
	canvas canvas
	list   List
}

// Paint returns the commands of a tree that show in a frame of the given size,
// sorted by key. The list is valid until the next call. Paint fails if a stamp's
// offset is out of range or a band is full.
func (p *Painter) Paint(root widgets.Component, size image.Point, elapsed time.Duration) (*List, error) {
	c := &p.canvas
	c.spaces, c.err = c.spaces[:0], nil
	for band := range c.bands {
		c.bands[band] = c.bands[band][:0]
	}

	var slots [zorder.Bands]int
	for c.walk.Start(root, image.Rectangle{Max: size}); !c.walk.Done(); c.walk.Next() {
		band := c.walk.Band()
		c.paint(band, slots[band])
		if c.err != nil {
			return nil, fmt.Errorf("painting %T %q: %w", c.walk.Current(), c.walk.Current().Base().Name, c.err)
		}
		slots[band]++
	}
	// The world is the bulk of a frame, so the other bands are copied to its end.
	for _, commands := range c.bands[zorder.World+1:] {
		c.bands[zorder.World] = append(c.bands[zorder.World], commands...)
	}
	p.list = List{Size: size, Elapsed: elapsed, Commands: c.bands[zorder.World], Spaces: c.spaces}
	return &p.list, nil
}

// canvas turns the stamps of the walk's current component into commands.
type canvas struct {
	walk widgets.Preorder
	// bands holds the commands of each band, whose slots rise with the walk.
	bands  [zorder.Bands][]Command
	spaces []widgets.Space
	err    error

	// The rest is about the current component.
	band zorder.Band
	slot int
	// drawn says that it has a command, and so that its space is the last of spaces.
	drawn, unsorted bool
}

func (c *canvas) paint(band zorder.Band, slot int) {
	c.band, c.slot, c.drawn, c.unsorted = band, slot, false, false
	first := len(c.bands[band])
	c.walk.Current().Paint(c)
	if c.unsorted {
		slices.SortStableFunc(c.bands[band][first:], func(a, b Command) int { return cmp.Compare(a.Key, b.Key) })
	}
}

func (c *canvas) View() image.Rectangle { return c.walk.View() }

func (c *canvas) Draw(stamp widgets.Stamp) {
	key, err := zorder.NewKey(c.band, c.slot, stamp.Offset)
	if err != nil {
		c.err = err
		return
	}
	// Spelled out, because this runs for every stamp and the methods would copy it.
	view, width, height := c.walk.View(), stamp.Source.Max.X-stamp.Source.Min.X, stamp.Source.Max.Y-stamp.Source.Min.Y
	if max(stamp.At.X, view.Min.X) >= min(stamp.At.X+width, view.Max.X) || max(stamp.At.Y, view.Min.Y) >= min(stamp.At.Y+height, view.Max.Y) {
		return
	}
	commands := &c.bands[c.band]
	if c.drawn {
		c.unsorted = c.unsorted || key < (*commands)[len(*commands)-1].Key
	} else if n := len(c.spaces); n == 0 || c.spaces[n-1] != c.walk.Space() {
		c.spaces = append(c.spaces, c.walk.Space())
	}
	c.drawn = true
	*commands = append(*commands, Command{Stamp: stamp, Key: key, Space: len(c.spaces) - 1})
}
