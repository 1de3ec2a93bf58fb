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
}

// Paint returns the commands of a tree that show in a frame of the given size,
// sorted by key. The list is valid until the next call. Paint fails if a stamp's
// offset is out of range or a band is full.
func (p *Painter) Paint(root widgets.Component, size image.Point, elapsed time.Duration) (*List, error) {
	c := &p.canvas
	c.list = List{Size: size, Elapsed: elapsed, Commands: c.list.Commands[:0], Spaces: c.list.Spaces[:0]}
	c.err, c.unsorted = nil, false

	var slots [zorder.Bands]int
	for c.walk.Start(root, image.Rectangle{Max: size}); !c.walk.Done(); c.walk.Next() {
		c.slot = slots[c.walk.Band()]
		slots[c.walk.Band()]++
		c.walk.Current().Paint(c)
		if c.err != nil {
			return nil, fmt.Errorf("painting %T %q: %w", c.walk.Current(), c.walk.Current().Base().Name, c.err)
		}
	}
	if c.unsorted {
		slices.SortStableFunc(c.list.Commands, func(a, b Command) int { return cmp.Compare(a.Key, b.Key) })
	}
	return &c.list, nil
}

// canvas turns the stamps of the walk's current component into commands.
type canvas struct {
	walk     widgets.Preorder
	list     List
	slot     int
	unsorted bool
	err      error
}

func (c *canvas) View() image.Rectangle { return c.walk.View() }

func (c *canvas) Draw(stamp widgets.Stamp) {
	key, err := zorder.NewKey(c.walk.Band(), c.slot, stamp.Offset)
	if err != nil {
		c.err = err
		return
	}
	if !stamp.Bounds().Overlaps(c.walk.View()) {
		return
	}
	list := &c.list
	if n := len(list.Spaces); n == 0 || list.Spaces[n-1] != c.walk.Space() {
		list.Spaces = append(list.Spaces, c.walk.Space())
	}
	if n := len(list.Commands); n > 0 && key < list.Commands[n-1].Key {
		c.unsorted = true
	}
	list.Commands = append(list.Commands, Command{Stamp: stamp, Key: key, Space: len(list.Spaces) - 1})
}
