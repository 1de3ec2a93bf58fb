package scene

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/widgets"
)

// cell holds what is on one hex or square of a layer. A frame visits thousands, and waits
// for the memory of each, so a cell is its own iterator and has room for the usual one child.
type cell struct {
	widgets.Node
	children []widgets.Component
	room     [1]widgets.Component
	at       int32
	step     int8
	// spare says that the cell is not a part of a piece.
	spare bool
}

func (c *cell) add(child widgets.Component) {
	if c.children == nil {
		c.children = c.room[:0]
	}
	c.children = append(c.children, child)
}

func (c *cell) remove(child widgets.Component) {
	i := slices.Index(c.children, child)
	c.children = slices.Delete(c.children, i, i+1)
}

func (c *cell) Forward(image.Rectangle) widgets.Iterator {
	c.at, c.step = 0, 1
	return c
}

func (c *cell) Backward(image.Rectangle) widgets.Iterator {
	c.step = -1
	c.Restart()
	return c
}

func (c *cell) Restart() {
	if c.at = 0; c.step < 0 {
		c.at = int32(len(c.children) - 1)
	}
}

func (c *cell) Next()                      { c.at += int32(c.step) }
func (c *cell) Done() bool                 { return uint(c.at) >= uint(len(c.children)) }
func (c *cell) Current() widgets.Component { return c.children[c.at] }
