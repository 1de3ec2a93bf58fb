package ecs

// anyColumn is what an archetype needs of a column, whatever its type.
type anyColumn interface {
	appendRow()
	// removeRow fills the gap with the last row.
	removeRow(row int32)
	// copyRow copies a value to another archetype, if it belongs there.
	copyRow(row int32, to *archetype, toRow int32)
}

// presence says which rows of an archetype have an accessory.
type presence struct {
	rows  []bool
	count int
}

func (p *presence) set(row int32, present bool) {
	if p.rows[row] == present {
		return
	}
	p.rows[row] = present
	if present {
		p.count++
	} else {
		p.count--
	}
}

// column holds the values of one component in one archetype.
type column[T any] struct {
	values    []T
	accessory bool
	present   presence // of an accessory only
	owner     *Component[T]
}

// has reports whether the row has a value. A nil column has none.
func (c *column[T]) has(row int32) bool {
	return c != nil && (!c.accessory || c.present.rows[row])
}

func (c *column[T]) set(row int32, value T) {
	c.values[row] = value
	if c.accessory {
		c.present.set(row, true)
	}
}

// unset zeroes the value too, so that what it points to can be collected.
func (c *column[T]) unset(row int32) {
	var zero T
	c.values[row] = zero
	c.present.set(row, false)
}

func (c *column[T]) appendRow() {
	var zero T
	c.values = append(c.values, zero)
	if c.accessory {
		c.present.rows = append(c.present.rows, false)
	}
}

func (c *column[T]) removeRow(row int32) {
	c.values = swapRemoved(c.values, row)
	if c.accessory {
		c.present.set(row, false)
		c.present.rows = swapRemoved(c.present.rows, row)
	}
}

func (c *column[T]) copyRow(row int32, to *archetype, toRow int32) {
	if !c.has(row) {
		return
	}
	if c.accessory && c.owner.column(to.id) == nil {
		c.owner.addColumn(to)
	}
	if target := c.owner.column(to.id); target != nil {
		target.set(toRow, c.values[row])
	}
}

func swapRemoved[T any](s []T, index int32) []T {
	var zero T
	last := len(s) - 1
	s[index] = s[last]
	s[last] = zero
	return s[:last]
}
