package ui

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// cursor renders shapes whose origin is the hot spot's top left corner.
func cursor(parts ...sdf.Shape) *sprite.Picture {
	return outlined(shoot(sdf.Union(parts...), image.Rectangle{}))
}

// polished is bright enough to be found on any ground, and glows so that no facet goes black.
func polished(color uint32) material.Material {
	tint := material.RGB(color)
	return func(at material.Point) material.Surface {
		tarnish := 0.62 + 0.3*noise.Value(at.P.Scale(0.45))
		return material.Surface{Color: tint.Scale(tarnish), Gloss: 0.5, Metal: 0.6, Glow: tint.Mul(vec.New(0.2, 0.14, 0.08))}
	}
}

const cursorBrass, cursorBone = 0xe8c068, 0xf0e4c0

func arrow() sdf.Shape {
	return polygon(sdf.Outline{{0, -0.6}, {12.4, 11.6}, {7.2, 12}, {9.8, 17.6}, {6.8, 19}, {4.2, 13.2}, {0, 17}}).
		raised(3, 1.8).Paint(polished(cursorBrass))
}

// smallArrow leaves room for a badge.
func smallArrow() sdf.Shape {
	return polygon(sdf.Outline{{0, -0.6}, {10.4, 9.6}, {4.4, 9.6}, {0, 14}}).raised(3, 1.6).Paint(polished(cursorBrass))
}

func arrowCursor() sprite.Sprite { return sprite.Of(cursor(arrow())) }

func lookCursor() sprite.Sprite {
	lids := polygon(append(arc(0, 6, 12, 210, 330, 8), arc(0, -6, 12, 30, 150, 8)...))
	eye := sdf.Union(
		lids.raised(1, 0.8).Paint(polished(cursorBone)),
		disc(0, 0, 4.6).raised(1.1, 0).Paint(soot()),
		disc(0, 0, 3.6).rim(1.7).raised(1.2, 0).Paint(polished(0x58a070)),
		disc(-1, -1, 0.8).raised(1.3, 0).Paint(material.Glowing(vec.All(1))),
	)
	return sprite.Of(cursor(smallArrow(), eye.Move(15.5, 18.5, 0)))
}

func useCursor() sprite.Sprite {
	finger := func(rootX, tipX, tipY float64) sdf.Shape {
		return sdf.Capsule(vec.New(rootX, 0, 0), vec.New(tipX, tipY, 0), 1.3, 1.15)
	}
	hand := sdf.Union(
		finger(-3.3, -4.5, -7), finger(-1, -1, -8.6), finger(1.6, 2.5, -7.6), finger(3.6, 6, -4.8),
		sdf.Blend(1.5, sdf.Box(4.7, 4.2, 1.8, 1.8).Move(0.2, 2.6, 0), sdf.Capsule(vec.New(-3, 5, 0), vec.New(-8, 0.4, 0), 1.9, 1.2)),
	).Paint(polished(0xf0cc9c))
	cuff := oblong(-4, 7, 4.5, 10, 0.6).raised(2, 0.8).Paint(polished(0x8c7848))
	return sprite.Of(cursor(smallArrow(), sdf.Union(hand, cuff).Move(16, 20, 0)))
}

// aimCursor is a ring sight, open in the middle but for a bead.
func aimCursor() sprite.Sprite {
	hair := oblong(4.5, -0.6, 12.5, 0.6, 0).raised(1.6, 0)
	sight := sdf.Union(sdf.Torus(8.6, 1.05), hair, hair.RotZ(90), hair.RotZ(180), hair.RotZ(270)).Paint(polished(0xf85030))
	bead := oblong(-0.5, -0.5, 0.5, 0.5, 0).raised(1, 0).Paint(material.Glowing(material.RGB(cursorBone)))
	return sprite.Of(cursor(sdf.Union(sight, bead).Move(0.5, 0.5, 0)))
}

func talkCursor() sprite.Sprite {
	balloon := sdf.Union(
		oblong(-9, -6, 9, 6, 5).raised(2, 1.4),
		polygon(sdf.Outline{{-5.5, 3}, {0.5, 4}, {-6.5, 11}}).raised(1.8, 0.6),
	).Paint(polished(cursorBone))
	dots := oblong(-5, -1, -3, 1, 0).raised(2.1, 0).Repeat(3, vec.V{X: 4}).Paint(soot())
	return sprite.Of(cursor(smallArrow(), sdf.Union(balloon, dots).Move(17, 18, 0)))
}

// takeCursor is a hand closing on a box from above.
func takeCursor() sprite.Sprite {
	hand := sdf.Blend(1,
		sdf.Capsule(vec.New(5, -7, 0), vec.New(0.5, -4.5, 0), 2.4, 2.9),
		sdf.Tube(1.3, vec.New(-1, -5.5, 1), vec.New(-6.5, -3, 1), vec.New(-7, 1, 1), vec.New(-5.5, 4, 1)),
		sdf.Tube(1.15, vec.New(-1, -4, 3), vec.New(-3.4, -1.6, 3), vec.New(-3.2, 1.5, 3)),
		sdf.Tube(1.45, vec.New(3, -4, 1), vec.New(5, 0, 1), vec.New(4, 3.5, 1)),
	).Paint(polished(0xf0cc9c))
	cuff := oblong(-1.5, -3.6, 1.5, 3.6, 0.6).raised(3, 0.8).RotZ(-30).Move(7, -8, 0).Paint(polished(0x8c7848))
	box := oblong(-4.5, 2, 3, 9, 0.6).raised(1, 1.2).Paint(polished(0x78a058))
	return sprite.Of(cursor(smallArrow(), sdf.Union(hand, cuff, box).Move(16.5, 21, 0)))
}

func panCursor() sprite.Sprite {
	arm := polygon(sdf.Outline{{0, -1.5}, {8.5, -1.5}, {8.5, -4.8}, {14, 0}, {8.5, 4.8}, {8.5, 1.5}, {0, 1.5}}).raised(2, 1.2)
	cross := sdf.Union(arm, arm.RotZ(90), arm.RotZ(180), arm.RotZ(270), sdf.Sphere(2.8).Move(0, 0, 1))
	return sprite.Of(cursor(cross.Move(0.5, 0.5, 0).Paint(polished(cursorBrass))))
}

// waitCursor is a pocket watch whose long hand goes round once a loop.
func waitCursor() sprite.Sprite {
	const frames = 12
	body := []sdf.Shape{
		sdf.Union(sdf.Torus(9.2, 1.7), oblong(-1.5, -13, 1.5, -9, 0).raised(1, 0.6), sdf.Torus(2.6, 0.9).Move(0, -14.5, 0)).Paint(polished(cursorBrass)),
		disc(0, 0, 9).raised(0.4, 0).Paint(polished(cursorBone)),
		oblong(-0.5, -0.6, 4.2, 0.6, 0).raised(0.6, 0).RotZ(-150).Paint(soot()),
	}
	for hour := range 4 {
		body = append(body, oblong(5.5, -0.5, 7.5, 0.5, 0).raised(0.5, 0).RotZ(float64(hour)*90).Paint(soot()))
	}
	hand := oblong(-1.5, -0.65, 6.8, 0.65, 0).raised(0.8, 0).Paint(material.Plain(material.RGB(0x80140c), 0))
	pictures := make([]*sprite.Picture, frames)
	for i := range pictures {
		pictures[i] = cursor(sdf.Union(sdf.Union(body...), hand.RotZ(float64(i)*360/frames-90)).Move(0.5, 0.5, 0))
	}
	watch := sprite.Of(pictures...)
	watch.FPS = frames
	return watch
}
