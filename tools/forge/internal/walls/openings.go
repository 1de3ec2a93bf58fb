package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	doorHalfWidth, doorHeight = 0.54, 17 * courseHeight
	windowHalfWidth           = 0.66
	sillHeight, windowTop     = 8 * courseHeight, 18 * courseHeight
	timberColor               = 0x6a5138
)

const doorwayName, windowName, breachName = "doorway", "window", "breach"

// opening is what interrupts three hexes of wall. It must leave their outer
// borders as they are in a plain wall. The zero value is no opening.
type opening struct {
	name     string
	hole     sdf.Shape
	broken   func(b brick, phase int) bool
	fittings func(w wall) sdf.Shape
	shoulder float64 // the height to which a ruin still stands beside it
	scar     float64 // how much of the plaster round it has come away, 0..1
}

func doorway() opening {
	return opening{
		name: doorwayName, hole: through(doorHalfWidth+0.05, -1, doorHeight+0.05), shoulder: doorHeight, scar: 0.15,
		fittings: func(wall) sdf.Shape { return doorFrame() },
	}
}

func window() opening {
	return opening{
		name: windowName, hole: through(windowHalfWidth, sillHeight, windowTop), shoulder: 2.45, scar: 0.15,
		fittings: windowFrame,
	}
}

func breach() opening {
	return opening{
		name: breachName, hole: through(0.62, -1, 0.6), scar: 1, fittings: spill,
		broken: func(b brick, phase int) bool {
			arch := math.Sqrt(max(0, 1-math.Pow(math.Abs(b.z-1.15)/1.7, 2.5)))
			ragged := noise.Value(vec.New(math.Copysign(2, b.x), 2.6*b.z, float64(phase)))
			return math.Abs(b.x) < arch*(0.58+0.3*ragged+0.08*float64(1-b.leaf))
		},
	}
}

// through is a square hole from face to face.
func through(halfWidth, foot, top float64) sdf.Shape {
	return sdf.Block(vec.New(-halfWidth, -1, foot), vec.New(halfWidth, 1, top), 0)
}

func upright(color uint32, seed int) material.Material {
	return material.Wood(material.RGB(color)).Seeded(seed).Grimy(0.55)
}

func level(color uint32, seed int) material.Material {
	return material.Wood(material.RGB(color)).Seeded(seed).Turned(vec.RotY(90)).Grimy(0.55)
}

func doorFrame() sdf.Shape {
	const deep = halfThickness + 0.045
	post := sdf.Block(vec.New(doorHalfWidth, -deep, 0), vec.New(doorHalfWidth+0.13, deep, doorHeight), 0.012)
	return sdf.Union(
		post.MirrorX().Paint(upright(timberColor, 1)),
		sdf.Box(doorHalfWidth+0.3, deep+0.015, 0.11, 0.02).Move(0, 0, doorHeight+0.11).Paint(level(timberColor, 2)),
	)
}

func windowFrame(w wall) sdf.Shape {
	const paint, face = 0xa8a088, -halfThickness
	sill := sdf.Box(windowHalfWidth+0.12, halfThickness+0.09, 0.055, 0.02).Move(0, 0, sillHeight-0.03).
		Paint(material.Concrete(material.RGB(0x847a68)).Grimy(0.5))
	bar := func(x0, z0, x1, z1 float64) sdf.Shape {
		return sdf.Block(vec.New(x0, face+0.03, z0), vec.New(x1, face+0.12, z1), 0.008)
	}
	const edge, middle = windowHalfWidth, (sillHeight + windowTop) / 2
	sash := sdf.Union(bar(edge-0.09, sillHeight, edge, windowTop).MirrorX(), bar(-edge, sillHeight, edge, sillHeight+0.1),
		bar(-edge, windowTop-0.09, edge, windowTop))
	if w.ruined {
		stump := sdf.Union(bar(-0.03, sillHeight, 0.03, sillHeight+0.45), bar(-edge, middle-0.03, -0.25, middle+0.03))
		return sdf.Union(sill, sdf.Union(sash, stump).Paint(upright(0x54483a, 3)))
	}
	sash = sdf.Union(sash, bar(-0.03, sillHeight, 0.03, windowTop), bar(-edge, middle-0.035, edge, middle+0.035))
	lintel := sdf.Box(edge+0.2, halfThickness+0.035, 0.11, 0.015).Move(0, 0, windowTop+0.1).
		Paint(material.Concrete(material.RGB(0x7b7362)).Grimy(0.7))
	shift := float64(7 * w.phase)
	glass := sdf.Custom(vec.Box{Min: vec.New(-edge, face+0.06, sillHeight), Max: vec.New(edge, face+0.1, windowTop)},
		func(p vec.V) float64 {
			shards := 0.16 + 0.5*noise.Value(vec.New(p.X*5+shift, p.Z*4, 0)) - vec.Hypot(p.X+0.1, p.Z-middle+0.15)
			return max(math.Abs(p.Y-face-0.08)-0.015, 0.3*shards, math.Abs(p.X)-edge, math.Abs(p.Z-middle)-(windowTop-middle))
		}).Paint(material.Glass(material.RGB(0x222a2a)))
	return sdf.Union(sill, lintel, sash.Paint(upright(paint, 4)), glass, boards(w.phase))
}

// boards are nailed across a window, differently in each phase.
func boards(phase int) sdf.Shape {
	var planks []sdf.Shape
	for n := range max(0, phase%4-1) {
		planks = append(planks, sdf.Box(windowHalfWidth+0.2, 0.025, 0.095, 0.008).Paint(level(0x85704f, n+phase)).
			RotY(30*noise.Hash(phase, n, 4)-15).Move(0, -halfThickness-0.04, sillHeight+0.36+0.55*float64(n)))
	}
	return sdf.Union(planks...)
}
