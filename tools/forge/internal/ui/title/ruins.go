package title

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const storey, bay = 3.2, 2.4

// masonry is brick under what is left of its plaster.
func masonry(at material.Point) material.Surface {
	if noise.Fractal(at.P.Scale(0.6), 4) > 0.53 {
		s := material.Concrete(material.RGB(0x9c8c74)).Scaled(2)(at)
		s.Height += 0.02
		return s
	}
	course := math.Floor(at.P.Z / 0.14)
	along := (at.P.X+at.P.Y)/0.36 + course/2
	if vec.Fract(at.P.Z/0.14) < 0.2 || vec.Fract(along) < 0.08 {
		return material.Surface{Color: material.RGB(0x403830)}
	}
	soot := vec.Ramp(0.35, 0.65, noise.Fractal(at.P.Mul(vec.New(0.9, 0.9, 0.3)), 4))
	color := material.RGB(0x8c6044).Scale(0.5+noise.Hash(int(along), int(course), 0)).Mix(material.RGB(0x382e28), 0.8*soot)
	return material.Surface{Color: color, Height: 0.008}
}

// wall runs along +x with a window to each bay. Its top falls from one height to
// another, broken along the courses.
func wall(length, from, to float64, seed int) sdf.Shape {
	const brick, course = 0.36, 0.22
	outline := sdf.Outline{{length, 0}, {0, 0}}
	for x := 0.0; x < length; x += brick {
		gone := vec.Ramp(0.4, 0.85, noise.Fractal(vec.New(x*0.45, float64(seed)*3.1, 0), 3))
		top := course * math.Ceil(vec.Mix(from, to, vec.Ramp(0.15*length, 0.95*length, x))*(1-0.38*gone)/course)
		if last := &outline[len(outline)-1]; last[1] == top {
			last[0] = min(x+brick, length)
		} else {
			outline = append(outline, [2]float64{x, top}, [2]float64{min(x+brick, length), top})
		}
	}
	columns, rows := int(length/bay), int(max(from, to)/storey+0.2)
	windows := sdf.Box(0.55, 0.6, 0.75, 0).Move((length-float64(columns-1)*bay)/2, 0, 1.9).
		Repeat(columns, vec.V{X: bay}).Repeat(rows, vec.V{Z: storey})
	return sdf.Extrude(outline, 0.17, 0).Cut(windows).Paint(material.Material(masonry).Grimy(1).Scaled(0.8).Seeded(seed))
}

// ruin is a roofless building. Its tallest corner is on the street at (x, y), and
// it reaches away from the road by across and along the road by deep.
func ruin(x, y, across, deep, tall float64, seed int) []sdf.Shape {
	outward, side := 0.0, 1.0
	if x < 0 {
		outward, side = 180, -1
	}
	parts := []sdf.Shape{
		wall(across, tall, tall*0.55, seed).RotZ(outward).Move(x, y, 0),
		wall(deep, tall, tall*0.6, seed+1).RotZ(90).Move(x, y, 0),
		wall(across, tall*0.5, tall*0.2, seed+2).RotZ(outward).Move(x, y+deep, 0),
	}
	for i := range 4 {
		root := vec.New(x-0.7*side, y+0.5+deep*float64(i)/6, tall*0.52)
		parts = append(parts, timber(0.08, root, root.Add(vec.New(side*across*0.6, 0, 2.8*(noise.Hash(i, seed, 1)-0.6)))))
	}
	for i := range 7 {
		parts = append(parts, stone(0.2+0.5*noise.Hash(i, seed, 2), i).Move(x+side*(3*noise.Hash(i, seed, 3)-1.2), y-1.8*noise.Hash(i, seed, 4), 0))
	}
	return parts
}

func timber(radius float64, points ...vec.V) sdf.Shape {
	return sdf.Tube(radius, points...).Paint(material.Wood(material.RGB(0x5c4834)))
}

func stone(size float64, seed int) sdf.Shape {
	turn := 360 * noise.Hash(seed, 0, 9)
	block := sdf.Box(size, size*0.7, size*0.55, size*0.1)
	return block.RotX(turn).Within(block.RotY(40).RotZ(50)).RotZ(turn * 3).Paint(material.Concrete(material.RGB(0x84705c)))
}
