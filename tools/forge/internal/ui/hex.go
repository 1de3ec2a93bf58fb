package ui

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// hexCursor marks a hex as open, blocked or an exit.
func hexCursor() sprite.Sprite {
	crossed := func(x, y int) bool {
		across, down := math.Abs(float64(x)+0.5), math.Abs(float64(y)+0.5)
		return down < 4 && math.Abs(across-2*down) < 1.6
	}
	plain := func(int, int) bool { return false }
	return sprite.Of(hexOutline(0xf8b838, plain), hexOutline(0xe83820, crossed), hexOutline(0x58e050, plain))
}

// inHex reports whether a pixel, counted from a hex's centre, belongs to it.
func inHex(x, y int) bool {
	reach := min(4*(y+8), 4*(8-y)-1)
	return x >= max(-reach, -16) && x <= min(reach, 15)
}

// hexOutline draws the hex's edge and a mark, brightest at the corners, over a dark underline.
func hexOutline(color uint32, mark func(x, y int) bool) *sprite.Picture {
	lit := func(x, y int) bool {
		return inHex(x, y) && (mark(x, y) || !inHex(x-2, y) || !inHex(x+2, y) || !inHex(x, y-1) || !inHex(x, y+1))
	}
	picture := sprite.NewPicture(image.Rect(-16, -8, 16, 9))
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			switch {
			case lit(x, y):
				c := material.Display(material.RGB(color)).Scale(255 * (0.91 + 0.09*math.Cos(float64(x)*math.Pi/8)))
				picture.Set(x, y, sprite.Solid(uint8(c.X), uint8(c.Y), uint8(c.Z)))
			case lit(x, y-1):
				picture.Set(x, y, ink())
			}
		}
	}
	return picture
}
