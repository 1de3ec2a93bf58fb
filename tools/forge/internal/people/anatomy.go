package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// segment is a stretch of a limb, between two distances below its joint.
func segment(top, bottom, topRadius, bottomRadius float64) sdf.Shape {
	return sdf.Capsule(vec.V{Z: -top}, vec.V{Z: -bottom}, topRadius, bottomRadius)
}

// band is a cuff or a strap round a limb.
func band(below, radius, halfHeight float64) sdf.Shape {
	return sdf.Cylinder(radius, halfHeight, 0.015).Move(0, 0, -below)
}

// head is a bare head and neck. Hair says where hair grows, from 0 to 1.
func head(complexion, hairColor vec.V, hair func(p vec.V) float64) sdf.Shape {
	face := func(at material.Point) material.Surface {
		s := flesh(complexion)(at)
		eyes := vec.Ramp(0.034, 0.018, vec.Hypot((math.Abs(at.P.Y)-0.046)*0.8, (at.P.Z-0.012)*1.3)) * vec.Ramp(0, 0.05, at.P.X)
		s.Color, s.Glow = s.Color.Scale(1-0.8*eyes), s.Glow.Scale(1-eyes)
		return s.Mix(tousled(hairColor)(at), hair(at.P))
	}
	return sdf.Blend(0.03,
		sdf.Ellipsoid(0.125, 0.103, 0.115).Move(-0.005, 0, 0.028),
		sdf.Ellipsoid(0.085, 0.082, 0.1).Move(0.033, 0, -0.05),
		sdf.Capsule(vec.New(0.108, 0, 0.01), vec.New(0.128, 0, -0.03), 0.012, 0.019),
		sdf.Capsule(vec.New(-0.015, 0, -0.05), vec.New(-0.03, 0, -0.2), 0.064, 0.07),
	).Paint(face)
}

// hand is loosely closed, with its origin at the wrist.
func hand() sdf.Shape {
	return sdf.Union(
		sdf.Ellipsoid(0.052, 0.037, 0.07).Move(0.004, 0, -0.055),
		sdf.Capsule(vec.New(0.025, 0, -0.03), vec.New(0.058, 0, -0.07), 0.024, 0.018),
	)
}

// boot is the part below the ankle, bending at the ball of the foot.
func boot(leather material.Material) (foot, toes sdf.Shape) {
	soled := func(soleTop float64) material.Material {
		return leather.Under(material.Plain(material.RGB(0x221c18), 0.1), func(at material.Point) float64 {
			return vec.Ramp(soleTop+0.005, soleTop-0.005, at.P.Z)
		})
	}
	const sole = 0.022
	foot = sdf.Blend(0.04,
		sdf.Block(vec.New(-0.085, -0.058, -skeleton.AnkleHeight), vec.New(0.17, 0.058, -0.02), 0.025),
		sdf.Capsule(vec.New(-0.005, 0, 0.02), vec.New(0.11, 0, -0.035), 0.064, 0.046),
	).Paint(soled(sole - skeleton.AnkleHeight))
	toes = sdf.Block(vec.New(-0.03, -0.058, 0), vec.New(0.09, 0.058, 0.072), 0.033).Paint(soled(sole))
	return foot, toes
}
