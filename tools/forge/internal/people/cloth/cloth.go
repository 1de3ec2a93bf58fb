// Package cloth simulates the loose parts of clothes, so that they hang, are
// kicked by the legs and trail in the wind.
package cloth

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	gravity     = 11.5 // units a second squared
	tickSeconds = 1.0 / 300
	passes      = 5
	friction    = 5.0 // the part of its speed that a point loses in a second
	settleTime  = 1.5 // seconds simulated before the cycle that is kept
	floor       = 0.03
)

// Panel is a grid of cloth whose top row is sewn to a bone.
type Panel struct {
	Columns, Rows int
	// Cut gives the panel's shape at rest, in the bone's space; across and down are 0..1.
	Cut  func(across, down float64) vec.V
	Bone func(skeleton.Body) skeleton.Bone
	// Stiffness pulls the cloth back to its cut; 10 is limp and 100 is felt.
	Stiffness float64
	// Drag is how strongly air carries it along; 3 suits canvas.
	Drag float64
}

// Motion is an action, whose phase runs from 0 to 1.
type Motion struct {
	Body    func(phase float64) skeleton.Body
	Wind    func(phase float64) vec.V // the air's velocity past the figure
	Seconds float64
	Frames  int
}

// Drape is a panel at one instant.
type Drape struct {
	columns, rows int
	Points        []vec.V // row by row, in the model's space
}

// thread keeps two points apart at their distance in the cut.
type thread struct {
	from, to     int
	length, pull float64
}

type simulation struct {
	Panel
	cut, now, before []vec.V
	threads          []thread
}

// Follow returns the panel in each frame of a motion. The result loops.
func (p Panel) Follow(m Motion) []Drape {
	s := p.start(p.Bone(m.Body(0)))
	ticksPerFrame := int(math.Ceil(m.Seconds / float64(m.Frames) / tickSeconds))
	ticks := ticksPerFrame * m.Frames
	var history [][]vec.V
	for tick := range ticks * (2 + int(settleTime/m.Seconds)) {
		phase := float64(tick%ticks) / float64(ticks)
		s.advance(m.Body(phase), m.Wind(phase), m.Seconds/float64(ticks))
		if tick%ticksPerFrame == 0 {
			history = append(history, slices.Clone(s.now))
		}
	}
	// Cloth never repeats exactly, so the last cycle fades into the one before,
	// whose end leads into the last one's start.
	drapes := make([]Drape, m.Frames)
	for frame := range drapes {
		last, earlier := history[len(history)-m.Frames+frame], history[len(history)-2*m.Frames+frame]
		for i := range last {
			last[i] = last[i].Mix(earlier[i], float64(frame)/float64(m.Frames))
		}
		drapes[frame] = Drape{p.Columns, p.Rows, last}
	}
	return drapes
}

// Play returns the panel in each frame of a motion that happens once, with its
// last frame at phase 1. The cloth starts as from, and is eased into to unless
// that is the zero Drape.
func (p Panel) Play(m Motion, from, to Drape) []Drape {
	s := p.start(p.Bone(m.Body(0)))
	copy(s.now, from.Points)
	copy(s.before, from.Points)
	ticksPerFrame := int(math.Ceil(m.Seconds / float64(m.Frames) / tickSeconds))
	ticks := ticksPerFrame * (m.Frames - 1)
	drapes := []Drape{from}
	for tick := 1; tick <= ticks; tick++ {
		phase := float64(tick) / float64(ticks)
		body := m.Body(phase)
		s.advance(body, m.Wind(phase), m.Seconds/float64(m.Frames*ticksPerFrame))
		if tick%ticksPerFrame != 0 {
			continue
		}
		points, bone, last := slices.Clone(s.now), p.Bone(body), p.Bone(m.Body(1))
		for i, goal := range to.Points {
			points[i] = points[i].Mix(bone.Point(last.Axes.Undo(goal.Sub(last.Origin))), vec.Ramp(0.65, 1, phase))
		}
		drapes = append(drapes, Drape{p.Columns, p.Rows, points})
	}
	return drapes
}

// points returns the cut, row by row.
func (p Panel) points() []vec.V {
	points := make([]vec.V, p.Rows*p.Columns)
	for i := range points {
		points[i] = p.Cut(float64(i%p.Columns)/float64(p.Columns-1), float64(i/p.Columns)/float64(p.Rows-1))
	}
	return points
}

func (p Panel) start(bone skeleton.Bone) *simulation {
	s := &simulation{Panel: p, cut: p.points()}
	for _, point := range s.cut {
		s.now = append(s.now, bone.Point(point))
	}
	s.before = slices.Clone(s.now)
	for from := range s.cut {
		for _, weave := range [...]struct {
			right, down int
			pull        float64
		}{{1, 0, 1}, {0, 1, 1}, {1, 1, 0.2}, {-1, 1, 0.2}, {2, 0, 0.03}, {0, 2, 0.2}} {
			column, row := from%p.Columns+weave.right, from/p.Columns+weave.down
			if to := row*p.Columns + column; column >= 0 && column < p.Columns && row < p.Rows {
				s.threads = append(s.threads, thread{from, to, s.cut[to].Sub(s.cut[from]).Len(), weave.pull})
			}
		}
	}
	return s
}

// advance is one step of Verlet integration.
func (s *simulation) advance(body skeleton.Body, wind vec.V, seconds float64) {
	bone := s.Bone(body)
	for i, point := range s.now {
		velocity := point.Sub(s.before[i]).Scale(1 / seconds)
		force := vec.V{Z: -gravity}.Along(wind.Sub(velocity), s.Drag).Along(velocity, -friction).
			Along(bone.Point(s.cut[i]).Sub(point), s.Stiffness)
		s.before[i], s.now[i] = point, point.Along(velocity.Along(force, seconds), seconds)
	}
	for range passes {
		for _, t := range s.threads {
			gap := s.now[t.to].Sub(s.now[t.from])
			excess := t.pull * (1 - t.length/max(gap.Len(), 1e-9)) / 2
			s.now[t.from], s.now[t.to] = s.now[t.from].Along(gap, excess), s.now[t.to].Along(gap, -excess)
		}
		for i := range s.Columns {
			s.now[i] = bone.Point(s.cut[i])
		}
	}
	for i := s.Columns; i < len(s.now); i++ {
		s.now[i] = clearOfLegs(s.now[i], &body)
	}
}

func clearOfLegs(p vec.V, body *skeleton.Body) vec.V {
	for _, leg := range &body.Legs {
		p = clearOf(p, leg.Upper.Origin, leg.Lower.Origin, 0.135)
		p = clearOf(p, leg.Lower.Origin, leg.End.Origin, 0.12)
		p = clearOf(p, leg.End.Point(skeleton.Heel()), leg.End.Point(skeleton.Ball()), 0.1)
	}
	p.Z = max(p.Z, floor)
	return p
}

// clearOf pushes p out of the capsule from a to b.
func clearOf(p, a, b vec.V, radius float64) vec.V {
	axis := b.Sub(a)
	nearest := a.Along(axis, vec.Clamp(p.Sub(a).Dot(axis)/axis.Dot(axis), 0, 1))
	if out := p.Sub(nearest); out.Dot(out) < radius*radius {
		return nearest.Along(out.Unit(), radius)
	}
	return p
}
