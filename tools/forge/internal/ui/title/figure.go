package title

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// traveller walks toward +y in a hat and a long, windblown coat, with a bedroll and a rifle.
func traveller() sdf.Shape {
	v := vec.New
	limb := func(root, joint, end vec.V, thick, thin float64) sdf.Shape {
		middle := vec.Mix(thick, thin, 0.55)
		return sdf.Union(sdf.Capsule(root, joint, thick, middle), sdf.Capsule(joint, end, middle, thin))
	}
	folds := func(p vec.V) float64 { return noise.Value(v(p.X*15+p.Z*4, p.Y*15, p.Z*2.5)) }
	tails := sdf.Extrude(sdf.Outline{
		{-0.13, 1.1}, {-0.24, 0.8}, {-0.42, 0.56}, {-0.32, 0.55}, {-0.3, 0.48}, {-0.2, 0.52}, {-0.1, 0.46}, {-0.02, 0.74},
		{0.03, 0.46}, {0.11, 0.5}, {0.19, 0.47}, {0.18, 0.8}, {0.13, 1.1},
	}, 0.08, 0.025).Move(0, -0.04, 0)
	coat := sdf.Union(
		sdf.Blend(0.06, sdf.Ellipsoid(0.19, 0.14, 0.36).Move(0, 0, 1.22), tails,
			sdf.Capsule(v(-0.13, 0, 1.44), v(0.13, 0, 1.43), 0.06, 0.06), sdf.Capsule(v(0, 0, 1.48), v(0, 0, 1.56), 0.09, 0.075)),
		limb(v(-0.19, 0, 1.41), v(-0.29, -0.05, 1.15), v(-0.32, 0.06, 0.93), 0.068, 0.045),
		limb(v(0.19, 0, 1.4), v(0.3, -0.08, 1.15), v(0.33, -0.02, 0.92), 0.068, 0.045),
	).Displace(0.012, folds).Paint(material.Leather(material.RGB(0x64482e)))
	kit := sdf.Union(
		limb(v(-0.09, 0, 0.9), v(-0.12, 0.14, 0.5), v(-0.13, 0.22, 0.08), 0.09, 0.052), sdf.Box(0.055, 0.13, 0.045, 0.03).RotZ(14).Move(-0.14, 0.27, 0.04),
		limb(v(0.09, 0, 0.9), v(0.12, -0.05, 0.5), v(0.15, -0.26, 0.12), 0.09, 0.052), sdf.Box(0.055, 0.13, 0.045, 0.03).RotX(-25).RotZ(-14).Move(0.16, -0.22, 0.07),
		sdf.Ellipsoid(0.08, 0.095, 0.11).Move(0, 0.02, 1.67), sdf.Sphere(0.043).Move(-0.32, 0.08, 0.86),
		sdf.Union(sdf.Ellipsoid(0.22, 0.22, 0.022), sdf.Cylinder(0.092, 0.06, 0.03).Move(0, 0, 0.055)).RotY(-5).RotX(-6).Move(0, 0.02, 1.73),
		sdf.Sphere(0.045).Move(0.335, 0, 0.86),
		sdf.Capsule(v(0.24, -0.1, 1.02), v(0.4, 0.05, 0.76), 0.04, 0.026), sdf.Tube(0.014, v(0.4, 0.05, 0.76), v(0.62, 0.25, 0.36)),
	).Paint(material.Leather(material.RGB(0x3c3024)))
	pack := sdf.Union(sdf.Box(0.15, 0.09, 0.19, 0.06).Move(0, -0.2, 1.24), sdf.Cylinder(0.065, 0.21, 0.03).RotY(84).Move(0, -0.22, 1.03)).
		Paint(material.Cloth(material.RGB(0x787050)))
	return sdf.Union(coat, kit, pack)
}
