package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// peakedCap is a uniform cap with a badge; slack is 1 for one that fits.
func peakedCap(color vec.V, slack float64) sdf.Shape {
	return sdf.Union(
		sdf.Union(skullcap(slack, 4), sdf.Ellipsoid(10.6+slack, 9+slack, 2.8).RotY(-10).Move(0, 0, 9.6)).Paint(cloth(color)),
		sdf.Ellipsoid(6.5, 6.8, 0.45).Move(7.4, 0, 5.2).Paint(leather(material.RGB(0x201c18))),
		sdf.Ellipsoid(0.5, 1.1, 1.1).Move(9.2+slack, 0, 7.6).Paint(brass()))
}

func brass() material.Material { return metal(material.RGB(0xd8a840)) }

// tunic is a coat with two rows of brass buttons.
func tunic(breadth float64, color vec.V) sdf.Shape {
	return sdf.Union(jacket(breadth, 3.6, cloth(color), cloth(color)),
		sdf.Union(sdf.Sphere(0.9).Move(5, 4.4, -16.2), sdf.Sphere(0.9).Move(6, 4.2, -18.8)).MirrorY().Paint(brass()))
}

// tonsure is hair round the back and sides only.
func tonsure(color vec.V) sdf.Shape {
	return curls(color, 0.9).Within(sdf.Box(14, 14, 6, 0).RotY(18).Move(-3, 0, -2))
}
