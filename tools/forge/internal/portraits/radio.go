package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// radio is the front of a valve transmitter: a lit meter over knobs and a grille.
func radio() sitter {
	steel, bakelite := metal(vec.All(0.45)), leather(material.RGB(0x281c16))
	cabinet := sdf.Box(6, 13, 12, 0.9).Move(0, 0, -6).
		Cut(sdf.Box(1, 3.4, 0.28, 0).Move(6, 0, -14.6).Repeat(5, vec.V{Z: 1.15}))
	meter := sdf.Union(sdf.Box(0.8, 8.6, 5.6, 0.7).Cut(sdf.Box(1, 7.6, 4.6, 0.4).Move(1.2, 0, 0)).Paint(bakelite),
		sdf.Box(0.3, 7.7, 4.7, 0).Paint(dial), sdf.Sphere(1).Move(0.2, 0, -4.4).Paint(brass())).Move(6.4, 0, -1.2)
	knob := sdf.Union(sdf.Cylinder(2.7, 0.2, 0.1).Paint(steel), sdf.Cylinder(1.9, 1.4, 0.4).Paint(bakelite),
		sdf.Box(0.8, 0.18, 0.1, 0).Move(-0.9, 0, 1.4).RotZ(35).Paint(starched())).RotY(90).Move(6.1, 8.2, -11.6)
	valve := sdf.Union(sdf.Cylinder(1.7, 0.8, 0.2).Paint(bakelite), sdf.Sphere(0.6).Move(0, 0, 6.8).Paint(steel),
		sdf.Capsule(vec.V{Z: 1.4}, vec.V{Z: 4.4}, 1.5, 2.1).Paint(filament))
	return sitter{
		name: "radio", turn: 15, nod: 5, span: 35, centre: -1.4, backdrop: material.RGB(0x584430),
		body: sdf.Union(cabinet.Paint(metal(material.RGB(0x687468))), meter, knob.MirrorY(),
			valve.Move(2.4, -8.7, 6.6).Repeat(4, vec.V{Y: 5.8}),
			sdf.Sphere(0.5).Move(6, 11.4, 4.4).MirrorY().Paint(steel),
			sdf.Sphere(0.9).Move(6, -10.8, -4).Paint(material.Glowing(vec.New(2, 0.2, 0.05))),
			sdf.Rod(vec.New(6, 10.8, -4), vec.New(8.4, 10.8, -2.6), 0.4).Paint(steel)),
		clothes: sdf.Box(11, 18, 1, 0.3).Move(0, 0, -19).Paint(leather(material.RGB(0x584028))),
	}
}

// dial is a meter's card, lit from behind, with its scale and its needle.
func dial(at material.Point) material.Surface {
	y, z := at.P.Y, at.P.Z+4.4
	out, angle := vec.Hypot(y, z), math.Atan2(y, z)
	scale := within(out*angle, 5.8) * max(within(out-6.4, 0.14), within(out-7, 0.7)*within(out*(vec.Fract(angle*6+0.5)-0.5)/6, 0.13))
	needle := within(out*(angle-0.36), 0.2) * within(out, 8)
	card := vec.New(1.3, 0.8, 0.27).Scale(0.25+bell(out/8)).Mix(vec.New(0.8, 0.04, 0.02), within(out-7, 0.7)*within(out*(angle-0.68), 1.1))
	return material.Surface{Color: vec.All(0.02), Gloss: 0.7, Glow: card.Scale(1 - 0.96*max(scale, needle))}
}

// filament is a valve's smoked glass, with the heater glowing through its front.
func filament(at material.Point) material.Surface {
	heat := bell(at.P.Y/0.45)*bell((at.P.Z-3.2)/1.6)*3 + 0.3*bell(vec.Hypot(at.P.Y, 0.6*(at.P.Z-3))/1.4)
	return material.Surface{Color: vec.New(0.04, 0.04, 0.045), Gloss: 0.85, Glow: vec.New(1, 0.32, 0.05).Scale(heat)}
}
