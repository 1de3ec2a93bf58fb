// Package iso is the geometry of an isometric world: the hexes that objects
// stand on, the squares that floors and roofs are tiled with, and the ways to
// walk over them.
//
// Positions are world pixels, with X growing right and Y growing down. Both
// grids hang from one fixed origin, the top-left corner of the box round the
// floor of a map of 200×200 hexes, whatever the size of the map in hand. On a
// wider map X is therefore negative in places. Columns run right to left and
// slightly down the screen; rows run down and to the right. A [Square] owns a
// block of 2×2 hexes. [Hex] and [Square] are unbounded; a [Grid] says which of
// them a map has.
//
// [Scan] visits the cells of a layer that a view can see, [Line] the hexes in
// a line of fire, and [PathFinder] finds the way round obstacles. None of them
// allocates in steady use.
package iso
