package scene

import (
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
)

// leadFrames is how many frames ease a gait in, and out before each hex.
const leadFrames = 2

// motion smooths the joins between a person's poses. The rules know nothing of it.
type motion struct {
	// lead, unless it is nil, is shown in place of the gait's frame.
	lead *assets.Frame
	// busy is anything but standing, and underway is walking past the first frames.
	busy, underway bool
	// restedAt is when standing last began, at its first frame, in which actions end.
	restedAt time.Duration
}

func (f *figure) followPose() {
	f.lead = nil
	if f.Proto.Kind != content.Person {
		return
	}
	busy := f.Art != f.Proto.Art
	if f.busy && !busy {
		f.restedAt = f.scene.now
	}
	f.busy = busy
	f.underway = busy && f.Walking && (f.underway || f.Frame >= leadFrames)
	if busy && f.Walking {
		f.lead = f.leadFrame()
	}
}

func (f *figure) leadFrame() *assets.Frame {
	gait := "walk"
	if f.Art == f.Proto.Run {
		gait = "run"
	}
	gait, art := f.Proto.Action(gait)
	if art != f.Art {
		return nil
	}
	frames := func(suffix string) []assets.Frame {
		if lead := f.Proto.Pose(gait + suffix); lead != nil {
			return lead.Frames(int(f.Facing))
		}
		return nil
	}
	if stop := frames("_stop"); f.Arriving && len(stop) >= leadFrames {
		// The frame that reaches the last hex is never shown: standing is.
		perHex := max(len(art.Frames(int(f.Facing)))*leadFrames/len(stop), 1)
		within := f.Frame%perHex - (perHex - 1 - leadFrames)
		if index := f.Frame/perHex*leadFrames + within; within >= 0 && within < leadFrames && index < len(stop) {
			return &stop[index]
		}
	}
	if start := frames("_start"); !f.underway && f.Frame < len(start) {
		return &start[f.Frame]
	}
	return nil
}
