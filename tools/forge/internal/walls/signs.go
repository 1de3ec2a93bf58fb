package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// signFace is a road sign's shape, colours and picture.
type signFace struct {
	sides        int
	turn, radius float64 // where a side faces, in degrees, and how far out it is
	ground, ink  uint32
	dot          float64 // the size of one mark of the picture
	picture      []string
}

func signFaces() [4]signFace {
	return [...]signFace{
		{16, 0, 0.37, 0x9a382c, 0xc8c0a8, 0.07, []string{"#######", "#######"}},
		{4, 0, 0.35, 0x3f6a4c, 0xc8c8b0, 0.07, []string{"### # #", "  # # #", "### ###", "#     #", "###   #"}},
		{4, 45, 0.35, 0xd0a838, 0x1c1812, 0.075, []string{"  #  ", " ### ", "#####", "  #  ", "  #  ", "  #  "}},
		{4, 0, 0.36, 0xc4bea8, 0x1c1812, 0.075, []string{"### ###", "#   # #", "### # #", "  # # #", "### ###"}},
	}
}

// roadSign is one of signFaces, centred on the origin.
func roadSign(kind int, a axis) sdf.Shape {
	f := signFaces()[kind]
	normals := make([]vec.V, f.sides)
	for n := range normals {
		normals[n] = vec.RotY(f.turn + 360*float64(n)/float64(f.sides)).Apply(vec.V{X: 1})
	}
	outside := func(p vec.V) float64 {
		d := math.Inf(-1)
		for _, normal := range normals {
			d = max(d, p.Dot(normal)-f.radius)
		}
		return d
	}
	rightward := math.Copysign(1, float64(a.pixels.X))
	inked := func(at material.Point) float64 {
		row := int(math.Floor(float64(len(f.picture))/2 - at.P.Z/f.dot))
		column := int(math.Floor(float64(len(f.picture[0]))/2 + rightward*at.P.X/f.dot))
		marked := row >= 0 && row < len(f.picture) && column >= 0 && column < len(f.picture[row]) && f.picture[row][column] == '#'
		if marked || outside(at.P) > -0.035 {
			return 1
		}
		return 0
	}
	paint := material.RustedPaint(material.RGB(f.ground), 0.25).Under(material.RustedPaint(material.RGB(f.ink), 0.2), inked)
	return sdf.Custom(vec.Around(vec.New(0.5, 0.02, 0.5)), func(p vec.V) float64 { return max(outside(p), math.Abs(p.Y)-0.02) }).
		Paint(paint.Grimy(0.5))
}
