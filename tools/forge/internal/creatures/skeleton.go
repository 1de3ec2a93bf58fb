package creatures

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// leg has three bones: two that bend at the knee, and the cannon below them.
type leg struct {
	hip          vec.V // on the trunk
	home         vec.V // the foot on the ground, standing
	slack        vec.V // the foot when limp, on the trunk
	upper, lower float64
	cannon       vec.V   // from foot to ankle, standing
	knee         vec.V   // the way it points
	lands        float64 // the phase of the gait at which the foot comes down
}

// pair returns a left leg and then its right twin, which is half a cycle behind.
func pair(left leg) []leg {
	right, mirror := left, xyz(1, -1, 1)
	for _, v := range []*vec.V{&right.hip, &right.home, &right.slack, &right.cannon, &right.knee} {
		*v = v.Mul(mirror)
	}
	right.lands += 0.5
	return []leg{left, right}
}

// bone is a place and a bearing that shapes hang on.
type bone struct {
	turn   vec.Rotation
	origin vec.V
}

func (b bone) point(p vec.V) vec.V            { return b.turn.Apply(p).Add(b.origin) }
func (b bone) hang(shape sdf.Shape) sdf.Shape { return shape.Place(b.turn, b.origin) }

func (b bone) child(at, turn vec.V) bone { return bone{rotation(turn).Then(b.turn), b.point(at)} }

// limb is a solved leg.
type limb struct {
	hip, knee, ankle vec.V
	foot             bone
}

// body is a solved pose.
type body struct {
	pose
	trunk bone
	limbs []limb
}

func (s species) solve(p pose) body {
	b := body{pose: p, trunk: bone{rotation(p.turn), p.shift.Add(vec.V{Z: s.height})}}
	for i, l := range s.legs {
		b.limbs = append(b.limbs, b.bend(l, i))
	}
	return b
}

// bend solves leg number i. A foot that is out of reach is pulled toward the hip.
func (b body) bend(l leg, i int) limb {
	thrown := b.kick * float64(1-(i+i/2)%2*2)
	slack := b.trunk.point(l.slack.Add(xyz(thrown+0.06*math.Sin(float64(i)*2.4+1), 0, 0.3*thrown)))
	foot := l.home.Add(b.feet[i]).Mix(slack, b.limp)
	foot.Z = max(foot.Z, l.home.Z)
	hip := b.trunk.point(l.hip)

	// The cannon leans toward the hip as the body passes over the foot.
	lean := 75 * (hip.X - foot.X - (l.hip.X - l.home.X)) * (1 - b.limp)
	carried := rotation(b.turn.Scale(b.limp))
	cannon := vec.RotY(lean + b.curl[i]).Then(carried).Apply(l.cannon)

	span := foot.Add(cannon).Sub(hip)
	along := span.Unit()
	length := vec.Clamp(span.Len(), math.Abs(l.upper-l.lower)+0.02, l.upper+l.lower-0.002)
	ahead := (l.upper*l.upper - l.lower*l.lower + length*length) / (2 * length)
	pole := b.trunk.turn.Apply(l.knee)
	out := pole.Along(along, -pole.Dot(along)).Unit()
	ankle := hip.Along(along, length)
	return limb{
		hip: hip, ankle: ankle,
		knee: hip.Along(along, ahead).Along(out, math.Sqrt(l.upper*l.upper-ahead*ahead)),
		foot: bone{vec.RotY(b.curl[i] + 35*b.limp).Then(carried), ankle.Sub(cannon)},
	}
}
