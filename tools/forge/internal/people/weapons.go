package people

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Weapons are stouter than life, so that they stay two pixels thick.

func brightSteel() material.Material { return material.Metal(material.RGB(0xb0b4b2)) }
func gunSteel() material.Material    { return material.Metal(material.RGB(0x3d4146)) }

// honed shines even on its shaded side, so that a point shows against its bearer.
func honed() material.Material {
	steel := brightSteel()
	return func(at material.Point) material.Surface {
		s := steel(at)
		s.Glow = s.Color.Scale(0.4)
		return s
	}
}

func along(from, to, height, radius float64) sdf.Shape {
	return sdf.Rod(vec.New(from, 0, height), vec.New(to, 0, height), radius)
}

// spear is a knife lashed to a pole, with a red rag.
func spear() sdf.Shape {
	blade := sdf.Extrude(sdf.Outline{{1.02, 0}, {1.11, 0.05}, {1.4, 0}, {1.11, -0.05}}, 0.008, 0.014)
	return sdf.Union(
		along(-0.7, 1.02, 0, 0.027).Paint(material.Wood(material.RGB(0x6a4424)).Turned(vec.RotY(90))),
		along(0.9, 1.04, 0, 0.04).Paint(worn(material.RGB(0xa83222))),
		along(0.55, 0.66, 0, 0.032).Paint(worn(material.RGB(0xcabb98))),
		sdf.Union(blade, blade.RotX(90)).Paint(honed()),
	)
}

func pistol() sdf.Shape {
	return sdf.Union(
		along(0.08, 0.35, 0.075, 0.029).Paint(brightSteel()),
		sdf.Box(0.08, 0.036, 0.045, 0.02).Move(0.06, 0, 0.06).Paint(brightSteel()),
		along(0.1, 0.31, 0.035, 0.025).Paint(gunSteel()),
		sdf.Capsule(vec.New(0, 0, 0.03), vec.New(-0.04, 0, -0.08), 0.03, 0.034).Paint(gunSteel()),
	)
}

func rifle() sdf.Shape {
	walnut := material.Wood(material.RGB(0x8a4c24)).Turned(vec.RotY(90))
	return sdf.Union(
		sdf.Extrude(sdf.Outline{{-0.33, 0.04}, {0, 0.04}, {0, 0.01}, {-0.33, -0.07}}, 0.016, 0.016).Paint(walnut),
		sdf.Block(vec.New(-0.02, -0.034, -0.005), vec.New(0.24, 0.034, 0.09), 0.015).Paint(gunSteel()),
		along(0.02, 0.2, 0.09, 0.022).Paint(brightSteel()),
		sdf.Box(0.035, 0.026, 0.08, 0.01).RotY(-15).Move(0.17, 0, -0.06).Paint(gunSteel()),
		along(0.24, 0.52, 0.04, 0.042).Paint(walnut),
		along(0.5, 0.86, 0.06, 0.028).Paint(gunSteel()),
		along(0.8, 0.88, 0.06, 0.033).Paint(brightSteel()),
	)
}
