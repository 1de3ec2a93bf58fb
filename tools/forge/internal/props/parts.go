package props

import (
	"math"
	"math/rand/v2"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func xyz(x, y, z float64) vec.V { return vec.New(x, y, z) }

// polar returns the point at a bearing, in degrees from +x, round the z axis.
func polar(radius, bearing, z float64) vec.V { return vec.RotZ(bearing).Apply(xyz(radius, 0, z)) }

// dice scatters parts the same way on every run.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, seed))} }

func (d dice) between(low, high float64) float64 { return vec.Mix(low, high, d.Float64()) }

func (d dice) about(reach float64) float64 { return d.between(-reach, reach) }

func (d dice) offset(reach float64) vec.V { return xyz(d.about(reach), d.about(reach), d.about(reach)) }

func (d dice) pick(colors ...uint32) uint32 { return colors[d.IntN(len(colors))] }

// lumps is a field for Displace with features 1/frequency across.
func lumps(frequency float64) func(vec.V) float64 {
	return func(p vec.V) float64 { return noise.Value(p.Scale(frequency).Add(vec.All(3.7))) }
}

// post is an upright cylinder on the z axis.
func post(radius, bottom, top float64) sdf.Shape {
	return sdf.Cylinder(radius, (top-bottom)/2, min(0.012, (top-bottom)/2)).Move(0, 0, (bottom+top)/2)
}

// bar is a length of rectangular stock from a to b whose broad side looks toward
// face. It is painted while it lies along z, so grain follows it.
func bar(a, b, face vec.V, width, thickness float64, m material.Material) sdf.Shape {
	axis := b.Sub(a)
	return sdf.Box(thickness/2, width/2, axis.Len()/2, 0.006).Paint(m).Place(vec.Aim(axis, face), a.Mix(b, 0.5))
}

// board is a bar of timber with a shade of its own, dirty ends and nail heads.
func board(a, b, face vec.V, width, thickness float64, color uint32) sdf.Shape {
	seed := int(a.Dot(xyz(131, 317, 571)) + b.Dot(xyz(73, 37, 191)))
	tone, half := 0.62+0.7*noise.Hash(seed, 1, 2), b.Sub(a).Len()/2
	wood := shaded(timber(color).Seeded(seed%50), func(at material.Point) float64 {
		fromEnd := half - math.Abs(at.P.Z)
		if width > 0.09 && vec.Hypot(fromEnd-0.07, at.P.Y) < 0.02 {
			return 0.25
		}
		edge := vec.Ramp(0.035, 0.005, width/2-math.Abs(at.P.Y)) * vec.Ramp(0.1, 0.16, width)
		return tone * (1 - 0.35*vec.Ramp(0.22, 0, fromEnd)) * (1 - 0.5*edge)
	})
	return bar(a, b, face, width, thickness, wood)
}

// boarding lays count boards edge to edge. The first runs from a to b along the
// near edge, and together they cover across.
func boarding(a, b, across vec.V, count int, thickness float64, color uint32) sdf.Shape {
	step, along := across.Scale(1/float64(count)), b.Sub(a).Unit()
	roll := newDice(uint64(count) + uint64(color))
	boards := make([]sdf.Shape, count)
	for i := range boards {
		shift := step.Scale(float64(i)+0.5).Along(along, roll.about(0.025))
		boards[i] = board(a.Add(shift), b.Add(shift).Add(roll.offset(0.007)), along.Cross(across), step.Len()-0.016, thickness, color)
	}
	return sdf.Union(boards...)
}

// sag returns points along a cord that hangs drop below the line from a to b.
func sag(a, b vec.V, drop float64) []vec.V {
	const spans = 8
	points := make([]vec.V, spans+1)
	for i := range points {
		t := float64(i) / spans
		points[i] = a.Mix(b, t).Sub(vec.V{Z: 4 * drop * t * (1 - t)})
	}
	return points
}

// stone is an angular lump within radius of the origin: a ball with flakes struck off.
func stone(roll dice, radius float64, flakes int) sdf.Shape {
	normals, depths := make([]vec.V, flakes), make([]float64, flakes)
	for i := range normals {
		normals[i], depths[i] = roll.offset(1).Unit(), radius*roll.between(0.58, 0.82)
	}
	return sdf.Custom(vec.Around(vec.All(radius)), func(p vec.V) float64 {
		d := p.Len() - radius
		for i, normal := range normals {
			d = max(d, p.Dot(normal)-depths[i])
		}
		return d
	})
}

// gravel strews stones of up to size between two distances from the origin.
func gravel(roll dice, count int, inner, outer, size float64) sdf.Shape {
	stones := make([]sdf.Shape, count)
	for i := range stones {
		radius := size * (0.35 + 0.65*math.Pow(roll.Float64(), 2))
		color := roll.pick(0x94826a, 0x786a58, 0xa8967a, 0x80624a, 0x635a50)
		stones[i] = stone(roll, radius, 8).Paint(material.Concrete(material.RGB(color)).Seeded(i)).
			At(polar(roll.between(inner, outer), roll.about(180), radius*0.25))
	}
	return sdf.Union(stones...)
}

// bottle stands on the origin, 0.36 high.
func bottle(color uint32) sdf.Shape {
	glass := marked(material.Plain(material.RGB(color), 0.8), 0xb0a078, 0.3, func(at material.Point) bool {
		return at.P.Z > 0.07 && at.P.Z < 0.14 && at.P.X > 0
	})
	return sdf.Blend(0.04, post(0.058, 0, 0.21), post(0.025, 0.2, 0.36)).Paint(glass)
}

// tin is a food can with a paper label, standing on the origin.
func tin(radius, height float64, label uint32) sdf.Shape {
	return post(radius, 0, height).Paint(marked(steel(), label, 0.15, func(at material.Point) bool {
		return math.Abs(at.P.Z-height/2) < height*0.36
	}))
}

// bucket is an open pail with its bail down.
func bucket() sdf.Shape {
	wall := sdf.Lathe(sdf.Outline{{0, 0.2}, {0.15, 0.2}, {0.18, 0.34}, {0.19, 0.34}, {0.14, 0}, {0, 0}}, 0.006)
	return sdf.Union(
		post(0.15, 0.2, 0.24).Paint(material.Plain(material.RGB(0x1f2420), 0.9)),
		wall, sdf.Torus(0.19, 0.016).Move(0, 0, 0.34),
	).Paint(enamel(0x8a8e88, 0.3))
}

// book lies shut on the origin with its spine toward -y.
func book(cover uint32) sdf.Shape {
	return sdf.Union(
		sdf.Box(0.15, 0.11, 0.035, 0.008).Cut(sdf.Box(0.2, 0.11, 0.018, 0).Move(0, 0.02, 0)).Paint(material.Leather(material.RGB(cover))),
		sdf.Box(0.14, 0.1, 0.02, 0).Paint(paper()),
	).Move(0, 0, 0.035)
}

// brick is centred on the origin.
func brick(roll dice, length float64) sdf.Shape {
	clay := material.Concrete(material.RGB(roll.pick(0x8a4a32, 0x74402e, 0x985c3c, 0x5c382c, 0x86563e))).Seeded(roll.IntN(99))
	return sdf.Box(length/2, 0.075, 0.048, 0.008).Paint(clay.Grimy(0.45))
}
