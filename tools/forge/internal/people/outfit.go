package people

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// outfit is one kind of person.
type outfit struct {
	name    string
	fights  bool // has the actions of every weapon
	bearing bearing
	// build scales the whole figure. Its X stays 1, or the feet would slide.
	build vec.V
	dress func() costume
	loose []garment
}

// costume is everything that moves with the bones, each in its bone's space.
type costume struct {
	head, chest, hips sdf.Shape
	pack              sdf.Shape // strapped to the chest, and lagging behind it
	arm, leg          func(skeleton.Side) limb
}

// limb is the shapes of an arm or a leg.
type limb struct{ upper, lower, end, toes sdf.Shape }

func (l limb) shod(leather material.Material) limb {
	l.end, l.toes = boot(leather)
	return l
}

// shapes lists the costume in the order of bones.
func (c costume) shapes() []sdf.Shape {
	shapes := []sdf.Shape{c.head, c.chest, c.hips, c.pack}
	for _, side := range skeleton.Sides() {
		arm, leg := c.arm(side), c.leg(side)
		shapes = append(shapes, arm.upper, arm.lower, arm.end, leg.upper, leg.lower, leg.end, leg.toes)
	}
	return shapes
}

// bones lists what carries a costume. The pack follows the body of a moment earlier.
func bones(b, earlier skeleton.Body) []skeleton.Bone {
	pack := b.Chest
	pack.Origin.Z = vec.Mix(b.Chest.Origin.Z, earlier.Chest.Origin.Z, 0.6)
	all := []skeleton.Bone{b.Head, b.Chest, b.Hips, pack}
	for _, side := range skeleton.Sides() {
		arm, leg := b.Arms[side], b.Legs[side]
		all = append(all, arm.Upper, arm.Lower, arm.End, leg.Upper, leg.Lower, leg.End, b.Toes[side])
	}
	return all
}

// garment is a piece of loose cloth.
type garment struct {
	cloth.Panel
	fabric material.Material
}

func onHips(b skeleton.Body) skeleton.Bone  { return b.Hips }
func onChest(b skeleton.Body) skeleton.Bone { return b.Chest }
func onHead(b skeleton.Body) skeleton.Bone  { return b.Head }
