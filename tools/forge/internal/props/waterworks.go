package props

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	mainRadius = 0.44
	mainHeight = 0.62 // of its axis
	mainColor  = 0x4c7480
)

// flange is a bolted joint round the z axis, for a pipe of that radius.
func flange(radius float64) sdf.Shape {
	parts := []sdf.Shape{post(radius+0.14, -0.08, 0.08).Paint(iron())}
	for bearing := 0.0; bearing < 360; bearing += 30 {
		parts = append(parts, post(0.035, -0.14, 0.14).At(polar(radius+0.08, bearing, 0)).Paint(steel()))
	}
	return sdf.Union(parts...)
}

// handwheel lies level round the origin.
func handwheel(radius float64) sdf.Shape {
	parts := []sdf.Shape{sdf.Torus(radius, 0.045)}
	for bearing := 0.0; bearing < 360; bearing += 72 {
		parts = append(parts, sdf.Rod(vec.V{}, polar(radius, bearing, 0), 0.028))
	}
	return sdf.Union(parts...).Paint(enamel(0xb03820, 0.2))
}

// waterMain is long enough to meet its like four hexes away, along a row or a column.
func waterMain() sdf.Shape {
	return sdf.Union(
		sdf.Rod(xyz(0, -2, mainHeight), xyz(0, 2, mainHeight), mainRadius).Paint(enamel(mainColor, 0.36)),
		flange(mainRadius).RotX(90).Move(0, 0, mainHeight),
		slab(0.46, 0.16, 0, 0.42, 0.03).Move(0, 1.1, 0).MirrorY().Paint(masonry(0x8c8474)))
}

func mainValve() sdf.Shape {
	return sdf.Union(waterMain(),
		sdf.Blend(0.1, sdf.Sphere(0.6).Move(0, 0, mainHeight), post(0.24, 1, 1.5)).Paint(enamel(0x8c7c3c, 0.35)),
		flange(0.2).Move(0, 0, 1.45), post(0.05, 1.5, 1.9).Paint(steel()), handwheel(0.46).Move(0, 0, 1.9))
}

// greatPump is a volute and its motor on one plinth.
func greatPump() sdf.Shape {
	const axis = 1.6
	casing, motor := enamel(0x3c6c58, 0.3), enamel(0xb08c34, 0.3)
	along := func(radius, from, to float64) sdf.Shape {
		return sdf.Cylinder(radius, (to-from)/2, 0.08).RotX(90).Move(0, (from+to)/2, axis)
	}
	kerb := marked(masonry(0x8c8474), 0xc8a030, 0.3, func(at material.Point) bool {
		return at.N.Z < 0.5 && vec.Fract((at.P.X+at.P.Y+at.P.Z)*1.6) < 0.5
	})
	return sdf.Union(
		slab(1.45, 2.6, 0, 0.35, 0.04).Paint(kerb),
		sdf.Blend(0.2, sdf.Torus(0.8, 0.55).RotX(90).Move(0, -1.5, axis), along(0.7, -2.15, -0.9), post(0.48, axis, 3.5).Move(0.8, -1.5, 0)).Paint(casing),
		flange(0.55).RotX(90).Move(0, -2.15, axis), flange(0.48).Move(0.8, -1.5, 3.1), flange(0.48).Move(0.8, -1.5, 3.5),
		sdf.Tube(mainRadius, xyz(0.8, -1.5, 3.5), xyz(0.6, -1.5, 4), xyz(0, -1.5, 4.25), xyz(-0.7, -1.5, 4), xyz(-1, -1.5, 3.4), xyz(-1, -1.5, 0.5)).Paint(enamel(mainColor, 0.36)),
		along(0.16, -1, 0.4).Paint(steel()), along(0.95, -0.55, -0.3).Paint(iron()),
		along(0.98, 0.2, 2.3).Paint(motor), along(1.06, 0.4, 0.58).Repeat(5, vec.V{Y: 0.38}).Paint(motor),
		slab(0.85, 0.85, 0.3, 1, 0.05).Move(0, 1.25, 0).Paint(iron()), sdf.Torus(0.18, 0.05).RotX(90).Move(0, 1.25, 2.8).Paint(steel()),
		slab(0.12, 0.45, 0.35, 1.5, 0.03).Move(1.25, 1.2, 0).Paint(enamel(0x687078, 0.2)),
		slab(0.02, 0.36, 0.75, 1.1, 0).Move(1.38, 1.2, 0).Paint(pilotLights), gauge(0.13).Move(1.38, 1, 1.3), gauge(0.13).Move(1.38, 1.4, 1.3),
		handwheel(0.4).RotY(90).Move(1.42, -1.5, 2.3))
}

func filterTank() sdf.Shape {
	shell := sdf.Blend(0.05, post(0.95, 0.7, 2.4), sdf.Ellipsoid(0.95, 0.95, 0.45).Move(0, 0, 2.4), sdf.Ellipsoid(0.95, 0.95, 0.4).Move(0, 0, 0.7))
	return sdf.Union(
		shell.Paint(banded(streaked(enamel(0xa8a894, 0.3), 2.4), mainColor, 1.9, 0.16)),
		post(0.09, 0, 0.8).Move(0.6, 0.6, 0).MirrorX().MirrorY().Paint(iron()),
		sdf.Torus(0.96, 0.04).Move(0, 0, 0.85).Repeat(2, vec.V{Z: 1.5}).Paint(iron()), flange(0.22).Move(0, 0, 2.86),
		sdf.Tube(0.11, xyz(0, 0, 2.8), xyz(0, 0, 3.1), xyz(0.85, -0.6, 3.1), xyz(0.9, -0.65, 0)).Paint(enamel(0x9c5c34, 0.3)),
		handwheel(0.22).RotY(90).Move(1.08, -0.65, 1.1), gauge(0.15).Move(0.97, 0.05, 1.45))
}

func sentryGun() sdf.Shape {
	armor := enamel(0x8c9488, 0.25)
	lens := func(material.Point) material.Surface { return material.Surface{Index: palette.Alarm.At(0)} }
	return sdf.Union(
		post(0.45, 0, 0.16).Paint(enamel(0xc8a030, 0.35)), post(0.17, 0.1, 1.1).Paint(iron()), flange(0.14).Move(0, 0, 0.95),
		slab(0.34, 0.25, 1.1, 1.6, 0.08).Paint(armor), slab(0.04, 0.38, 1, 1.72, 0.03).Move(0.3, 0, 0).Paint(armor),
		sdf.Rod(xyz(0.3, 0.12, 1.28), xyz(0.85, 0.12, 1.28), 0.06).MirrorY().Paint(iron()),
		sdf.Cylinder(0.22, 0.1, 0.03).RotX(90).Move(-0.1, 0.34, 1.3).MirrorY().Paint(enamel(0x485838, 0.3)),
		sdf.Sphere(0.09).Move(0.34, 0, 1.56).Paint(lens))
}

// swivelling shows a model facing each of the six ways, as a fighter must.
func swivelling(model sdf.Shape) sprite.Sprite {
	var s sprite.Sprite
	for direction := range s.Runs {
		s.Runs[direction] = sprite.Frames(standing(model.RotZ(float64(2-direction) * 60)))
	}
	return s
}
